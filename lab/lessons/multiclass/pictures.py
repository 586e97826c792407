"""The pictures of several classes: regions of the plane, distances, images of w, and a confusion matrix."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import isqrt
from typing import Any

import numpy as np

from lab.lessons.multiclass import regions
from lab.lessons.multiclass.training import ClassData, TrainedClasses
from lab.locale import _
from lab.state.box import Box
from lab.state.classes import LABELS, NAMES, colour_of, shape_of, swatch_of
from lab.state.points import Points
from lab.views import images, marks, plane, shapes, sketches
from lab.views.marks import Mark
from lab.views.show import Layer, Moving, Panel, Trace, cases
from lab.views.style import axis, fill, plotly_text, point_size, stroke
from simulator.arrays import Bools, Floats, Ints
from simulator.evaluation import confusion
from simulator.relatives.multiclass import clearances

SMALLEST_IMAGE = 25  # pixels
LARGEST_MATRIX = 12  # classes
COUNTED_AT_ONCE = 4_000_000


def class_marks(data: ClassData, places: Iterable[int]) -> list[Mark]:
    """The points of each class, with the middles of the held-out ones covered."""
    y, is_test = data.classes[data.drawn], data.is_test[data.drawn]
    solid, hollow = [], []
    for place in places:
        shape, colour, rows = shape_of(place), colour_of(place), (y == place)[None]
        edge = {"color": f"@{colour}-edge", "width": 1.2 if len(y) <= 300 else 0.5}
        marker = {"symbol": shape.symbol, "size": shape.size * point_size(len(y)), "color": f"@{colour}", "line": edge}
        name = data.class_names[place][:24] if rows.any() else ""
        is_colour = name == _(NAMES[place % len(NAMES)])  # which needs no key
        solid.append(Mark(f"class{place + 1}", name, swatch_of(place), marker, rows, quiet=is_colour))
        if (rows & is_test).any():
            hollow.append(Mark("held", _("test points"), "hollow ink", marker | {"color": "@paper"}, rows & is_test))
    return [*solid, *hollow]


def plane_of(data: ClassData, behind: Sequence[Layer] = (), rings: Sequence[Mark] = ()) -> Panel:
    """Points that can be edited are drawn as the browser holds them."""
    points, count = data.points, len(data.class_names)
    places, is_edited = plane.places(points.X[data.drawn]), points.editable and count <= len(LABELS)
    layers = [mark.layer(places) for mark in rings] + plane.numbers(points)
    for place, mark in enumerate(class_marks(data, range(count))):
        if is_edited and place < count:
            trace = Trace({"mode": "markers", "marker": mark.marker, "cliponaxis": False}, source=LABELS[place])
            layers.append(Layer(mark.name, mark.label, [trace], mark.swatch, quiet=mark.quiet))
        elif mark.label:
            layers.append(mark.layer(places))
    return plane.plane(points, [*behind, *layers])


def pieces(outlines: Floats, colour: str) -> Trace:
    """Polygons (steps, count, corners, 2) as one shape."""
    gaps = np.full_like(outlines[:, :, :1], np.nan)
    return Trace(plane.corners(np.concatenate([outlines, gaps], axis=2).reshape(len(outlines), -1, 2)) | fill(colour))


def region_layer(outlines: Floats, places: Ints, edged: bool = True) -> Layer:
    edge = stroke("ink", 2.5) if edged else {}
    traces = [
        Trace(plane.corners(outlines[:, row]) | fill(f"{colour_of(place)}-tint") | edge)
        for row, place in enumerate(places)
    ]
    return Layer("regions", _("regions"), traces, "sides ink", quiet=True)


def weight_arrows(weights: Floats, last: Floats, places: Ints, view: Box) -> Layer:
    """Each class's w, (steps, k, 2). They are as long as they truly are, if the last ones then fit in the view."""
    tail = np.zeros(2) if view.contains(np.zeros(2), 0.5) else view.centre
    # On axes of different scales, the score rises fastest on the screen along w times the squares of the scales.
    stretch = view.half**2 / view.half.prod()
    longest = np.abs(last * stretch / view.half).max() or 1
    is_true = view.one_to_one and not tail.any() and 0.2 <= longest <= 0.9
    arrows = shapes.arrows(tail, tail + weights * stretch * (1 if is_true else 0.55 / longest), view)
    traces = [
        Trace(plane.corners(arrows[:, row]) | stroke(colour, width), glides=True)
        for row, place in enumerate(places)
        for colour, width in ((f"{colour_of(place)}-edge", 6), (colour_of(place), 3.5))
    ]
    return Layer("weights", _("each class's w") if is_true else _("each class's w, rescaled"), traces, "arrow ink")


