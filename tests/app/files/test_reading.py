"""Files as people save them read as the clean one does."""

import io

import numpy as np
import openpyxl
import pytest

from lab.files.reading import Selection, classes, column, pasted_points, read_table, select, select_like, suggest
from tests.course import course_file, course_table

X = [[0.5, -2.25], [1.5, 3], [-4, 0.125], [2, 1]]
Y = [1, -1, 1, -1]
BODY = "0.5,-2.25,1\n1.5,3,-1\n-4,0.125,1\n2,1,-1\n"
CLEAN = "a,b,kind\n" + BODY


def table(text, **options):
    return read_table(text.encode(), **options)


def read(text, **choices):
    found = read_table(text if isinstance(text, bytes) else text.encode())
    return select(found, suggest(found, **choices))


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


WITH_HEADER = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "spaces after commas": CLEAN.replace(",", ", "),
    "tabs after commas": CLEAN.replace(",", ",\t"),
    "aligned": CLEAN.replace(",", "    "),
    "aligned with tabs": CLEAN.replace(",", "\t").replace("3\t", "3\t\t"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "decimal commas and spaces": CLEAN.replace(",", " ").replace(".", ","),
    "quoted decimal commas": 'a,b,kind\n"0,5","-2,25",1\n"1,5",3,-1\n-4,"0,125",1\n2,1,-1',
    "full width": CLEAN.replace(",", "，").replace("-", "−").replace("3", "３"),
    "one full-width comma": CLEAN.replace("3,", "3，"),
    "CR": CLEAN.replace("\n", "\r"),
    "CRLF and a BOM": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "blank rows": CLEAN.replace("\n", "\n\n,,\n"),
    "titles": "Homework 1\nSpring, 2024\n\n" + CLEAN,
    "a title with spaces": "My homework data\n" + CLEAN.replace(",", " "),
    "comments": "# made by me\n% 1,2,3\n" + CLEAN + "// the end",
    "a commented header": "# " + CLEAN.replace(",", " "),
    "margins": "," + CLEAN.replace("\n", ",,\n,"),
    "trailing commas under the header": "a,b,kind\n" + BODY.replace("\n", ",\n"),
    "a column of remarks": "a,b,kind,remarks\n" + BODY.replace("\n", ",\n").replace("3,-1,", "3,-1,checked"),
    "a line break in a name": '"a\n",b,kind\n' + BODY,
    "totals and a note": CLEAN + "Total,1.875,0\n\nSource: a book\n",
    "Markdown": "|a|b|kind|\n|---|---|---|\n" + "".join(f"|{row}|\n" for row in BODY.replace(",", " | ").splitlines()),
    "row names from R": '"a" "b" "kind"\n"1" 0.5 -2.25 1\n"2" 1.5 3 -1\n"3" -4 0.125 1\n"4" 2 1 -1',
    "an index from pandas": ",a,b,kind\n" + "".join(f"{k},{row}\n" for k, row in enumerate(BODY.split())),
    "the label first": "y,a,b\n1,0.5,-2.25\n-1,1.5,3\n+1,-4,0.125\n-1.0,2,1",
}


@pytest.mark.parametrize("form", WITH_HEADER)
def test_a_file_as_people_save_it_reads_as_the_clean_one(form):
    got = read(WITH_HEADER[form])
    assert (got.X.tolist(), got.y.tolist(), got.features, got.missing) == (X, Y, ("a", "b"), ())


