"""A set of exercises as a page to print, and its answer key as another."""

from collections.abc import Sequence
from html import escape

from lab.locale import _, language
from lab.numerals import vector
from lab.practice import wording
from lab.state.box import Box
from lab.views.geometry import Lines
from simulator.exercises import Exercise, Kind

PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<title>{title}</title>
<style>
body {{ max-width: 46em; margin: 1em auto; font: 12pt/1.45 serif; }}
section {{ display: flex; gap: 1.5em; padding: 0.8em 0; border-top: 1px solid #999; break-inside: avoid; }}
svg {{ flex: none; width: 6.2cm; height: 6.2cm; font-size: 0.55px; }}
p {{ margin: 0 0 0.5em; }}
</style>
<h1>{title}</h1>
<p>{rules}</p>
{sections}
"""


def page(exercises: Sequence[Exercise], seed: int, key: bool) -> str:
    return PAGE.format(
        language=language.get(),
        title=(_("Answer key, set {seed}") if key else _("Perceptron exercises, set {seed}")).format(seed=seed),
        rules=_("● is red, +1, and △ is green, −1. A point with y(w·x + b) ≤ 0 is a mistake."),
        sections="\n".join(_section(number, exercise, key) for number, exercise in enumerate(exercises, 1)),
    )


def _section(number: int, exercise: Exercise, key: bool) -> str:
    points = [
        f"{row}:\u00a0{vector(x)}\u00a0{'●' if y > 0 else '△'}"
        for row, (x, y) in enumerate(zip(exercise.X, exercise.y, strict=True), 1)
    ]
    answer = (
        wording.worked(exercise) if key else ["\u2003".join(f"{name} __________" for name in wording.blanks(exercise))]
    )
    lines = [f"{number}. {wording.question(exercise)}", "\u2003".join(points), *answer]
    picture = _picture(exercise, with_line=key or exercise.kind not in (Kind.SUPPORT, Kind.POCKET))
    return f"<section>{picture}<div>{''.join(f'<p>{escape(line)}</p>' for line in lines)}</div></section>"


def _picture(exercise: Exercise, with_line: bool) -> str:
    """Plain black SVG, which prints anywhere. Its y runs down, so each y is negated."""
    grid = "".join(f"M{k} -5V5M-5 {k}H5" for k in range(-5, 6))
    shapes = [
        f'<path d="{grid}" stroke="#ccc" stroke-width=".02"/>',
        '<path d="M0 -5V5M-5 0H5" stroke="#666" stroke-width=".04"/>',
    ]
    for k in (-4, -2, 2, 4):
        shapes += [
            f'<text x="{x}" y="{y}" fill="#666" font-size=".4">{k}</text>'
            for x, y in ((k - 0.2, 0.45), (-0.55, 0.15 - k))
        ]
    if with_line:
        line = Lines(exercise.line[None], Box())
        arrow, name = line.arrow(avoid=exercise.X)
        for stroke in (line.line()[0], arrow[0]):
            path = "L".join(f"{x} {-y}" for x, y in stroke)
            shapes.append(f'<path d="M{path}" fill="none" stroke="#000" stroke-width=".08"/>')
        shapes += [f'<text x="{x - 0.2}" y="{0.15 - y}" font-weight="bold">w</text>' for x, y in name[0]]
    for row, ((x, y), label) in enumerate(zip(exercise.X, exercise.y, strict=True), 1):
        circle, triangle = (
            f'<circle cx="{x}" cy="{-y}" r=".2"/>',
            f'<path d="M{x} {-y - 0.26}l.25 .44h-.5z" fill="#fff" stroke="#000" stroke-width=".05"/>',
        )
        shapes += [circle if label > 0 else triangle, f'<text x="{x + 0.28}" y="{-y - 0.2}">{row}</text>']
    return f'<svg viewBox="-5 -5 10 10" role="img" aria-label="{_("Points")}">{"".join(shapes)}</svg>'
