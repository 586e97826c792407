"""Students' code: what is run, what is shared between students, and what is never believed."""

import json

from lab.cli import main
from lab.practice.sets import PracticeSet
from lab.resources import cache
from tests.marking import Teacher, hand_in
from tests.sandbox import run_calls

SET = "set=7&size=3&topics=distance,code-update,code-loop"
UPDATE = "def update(w, b, x, y):\n    print('<b>')\n    return w + y * x, b + y\n"
SUBTRACTS = UPDATE.replace("w + y", "w - y").replace("b + y", "b - y")


def test_code_is_not_marked_until_it_is_run_and_then_its_slip_is_named():
    files = {
        "a": hand_in(SET, "Ada"),
        "b": hand_in(SET, "Bob", {2: (SUBTRACTS,)}),
        "c": hand_in(SET, "Cy", {2: (" ",)}),
    }
    teacher = Teacher(SET).give(files)
    assert teacher.row("Cy")["marks"] == ["right", "blank", "unmarked"]
    assert [*teacher.grade_book()[0].values()][4:10] == ["1", "1", "2", "1", "", ""]
    assert teacher.table()["mistakes"] == []
    assert teacher.look("Bob", 2)["marking"]["paper"]["code"] == SUBTRACTS

    teacher.run_code("Ada").run_code("Bob")
    cache.clear()
    assert [row["marks"][1:] for row in teacher.table()["rows"]] == [
        ["right", "right"],
        ["wrong", "right"],
        ["blank", "unmarked"],
    ]
    (mistake,) = teacher.table()["mistakes"]
    assert mistake["words"] == "Moved w the wrong way"
    assert "The rule is" in teacher.look("Bob", 2)["marking"]["paper"]["reply"]
    assert teacher.look("Bob", 2)["marking"]["paper"]["report"]["printed"].startswith("<b>")
    assert teacher.look("Ada", 3)["show"]["steps"] > 0


def test_a_run_is_shared_only_where_all_the_code_and_the_cases_are_the_same():
    def programs(link):
        changes = {"Ada": {}, "Bob": {1: ()}, "Cy": {2: (UPDATE,)}}
        teacher = Teacher(link).give({name: hand_in(link, name, changed) for name, changed in changes.items()})
        return [bool(row["program"]) for row in teacher.run_code("Ada").table()["rows"]]

    assert programs(SET) == [False, False, True]
    assert programs(f"{SET}&each=true") == [False, True, True]


def test_a_run_that_comes_in_a_hand_in_is_not_believed():
    question = PracticeSet.from_link(SET).question_at(1)
    _code, passed = question.ran(UPDATE, run_calls(UPDATE, question.calls()))
    teacher = Teacher(SET).give({"eve": hand_in(SET, "Eve", {2: (SUBTRACTS, passed)})})
    assert teacher.row("Eve")["marks"][1] == "unmarked"
    assert teacher.look("Eve", 2)["marking"]["paper"]["report"] is None
    assert teacher.run_code("Eve").row("Eve")["marks"][1] == "wrong"


def test_a_later_run_replaces_one_that_was_stopped():
    teacher = Teacher(SET).give({"a": hand_in(SET, "Ada")})
    stopped = json.dumps([{"returned": None, "shown": [], "printed": "", "fault": None, "stopped": "time"}])
    assert teacher.judge("Ada", [stopped, "x" * 5_000_000]).row("Ada")["marks"] == ["right", "wrong", "wrong"]
    assert teacher.run_code("Ada").totals() == [("Ada", 3)]


def test_the_command_never_runs_code_and_says_what_it_left(tmp_path, capsys):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')\n{UPDATE}"
    (tmp_path / "ada.txt").write_text(hand_in(SET, "Ada", {2: (code,)}))
    assert main("mark", SET, str(tmp_path)) == 1
    out = capsys.readouterr().out
    assert "ada.txt): the code for questions 2, 3." in out
    assert ["Ada", "1/1", "1", "?", "?"] in [line.split() for line in out.splitlines()]
    assert not (tmp_path / "ran").exists()
