"""Every answer, marked afresh against the teacher's set. No code is run here: the browser's sandbox does that."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from lab.activities.attempts import SHOWN
from lab.marking.papers import Paper
from lab.messages.marking import Mark
from lab.practice.sets import UNANSWERED, PracticeSet
from lab.questions import RIGHT, Given
from lab.questions.code import Code
from lab.resources.cache import remembered
from simulator import progress

NOT_RUN = ""
MARKS: dict[str, Mark] = {RIGHT: "right", UNANSWERED: "blank", SHOWN: "shown", NOT_RUN: "unmarked"}
MOST_MISTAKES = 8

Run = tuple[Given, ...]  # for each step of a program, what its question keeps beside the code
Runs = Mapping[str, Run]  # by the program's key


class Step(NamedTuple):
    place: int
    question: Code
    code: str


@dataclass(frozen=True)
class Marked:
    paper: Paper
    outcomes: tuple[str, ...]  # of the last answers, which get the marks
    first_outcomes: tuple[str, ...]

    @property
    def marks(self) -> list[Mark]:
        return [MARKS.get(outcome, "wrong") for outcome in self.outcomes]

    @property
    def right(self) -> int:
        return self.outcomes.count(RIGHT)

    @property
    def not_run(self) -> int:
        return self.outcomes.count(NOT_RUN)


class Mistake(NamedTuple):
    place: int
    outcome: str
    students: int
    example: Paper


def mark_all(teachers: PracticeSet, papers: Sequence[Paper], runs: Runs) -> list[Marked]:
    marked = []
    for done, paper in enumerate(papers):
        with _at_share(done / len(papers)):
            marked.append(mark(teachers, paper, runs))
    return marked


def mark(teachers: PracticeSet, paper: Paper, runs: Runs) -> Marked:
    made_from = teachers.fingerprint, paper.digest
    last, first = remembered(("marks", *made_from), lambda: _outcomes(teachers.for_hand_in(paper.hand_in), paper))
    if NOT_RUN in last and (run := runs.get(program_key(teachers, paper))):
        judged = remembered(("judged", *made_from, _digest(run)), lambda: _judged(teachers, paper, run))
        last, first = (tuple(judged.get(place, each) for place, each in enumerate(row)) for row in (last, first))
    return Marked(paper, last, first)


def program(teachers: PracticeSet, paper: Paper) -> list[Step]:
    """A student's code, with the questions that it answers."""
    theirs = teachers.for_hand_in(paper.hand_in)
    asked = ((place, theirs.question_at(place), code) for place, code in _code_in(teachers, paper).items())
    return [Step(place, question, code) for place, question, code in asked if isinstance(question, Code)]


def program_key(teachers: PracticeSet, paper: Paper) -> str:
    """Students share a run only if all of their code is the same, since one step can tamper with the next."""
    seed = teachers.for_hand_in(paper.hand_in).recipe.seed
    return _digest([seed, _code_in(teachers, paper)])[:30]


def answer_with_run(teachers: PracticeSet, paper: Paper, place: int, runs: Runs) -> Given:
    """Only the code comes from the hand-in, which could otherwise bring a run of its own."""
    code = _code_in(teachers, paper)
    kept = dict(zip(code, runs.get(program_key(teachers, paper), ()), strict=False))
    return code.get(place, ""), *kept.get(place, ())


def commonest_mistakes(marked: Sequence[Marked]) -> list[Mistake]:
    """At the first try, before any hint. Those that are equally common keep the order of the questions."""
    counts, examples = Counter[tuple[int, str]](), dict[tuple[int, str], Paper]()
    for each in marked:
        for place, outcome in enumerate(each.first_outcomes):
            if outcome not in MARKS:
                counts[place, outcome] += 1
                # The board draws the last answer, so the best example is one who kept the mistake.
                if (place, outcome) not in examples or each.outcomes[place] == outcome:
                    examples[place, outcome] = each.paper
    commonest = sorted(counts, key=lambda made: (-counts[made], made))[:MOST_MISTAKES]
    return [Mistake(*made, counts[made], examples[made]) for made in commonest]


def _outcomes(theirs: PracticeSet, paper: Paper) -> tuple[tuple[str, ...], tuple[str, ...]]:
    last, first, code = [], [], _code_in(theirs, paper)
    for place, answer in enumerate(paper.answers(theirs.count)):
        if theirs.is_code(place):
            last.append(NOT_RUN if place in code else UNANSWERED)
        else:
            last.append(theirs.outcome_at(place, answer.last))
        if answer.shown and last[-1] == UNANSWERED:
            last[-1] = SHOWN
        has_another = answer.first not in ((), answer.last) and not theirs.is_code(place)
        first.append(theirs.outcome_at(place, answer.first) if has_another else last[-1])
    return tuple(last), tuple(first)


def _judged(teachers: PracticeSet, paper: Paper, run: Run) -> dict[int, str]:
    steps = zip(program(teachers, paper), run, strict=False)
    return {step.place: step.question.outcome((step.code, *kept)) for step, kept in steps}


def _code_in(chosen: PracticeSet, paper: Paper) -> dict[int, str]:
    answers = enumerate(paper.answers(chosen.count))
    texts = {place: answer.last[0] for place, answer in answers if chosen.is_code(place) and answer.last}
    return {place: code for place, code in texts.items() if code.strip()}


def _digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()


@contextmanager
def _at_share(share: float) -> Iterator[None]:
    """The runs within one student's marking report their own shares, which would make the bar jump about."""
    listen: Callable[[float | None], None] = progress.listener.get(lambda _share: None)
    listen(share)
    before = progress.listener.set(lambda _own: listen(share))
    try:
        yield
    finally:
        progress.listener.reset(before)
