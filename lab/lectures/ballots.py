"""How a class answers a card's question: which numbers a phone may send, and how they are counted."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from lab import limits
from lab.activities.questions import RIGHT, Choice, Numbers, Pick
from lab.lectures.asking import DrawLine, is_stroke, lines_through, mistakes_on_better_side
from lab.lectures.staging import Staged
from lab.lessons.own_line import WithOwnLine
from lab.locale import _
from lab.messages.classes import Tally, TallyRow, Vote
from lab.numerals import number
from lab.state.points import Points
from lab.views import plane
from lab.views.show import Layer, Trace
from simulator.exercises import is_same

MOST_BARS = 5


@dataclass(frozen=True, eq=False)
class Ballot:
    # A vote is the place of "one" option, the places of "many" points, a number for each of the "blanks", or a "line".
    form: str
    names: Sequence[str] = ()
    right: Vote = ()  # the places that are right
    points: Points = field(default_factory=Points)
    answers: Sequence[Vote] = ()  # each right way to fill the blanks
    fewest: int | None = None  # mistakes that a line can make, if that is what is asked for

    def accepts(self, vote: object) -> bool:
        if not isinstance(vote, list) or len(vote) > max(4, len(self.names)):
            return False
        if not all(type(each) in (int, float) and abs(each) <= limits.COORDINATE for each in vote):
            return False
        if self.form == "line":
            return is_stroke(vote)
        if self.form == "blanks":
            return len(vote) == len(self.names)
        is_set = len(set(vote)) == len(vote) and set(vote) <= set(range(len(self.names)))
        return is_set and (self.form == "many" or len(vote) == 1)

    def tally(self, votes: Sequence[Vote]) -> Tally:
        if self.form == "line":
            return self._lines(votes)
        if self.form == "blanks":
            return self._numbers(votes)
        counts = Counter(place for vote in votes for place in vote)
        rows = [TallyRow(name, counts[place], place in self.right) for place, name in enumerate(self.names)]
        truth = "; ".join(row.name for row in rows if row.right)
        if self.form == "one":
            return Tally(len(votes), rows, truth)
        texts = [f"<b>×{row.count}</b>" if row.count else "" for row in rows]
        tags = plane.tags(self.points, texts, "violet", 22).plotly | {"textposition": "top center"}
        return Tally(len(votes), rows, truth, Layer("class", _("votes"), [_listed(tags)], "bar violet"))

    def _numbers(self, votes: Sequence[Vote]) -> Tally:
        counts = Counter(
            next((right for right in self.answers if is_same(vote, right)), tuple(round(each, 2) for each in vote))
            for vote in votes
        )
        common = counts.most_common(MOST_BARS)
        rows = [TallyRow(_written(vote), count, vote in self.answers) for vote, count in common]
        rest = len(votes) - sum(row.count for row in rows)
        others = [TallyRow(_("other answers"), rest)] if rest else []
        return Tally(len(votes), rows + others, "; ".join(map(_written, self.answers)))

    def _lines(self, votes: Sequence[Vote]) -> Tally:
        lines = lines_through(np.array(votes), self.points)
        counts = Counter(np.minimum(mistakes_on_better_side(lines, self.points), 2).tolist())
        names = _("no mistake"), _("one mistake"), _("more mistakes")
        (trace,) = plane.many_lines(lines, self.points.view, "class", "", "violet", 2.5).traces
        faint = _listed(trace.plotly | {"opacity": 0.45 if len(votes) > 12 else 0.8})
        rows = [TallyRow(name, counts[mistakes]) for mistakes, name in enumerate(names)]
        truth = "" if self.fewest is None else _("Fewest mistakes possible: {count}").format(count=self.fewest)
        return Tally(len(votes), rows, truth, Layer("class", _("the class's lines"), [faint], "line violet"))


def _written(numbers: Vote) -> str:
    return ", ".join(number(each, 4) for each in numbers)


def _listed(style: dict[str, Any]) -> Trace:
    return Trace({name: value.tolist() if isinstance(value, np.ndarray) else value for name, value in style.items()})


def ballot_of(staged: Staged) -> Ballot | None:
    """None if the card asks nothing that a phone could answer."""
    question = staged.question
    if isinstance(question, DrawLine):
        return Ballot("line", points=question.points, fewest=question.fewest)
    if isinstance(question, Numbers):
        return Ballot("blanks", question.blanks, answers=question.every_right_answer())
    if isinstance(question, Choice | Pick):
        fields, truth = question.fields(), question.answers().get(RIGHT, ())
        right = tuple(place for place, name in enumerate(fields) if name in truth)
        if isinstance(question, Pick):
            return Ballot("many", [_("Point {number}").format(number=name) for name in fields], right, question.points)
        return Ballot("one", [staged.words.markdown(f"option {name}", staged.facts) for name in fields], right)
    if question and isinstance(staged.start, WithOwnLine):
        return Ballot("line", points=staged.start.points)
    return None
