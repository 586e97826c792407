"""A set of exercises as a page to print, and its answer key as another."""

import math
import re
from collections.abc import Iterable
from html import escape

import numpy as np

from lab.activities.words import Words
from lab.locale import _, language
from lab.numerals import number, vector
from lab.practice import wording
from lab.practice.recipes import Item
from lab.practice.sets import PracticeSet
from lab.questions import Question
from lab.state.box import Box
from lab.views.geometry import Lines
from lab.views.sentences import join_sentences
from simulator.exercises import MOST_UPDATES, WITH_A_LINE, Exercise, Kind

PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<title>{title}</title>
<style>
body {{ max-width: 46em; margin: 1em auto; font: 12pt/1.45 serif; }}
section {{ display: flex; gap: 1.5em; padding: 0.8em 0; border-top: 1px solid #999; break-inside: avoid; }}
svg {{ flex: none; width: 6.2cm; height: 6.2cm; font-size: 0.55px; }}
p, div > div {{ margin: 0 0 0.5em; }}
table {{ border-collapse: collapse; }}
th, td {{ width: 4em; height: 1.4em; border: 1px solid #999; font-weight: normal; }}
pre {{ margin: 0; font-size: 10pt; white-space: pre-wrap; }}
.room {{ height: 8em; }}
span {{ white-space: nowrap; }}
</style>
<h1>{title}</h1>
{name}<p>{rules}</p>
{sections}
"""


def page(state: PracticeSet, key: bool) -> str:
    names, convention = wording.topic_names(), state.recipe.convention
    topics = _("Topics: {topics}.").format(topics=_(", ").join(names[name] for name in names if name in state.plan))
    rules = [_("● is red, +1, and △ is green, −1."), wording.rules(state.recipe), wording.mistake_test(convention)]
    if state.each and not state.who:
        rules.append(_("These are sample numbers. Each student's own are different."))
    name = f"<bdi>{escape(state.who)}</bdi>" if state.each and state.who else "" if key else "_" * 20
    return PAGE.format(
        language=language.get(),
        title=(_("Answer key, set {seed}") if key else _("Perceptron exercises, set {seed}")).format(seed=state.set),
        name=name and f"<p>{_('Name:')} {name}</p>",
        rules=join_sentences([topics, *rules]),
        sections="\n".join(_section(state, place, key) for place in range(state.count)),
    )


def _section(state: PracticeSet, place: int, key: bool) -> str:
    if state.is_code(place):
        step = state.recipe.coding_step(state.plan[place])
        code = f"<pre>{escape(step.solution if key else step.coding(())['starter'])}</pre>"
        room = "" if key else '<div class="room"></div>'
        return (
            f"<section><div><div>{place + 1}. {state.words_at(place).html('ask', {})}</div>{code}{room}</div></section>"
        )
    item = state.recipe.item(place)
    first, *others = _reason(item, state.question_at(place), key) if item.reason else _exercise(item.exercise, key)
    picture = _picture(item, with_line=key or bool(item.reason) or item.exercise.kind in WITH_A_LINE)
    words = "".join(f"<div>{line}</div>" for line in [f"{place + 1}. {first}", *others])
    return f"<section>{picture}<div>{words}</div></section>"


def _exercise(exercise: Exercise, key: bool) -> list[str]:
    points = [
        f"{row}: {vector(x)} {'●' if y > 0 else '△'}"
        for row, (x, y) in enumerate(zip(exercise.X, exercise.y, strict=True), 1)
    ]
    answer = [_coordinates_whole(line) for line in wording.worked(exercise)] if key else [_blanks(exercise)]
    return [_coordinates_whole(wording.question(exercise)), _in_one_piece(points), *answer]


def _blanks(exercise: Exercise) -> str:
    """A trace has as many rows as the longest, so that they do not tell how many are needed."""
    names = wording.blanks(exercise)
    if exercise.kind is not Kind.TRACE:
        return _in_one_piece(f"{name} __________" for name in names)
    head = "".join(f"<th>{name}</th>" for name in [_("No."), *names])
    rows = "".join(f"<tr><th>{t}</th>{'<td></td>' * len(names)}</tr>" for t in range(1, MOST_UPDATES + 1))
    return f"<table><tr>{head}</tr>{rows}</table>"


def _reason(item: Item, question: Question, key: bool) -> list[str]:
    words, letters = Words("", wording.fields(item)), dict(zip(question.fields(), "ABC", strict=True))
    options = [f"{letter}. {words.html(f'option {name}', {})}" for name, letter in letters.items()]
    answer = f"<b>{letters['true']}.</b> {words.html('answer', {})}" if key else "__________"
    return [words.html("ask", {}), *options, answer]


def _in_one_piece(pieces: Iterable[str]) -> str:
    return "\u2003".join(f"<span>{escape(piece)}</span>" for piece in pieces)


def _coordinates_whole(text: str) -> str:
    """A no-break space is not enough: browsers also break after a minus sign."""
    return re.sub(r"(?:\b[wb]\s=\s)?(?:\([−\d.,\s]+\)|−[\d.]+)", r"<span>\g<0></span>", escape(text))


def _picture(item: Item, with_line: bool) -> str:
    """Plain black SVG, which prints anywhere. It runs from −5 to 5, and its y runs down, so each y is negated."""
    exercise, view = item.exercise, item.points.view
    centre, unit = view.centre, view.half[0] / 5
    X = (exercise.X - centre) / unit
    shapes = _grid(view)
    if with_line:
        w, b = exercise.line[:2], exercise.line[2]
        line = Lines(np.append(w * unit, w @ centre + b)[None], Box())
        arrow, name = line.arrow(avoid=X)
        for stroke in (line.line()[0], arrow[0]):
            path = "L".join(f"{x:z.3f} {-y:z.3f}" for x, y in stroke)
            shapes.append(f'<path d="M{path}" fill="none" stroke="#000" stroke-width=".08"/>')
        shapes += [f'<text x="{x - 0.2:z.3f}" y="{0.15 - y:z.3f}" font-weight="bold">w</text>' for x, y in name[0]]
    for row, ((x, y), label) in enumerate(zip(X, exercise.y, strict=True), 1):
        circle, triangle = (
            f'<circle cx="{x:z.3f}" cy="{-y:z.3f}" r=".2"/>',
            f'<path d="M{x:z.3f} {-y - 0.26:z.3f}l.25 .44h-.5z" fill="#fff" stroke="#000" stroke-width=".05"/>',
        )
        shapes += [circle if label > 0 else triangle, f'<text x="{x + 0.28:z.3f}" y="{-y - 0.2:z.3f}">{row}</text>']
    return f'<svg viewBox="-5 -5 10 10" role="img" aria-label="{_("Points")}">{"".join(shapes)}</svg>'


def _grid(view: Box) -> list[str]:
    """Lines at round numbers. Every other one is labelled, along the axis or else along the edge."""
    unit = view.half[0] / 5
    power = 10.0 ** math.floor(math.log10(unit))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= 0.8 * unit)
    x0, y0 = (-view.centre / unit * [1, -1]).tolist()
    left, low = (x0 - 0.55 if abs(x0) < 4 else -4.9), (y0 + 0.45 if abs(y0) < 4 else 4.9)
    shapes = []
    for is_across, start, end in ((True, view.left, view.right), (False, view.bottom, view.top)):
        for k in range(math.ceil(start / step), math.floor(end / step) + 1):
            at = x0 + k * step / unit if is_across else y0 - k * step / unit
            path = f"M{at:z.3f} -5V5" if is_across else f"M-5 {at:z.3f}H5"
            shapes.append(f'<path d="{path}" stroke="{"#ccc" if k else "#666"}" stroke-width="{0.02 if k else 0.04}"/>')
            if k and k % 2 == 0 and abs(at) < 4.5:
                x, y = (at - 0.2, low) if is_across else (left, at + 0.15)
                shapes.append(f'<text x="{x:z.3f}" y="{y:z.3f}" fill="#666" font-size=".4">{number(k * step)}</text>')
    return shapes
