"""The five steps as questions, and the words to ask them with. An assignment's cards use them too."""

import html
import re
from pathlib import Path

from lab.activities.words import Words, lesson_words
from lab.locale import N_, _, language
from lab.numerals import number
from lab.state.points import Points
from lab.writing.question import CodingStep
from lab.writing.records import CRASH, ERROR, FLOOD, SLOW
from simulator import TraceSlip
from simulator.coding import Slip, Step
from simulator.conventions import Convention

LABELS = {
    "predict": N_("Predict a label"),
    "mistake": N_("Find a mistake"),
    "update": N_("Make one update"),
    "loop": N_("Write the loop"),
    "pocket": N_("Add the pocket"),
}
STEPS = tuple(LABELS)


def code_question(step: str, seed: int, settings: Convention, points: Points) -> CodingStep:
    """The code runs on `points` first. Any order and any budget will do, and every run starts from zero."""
    rules = Convention(on_line=settings.on_line, bias=settings.bias, x0=settings.x0, rate=settings.rate)
    return CodingStep(Step(step), seed % 2**32, rules, points)


def code_words(question: CodingStep) -> Words:
    """They need no facts. "ask" says all that the task needs, and "words" only leads up to it."""
    cards, rules = lesson_words(Path(__file__).parent, language.get()), question.convention
    own, shared, phrases = cards["steps"][question.step], cards["shared"]["replies"], cards["shared"]["phrases"]
    times = "" if rules.rate == 1 else rf"{number(rules.rate)}\,"
    step_of_b = "" if rules.rate * rules.x0**2 == 1 else rf"{number(rules.rate * rules.x0**2)}\,"
    facts = {
        "label_of_a_tie": phrases.fields[f"option label-{rules.on_line}"],
        "test": phrases.fields[f"option test-{rules.on_line}"],
        "update": phrases.markdown(
            "option update" if rules.bias else "option update-no-bias", {"times": times, "step_of_b": step_of_b}
        ),
    }
    words = Words(own.title, {**shared.fields, **own.fields})
    return Words(own.title, {name: words.markdown(name, facts).replace("@", "@@") for name in words.fields})


def slip_words(question: CodingStep, slip: str) -> str:
    """As plain text, with none of a student's numbers."""
    words = code_words(question)
    return html.unescape(re.sub("<[^>]*>", "", words.html(f"reply {slip}", {}) or words.html("reply wrong", {})))


def slip_names() -> dict[str, str]:
    """As a teacher reads them, in a list of the commonest mistakes."""
    return {
        ERROR: _("Stopped with an error"),
        SLOW: _("Ran for too long"),
        FLOOD: _("Gave too much output"),
        CRASH: _("Made Python stop"),
        Slip.NO_RETURN: _("Returned nothing"),
        Slip.NOT_A_LABEL: _("Returned something other than 1 or −1"),
        Slip.NOT_A_ROW: _("Returned something other than an index or None"),
        Slip.NOT_A_LINE: _("Returned something other than w and b"),
        Slip.WRONG_SIDE: _("Gave a point the wrong label"),
        Slip.NO_BIAS: _("Left b out of the score"),
        Slip.TIE: _("Went wrong on a point exactly on the line"),
        Slip.MISSED: _("Overlooked a mistake"),
        Slip.NO_SHOW: _("Showed no update"),
        Slip.BAD_SHOW: _("Gave show something other than w and b"),
        Slip.ENDLESS: _("Never ended the loop"),
        Slip.GAVE_UP: _("Gave up too soon"),
        Slip.WHOLE_WEIGHTS: _("Kept w in an array of whole numbers"),
        Slip.ONCE_A_PASS: _("Showed the line only once in each pass"),
        Slip.NOT_THE_LAST: _("Returned another line than the last"),
        Slip.NOT_THE_BEST: _("Returned another line than the best"),
        Slip.NOT_ON_THE_PATH: _("Returned a line that was never shown"),
        TraceSlip.BIAS_NOT_UPDATED: _("Did not update b"),
        TraceSlip.BIAS_SIGN: _("Moved b the wrong way"),
        TraceSlip.SUBTRACTED: _("Moved w the wrong way"),
        TraceSlip.LABEL_IGNORED: _("Left y out of the update"),
        TraceSlip.X_LEFT_OUT: _("Left x out of the update"),
        TraceSlip.TEST_WITHOUT_LABEL: _("Left y out of the test for a mistake"),
        TraceSlip.NOT_A_MISTAKE: _("Chose a point that is no mistake"),
        TraceSlip.STOPPED_EARLY: _("Stopped while a mistake was left"),
        TraceSlip.UNKNOWN: _("Made an update that is not PLA's"),
    }
