"""A set of exercises as a page to print, and its answer key as another."""

import re
from collections.abc import Iterable
from html import escape

from lab.activities.words import Words
from lab.locale import _, language
from lab.numerals import vector
from lab.practice import wording
from lab.practice.recipes import WHY, Item
from lab.practice.sets import PracticeSet
from lab.questions import Question
from lab.state.box import Box
from lab.views.geometry import Lines
from lab.views.sentences import join_sentences
from simulator.exercises import WITH_A_LINE, Exercise

PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<title>{title}</title>
<style>
body {{ max-width: 46em; margin: 1em auto; font: 12pt/1.45 serif; }}
section {{ display: flex; gap: 1.5em; padding: 0.8em 0; border-top: 1px solid #999; break-inside: avoid; }}
svg {{ flex: none; width: 6.2cm; height: 6.2cm; font-size: 0.55px; }}
p {{ margin: 0 0 0.5em; }}
span {{ white-space: nowrap; }}
</style>
<h1>{title}</h1>
{name}<p>{rules}</p>
{sections}
"""


def page(state: PracticeSet, key: bool) -> str:
    names = wording.topic_names()
    rules = _("● is red, +1, and △ is green, −1. A point's score is w·x + b. It is a mistake if y(w·x + b) ≤ 0.")
    covered = {WHY if item.reason else item.exercise.kind for item in map(state.recipe.item, range(state.size))}
    topics = _("Topics: {topics}.").format(topics=_(", ").join(names[name] for name in names if name in covered))
    return PAGE.format(
        language=language.get(),
        title=(_("Answer key, set {seed}") if key else _("Perceptron exercises, set {seed}")).format(seed=state.set),
        name="" if key else f"<p>{_('Name:')} ____________________</p>",
        rules=join_sentences([topics, rules]),
        sections="\n".join(_section(state, place, key) for place in range(state.size)),
    )


def _section(state: PracticeSet, place: int, key: bool) -> str:
    item = state.recipe.item(place)
    first, *others = _reason(item, state.question_at(place), key) if item.reason else _exercise(item.exercise, key)
    picture = _picture(item, with_line=key or bool(item.reason) or item.exercise.kind in WITH_A_LINE)
    words = "".join(f"<p>{line}</p>" for line in [f"{place + 1}. {first}", *others])
    return f"<section>{picture}<div>{words}</div></section>"


def _exercise(exercise: Exercise, key: bool) -> list[str]:
    points = [
        f"{row}: {vector(x)} {'●' if y > 0 else '△'}"
        for row, (x, y) in enumerate(zip(exercise.X, exercise.y, strict=True), 1)
    ]
    blanks = _in_one_piece(f"{name} __________" for name in wording.blanks(exercise))
    answer = [_coordinates_whole(line) for line in wording.worked(exercise)] if key else [blanks]
    return [_coordinates_whole(wording.question(exercise)), _in_one_piece(points), *answer]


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
    exercise, unit = item.exercise, item.points.view.right / 5
    X = exercise.X / unit
    grid = "".join(f"M{k} -5V5M-5 {k}H5" for k in range(-5, 6))
    shapes = [
        f'<path d="{grid}" stroke="#ccc" stroke-width=".02"/>',
        '<path d="M0 -5V5M-5 0H5" stroke="#666" stroke-width=".04"/>',
    ]
    for k in (-4, -2, 2, 4):
        shapes += [
            f'<text x="{x}" y="{y}" fill="#666" font-size=".4">{k * unit:g}</text>'
            for x, y in ((k - 0.2, 0.45), (-0.55, 0.15 - k))
        ]
    if with_line:
        line = Lines(exercise.line[None] * [unit, unit, 1], Box())
        arrow, name = line.arrow(avoid=X)
        for stroke in (line.line()[0], arrow[0]):
            path = "L".join(f"{x:z.3f} {-y:z.3f}" for x, y in stroke)
            shapes.append(f'<path d="M{path}" fill="none" stroke="#000" stroke-width=".08"/>')
        shapes += [f'<text x="{x - 0.2:z.3f}" y="{0.15 - y:z.3f}" font-weight="bold">w</text>' for x, y in name[0]]
    for row, ((x, y), label) in enumerate(zip(X, exercise.y, strict=True), 1):
        circle, triangle = (
            f'<circle cx="{x}" cy="{-y}" r=".2"/>',
            f'<path d="M{x} {-y - 0.26}l.25 .44h-.5z" fill="#fff" stroke="#000" stroke-width=".05"/>',
        )
        shapes += [circle if label > 0 else triangle, f'<text x="{x + 0.28}" y="{-y - 0.2}">{row}</text>']
    return f'<svg viewBox="-5 -5 10 10" role="img" aria-label="{_("Points")}">{"".join(shapes)}</svg>'
