"""Answers to the page Mark. Its address has the teacher's set, and for one answer a `student`'s key and a `card`."""

from dataclasses import dataclass, field, replace

import msgspec

from lab import limits
from lab.engine.places import Place
from lab.engine.situation import Situation
from lab.engine.viewing import view_answer
from lab.limits import Refusal
from lab.locale import _
from lab.marking import MARK, views
from lab.marking.grade_book import grade_book as write_grade_book
from lab.marking.marks import mark_all, program, program_key
from lab.marking.papers import Paper, describe_set
from lab.marking.state import Marking
from lab.messages.actions import SET_FIELDS, Address, Subject
from lab.messages.answers import BytesAnswer, ViewAnswer
from lab.messages.checking import malformed
from lab.messages.code import Outcome
from lab.messages.marking import AddressAnswer, JudgeAnswer, MarksAnswer, ProgramAnswer
from lab.messages.requests import (
    GradeBookRequest,
    JudgeRequest,
    MarksRequest,
    ProgramRequest,
    SetOfLinkRequest,
    ViewRequest,
)
from lab.numerals import whole_or_text
from lab.practice.sets import PracticeSet
from lab.views.show import Focus, Show

FLOODED = Outcome(returned=None, shown=[], printed="", fault=None, stopped="printing")


@dataclass(frozen=True)
class AtMarking(Place[Marking]):
    """Each set has a marking of its own."""

    GUIDED = True

    fingerprint: str = ""
    here: Address = field(default_factory=lambda: Address(page=MARK.name))

    def address(self, _state: Marking) -> Address:
        return self.here

    def _own_name(self, _state: Marking) -> str:
        return self.fingerprint


def view(request: ViewRequest) -> ViewAnswer:
    address, situation = request["address"], Situation.of(request)
    state, teachers = _state(situation), None
    try:
        teachers = _set_at(address) if address.keys() & SET_FIELDS else None
    except Refusal as refusal:
        situation = replace(situation, notice=str(refusal))
    here = of_table = _address_of(teachers) if teachers else Address(page=MARK.name)
    shown, show = None, Show([], still=True)
    if teachers and (key := address.get("student")):
        card = whole_or_text(address.get("card", ""))
        number = max(1, min(card, teachers.count)) if isinstance(card, int) else 1
        # At an address that is new to it, the browser first asks with no state, to learn the activity.
        if (paper := _paper(state, teachers, key)) or not state.files:
            here = of_table | {"student": key, "card": str(number)}
        if paper:
            at = request.get("at")
            focus = Focus(limits.UPDATES if at is None else at, brief=request.get("brief", False))
            shown, show = views.paper_on_show(teachers, paper, number - 1, state.all_runs(), focus)
    place = AtMarking(MARK, MARK.parts[0], fingerprint=teachers.fingerprint if teachers else "", here=here)
    answer = view_answer(replace(situation, place=place), show, request.get("known"))
    answer["marking"] = {
        "set": describe_set(teachers) if teachers else "",
        "address": of_table,
        "files": state.files,
        "mostFiles": limits.MARKED_FILES,
        "mostBytes": limits.MARKED_BYTES,
        "paper": shown,
    }
    return answer


def set_of_link(request: SetOfLinkRequest) -> AddressAnswer:
    return {"address": _address_of(PracticeSet.from_link(request["link"]))}


def marks(request: MarksRequest) -> MarksAnswer:
    teachers, state = _marking(request)
    runs, pile = state.all_runs(), state.pile(teachers)
    return views.table(teachers, pile, mark_all(teachers, pile.papers, runs))


def grade_book(request: GradeBookRequest) -> BytesAnswer:
    teachers, state = _marking(request)
    runs, pile = state.all_runs(), state.pile(teachers)
    return {"bytes": write_grade_book(teachers, mark_all(teachers, pile.papers, runs)).encode()}


def program_to_run(request: ProgramRequest) -> ProgramAnswer:
    steps = program(*_student(request))
    return {"steps": [{"code": step.code, "calls": step.question.calls()} for step in steps]}


def judge(request: JudgeRequest) -> JudgeAnswer:
    teachers, paper = _student(request)
    steps = zip(program(teachers, paper), request["outcomes"], strict=False)
    run = [step.question.ran(step.code, _read_outcomes(text))[1:] for step, text in steps]
    return {"key": program_key(teachers, paper), "run": run}


def _read_outcomes(text: str) -> list[Outcome]:
    try:
        return [FLOODED] if len(text) > limits.OUTCOMES else msgspec.json.decode(text, type=list[Outcome])
    except (msgspec.DecodeError, RecursionError) as error:
        raise malformed(error) from None


def _set_at(address: Address) -> PracticeSet:
    return PracticeSet.from_address({name: value for name, value in address.items() if name != "student"})


def _address_of(teachers: PracticeSet) -> Address:
    address = replace(teachers, student="").address()
    address.pop("card")
    return address | {"page": MARK.name}


def _state(situation: Situation) -> Marking:
    if not isinstance(situation.state, Marking):
        raise malformed("this activity is no marking")
    return situation.state


def _marking(subject: Subject) -> tuple[PracticeSet, Marking]:
    return _set_at(subject["address"]), _state(Situation.of(subject))


def _paper(state: Marking, teachers: PracticeSet, key: str) -> Paper | None:
    return next((paper for paper in state.pile(teachers).papers if paper.key == key), None)


def _student(request: ProgramRequest | JudgeRequest) -> tuple[PracticeSet, Paper]:
    teachers, state = _marking(request)
    if not (paper := _paper(state, teachers, request["student"])):
        raise Refusal(_("That hand-in is not among the files."))
    return teachers, paper
