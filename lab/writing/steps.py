"""The five steps as questions, and the words to ask them with. An assignment's cards use them too."""

import html
import re
from pathlib import Path

from lab.activities.words import Words, lesson_words
from lab.locale import N_, language
from lab.numerals import number
from lab.state.points import Points
from lab.writing.question import CodingStep
from simulator.coding import Step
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
