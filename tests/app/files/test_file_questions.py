"""A file is read right, or the person is asked: in the dialog, on the command line and in the Bayes lesson."""

import json
import re
from itertools import product

import numpy as np
import pytest
from sklearn import datasets

from lab import cli
from lab.files.drafts import Draft
from lab.files.reading import classes, read_table
from tests.app.files.test_ordinary_files import FOUR, review_of
from tests.app.files.test_reading import workbook
from tests.course import FOLDER, course_file
from tests.sweeps import sampled, sweep
from tests.tab import Tab


def csv(rows, header="", between=","):
    return "\n".join([*filter(None, [header]), *(between.join(map(str, row)) for row in rows)]) + "\n"


@pytest.fixture
def run(tmp_path, capsys):
    """The exit status, and the result or else the message."""

    def run(data, *flags, command="run"):
        (tmp_path / "data").write_bytes(data if isinstance(data, bytes) else data.encode())
        status = cli.main(command, str(tmp_path / "data"), *flags, "--json", "--budget", "5")
        printed = capsys.readouterr()
        return status, json.loads(printed.out) if printed.out else printed.err

    return run


RANDOM = np.random.RandomState(0)
MEASURED = [[round(x, 2), round(y, 2), k % 2] for k, (x, y) in enumerate(RANDOM.uniform(1, 9, (10, 2)).tolist())]
WORDS = [[x, y, "uv"[label]] for x, y, label in MEASURED]
SIGN_FIRST = csv([(2 * (a and b) - 1, a, b, c) for a, b, c in product((0, 1), repeat=3)])
RATINGS = [(k % 2, 1 + k % 5, 1 + k * k % 5, 3 + k % 3) for k in range(12)]
SUMS = csv([*MEASURED, np.sum(MEASURED, axis=0).round(2).tolist()], "a,b,kind")
SUMMARIES = {"总分": np.sum, "Avg": np.mean, "最高": np.max}
HOURS = csv([(k + 1, *row[1:]) for k, row in enumerate(MEASURED)], "hours,sleep,passed")
STUDENTS = [(101 + 7 * k, *row) for k, row in enumerate(MEASURED)]

