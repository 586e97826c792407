"""The simulator's sentences, in the visitor's language."""

from collections.abc import Iterable

from lab.locale import N_, _, language
from lab.numerals import number
from simulator.homework.reports import Sentence

COURSE_NAMES = (N_("Li Hang"), N_("Lin"), N_("MIT 6.036"), N_("MIT 6.036 simplified"), N_("scikit-learn"))


def translate(*sentences: Sentence) -> str:
    return join_sentences(sentence.render(_, number) for sentence in sentences)


def join_sentences(sentences: Iterable[str]) -> str:
    """Chinese has no space between sentences."""
    return ("" if language.get() == "zh" else " ").join(sentences)
