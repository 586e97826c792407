"""The second half of an answer: from the new state to its picture, its toolbar and its page."""

from contextlib import nullcontext
from dataclasses import replace
from typing import Any

from lab import limits
from lab.activities.activity import Activity
from lab.activities.menus import data_thumbnails
from lab.activities.on_classes import OnClasses, example_thumbnails
from lab.activities.on_points import OnPoints
from lab.activities.pages import Page, Part
from lab.board.labels import labels
from lab.catalogue import COURSE, LESSONS, PAGES, TOUR
from lab.course.outline import outline
from lab.engine.situation import Situation
from lab.locale import LANGUAGES, _, language
from lab.messages import pages
from lab.messages.answers import Editing, ViewAnswer
from lab.messages.pages import CardTitle
from lab.messages.requests import ViewRequest
from lab.resources import jobs
from lab.state import edits
from lab.views.show import Focus, Show
from lab.views.style import feature_names

COST_OF_A_CELL = 3000  # Drawing data takes about as long as this many multiplications for each of its numbers.


def view(request: ViewRequest) -> ViewAnswer:
    situation = Situation.of(request)
    state, at, known = situation.state, request.get("at"), request.get("known")
    if situation.opened and at is None:
        at = situation.opened["step"]
    try:
        # Reading a large file may have made this a job. The controls must not wait for a long run as well.
        with nullcontext() if request.get("patient") else jobs.being_quick():
            show = make_show(situation, Focus(limits.UPDATES if at is None else at, brief=request.get("brief", False)))
    except jobs.TooHeavy:
        if request.get("patient"):
            raise
        # The new state need not wait for its picture. The browser asks for that next, and is then patient.
        stand_in = state.prompt_show("") if is_editable(state) else Show([], still=True)
        return view_answer(situation, stand_in, known) | {"heavy": True}
    return view_answer(situation, show, known)


def make_show(situation: Situation, focus: Focus) -> Show:
    if isinstance(situation.state, OnPoints):
        jobs.defer_if_heavy(COST_OF_A_CELL * situation.state.points.X.size)
    return situation.show(focus)


def view_answer(situation: Situation, show: Show, known: str | None) -> ViewAnswer:
    """`known` is the key of the page that the browser has."""
    place, state, attempt = situation.place, situation.state, situation.attempt
    key = f"{language.get()} {place.page.name}"
    own = state.points if isinstance(state, OnPoints) and show.points is None else None
    points = own or show.points
    return {
        "address": place.address(state),
        "isFirstPart": place.part is place.page.parts[0],
        "activity": place.activity(state),
        "language": language.get(),
        "state": situation.to_json(),
        "progress": state.progress(),
        "undoable": not place.GUIDED,
        "notice": situation.notice,
        "opened": situation.opened,
        "tools": place.tools(state, attempt),
        "card": place.card(state, attempt),
        "pageKey": key,
        "page": None if key == known else _page(place.page),
        "show": replace(show, points=points, folded=show.folded or place.page.folder is not None),
        "editing": _editing(state) if own and not place.GUIDED else None,
        "illustration": own is None or place.GUIDED,
        "trainedOn": show.trained_on or (len(points.y) if points else 0),
    }


def is_editable(state: Activity) -> bool:
    return isinstance(state, OnPoints) and state.editable


def _editing(state: Activity) -> Editing | None:
    if not (isinstance(state, OnPoints) and state.editable):
        return None
    rules = edits.rules(state.points)
    return {
        "most": rules["most"],
        "largest": rules["largest"],
        "decimals": rules["decimals"],
        "features": feature_names(state.points),
        "brushes": state.brushes(),
    }


def _page(page: Page) -> pages.Page:
    described: pages.Page = {
        "labels": labels(),
        "languages": LANGUAGES,
        "pageNames": {name: _(each.title) for name, each in PAGES.items()},
        "thumbnails": example_thumbnails() if issubclass(page.parts[0].state, OnClasses) else data_thumbnails(),
        "fileBytes": limits.FILE_BYTES,
        "lectureLimits": {
            "cards": limits.LECTURE_CARDS,
            "characters": limits.LECTURE_CHARACTERS,
            "bytes": limits.OFFLINE_BYTES,
        },
        "title": _(page.title) if page.folder else "",
        "parts": [
            {"name": part.name, "label": _(part.label), "cards": card_titles(page, part)}
            for part in page.parts
            if part.name
        ],
    }
    if page is COURSE:
        described["course"] = {"tour": outline(TOUR), "lessons": [*map(outline, LESSONS)]}
    return described


def card_titles(page: Page, part: Part[Any]) -> list[CardTitle]:
    """A part's cards, with free play last."""
    return [{"key": page.key(part, name), "title": page.words(part, name).title} for name in part.card_names]
