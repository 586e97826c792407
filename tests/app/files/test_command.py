import json
import sys

import numpy as np
import pytest
from sklearn.preprocessing import StandardScaler

import launcher
from lab.cli import main
from simulator import pocket
from tests.app.files.test_reading import workbook
from tests.course import course_file, course_table


@pytest.fixture
def answer(capsys):
    def answer(name, *flags):
        assert main("run", str(course_file(name)), "--json", *flags) == 0
        return json.loads(capsys.readouterr().out)

    return answer


def test_the_step_table_of_example_2_1(tmp_path, capsys):
    (tmp_path / "book.csv").write_text("3,3,1\n4,3,1\n1,1,-1\n")
    assert main("run", str(tmp_path / "book.csv"), "--order", "first") == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "4 3 (0, 0) -2 -2 2 4" in lines
    assert lines[-1] == "w = (1, 1), b = -3, mistakes = 0, converged"


def test_lins_homework(answer):
    result = answer("hw1_15_train.dat")
    assert (result["rows"], result["updates"], result["b"], result["ending"]) == (400, 45, -3, "converged")
    assert result["w"] == pytest.approx([3.0841436, -1.583081, 2.391305, 4.5287635])
    assert answer("hw1_15_train.dat", "--algorithm", "max-margin")["margin"] == pytest.approx(0.07637424)


def test_a_standardised_line_is_reported_in_the_files_units(answer):
    X, y = course_table("ex2data1.txt")
    result = answer("ex2data1.txt", "--algorithm", "pocket", "--standardize")
    Z = StandardScaler().fit_transform(X)
    assert X @ result["w"] + result["b"] == pytest.approx(pocket(Z, y).scores(Z))
    assert result["mistakes"] == np.sum((2 * y - 1) * (X @ result["w"] + result["b"]) <= 0) == 7


def test_a_test_file_or_a_share_gives_the_answers_test_mistakes(answer):
    X, y = course_table("hw1_18_test.dat")
    result = answer("hw1_18_train.dat", "--algorithm", "pocket", "--test", str(course_file("hw1_18_test.dat")))
    assert (result["test_rows"], result["test_mistakes"]) == (500, np.sum(y * (X @ result["w"] + result["b"]) <= 0))
    split = answer("hw1_18_train.dat", "--holdout", "0.2")
    assert (split["rows"], split["test_rows"]) == (400, 100)


def test_a_pair_of_classes_or_one_against_the_rest(answer):
    pair = answer("iris.data", "--positive", "Iris-versicolor", "--negative", "Iris-virginica")
    rest = answer("iris.data", "--positive", "Iris-setosa", "--features", "3,4")
    assert (pair["rows"], pair["ending"], rest["rows"], rest["ending"]) == (100, "inseparable", 150, "converged")


@pytest.mark.parametrize(("text", "flags"), [("", []), ("1,2,1\n3,4,-1\n", ["--budget", "200000"]), (None, [])])
def test_refused_input_exits_with_2_and_a_message(tmp_path, capsys, text, flags):
    if text is not None:
        (tmp_path / "file").write_text(text)
    assert main("run", str(tmp_path / "file"), *flags) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err[:15]) == ("", "perceptron-lab:")


@pytest.mark.parametrize("words", [["chek"], ["Run", "points.csv"], ["points.csv", "--server.port", "8600"]])
def test_a_mistyped_command_is_refused_and_starts_no_server(words, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["perceptron-lab", *words])
    monkeypatch.setitem(sys.modules, "streamlit.web", None)
    with pytest.raises(SystemExit, match="2"):
        launcher.main()
    assert f"no command “{words[0]}”" in capsys.readouterr().err


def test_a_workbook_is_tested_on_another_sheet_and_never_on_the_one_that_trained(tmp_path, capsys):
    book = tmp_path / "book.xlsx"
    book.write_bytes(workbook(one=[[3, 3, 1], [4, 3, 1], [1, 1, -1]], two=[[5, 5, -1], [4, 4, 1]], three=[[5, 5, 1]]))
    for flags, expected in [
        (["--test", str(book)], (3, 2, 1)),
        (["--test-sheet", "three"], (3, 1, 0)),
        (["--sheet", "two", "--test", str(book)], (2, 3)),
    ]:
        assert main("run", str(book), "--json", "--label", "3", *flags) == 0
        result = json.loads(capsys.readouterr().out)
        assert (result["rows"], result["test_rows"], result["test_mistakes"])[: len(expected)] == expected
    (tmp_path / "book.csv").write_text("3,3,1\n4,3,1\n1,1,-1\n")
    assert main("run", str(tmp_path / "book.csv"), "--test-sheet", "two") == 2
    assert "Only a workbook has sheets" in capsys.readouterr().err


def test_folds_that_leave_a_class_with_no_training_point_are_refused(tmp_path, capsys):
    (tmp_path / "sorted.csv").write_text("0,1,a\n0,2,a\n5,1,b\n5,2,b\n9,8,c\n9,9,c\n")
    assert main("run", str(tmp_path / "sorted.csv"), "--algorithm", "multiclass", "--folds", "3") == 2
    assert "no training point is of class “a”" in capsys.readouterr().err
