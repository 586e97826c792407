"""What the page shows: the table of a class, and one student's answer with its picture."""

import html
from collections.abc import Sequence
from dataclasses import replace

from lab.locale import _
from lab.marking.marks import MARKS, NOT_RUN, Marked, Runs, answer_with_run, commonest_mistakes, mark, program_key
from lab.marking.papers import Paper, Pile
from lab.messages.marking import MarksAnswer, PaperOnShow, QuestionColumn, StudentRow
from lab.practice.drills import answer_show
from lab.practice.sets import PracticeSet
from lab.practice.wording import rules
from lab.questions import RIGHT, Given
from lab.views.sentences import join_sentences
from lab.views.show import Focus, Show
from lab.writing.question import CodingStep
from lab.writing.steps import slip_words

LONGEST_ANSWER = 2000  # characters that are shown of one that is not code


def table(teachers: PracticeSet, pile: Pile, marked: Sequence[Marked]) -> MarksAnswer:
    return {
        "columns": [_column(teachers, place, marked) for place in range(teachers.count)],
        "rows": [_row(teachers, each) for each in marked],
        "mistakes": [
            {"number": place + 1, "words": teachers.outcome_words(place, outcome), "count": count, "example": paper.key}
            for place, outcome, count, paper in commonest_mistakes(marked)
        ],
        "leftOut": [{"path": path, "reason": reason} for path, reason in pile.left_out],
    }


def _column(teachers: PracticeSet, place: int, marked: Sequence[Marked]) -> QuestionColumn:
    outcomes = [each.outcomes[place] for each in marked]
    return {"title": teachers.title_at(place), "right": outcomes.count(RIGHT), "isWhole": NOT_RUN not in outcomes}


def _row(teachers: PracticeSet, marked: Marked) -> StudentRow:
    paper = marked.paper
    return {
        "key": paper.key,
        "name": paper.hand_in.name,
        "origin": _origin(paper),
        "notes": paper.notes,
        "marks": marked.marks,
        "right": marked.right,
        "outOf": len(marked.outcomes) - marked.not_run,
        "program": program_key(teachers, paper) if marked.not_run else "",
    }


def _origin(paper: Paper) -> str:
    return " · ".join(filter(None, [paper.account.name, paper.account.id, paper.account.email, paper.path]))


def paper_on_show(
    teachers: PracticeSet, paper: Paper, place: int, runs: Runs, focus: Focus
) -> tuple[PaperOnShow, Show]:
    theirs, answer = teachers.for_hand_in(paper.hand_in), paper.answers(teachers.count)[place]
    marked = mark(teachers, paper, runs)
    question, words = theirs.question_at(place), theirs.words_at(place)
    outcome, first_outcome = marked.outcomes[place], marked.first_outcomes[place]
    shown: PaperOnShow = {
        "key": paper.key,
        "name": paper.hand_in.name,
        "origin": _origin(paper),
        "notes": paper.notes,
        "marks": marked.marks,
        "number": place + 1,
        "title": f"{place + 1}. {teachers.title_at(place)}",
        "ask": join_sentences([words.html("ask", {}), html.escape(rules(theirs.recipe))]),
        "solution": words.html("answer", {}),
        "given": "",
        "first": "",
        "reply": "" if outcome in MARKS else theirs.outcome_words(place, outcome),
        "code": "",
        "report": None,
    }
    if isinstance(question, CodingStep):
        given = answer_with_run(teachers, paper, place, runs)
        shown |= {"code": given[0], "solution": "", "report": question.coding(given)["report"]}
        if outcome == NOT_RUN:
            shown["reply"] = _("Their code has not been run.")
        elif outcome not in MARKS:
            shown["reply"] = slip_words(question, outcome)
        return shown, _as_theirs(replace(question.show(given, focus), controls=(), downloads={}))
    shown["given"] = _in_words(theirs, place, answer.last)
    if answer.first not in ((), answer.last):
        shown["first"] = f"{_in_words(theirs, place, answer.first)}\n{theirs.outcome_words(place, first_outcome)}"
    return shown, _as_theirs(answer_show(theirs, place, answer.last))


def _as_theirs(show: Show) -> Show:
    """A question's picture speaks to the student."""
    names = {_("your answer"): _("their answer"), _("your line"): _("their line"), _("your labels"): _("their labels")}
    names[_("you returned")] = _("they returned")
    layers = [replace(each, label=names.get(each.label, each.label)) for each in show.main_panel.layers]
    readouts = [replace(each, label=names.get(each.label, each.label)) for each in show.readouts]
    return replace(show, panels=[replace(show.main_panel, layers=layers), *show.panels[1:]], readouts=readouts)


def _in_words(theirs: PracticeSet, place: int, given: Given) -> str:
    given = given[:LONGEST_ANSWER]
    question, words = theirs.question_at(place), theirs.words_at(place)
    labels = question.labels(lambda name: words.markdown(name, {}))
    if question.FORM in ("one", "point", "many"):
        return _(", ").join(labels.get(text, text) for text in given)[:LONGEST_ANSWER]
    # A trace fills its blanks again for each update.
    rows = (zip(labels.values(), given[at:], strict=False) for at in range(0, len(given), len(labels)))
    lines = (_(", ").join(f"{label} = {text.replace('-', '−')}" for label, text in row if text.strip()) for row in rows)
    return "\n".join(filter(None, lines))[:LONGEST_ANSWER]
