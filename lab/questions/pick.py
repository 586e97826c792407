"""All the points of some kind. A vote is their places, from 0."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

import numpy as np

from lab.limits import Refusal
from lab.locale import _, ngettext
from lab.messages.answers import Form
from lab.messages.classes import Tally, TallyRow, Vote, storable
from lab.messages.gestures import Gesture
from lab.questions.question import HALF, MIXED, RIGHT, WRONG, Given, Question
from lab.state.parameters import Parameters
from lab.state.points import Points
from lab.views import marks, plane
from lab.views.shapes import nearest
from lab.views.show import Layer


@dataclass(frozen=True, eq=False)
class Pick(Question):
    """`right` and the slips are masks over the points."""

    FORM: ClassVar[Form] = "many"
    PICKS_POINTS = True

    points: Points
    right: Any
    slips: Mapping[str, Any] = field(default_factory=dict)

    def fields(self) -> Sequence[str]:
        return [str(row + 1) for row in range(len(self.points.y))]

    def mark(self, given: Given, _board: Parameters) -> str:
        if not given:
            raise Refusal(_("Click a point in the picture first, or tick its number."))
        foreseen = (name for name, answer in self.answers().items() if set(answer) == set(given))
        return next(foreseen, self._overlap(given))

    def _overlap(self, given: Given) -> str:
        right = set(self.answers()[RIGHT])
        return HALF if set(given) < right else MIXED if right & set(given) else WRONG

    def is_partly_right(self, outcome: str) -> bool:
        is_part = outcome in self.slips and self._overlap(self.answers()[outcome]) == HALF
        return is_part or super().is_partly_right(outcome)

    def usual_replies(self) -> dict[str, str]:
        return {
            HALF: _("All that you picked is right, but there is more to find."),
            MIXED: _("At least one of your points does not belong. Pick it again to take it back."),
        }

    def answers(self) -> Mapping[str, Given]:
        known = {RIGHT: self.right, **self.slips}
        return {name: tuple(str(row + 1) for row in np.flatnonzero(mask)) for name, mask in known.items()}

    def pointed(self, given: Given, gesture: Gesture) -> Given | None:
        if gesture.name != "pick" or (row := nearest(self.points.X, gesture.spot, self.points.view)) is None:
            return None
        return tuple(sorted({str(row + 1)} ^ set(given)))

    def layers(self, given: Given, _is_open: bool) -> list[Layer]:
        return (
            [marks.answer_points(np.isin(self.fields(), given)[None]).layer(plane.places(self.points.X))]
            if given
            else []
        )

    def accepts(self, vote: Vote) -> bool:
        return len(set(vote)) == len(vote) and set(vote) <= set(range(len(self.points.y)))

    def verdict(self, vote: Vote, board: Parameters) -> str:
        outcome = self.mark(tuple(str(int(place) + 1) for place in vote), board) if vote else WRONG
        return (
            _("Right.")
            if outcome == RIGHT
            else _("Partly right.")
            if self.is_partly_right(outcome)
            else _("Not quite.")
        )

    def tally(self, votes: Sequence[Vote], _labels: Mapping[str, str]) -> Tally:
        counts, right = Counter(place for vote in votes for place in vote), self.answers()[RIGHT]
        rows = [
            TallyRow(_("Point {number}").format(number=name), counts[place], name in right)
            for place, name in enumerate(self.fields())
        ]
        texts = [ngettext("{count} vote", "{count} votes", row.count).format(count=row.count) for row in rows]
        texts = [f"<b>{text}</b>" if row.count else "" for text, row in zip(texts, rows, strict=True)]
        tags = plane.tags(self.points, texts, "violet", 20)
        layer = Layer("class", _("votes"), [storable(tags, textposition="top center")], "bar violet")
        return Tally(len(votes), rows, "; ".join(row.name for row in rows if row.right), layer)
