"""What the board needs to draw a show, in the app or in an offline page."""

from typing import Any

from lab.board import edits, wire
from lab.board.labels import labels
from lab.views.show import Show
from pages.frame.session import Visit


def answer(visit: Visit, show: Show, **more: Any) -> bytes:
    points = visit.scene.points
    drawn = show.points or points
    about = {
        "revision": visit.revision,
        "page": visit.page,
        "edition": visit.edition,
        "language": visit.language,
        "labels": labels(),
        "points": edits.to_browser(points),
        "editing": None if show.points else edits.editing(points),
        "trainedOn": len(drawn.y) if show.trained_on is None else show.trained_on,
        "example": bool(points.example),
        "illustration": show.points is not None,
    }
    return wire.encode(show, **about | more)