@pytest.mark.parametrize(
    "text",
    [
        BODY,
        BODY.replace(",", " "),
        BODY.replace(",", ";").replace(".", ","),
        "Homework 1\n" + BODY,
        "0.5 -2.25\t1\n1.5 3\t-1\n-4 0.125\t1\n2 1\t-1",
        "# sparse\n+1 1:0.5 2:-2.25\n-1 1:1.5 2:3 # why\n+1 2:0.125 1:-4\n-1 qid:7 1:2 2:1",
    ],
)
def test_without_a_header_the_columns_are_numbered(text):
    got = read(text)
    assert (got.X.tolist(), got.y.tolist(), got.features) == (X, Y, ("1", "2"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_chinese_names_survive_each_encoding(encoding):
    got = read("编号,密度,含糖率,好瓜\n1,0.697,0.46,是\n2,0.666,0.091,否\n".encode(encoding))
    assert (got.features, got.y.tolist(), got.unused) == (("密度", "含糖率"), [1, -1], {"编号": "row number or ID"})


@pytest.mark.parametrize(
    ("name", "shape", "counts"),
    [
        ("hw1_15_train.dat", (400, 4), {"1": 284, "-1": 116}),
        ("ex2data1.txt", (100, 2), {"1": 60, "0": 40}),
        ("ds1_a.csv", (100, 2), {"1": 46, "-1": 54}),
        ("iris.data", (150, 4), {"Iris-setosa": 50, "Iris-versicolor": 50, "Iris-virginica": 50}),
        ("sonar.csv", (208, 60), {"R": 97, "M": 111}),
        ("penguins.csv", (342, 5), {"Adelie": 152, "Gentoo": 124, "Chinstrap": 68}),
        ("watermelon_3.0a_gbk.csv", (17, 2), {"是": 8, "否": 9}),
        ("watermelon_3.0_bom.csv", (17, 2), {"是": 8, "否": 9}),
        ("heart_scale", (270, 13), {"1": 120, "-1": 150}),
        ("DataForPerceptron.xlsx", (550, 9), {"4": 204, "2": 346}),
    ],
)
def test_course_files_open_as_they_are(name, shape, counts):
    found = read_table(course_file(name).read_bytes())
    choice = suggest(found)
    assert (select(found, choice).X.shape, classes(found, choice.label)) == (shape, counts)
    assert choice.positive == next(iter(counts))


@pytest.mark.parametrize("name", ["hw1_18_test.dat", "ex2data2.txt", "ex6data1.txt", "mlia_ch05_testSet.txt"])
def test_course_numbers_equal_numpys(name):
    got, (expected, labels) = read(course_file(name).read_bytes()), course_table(name)
    assert np.array_equal(got.X, expected)
    assert np.array_equal(got.y > 0, labels > 0)


def test_a_column_named_y_can_be_a_coordinate():
    assert read(course_file("drawdata.csv").read_bytes()).features == ("x", "y")


def test_stray_quotes_lose_no_rows():
    assert table('ham\t"Hi\nspam\tWin\nham\tbye"\n').words(1) == ['"Hi', "Win", 'bye"']
    found = read_table(course_file("ds6_train.tsv").read_bytes())
    assert (len(found), len(found.names), found.has_header) == (4459, 2, False)


@pytest.mark.parametrize("marks", [",.", ";,"])
@pytest.mark.parametrize("rows", [50, 8_000])
def test_numbers_are_exactly_pythons_in_small_and_large_tables(rows, marks):
    random = np.random.RandomState(0)
    values = random.normal(size=rows) * 10.0 ** random.randint(-320, 14, rows)
    cells = [(f"{value:+.25e}", f" {value!r}") for value in values.tolist()]
    text = "".join(f"{a},{b},{k % 2}\n" for k, (a, b) in enumerate(cells)) + "NA,,1"
    got = read(text.translate(str.maketrans(",.", marks)))
    assert got.X.tolist() == [[float(a), float(b)] for a, b in cells]
    assert got.missing == (rows + 1,)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ('"1,234.5",1\n"2,000",0', [1234.5, 2000]),
        ("1.234,5;1\n2,125;0", [1234.5, 2.125]),
        ("1 234,5;1\n2;0", [1234.5, 2]),
    ],
)
def test_thousands_are_read_where_the_file_shows_its_decimal_mark(text, first):
    assert read(text).X[:, 0].tolist() == first


@pytest.mark.parametrize(
    ("labels", "positive", "y"),
    [
        (["2", "4", "4.0", "+2"], "4", [-1, 1, 1, -1]),
        (["no", " Yes", "YES ", "No"], "Yes", [-1, 1, 1, -1]),
        (["否", "是", "是", "否"], "是", [-1, 1, 1, -1]),
        (["cat", "dog.", "dog", "cat."], "cat", [1, -1, -1, 1]),
        (["-", "+", "+", "-"], "+", [-1, 1, 1, -1]),
        (["cat", "dog", "Dog", "cat"], "cat", [1, -1, -1, 1]),
        (["a", "b", "c", "a"], "a", [1, -1, -1, 1]),
    ],
)
def test_red_is_the_larger_number_or_yes_or_the_first(labels, positive, y):
    found = table("".join(f"{k}.5,{label}\n" for k, label in enumerate(labels)))
    assert (suggest(found).positive, select(found, suggest(found)).y.tolist()) == (positive, y)


