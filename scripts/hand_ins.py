"""Made-up hand-ins, and the zips that courses' platforms make of them. The tests and the benchmarks share this."""

import io
import zipfile
from collections.abc import Mapping
from typing import cast

from lab.practice.hand_ins import Answer, HandIn, write_hand_in
from lab.practice.sets import PracticeSet
from lab.questions import RIGHT, Given


def hand_in(link: str, name: str, changes: Mapping[int, Given | Answer] | None = None, numbers_of: str = "") -> str:
    """Every answer is right for the student's numbers, but for `changes`, which go by the question's number."""
    theirs = PracticeSet.from_link(link).for_student(numbers_of or name)
    answers = []
    for place in range(theirs.count):
        given = (changes or {}).get(place + 1)
        if given is None:
            given = theirs.question_at(place).solved((), theirs)[0]
            assert theirs.is_code(place) or theirs.outcome_at(place, given) == RIGHT
        answers.append(given if isinstance(given, Answer) else Answer(given, given))
    return write_hand_in(HandIn(cast(dict[str, str], theirs.shared().address()), name, tuple(answers)))


def zipped(files: Mapping[str, str | bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for path, contents in files.items():
            archive.writestr(path, contents)
    return buffer.getvalue()


def moodle_zip(hand_ins: Mapping[str, str]) -> bytes:
    """They are given by name."""
    return zipped(
        {
            f"{name}_{number}_assignsubmission_file/perceptron-hand-in.txt": text
            for number, (name, text) in enumerate(hand_ins.items(), 101)
        }
    )