def _rings(trained: TrainedClasses, steps: Ints, X: Floats) -> list[Mark]:
    data = trained.data
    wrong = (trained.predicted(X, steps) != data.classes[data.drawn]) & ~data.is_test[data.drawn]
    chosen = corrected_rows(trained, steps)[:, None] == data.drawn
    return [marks.spotlight(chosen, _("being corrected")), marks.mistakes(wrong, _("mistakes"))]


def corrected_rows(trained: TrainedClasses, steps: Ints) -> Ints:
    """The scene's row that the update into each step corrected, or −1 at the start."""
    return np.asarray(np.append(-1, trained.data.rows[trained.run.picked])[steps])


def regions_picture(trained: TrainedClasses, steps: Ints) -> Panel:
    data, run, view = trained.data, trained.run, trained.data.points.view
    lines, last = (trained.in_original_units(each) for each in (run.lines_at(steps), run.last_lines))
    behind = [
        region_layer(regions.largest_score(lines, view), run.classes),
        weight_arrows(lines[..., :2], last[:, :2], run.classes, view),
    ]
    return plane_of(data, behind, _rings(trained, steps, data.to_training_units(data.points.X[data.drawn])))


def distances_picture(trained: TrainedClasses, steps: Ints) -> Panel:
    """For any number of features. Each class has a row, in which the height only spreads the points out."""
    data, run = trained.data, trained.run
    X, y = data.to_training_units(data.points.X[data.drawn]), data.classes[data.drawn]
    rows, has_w = np.searchsorted(run.classes, y), np.isin(y, run.classes)

    def distances(lines: Floats) -> Floats:
        found = np.full((len(lines), len(y)), -np.inf)
        found[:, has_w] = clearances(lines, X[has_w], rows[has_w])
        return found

    ends = np.abs(distances(run.last_lines[None]))
    reach = 1.15 * ends[np.isfinite(ends)].max(initial=0) or 1.0
    present = np.unique(data.classes)
    height = -np.searchsorted(present, y) + 0.55 * (np.arange(len(y)) * 0.618034 % 1) - 0.35
    places = {"x": Moving(np.clip(distances(run.lines_at(steps)), -reach, reach).astype(np.float32)), "y": height}
    top, bottom, middles = 0.6, 0.5 - len(present), -np.arange(len(present), dtype=float)
    bands = [
        Trace({"x": [0, 2 * reach, 2 * reach, 0], "y": middle + np.array([-0.5, -0.5, 0.5, 0.5])} | fill(tint))
        for middle, tint in zip(middles, (f"{colour_of(place)}-tint" for place in present), strict=True)
    ]
    wall = Trace({"x": [0, 0], "y": [bottom, top], **stroke("ink", 3)})
    names = {
        "x": np.full(len(present), -1.02 * reach),
        "y": middles,
        "mode": "text",
        "text": [f"<b>{plotly_text(data.class_names[place], 18)}</b>" for place in present],
        "textposition": "middle right",
        "textfont": {"color": "@ink", "size": 15 if len(present) <= LARGEST_MATRIX else 10},
    }
    named = [replace(mark, quiet=mark.name != "held") for mark in class_marks(data, present)]
    layers = [
        Layer("regions", _("regions"), bands, "sides ink", quiet=True),
        Layer("wall", _("edge of its class's region"), [wall], "line ink"),
        *(mark.layer(places) for mark in [*_rings(trained, steps, X), *named]),
        Layer("names", "", [Trace(names)]),
    ]
    layout = {
        "xaxis": axis(_("signed distance to the edge of its class's region"), range=[-1.04 * reach, 1.04 * reach]),
        "yaxis": axis("", range=[bottom, top], tickvals=middles[1:] + 0.5, showticklabels=False, zeroline=False),
    }
    return Panel("", layout, layers, "figure")


def is_square(features: int) -> bool:
    return features >= SMALLEST_IMAGE and isqrt(features) ** 2 == features