def test_every_row_and_column_left_out_is_accounted_for():
    text = "Survey\nid,a,b,town,class\n1,1,5,X,p\n2,NA,6,Y,q\n\n3,3,7,X,q\n4,4,8,Y,r\n5,5,9,X,\n"
    got = read(text, features=(1,), positive=" P", negative="q")
    assert (got.X.tolist(), got.y.tolist(), got.missing, got.other_classes) == ([[1], [3]], [1, -1], (4, 8), {"r": 1})
    assert got.unused == {"id": "row number or ID", "b": "not chosen", "town": "text"}
    assert table(text).skipped == (1,)


def test_a_first_column_that_counts_the_rows_is_no_feature_unless_it_could_be_a_coordinate():
    rows = [f"{k + 1},{k * k % 7}.5,{k // 5}\n" for k in range(10)]
    assert read("".join(rows)).features == ("2",)
    assert read("x1,x2,class\n" + "".join(rows)).features == ("x1", "x2")
    assert read("1,2,1\n2,5,1\n3,1,0").features == ("1", "2")


def test_the_header_is_guessed_and_can_be_overridden():
    assert table("0,1,2\n" + BODY).names == ("0", "1", "2")
    assert table("outlook,play\nsun,no\nrain,yes\nsun,yes").names == ("outlook", "play")
    assert table("a,b,spam\n1,2,ham\n3,4,spam").names == ("a", "b", "spam")
    assert table("sepal length  sepal width  kind\n" + BODY.replace(",", "  ")).names[1] == "sepal width"
    assert table("2019,2020,2021\n" + BODY, header=True).lines == (2, 3, 4, 5)
    assert table(CLEAN, header=False).preview(2) == [["a", "b", "kind"], ["0.5", "-2.25", "1"]]


def test_names_are_unique_plain_text_and_found_by_name_or_number():
    found = table("<img src=x>,<img src=x>,=1+1\n" + BODY)
    assert found.names == ("<img src=x>", "<img src=x> (2)", "=1+1")
    assert (column(found, "<IMG src=x>"), column(found, "3")) == (0, 2)


def test_a_workbook_opens_at_its_first_table_and_another_sheet_can_be_the_test():
    rows = [[None, *x, y > 0] for x, y in zip(X, Y, strict=True)]
    data = workbook(
        cover=[["Read me"]],
        train=[["Title"], [], [None, "a", "b", "kind"], *rows],
        test=[["Kind", "b", "a"], [False, 2, 1]],
    )
    train = read_table(data)
    assert (train.sheets, train.sheet, train.lines) == (("cover", "train", "test"), "train", (4, 5, 6, 7))
    assert suggest(train) == Selection(2, (0, 1), "True", "False")
    assert select(train, suggest(train)).X.tolist() == X
    test = select_like(read_table(data, "test"), train, suggest(train))
    assert (test.X.tolist(), test.y.tolist()) == ([[1, 2]], [-1])


def test_a_test_file_is_matched_by_position_or_by_libsvm_index():
    train = table(CLEAN)
    assert select_like(table("7 8 +1"), train, suggest(train)).X.tolist() == [[7, 8]]
    train = table("1 0:1 3:2\n-1 1:4")
    assert select_like(table("-1 1:5"), train, suggest(train)).X.tolist() == [[0, 5, 0, 0]]


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("1 2", [[1, 2, 0]]),
        ("（1，−2）", [[1, -2, 0]]),
        ("(1, 2), (3, 4)", [[1, 2, 0], [3, 4, 0]]),
        ("((3, 3), +1),\n(1 1) green", [[3, 3, 1], [1, 1, -1]]),
        ("x\ty\tclass\n1,5\t2\t红\n3\t4\t0\n", [[1.5, 2, 1], [3, 4, -1]]),
    ],
)
def test_pasted_rows_become_points(text, points):
    assert pasted_points(text).tolist() == points