# The file, the words of its question, and for each answer its flag and the rows and features that it gives.
QUESTIONS = {
    "signs before noughts and ones": (SIGN_FIRST, "Which is", {"--label 1": (8, "2 3 4"), "--label 4": (8, "1 2 3")}),
    "ratings with no names": (csv(RATINGS), "Which is", {"--label 1": (12, "2 3 4"), "--label 4": (12, "1 2 3")}),
    "a school class": (
        csv([("ABC"[k % 3], *row) for k, row in enumerate(MEASURED)], "Class,maths,art,passed"),
        "Which is",
        {"--label 1": (10, "maths art passed"), "--label 4": (10, "maths art")},
    ),
    "a first row alone in its class": ("7,3,r\n" + FOUR, "Row 1", {"--header": (4, "7 3"), "--no-header": (5, "1 2")}),
    "names from pandas that are also classes": (
        csv([(x, y, k % 3) for k, (x, y, _label) in enumerate(MEASURED)], "0,1,2"),
        "Row 1 may be the column names",
        {"--header": (10, "0 1"), "--no-header": (11, "1 2")},
    ),
    "a title of three words": (
        csv(MEASURED, "Heights of seedlings", " "),
        "Row 1 may be a title",
        {"--header": (10, "Heights of"), "--no-header": (10, "1 2")},
    ),
    "sums": (SUMS, "row 12, may be the sums", {"--totals": (10, "a b"), "--no-totals": (11, "a b")}),
    "sums and means under names of their own": (
        csv([(f"p{k}", *row) for k, row in enumerate(MEASURED)], "who,a,b,kind")
        + csv([(name, *how(MEASURED, axis=0).round(3)) for name, how in SUMMARIES.items()]),
        "row 12, may be the sums",
        {"--totals": (10, "a b"), "--no-totals": (13, "a b")},
    ),
    "an outcome first": (
        csv([(label, x, y, k // 2 % 2) for k, (x, y, label) in enumerate(MEASURED)], "Survived,age,fare,sex"),
        "Which is",
        {"--label 1": (10, "age fare sex"), "--label 4": (10, "Survived age fare")},
    ),
    "codes after names": (
        csv([(f"p{k}", 20260100 + 3 * k, *row) for k, row in enumerate(MEASURED)], "Name,Roll,a,b,label"),
        "“Roll” may be an ID",
        {"--features 3-4": (10, "a b"), "--features 2-4": (10, "Roll a b")},
    ),
    "hours": (HOURS, "“hours” may be an ID", {"--features 2": (10, "sleep"), "--features 1-2": (10, "hours sleep")}),
    "students": (
        csv(STUDENTS[::-1], "Student,a,b,passed"),
        "“Student” may be an ID",
        {"--features 2-3": (10, "a b"), "--features 1-3": (10, "Student a b")},
    ),
    "codes that rise": (
        csv(STUDENTS),
        "Column 1 may",
        {"--features 2-3": (10, "2 3"), "--features 1-3": (10, "1 2 3")},
    ),
    "long codes": (
        "84231,M,1.5,2\n91002,M,2.5,3\n8510,B,-1,0\n77004,B,0,-2\n",
        "Column 1 may be an ID",
        {"--features 3-4": (4, "3 4"), "--features 1,3-4": (4, "1 3 4")},
    ),
}


@pytest.mark.parametrize("case", QUESTIONS)
def test_the_command_line_exits_with_2_and_names_the_flags_that_settle_a_doubt(case, run):
    text, words, answers = QUESTIONS[case]
    status, message = run(text)
    assert (status, words in message) == (2, True)
    assert set(re.findall(r"^  (--\S+(?: \S+)?)  ", message, re.MULTILINE)) == set(answers)
    for flag, (rows, features) in answers.items():
        status, result = run(text, *flag.split())
        assert (status, result["rows"], result["features"]) == (0, rows, features.split())


@pytest.mark.parametrize("case", QUESTIONS)
def test_the_dialog_asks_the_same_and_trains_once_it_is_answered(case):
    text, words, answers = QUESTIONS[case]
    review, shapes = review_of(text), []
    assert words in review["problem"]
    for answer in review["answers"]:
        choice = {answer["name"]: answer["value"]}
        assert not review_of(text, **choice)["problem"]
        shapes.append(Tab().open(text.encode(), **choice).situation.state.points.X.shape)
    assert sorted(shapes) == sorted((rows, len(features.split())) for rows, features in answers.values())


@pytest.mark.parametrize(("case", "classify"), sampled(product(QUESTIONS, [False, True]), every=3))
def test_the_bayes_lesson_asks_the_same_and_counts_once_it_is_answered(case, classify):
    text, words, answers = QUESTIONS[case]

    def open_file():
        tab = Tab("bayes", part="file")
        return tab.set(train=tab.upload(text.encode())).set(classify=classify)

    _file, question, *buttons = (asking := open_file().show()).controls
    assert (words in question.label, asking.grid, len(buttons)) == (True, None, len(answers))
    shows = [open_file().set(**{answer.name: answer.value}).show() for answer in buttons]
    assert all(show.grid for show in shows)
    if classify:
        assert sorted(show.trained_on for show in shows) == sorted(rows for rows, _features in answers.values())
    elif "--label 1" in answers:
        for answer, show in zip(buttons, shows, strict=True):
            assert any(answer.label in sentence.at(0) for sentence in show.story)


def test_the_checker_asks_too(run, tmp_path):
    (tmp_path / "trace").write_text("1 1 1 1")
    status, message = run(SIGN_FIRST, str(tmp_path / "trace"), command="check")
    assert (status, "--label 1" in message) == (2, True)


def test_sums_under_the_test_data_are_asked_about(run, tmp_path):
    (tmp_path / "test").write_text(SUMS)
    flags = csv(MEASURED, "a,b,kind"), "--test", str(tmp_path / "test")
    assert "the test data, from row 12, may be the sums" in run(*flags)[1]
    assert run(*flags, "--totals")[1]["test_rows"] == 10


@pytest.mark.parametrize("header", ["", "x1,x2,y", "A,B,out"])
@pytest.mark.parametrize(("inputs", "outputs"), list(product([(0, 1), (-1, 1)], [(0, 1), (-1, 1), ("no", "yes")])))
def test_no_truth_table_of_two_inputs_is_asked_about(inputs, outputs, header):
    for labels in list(product(outputs, repeat=4))[1:-1]:
        review = review_of(csv([(*x, y) for x, y in zip(product(inputs, repeat=2), labels, strict=True)], header))
        assert (review["problem"], review["preview"]["rows"][0][1:]) == ("", ["feature", "feature", "label"])


@pytest.mark.parametrize("width", [3, 4, 6])
@pytest.mark.parametrize("gate", [all, any, lambda x: sum(x) % 2, lambda x: x[0]])
def test_nor_is_a_wider_one(gate, width, run):
    status, result = run(csv([(*x, int(gate(x))) for x in product((0, 1), repeat=width)]))
    assert (status, result["rows"], len(result["features"])) == (0, 2**width, width)


@sweep("count", 60, 200)
def test_plain_tables_with_the_label_last_are_not_asked_about(count):
    random = np.random.RandomState(1)
    makers = [
        lambda rows: random.normal(size=rows).round(2),
        lambda rows: random.randint(-5, 6, rows),
        lambda rows: random.randint(18, 80, rows),
        lambda rows: random.randint(0, 2, rows),
        lambda rows: random.randint(20, 200, rows) * 1000,
    ]
    for _table in range(count):
        rows, width = random.choice([6, 12, 40]), random.randint(2, 6)
        names = [(0, 1), (-1, 1), (2, 4), ("cat", "dog")][random.randint(4)]
        labels = random.permutation([names[k % 2] for k in range(rows)])
        columns = [makers[0 if place == 1 else random.randint(5)](rows).tolist() for place in range(width)]
        header = ",".join([*"abcde"[:width], "result"]) if random.randint(2) else ""
        review = review_of(text := csv(zip(*columns, labels, strict=True), header))
        assert (review["problem"], review["preview"]["rows"][0][-1]) == ("", "label"), text


@pytest.mark.parametrize("name", ["iris", "wine", "breast_cancer", "digits"])
@pytest.mark.parametrize("first", [False, True])
@pytest.mark.parametrize("rows", [60, 150])
def test_scikit_learns_tables_with_no_header_get_the_right_label(name, first, rows):
    X, y = getattr(datasets, f"load_{name}")(return_X_y=True)
    some = np.random.RandomState(0).permutation(len(y))[:rows]
    review = review_of(csv((np.c_[y, X] if first else np.c_[X, y])[some].tolist()))
    label = 0 if first else X.shape[1]
    assert (review["problem"], review["choices"][0][0]["value"]) == ("", label)


@pytest.mark.parametrize(("kinds", "pixels"), [(10, 4), (10, 64), (3, 6), (2, 16)])
@pytest.mark.parametrize("inks", [[1], [255, 255], [3, 16]])
def test_a_last_pixel_that_hardly_changes_is_never_the_label_unasked(kinds, pixels, inks):
    pictures = np.random.RandomState(2).randint(0, 256, (40, pixels))
    pictures[:, -1] = [0] * 20 + inks + [0] * (20 - len(inks))
    review = review_of(csv(np.c_[np.arange(40) % kinds, pictures].tolist()))
    assert 0 in ([answer["value"] for answer in review["answers"]] or [review["choices"][0][0]["value"]])


def test_a_rare_class_in_the_last_column_is_not_asked_about(run):
    rows = [(30.5 + k, k % 2, "uv"[k % 3 == 0], int(k % 20 == 7)) for k in range(60)]
    assert run(csv(rows, "age,smokes,town,ill"))[1]["features"] == ["age", "smokes"]


FRUIT = [(k + 1, 100 + k * 3.5, 5 + k % 7 / 2, ["apple", "pear"][k % 2], 9 + k / 10, 50 + k % 20) for k in range(45)]
CELLS = [(842302 + 911 * k, "MB"[k % 2], *RANDOM.uniform(1, 30, 4).round(2).tolist()) for k in range(12)]


@pytest.mark.parametrize(
    ("data", "flags", "rows", "features"),
    [
        (csv(RATINGS, "happy,q1,q2,q3"), [], 12, "q1 q2 q3"),
        (csv(FRUIT, "ID,Weight,Width,Fruit,Sugar,Height"), [], 45, "Weight Width Sugar Height"),
        (csv(CELLS, "1,2,3,4,5,6"), ["--features", "3-6"], 12, "3 4 5 6"),
        (workbook(one=[["ID", 2024, 2025, "Kind"], *([k, *row] for k, row in enumerate(WORDS))]), [], 10, "2024 2025"),
        (csv([(y, *x) for *x, y in product((0, 1), repeat=3)], "y,x1,x2"), [], 8, "x1 x2"),
    ],
    ids=["a series of questions", "words in the middle", "numbers as names", "years as names", "y before x1"],
)
def test_a_clear_winner_is_taken(data, flags, rows, features, run):
    status, result = run(data, *flags)
    assert (status, result["rows"], result["features"]) == (0, rows, features.split())


def test_each_course_file_with_numbers_trains_with_no_question(run):
    course_file("iris.data")
    results = {path.name: run(path.read_bytes()) for path in (FOLDER / "data").iterdir() if path.suffix != ".md"}
    refusals = {name: message for name, (status, message) in results.items() if status}
    assert len(refusals) < len(results) / 3
    assert all("There are no features" in message for message in refusals.values()), refusals


NAMED = {
    "gbk": ("长度,宽度,水果", "苹果", "橙子"),
    "big5": ("長度,寬度,水果", "蘋果", "橘子"),
    "shift_jis": ("長さ,幅,種類", "りんご", "みかん"),
    "cp1251": ("длина,ширина,фрукт", "яблоко", "груша"),
    "cp1252": ("Länge,Breite,Klasse", "groß", "klein"),
}


@pytest.mark.parametrize("encoding", NAMED)
def test_names_survive_the_encodings_that_windows_saves(encoding):
    header, *kinds = NAMED[encoding]
    found = read_table(csv([(x, y, kinds[label]) for x, y, label in MEASURED], header).encode(encoding))
    assert (",".join(found.names), list(classes(found, 2))) == (header, kinds)


def test_the_whole_file_decides_its_encoding():
    assert read_table((csv(WORDS * 3000) + "1,2,é").encode()).words(2)[-1] == "é"


def test_another_encoding_can_be_chosen(run):
    data = csv([(x, y, "否是"[label]) for x, y, label in MEASURED], "宽,b,c").encode("gbk")
    assert run(data, "--encoding", "gbk")[1]["features"] == ["宽", "b"]
    assert run(data, "--encoding", "cp1252")[1]["features"] == ["¿í", "b"]
    assert Tab().open(data, encoding="GB18030").situation.state.points.classes == ("是", "否")
    tab = Tab()
    review = tab.ask("review", draft={}, changes={"file": tab.upload(data), "encoding": "UTF-8"})["review"]
    assert ("cannot be read as text" in review["problem"], review["reading"][0][0]["name"]) == (True, "encoding")


@pytest.mark.parametrize(
    ("data", "features", "named", "X", "y"),
    [
        (csv(RATINGS, "happy,q1,q2,q3").encode(), ["happy", "q1", "q2"], ["5", "the rest"], [0, 1, 1], [-1, -1, 1]),
        (SIGN_FIRST.encode(), [], ["1", "0"], [-1, 0, 0], [-1, 1, -1]),
        (csv([(k / 2, "否是"[k % 2]) for k in range(40)], "x,y").encode("gbk"), ["x"], ["是", "否"], [0], [-1, 1, -1]),
    ],
    ids=["with names", "with none", "in GBK"],
)
def test_stored_points_keep_the_label_that_was_guessed_for_them(data, features, named, X, y):
    points, _test = Draft().with_settings(file=Tab().upload(data)).restore_choices(features, named).load_points()
    assert (points.X[0].tolist(), points.y[:3].tolist(), list(points.features)) == (X, y, features)


def test_a_large_table_that_was_stored_with_no_label_named_opens_as_it_did():
    tab = Tab().open(csv(RATINGS * 200, "happy,q1,q2,q3").encode(), label=3)
    before = tab.situation.state.points
    del tab.state["points"]["source"]["draft"]["label"]
    after = tab.situation.state.points
    assert (after.X.tolist(), after.y.tolist()) == (before.X.tolist(), before.y.tolist())


def test_totals_among_the_rows_are_skipped_and_prices_are_no_ids(run):
    rows = [(f"p{k}", 100_003 + 7919 * (k * 7 % 10), *row[1:]) for k, row in enumerate(MEASURED)]
    halves = [np.sum([row[1:] for row in half], axis=0).round(2) for half in (rows[:5], rows[5:])]
    table = [("合计", *sum(halves)), *rows[:5], ("Subtotal", *halves[0]), *rows[5:], ("小计", *halves[1])]
    assert run(csv(table, "who,price,area,sold")) == run(csv(rows, "who,price,area,sold"))
    assert run(csv(rows, "who,price,area,sold"))[1]["features"] == ["price", "area"]
