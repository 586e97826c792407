"""What a run did on the case that is on the board, in plain text. The card's own words name the slip."""

import re
from collections.abc import Sequence

import numpy as np

from lab.locale import _, ngettext
from lab.messages.code import Fault, Report
from lab.numerals import number, vector, weights_and_bias
from lab.views.sentences import join_sentences, translate
from lab.writing.records import ABOUT_THE_PROGRAM, ERROR, Record, Tried
from simulator.coding import Case, Kind, Slip, Step
from simulator.coding.judging import follow_lines, legal_line, path_of
from simulator.conventions import Convention
from simulator.mistakes import count_mistakes

# Beside a sign, or between a vector's numbers. A line must not break there.
SPACE_IN_A_FORMULA = re.compile(r"(?<=[←=+−×·≤]) | (?=[←=+−×·≤] )|(?<=\d,) (?=−?\d)")


def report(step: Step, cases: Sequence[Case], rules: Convention, record: Record) -> Report:
    tried = record.on_show
    details = join_sentences(_details(step, cases[tried.case], rules, tried)) if tried else ""
    fault = next((each.fault for each in (record.failed, record.own) if each), None)
    return {
        "ok": not record.slip,
        "details": SPACE_IN_A_FORMULA.sub("\u00a0", details),
        "advice": _advice(step, fault) if fault else "",
        "error": ("" if fault["kind"] == "MissingFunction" else f"{fault['kind']}: {fault['message']}")
        if fault
        else "",
        "line": max(0, fault["line"]) if fault else 0,
        "printed": tried.printed if tried else "",
        "looking": "" if not record.failed else "own" if record.at_own else "case",
    }


def case_name(case: Case) -> str:
    return {
        Kind.TIE: _("A test case: a point exactly on the line"),
        Kind.ONE_CLASS: _("A test case: only one class"),
        Kind.INSEPARABLE: _("A test case: no line separates these points"),
    }.get(case.kind, _("A test case: unseen points"))


def _details(step: Step, case: Case, rules: Convention, tried: Tried) -> list[str]:
    result = tried.result
    if result.slip == ERROR:
        return []
    if step.trains:
        return _training(step, case, rules, tried)
    given = _("Your function got {line}.").format(line=weights_and_bias(case.line))
    returned = _("It returned {value}.").format(value=tried.returned)
    if result.slip in ABOUT_THE_PROGRAM:
        return [returned] if result.slip in list(Slip) and result.slip != Slip.NO_RETURN else []
    if step is Step.PREDICT and result.row is None:
        return [_("Its answers stand beside your points.")]
    if step is Step.UPDATE and result.line and result.row is not None:
        sentences = [
            given,
            _point(case, result.row),
            _("It returned {value}.").format(value=weights_and_bias(result.line)),
        ]
        if result.slip and (should := legal_line(case, rules, result)) is not None:
            sentences.append(_("The update should give {line}.").format(line=weights_and_bias(should)))
        return sentences
    wrong = case.wrong(rules)
    row = result.row if result.row is not None else int(wrong.argmax()) if wrong.any() else None
    return [given, *([] if row is None else [_point(case, row, step is Step.MISTAKE)]), returned]


def _point(case: Case, row: int, with_label: bool = True) -> str:
    """The board counts its points from 1, and Python from 0."""
    if not with_label:
        return _("The point x = {x} has the score {score}.").format(
            x=vector(case.X[row]), score=number(case.scores[row])
        )
    return _("Point {point}, at index {index}, has x = {x}, y = {y} and the score {score}.").format(
        point=row + 1,
        index=row,
        x=vector(case.X[row]),
        y="+1" if case.y[row] > 0 else "−1",
        score=number(case.scores[row]),
    )


def _training(step: Step, case: Case, rules: Convention, tried: Tried) -> list[str]:
    result = tried.result
    path = path_of(case, rules, result)
    if result.illegal and result.slip not in ABOUT_THE_PROGRAM:
        words = follow_lines(case, rules, path[1:]).report
        return [translate(words.headline, *words.working)]
    updates, mistakes = len(path) - 1, count_mistakes(path, case.X, case.y, rules.on_line)
    made = ngettext("Your code showed {count} update.", "Your code showed {count} updates.", updates)
    sentences = [made.format(count=updates)]
    if result.slip in ABOUT_THE_PROGRAM:
        is_quoted = result.slip == Slip.NOT_A_LINE
        return [*sentences, *([_("It returned {value}.").format(value=tried.returned)] if is_quoted else [])]
    left = ngettext("Its last line makes {count} mistake.", "Its last line makes {count} mistakes.", int(mistakes[-1]))
    sentences.append(left.format(count=mistakes[-1]) if mistakes[-1] else _("Its last line makes no mistakes."))
    if tried.was_cut:
        sentences.append(_("It was still correcting mistakes, so we stopped it there."))
    if result.line and (step is Step.POCKET or result.slip == Slip.NOT_THE_LAST):
        theirs = count_mistakes(np.array([result.line]), case.X, case.y, rules.on_line)[0]
        sentences.append(
            _("It returned {line}, whose count of mistakes is {count}.").format(
                line=weights_and_bias(result.line), count=theirs
            )
        )
    if result.slip == Slip.NOT_THE_BEST:
        best = _("After update {update} the count was only {count}.")
        sentences.append(best.format(update=mistakes.argmin(), count=mistakes.min()))
        if result.line and np.allclose(result.line[:-1], path[-1, :-1], atol=0):
            sentences.append(_("You returned PLA's last w. If you change w with +=, the pocket needs w.copy()."))
    return sentences


def _advice(step: Step, fault: Fault) -> str:
    """What an exception usually means in a beginner's program."""
    if "Cannot cast ufunc" in fault["message"]:
        return _("An array of whole numbers cannot take in decimals. Start it with np.zeros(2).")
    missing = re.match(r"name '(\w+)' is not defined", fault["message"])
    if missing and missing[1] in {each.function for each in Step} - {step.function}:
        return _("Each step runs by itself, so copy your {name} into this code, or write it here.").format(
            name=missing[1]
        )
    indentation = _("The indentation is off. Lines in one block must start with the same number of spaces.")
    imports = _("That module is not available here. You can use NumPy, and modules such as math and random.")
    return {
        "MissingFunction": _("Your code must define a function named {name}.").format(name=step.function),
        "SyntaxError": _("Python cannot read this line. Look for a missing colon, bracket or quotation mark."),
        "IndentationError": indentation,
        "TabError": indentation,
        "NameError": _("A name is used that has no value yet. Check its spelling, and that it is defined or imported."),
        "UnboundLocalError": _("A variable is used before the function has given it a value."),
        "IndexError": _("An index is out of range. Python counts from 0, so the last of n items is at n − 1."),
        "TypeError": _("A value is of the wrong kind, or a function got the wrong number of arguments."),
        "ValueError": _("A value has the wrong shape. Check whether you have one number, one point or all the points."),
        "AttributeError": _("That value has no attribute or method of this name."),
        "ZeroDivisionError": _("Something is divided by zero."),
        "RecursionError": _("A function keeps calling itself, and never stops."),
        "MemoryError": _("Your code ran out of memory."),
        "ImportError": imports,
        "ModuleNotFoundError": imports,
    }.get(fault["kind"], "")
