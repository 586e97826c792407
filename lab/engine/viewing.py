"""The second half of an answer: from the new state to its picture, its toolbar and its page."""

from dataclasses import replace

from lab import limits
from lab.activities.activity import Activity
from lab.activities.on_points import OnPoints
from lab.engine.cards import card_on_show, card_tools
from lab.engine.work import Answer, Request, Work
from lab.locale import language
from lab.resources import jobs
from lab.state import edits
from lab.state.points import Points
from lab.state.presets import shown_name
from lab.views.show import Focus, Show
from lab.views.style import feature_names

COST_OF_A_CELL = 3000  # Drawing data takes about as long as this many multiplications for each of its numbers.


def view(request: Request) -> Answer:
    work = Work.asked_for(request)
    state, at = work.state, request.get("at")
    if work.opened:
        at = work.opened["step"] if at is None else at
    known = about(work, request.get("known"))
    focus = Focus(limits.UPDATES if at is None else int(at), brief=request.get("brief", False))
    try:
        return known | described(work, shown(work, focus))
    except jobs.Heavy:
        if request.get("patient"):
            raise
        # The new state need not wait for its picture. The browser asks for that next, and is then patient.
        return (
            known | described(work, state.prompted("") if editable(state) else Show([], still=True)) | {"heavy": True}
        )


def about(work: Work, known: str | None) -> Answer:
    place, state = work.place, work.state
    key = f"{language.get()} {place.page.name}"
    return {
        "address": place.address(state),
        "isFirstPart": place.part is place.page.parts[0],
        "activity": place.activity(state),
        "language": language.get(),
        "state": work.to_json(),
        "progress": state.progress(),
        "undoable": not work.is_guided,
        "notice": work.notice,
        "opened": work.opened,
        "tools": card_tools(work) if work.is_guided else place.part.tools(state),
        "card": card_on_show(work),
        "pageKey": key,
        "page": None if key == known else place.surroundings(),
    }


def shown(work: Work, focus: Focus) -> Show:
    if isinstance(work.state, OnPoints):
        jobs.defer_if_heavy(COST_OF_A_CELL * work.state.points.X.size)
    return work.show(focus)


def described(work: Work, show: Show) -> Answer:
    own = work.state.points if isinstance(work.state, OnPoints) and show.points is None else None
    points = own or show.points
    return {
        "show": replace(show, points=points, folded=show.folded or work.place.page.folder is not None),
        "editing": edits.rules(own) | _names(own) if own and own.editable and not work.place.card else None,
        "illustration": own is None or work.place.card is not None,
        "trainedOn": show.trained_on or (len(points.y) if points else 0),
    }


def editable(state: Activity) -> bool:
    return isinstance(state, OnPoints) and state.points.editable


def _names(points: Points) -> Answer:
    """For the table of points."""
    return {"features": feature_names(points), "classes": [shown_name(name) for name in points.classes]}
