"""Rows of numbers as square images: ink, or signed weights in red and green. `web/src/plot/images/` draws them.

    panel(strip("update", [weights(before, "w"), ink(x, sign="+"), weights(after, sign="=")]))

Pixels are one row (d,), or a row for each step of the window (steps, d). The other arguments are `Image`'s fields.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from lab.views.show import Image, Layer, Moving, Panel, Strip, Text
from lab.views.thumbnails import Outline
from simulator.arrays import Bools, Floats, Ints

DIGIT_INK = (0.0, 16.0)  # no ink and full ink, in `datasets.digits`
SHADES = 4  # of a thumbnail


def panel(*strips: Layer) -> Panel:
    """The strips stand one under another, as large as the picture allows."""
    return Panel("", {}, strips, "images")


def strip(name: str, images: Sequence[Image], heading: Text | str = "", small: bool = False, until: str = "") -> Layer:
    return Layer(name, "", [], "dot ink", strip=Strip(images, heading, small, until))


def ink(pixels: Floats, title: Text | str = "", levels: tuple[float, float] = DIGIT_INK, **more: Any) -> Image:
    return Image(_as_sent(pixels), title, blank=levels[0], full=levels[1], **more)


def weights(pixels: Floats, title: Text | str = "", full: Floats | None = None, **more: Any) -> Image:
    """Images that are to be compared must share their `full`, which `largest` gives."""
    full = largest(pixels) if full is None else full
    return Image(_as_sent(pixels), title, signed=True, full=Moving(full) if full.ndim else float(full), **more)


def largest(*images: Floats) -> Floats:
    """At each step, the largest size of any of these images' pixels."""
    return np.asarray(np.max(np.broadcast_arrays(*(np.abs(pixels).max(axis=-1) for pixels in images)), axis=0))


def picked(
    X: Floats, rows: Ints, levels: tuple[float, float] = DIGIT_INK, frames: Ints | None = None, **more: Any
) -> list[Image]:
    """For each column of `rows` (steps, k), the image of X that it names at each step, or none for −1."""
    used = np.unique(rows[rows >= 0])
    table, places = X[used].astype(np.float32), np.where(rows < 0, -1, np.searchsorted(used, rows))
    first = Image(table, blank=levels[0], full=levels[1], **more)
    return [
        replace(first, pick=Moving(places[:, k]), frame=first.frame if frames is None else Moving(frames[:, k]))
        for k in range(rows.shape[1])
    ]


def first_rows(chosen: Bools, most: int) -> Ints:
    """(steps, most): the first rows of a mask (steps, n) that are set, and then −1."""
    rows = np.full((len(chosen), most), -1)
    for found, mask in zip(rows, chosen, strict=True):
        first = np.flatnonzero(mask)[:most]
        found[: len(first)] = first
    return rows


def strip_at(whole: Strip, row: int, on_mistake: bool) -> Strip:
    """One row of the window, with nothing of the others. `on_mistake` takes the next row's for what leads."""

    def at(value: Any, row: int) -> Any:
        if isinstance(value, Moving):
            return Moving(value.rows[min(row, len(value.rows) - 1) :][:1])
        if isinstance(value, Text):
            return Text(
                value.variants, {name: at(each, row) for name, each in value.values.items()}, at(value.choice, row)
            )
        return value

    def still(image: Image) -> Image:
        place = row + (on_mistake and image.timing == "lead")
        fields = {name: at(value, place) for name, value in vars(image).items()}
        if image.pick and isinstance(image.pixels, np.ndarray):
            pick = int(fields["pick"].rows[0])
            fields |= {"pixels": image.pixels[pick:][: int(pick >= 0)], "pick": Moving(np.array([min(pick, 0)]))}
        return Image(**fields)

    return replace(whole, images=[*map(still, whole.images)], heading=at(whole.heading, row))


def outlines(pixels: Floats, left: float, top: float, size: float, colours: Sequence[str] = ("ink",)) -> list[Outline]:
    """An image on a thumbnail, where a fainter pixel is a smaller square. A second colour is for negative pixels."""
    side = round(len(pixels) ** 0.5)
    cell, shades = size / side, np.round(SHADES * pixels / np.abs(pixels).max()) / SHADES

    def square(index: int) -> str:
        width = cell * abs(shades[index]) ** 0.5
        across, down = (np.array([index % side, index // side]) + 0.5) * cell + [left, top] - width / 2
        return f"M{across:.1f} {down:.1f}h{width:.1f}v{width:.1f}h-{width:.1f}z"

    return [
        Outline("".join(square(int(index)) for index in np.flatnonzero(sign * shades > 0)), fill=colour)
        for sign, colour in zip((1, -1), colours, strict=False)
    ]


def _as_sent(pixels: Floats) -> Any:
    return Moving(pixels.astype(np.float32)) if pixels.ndim > 1 else pixels.astype(np.float32)
