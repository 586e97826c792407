"""Which hand-ins are marked: those for the teacher's set, each once."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import msgspec

from lab.limits import Refusal
from lab.locale import _
from lab.marking.accounts import Account, account_of
from lab.marking.archives import LeftOut
from lab.marking.finding import Findings, where
from lab.practice.hand_ins import Answer, HandIn
from lab.practice.names import name_key
from lab.practice.sets import PracticeSet
from lab.practice.wording import rules
from lab.views.sentences import join_sentences
from simulator import progress


@dataclass(frozen=True)
class Paper:
    """A hand-in that gets a row."""

    digest: str  # of the hand-in and of the account that gave it
    hand_in: HandIn  # without its answers
    packed_answers: bytes
    path: str
    account: Account
    notes: tuple[str, ...] = ()
    clashes: bool = False  # whether another has its name or its account

    @property
    def key(self) -> str:
        return self.digest[:16]

    def answers(self, count: int) -> list[Answer]:
        """One for each question, however many the hand-in has."""
        return [*msgspec.json.decode(self.packed_answers, type=list[Answer]), *[Answer()] * count][:count]


@dataclass(frozen=True)
class Pile:
    papers: list[Paper]  # by name
    left_out: list[LeftOut]


def sort_out(teachers: PracticeSet, findings: Sequence[Findings]) -> Pile:
    gradescope = {folder: account for each in findings for folder, account in each.gradescope.items()}
    left_out = [file for each in findings for file in each.left_out]
    fingerprint, papers = teachers.fingerprint, dict[str, Paper]()
    for found in progress.reporting(found for each in findings for found in each.found):
        hand_in, path = found.hand_in, where(found.path, found.row)
        account = account_of(found.path, gradescope)
        account = account if account.identity else found.in_row or account
        theirs = _set_at(*hand_in.address.items())
        # The same hand-in from two accounts gets two rows, since nothing says which of them copied it.
        made_from = name_key(hand_in.name), name_key(hand_in.drawn_for), found.answers, account.identity
        digest = hashlib.sha256(msgspec.json.encode(made_from)).hexdigest()
        if not theirs or theirs.fingerprint != fingerprint:
            message = _("This hand-in, from {name}, is for another set. {set}")
            described = describe_set(theirs) if theirs else _("This release does not know it.")
            left_out.append(LeftOut(path, message.format(name=hand_in.name, set=described)))
        elif digest in papers:
            left_out.append(LeftOut(path, _("This is a copy of {path}.").format(path=papers[digest].path)))
        else:
            notes = _notes(teachers, theirs, hand_in, account)
            papers[digest] = Paper(digest, hand_in, found.answers, path, account, notes)
    return Pile(_with_clashes([*papers.values()]), left_out)


def describe_set(chosen: PracticeSet) -> str:
    message = (
        _("Set {set}, with each student's own numbers. Questions: {count} ({topics}).")
        if chosen.each
        else _("Set {set}. Questions: {count} ({topics}).")
    )
    topics = dict.fromkeys(map(chosen.title_at, range(chosen.count)))
    summary = message.format(set=chosen.set, count=chosen.count, topics=_(", ").join(topics))
    return join_sentences([summary, rules(chosen.recipe)])


@lru_cache(maxsize=16)
def _set_at(*fields: tuple[str, str]) -> PracticeSet | None:
    try:
        return PracticeSet.from_address(dict(fields))
    except Refusal:
        return None


def _notes(teachers: PracticeSet, theirs: PracticeSet, hand_in: HandIn, account: Account) -> tuple[str, ...]:
    notes = [_("Late.")] if account.late else []
    if teachers.each and hand_in.drawn_for and name_key(hand_in.drawn_for) != name_key(hand_in.name):
        notes.append(_("Marked on the numbers of “{name}”.").format(name=hand_in.drawn_for))
    if theirs.reveals and not teachers.reveals:
        notes.append(_("Their link had Show answer."))
    return tuple(notes)


def _with_clashes(papers: list[Paper]) -> list[Paper]:
    """Two may be a second try, a namesake or a forgery. Only the teacher can tell, so each is marked and says so."""
    names = Counter(name_key(paper.hand_in.name) for paper in papers)
    accounts = Counter(paper.account.identity for paper in papers if paper.account.identity)

    def noted(paper: Paper) -> Paper:
        if (count := names[name_key(paper.hand_in.name)]) > 1:
            note = _("{count} hand-ins have this name. Each is marked, so check which counts.")
        elif (count := accounts[paper.account.identity]) > 1:
            note = _("{count} hand-ins came from this account. Each is marked, so check which counts.")
        else:
            return paper
        return replace(paper, notes=(note.format(count=count), *paper.notes), clashes=True)

    return sorted(map(noted, papers), key=lambda paper: (name_key(paper.hand_in.name), paper.path))
