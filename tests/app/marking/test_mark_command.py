"""`perceptron-lab mark`."""

import csv
import io

import pytest

from lab.cli import main
from tests.marking import Teacher, hand_in, moodle_zip

LINK = "https://example.org/practice?set=7&size=3&each=true&student=true"


@pytest.fixture
def mark(tmp_path, monkeypatch, capsys):
    def mark(files, *arguments):
        monkeypatch.chdir(tmp_path)
        for path, contents in files.items():
            (tmp_path / path).parent.mkdir(exist_ok=True)
            (tmp_path / path).write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return main("mark", *arguments), *capsys.readouterr()

    return mark


def test_the_csv_is_the_pages_and_the_notes_go_beside_it(mark):
    texts = {"李雷": hand_in(LINK, "李雷"), "Bob": hand_in(LINK, "Bob", {2: ()})}
    files = {"class.zip": moodle_zip(texts), "late/cy.txt": hand_in(LINK, "Cy"), "late/dee.txt": "Sorry"}
    status, out, err = mark(files, LINK, "class.zip", "--csv", "late")
    rows = list(csv.DictReader(io.StringIO(out.removeprefix("\ufeff"))))
    assert [(row["Name or ID"], row["Total"]) for row in rows] == [("Bob", "2"), ("Cy", "3"), ("李雷", "3")]
    assert rows == Teacher(LINK).give(files).grade_book()
    assert (status, err.splitlines()[1:]) == (1, ["Left out: late/dee.txt: There is no hand-in in this file."])


def test_a_bare_number_names_a_set_and_wrong_answers_are_no_failure(mark):
    status, out, _err = mark({"a.txt": hand_in("7", "Ada", {1: (), 3: ("99",)})}, "7", "a.txt")
    assert status == 0
    assert ["Ada", "10/12", "-", "1", "0", *"1" * 9] in [line.split() for line in out.splitlines()]
    assert "question 3, Distance" in out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["8", "a.txt"], "another set"), (["seven", "a.txt"], "not the link"), (["7", "a.txt", "b.txt"], "b.txt")],
)
def test_with_nothing_to_mark_it_prints_no_marks_and_exits_with_2(mark, arguments, words):
    status, out, err = mark({"a.txt": hand_in("7", "Ada")}, *arguments)
    assert (status, out) == (2, "")
    assert words in err


def test_a_files_name_cannot_steer_the_terminal(mark):
    _status, out, _err = mark({"a.zip": moodle_zip({"Ada": hand_in("7", "Ada"), "\x1b[2J": "Hi"})}, "7", "a.zip")
    assert "[2J" in out
    assert "\x1b" not in out