def has_own_scale(points: Points) -> bool:
    """Whether the features are pixels or counts of words. They share one unit, and standardising would do harm."""
    return is_square(points.dimension) or bool(points.texts)


def images_picture(trained: TrainedClasses, steps: Ints) -> Panel:
    run, X, names = trained.run, trained.data.points.X, [name[:12] for name in trained.names]
    weights, rows = run.lines_at(steps)[..., :-1], corrected_rows(trained, steps)
    raised, lowered = (np.append(-1, each)[steps] for each in (run.raised, run.lowered))
    # The last weights are the answer, in which no class stands out.
    rose, fell = (np.where(steps < run.updates, each, -1) for each in (raised, lowered))
    full = images.largest(weights.reshape(len(steps), -1))
    each = [
        images.weights(
            weights[:, row],
            cases((rose == row, _("{name} rose")), (fell == row, _("{name} fell")), (True, "{name}"), name=name),
            full,
            frame=Moving((rose == row).astype(int) - (fell == row)),
            glides=True,
        )
        for row, name in enumerate(names)
    ]
    truth, call = (Moving([names[place] for place in places]) for places in (raised, lowered))
    heading = cases((steps > 0, _("Truly {own}, but taken for {rival}")), own=truth, rival=call)
    mistaken = images.picked(X, rows[:, None], (float(X.min()), float(X.max())), timing="lead")
    return images.panel(
        images.strip("weights", each, _("Each class's w: red is positive, and green is negative")),
        images.strip("mistaken", mistaken, heading),
    )


def confusion_counts(trained: TrainedClasses, steps: Ints) -> tuple[list[str], Ints]:
    """The classes, and (steps, k, k): of the test points if there are any, and else of the training points."""
    data = trained.data
    X, y = data.unseen or (data.X, data.labels)
    present, predicted = np.union1d(trained.run.classes, y), trained.predicted(X, steps)
    blocks = np.array_split(predicted, min(len(steps), 1 + predicted.size * len(present) // COUNTED_AT_ONCE))
    counts = np.concatenate([confusion(y, block, present) for block in blocks])
    return [data.class_names[place] for place in present], counts


def confusion_title(data: ClassData) -> str:
    return _("Confusion matrix of the test points") if data.unseen else _("Confusion matrix of the training points")


def confusion_picture(trained: TrainedClasses, steps: Ints) -> Panel:
    names, counts = confusion_counts(trained, steps)
    count, short = len(names), [plotly_text(name, min(15, 45 // len(names))) for name in names]
    left = min(2.6, 0.7 + 0.17 * max(map(len, short)))
    size = (10 - left) / count, 8.4 / count
    across, up = left + size[0] * (np.arange(count) + 0.5), 8.4 - size[1] * (np.arange(count) + 0.5)
    cells, diagonal = np.stack(np.meshgrid(across, up), axis=-1).reshape(-1, 2), np.eye(count, dtype=bool).ravel()
    flat, type_size = counts.reshape(len(steps), -1), 22 if count <= 5 else 15

    def numbers(colour: str, where: Bools, weight: int) -> Trace:
        font: dict[str, Any] = {"color": f"@{colour}", "size": type_size, "weight": weight}
        return Trace(plane.places(cells) | {"mode": "text", "text": Moving(flat), "textfont": font}, Moving(where))

    frame = [
        sketches.boxes(cells, size, "edge", "", 1),
        sketches.label(((10 + left) / 2, 9.85), _("rows: true class; columns: predicted class"), "soft", 15),
        sketches.labels(np.column_stack([across, np.full(count, 8.9)]), short, size=15),
        sketches.labels(np.column_stack([np.full(count, left / 2 - 0.1), up]), short, size=15),
        numbers("axis", (flat == 0) & ~diagonal, 400),
    ]
    right = [sketches.boxes(cells[diagonal], size, "edge", "halo", 1), numbers("ink", diagonal[None], 400)]
    layers = [
        Layer("frame", "", frame),
        Layer("diagonal", "", right, "box accent"),
        Layer("confused", "", [numbers("violet", (flat > 0) & ~diagonal, 700)], "bar violet"),
    ]
    return Panel(confusion_title(trained.data), sketches.sketch(layers, stretches=True).layout, layers, "sketch")
