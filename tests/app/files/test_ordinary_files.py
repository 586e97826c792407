"""Files that are easy to misread: odd headers, IDs, constant columns, other encodings and other formats."""

import io
import zipfile
from functools import cache

import numpy as np
import openpyxl
import pytest
from scipy.io import arff, savemat

from lab import cli
from lab.files.reading import classes, pasted_points, read_table, select_like, suggest
from tests.app.files.test_reading import BODY, CLEAN, X, read, table, workbook
from tests.app.files.test_reading_refusals import raises_refusal
from tests.course import course_file
from tests.tab import Tab

FOUR = "0.5,1.5,g\n1.5,0.5,g\n-0.5,-1.5,b\n-1.5,-0.5,b\n"
FRUIT = [[1, 5, 2, "pear"], [2, 6, 3, "pear"], [3, 2, 2, "plum"], [4, 1, 2.5, "plum"]]


shared_tab = cache(Tab)  # A review does not touch the tab's state, and a new tab draws a whole run.


def review_of(text, **choices):
    tab = shared_tab()
    return tab.ask("review", draft={}, changes={"file": tab.upload(text.encode()), **choices})["review"]


def report_of(text, tmp_path, capsys, *flags):
    (tmp_path / "data.csv").write_text(text)
    assert cli.run([str(tmp_path / "data.csv"), *flags]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("header", ["1,2,3", "0,1,2", "0,1,y", "400.5,410.5,class", "2019,2020,2021", "5cm,9cm,kind"])
def test_a_header_may_be_made_of_numbers(header):
    tab = Tab().open(f"{header}\n{FOUR}".encode())
    assert tab.readings()["verdict"].endswith("1 update, with no mistakes: w\u00a0=\u00a0(0.5, 1.5), b\u00a0=\u00a01.")
    assert (tab.answer["trainedOn"], tab.situation.state.points.features) == (4, tuple(header.split(",")[:2]))


@pytest.mark.parametrize(
    "text", ["1,1,-1\n3,3,1\n4,3,1", "1,2,-1\n3,3,1\n4,3,1\n3,5,1\n4,4,1", "0,1,b\n" + FOUR, "1,2,p\n3,1,q\n5,5,r"]
)
def test_small_whole_numbers_are_no_header(text):
    assert len(table(text)) == len(text.split())
    assert "column names" not in review_of(text)["problem"]


@pytest.mark.parametrize("text", ["(0, 1), (2.5, 3), (4, 2)", "0,1,green\n2.5,3,red\n4,3,red", "x,y\n0,1\n2.5,3\n4,2"])
def test_no_pasted_point_is_taken_for_a_header(text):
    assert pasted_points(text)[:, 0].tolist() == [0, 2.5, 4]


@pytest.mark.parametrize("first", ["o,l,red", "1.o,2..5,red", "1.o,2.o,green"])
def test_a_first_pasted_row_with_two_slips_is_named(first):
    with raises_refusal("Row 1, column “1”"):
        pasted_points(f"{first}\n2.5,3,red\n4,3,green")


@pytest.mark.parametrize("text", ["one,two,1\n" + BODY, "1.o,2..5,g\n" + FOUR, "a,b,kind\none,two,g\n" + FOUR])
def test_so_is_a_files(text):
    with raises_refusal("is not a number"):
        read(text)


@pytest.mark.parametrize("header", [None, True])
@pytest.mark.parametrize("form", ["workbook", "csv"])
@pytest.mark.parametrize(("first", "features"), [("#", ("Length", "Width")), ("% fat", ("% fat", "Length", "Width"))])
def test_a_name_may_start_as_a_comment_does(first, features, form, header):
    rows = [["Fruit survey"], [first, "Length", "Width", "Fruit"], *FRUIT]
    data = workbook(one=rows) if form == "workbook" else "\n".join(",".join(map(str, row)) for row in rows).encode()
    found = read_table(data, header=header)
    assert (found.names, len(found)) == ((first, "Length", "Width", "Fruit"), 4)
    assert tuple(found.names[index] for index in suggest(found).features) == features


@pytest.mark.parametrize("labels", ["1 2 3+ 1 2", "1 2 3+ 3+ 1 2", "1 2 many many 1 2"])
def test_a_class_may_be_a_word_among_numbers(labels):
    text = "".join(f"{k}.5,{k * k}.5,{label}\n" for k, label in enumerate(labels.split()))
    assert (len(read(text).y), len(classes(table(text), 2))) == (len(labels.split()), 3)


def test_a_lone_word_among_numeric_labels_has_a_way_round():
    assert read(CLEAN + "1,2,l", positive="1", negative="-1").other_classes == {"l": 1}
    assert read(CLEAN + "1,2,l", positive="l").y.tolist() == [-1, -1, -1, -1, 1]


@pytest.mark.parametrize("aside", [{1: [None, "mean", 3.5]}, {0: [None, "mean", 3.5]}, {1: [3.5], 2: [7], 3: [1]}])
def test_a_sum_beside_a_sheets_table_is_no_feature(aside):
    rows = [["Length", "Width", "Fruit"], *(row[1:] for row in FRUIT), [3, 1, "plum"], [7, 3, "pear"]]
    got = read(workbook(one=[row + aside.get(at, []) for at, row in enumerate(rows)]))
    assert (got.features, got.y.tolist()) == (("Length", "Width"), [1, 1, -1, -1, -1, 1])


def test_a_column_of_ones_is_named_as_the_constant_and_not_counted_twice(tmp_path, capsys):
    report = report_of("1,3,3,1\n1,4,3,1\n1,1,1,-1", tmp_path, capsys)
    assert "1 (the constant x₀ = 1" in report
    assert "after 7 updates, with no mistakes: w = (1, 1), b = -3" in report


def test_arff_opens_with_its_names():
    text = "@relation t\n@attribute a real\n@attribute b real\n@attribute class {p,q,r}\n@data\n1,2,p\n-1,0,q\n5,5,r"
    assert (read(text).features, read(text).X.tolist()) == (("a", "b"), [[1, 2], [-1, 0], [5, 5]])
    text = "% 1,2\n@RELATION 't'\n@ATTRIBUTE 'a, b' NUMERIC\n@attribute c{x,'y, z'}\n\n@DATA\n% c\n1, x\n?,x\n2,'y, z'"
    assert (table(text).names, table(text).words(1), read(text).missing) == (("a, b", "c"), ["x", "x", "y, z"], (9,))
    with raises_refusal("sparse ARFF"):
        table("@attribute a real\n@attribute b real\n@data\n{0 1}")


def test_wekas_weather_reads_as_scipy_reads_it():
    path = course_file("weather.nominal.arff")
    found, (rows, about) = read_table(path.read_bytes()), arff.loadarff(path)
    assert (list(found.names), found.preview(99)) == (about.names(), [[cell.decode() for cell in row] for row in rows])


def test_a_mat_file_is_named_with_the_way_to_save_it():
    savemat(file := io.BytesIO(), {"X": np.eye(2)})
    with raises_refusal("MATLAB or Octave .mat file. Load it there, and save the table as CSV: dlmwrite("):
        read(file.getvalue())


def test_a_new_class_in_the_test_file_is_left_out_and_named():
    for train in (table(FOUR), table(FOUR + "5,5,r")):
        got = select_like(table("1,1,g\n2,2,b\n3,3,new", header=False), train, suggest(train))
        assert (got.y.tolist(), got.other_classes) == ([1, -1], {"new": 1})


def test_the_dialog_shows_the_first_rows_as_they_were_understood():
    preview = review_of("Title\nID;a;town;class\n1;1.234,5;X;yes\n2;0,5;Y;no\n3;?;Y;no")["preview"]
    assert [preview["head"], *preview["rows"]] == [
        ["Row", "ID", "a", "town", "class"],
        ["", "not used", "feature", "not used", "label"],
        ["3", "1", "1234.5", "X", "yes → +1"],
        ["4", "2", "0.5", "Y", "no → −1"],
        ["5", "3", "—", "Y", "no → left out"],
    ]


def test_a_test_file_that_was_removed_is_not_used():
    tab = Tab()
    changes = {"file": tab.upload(CLEAN.encode()), "testing": "file", "test_file": tab.upload(BODY.encode())}
    draft = tab.ask("review", draft={}, changes=changes)["draft"]
    assert tab.do({"kind": "open", "draft": draft}).situation.state.test.X.tolist() == X
    draft = tab.ask("review", draft=draft, changes={"test_file": None})["draft"]
    assert tab.do({"kind": "open", "draft": draft}).situation.state.test is None


def test_choosing_green_and_then_red_gives_that_pair():
    tab = Tab().open((FOUR + "5,5,r\n6,6,r").encode(), negative="b", positive="r")
    assert tab.situation.state.points.classes == ("r", "b")


def test_one_remark_all_the_way_down_is_not_the_label():
    assert suggest(table("sky,play,remarks\n" + "sun,no,seen\nrain,yes,seen\nfog,no,seen\n" * 2)).label == 1


def test_rows_of_sums_and_means_under_the_table_are_no_points():
    rows = "".join(f"{name},{row}\n" for name, row in zip("ABCD", BODY.split(), strict=True))
    assert read(f"name,a,b,y\n{rows}Sum,0,1.875,0\nMean,0,0.47,0").X.tolist() == X


def test_a_short_column_that_counts_the_rows_is_asked_about():
    assert "“Student” may be an ID" in review_of("Student,a,b,y\n1,0,0,0\n2,1,1,0\n3,0,1,1\n4,1,0,1")["problem"]


def test_a_header_of_numbers_is_not_mistaken_for_columns_with_no_name():
    assert read(",0,1,2\n0,0,0,0\n1,0,1,1\n2,1,0,1\n3,1,1,0").features == ("0", "1")
    got = read("1,2,3\n" + FOUR + ",1,g")
    assert (got.features, got.missing) == (("1", "2"), (6,))


def test_a_table_on_its_side_is_not_trained_on():
    text = "x1,1,2,3,-1,-2,-3\nx2,2,3,1,-2,-1,-4\ny,1,1,1,-1,-1,-1"
    assert "Which is the label?" in review_of(text)["problem"]
    assert "3 different values in 3 rows" in review_of(text, label=6)["problem"]


@pytest.mark.parametrize("length", [2, 6])
def test_a_second_table_beyond_an_empty_column_is_left_alone(length):
    rows = [[k + 0.5, k * k, k % 2, *([None, "uv"[k % 2], k + 2] if k < length else [])] for k in range(10)]
    got = read(workbook(one=[["a", "b", "y", None, "class", "count"], *rows]))
    assert (got.features, got.y.tolist()) == (("a", "b"), [-1, 1] * 5)


def test_a_workbook_that_turns_out_to_be_slow_is_not_called_damaged(monkeypatch):
    monkeypatch.setattr("lab.limits.QUICK_SECONDS", 0)
    assert Tab().open(workbook(slow=[["a", "b", "c", "kind"], *FRUIT]), features=[1, 2]).answer["trainedOn"] == 4


ARFF = "@relation r\n@attribute 'driver\\'s age' real % years\n@attribute b real\n@attribute class {yes,no}\n@data\n"


@pytest.mark.parametrize("row", ["5,5,yes % checked", "5,5,yes,{5}", "5, 5, 'yes', {0.5} % it's 50%, or so", "5 5 yes"])
def test_a_comment_or_a_weight_is_no_part_of_an_arff_row(row):
    text = f"{ARFF}1,2,no\n3,4,yes\n{row}\n"
    got = read(text)
    assert (got.features, got.X.tolist()) == (("driver's age", "b"), [[1, 2], [3, 4], [5, 5]])
    assert got.y.tolist() == [-1, 1, 1]
    assert ("each row counts once" in str(review_of(text)["choices"])) == ("{" in row)


def test_a_quoted_arff_value_keeps_its_signs():
    assert table(ARFF + "1,2,'50% off, \\'new\\''\n3,4,\"{2}\"").words(2) == ["50% off, 'new'", "{2}"]


@pytest.mark.parametrize("counts", ["4", "4 2", "2 4"])
def test_a_first_line_that_counts_the_rows_is_skipped_and_named(counts):
    text = f"{counts}\n{BODY.replace(',', ' ')}"
    assert (read(text).X.tolist(), table(text).skipped) == (X, (1,))
    with raises_refusal("Row 1 has the wrong number of cells"):
        read(text + "7 7 1")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_rows_that_are_each_in_quotes_are_cut_into_cells(encoding):
    got = read("".join(f'"{row}"\r\n' for row in CLEAN.replace("a,", '""a"",').split()).encode(encoding))
    assert (got.X.tolist(), got.features) == (X, ("a", "b"))


@pytest.mark.parametrize("units", ["cm,kg,", "mmHg,bpm,-", "(mm),(g),(sign)", "[m/s],%,", "cm,cm,class"])
def test_a_row_of_units_under_the_header_is_skipped_and_named(units):
    text = f"a,b,kind\n{units}\n{BODY}"
    assert (read(text).X.tolist(), read(text).features, table(text).skipped) == (X, ("a", "b"), (2,))


@pytest.mark.parametrize("label", [0, 2])
def test_a_merged_cell_is_the_class_of_every_row_that_it_spans(label):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [["a", "b", "Fruit"], *([k + 0.5, k * k, ["pear", "plum"][k // 3]] for k in range(6))]:
        book.active.append(row if label else [row[2], *row[:2]])
    for top in (2, 5):
        book.active.merge_cells(start_row=top, end_row=top + 2, start_column=label + 1, end_column=label + 1)
    book.save(file)
    got = read(file.getvalue())
    assert (got.features, got.y.tolist()) == (("a", "b"), [1, 1, 1, -1, -1, -1])


def test_a_strict_open_xml_workbook_opens():
    usual, file = zipfile.ZipFile(io.BytesIO(workbook(one=[["#", "a", "b", "kind"], *FRUIT]))), io.BytesIO()
    with zipfile.ZipFile(file, "w") as strict:
        for name in usual.namelist():
            xml = usual.read(name).replace(b"<workbook ", b'<workbook conformance="strict" ')
            for part in (b"spreadsheetml", b"officeDocument"):
                xml = xml.replace(b"schemas.openxmlformats.org/%b/2006" % part, b"purl.oclc.org/ooxml/%b" % part)
            strict.writestr(name, xml)
    assert read(file.getvalue()).X.tolist() == [row[1:3] for row in FRUIT]


def test_a_first_row_of_words_is_data_if_its_last_word_recurs():
    assert len(table("fog,weak,low\n" + "sun,weak,low\nrain,gale,mid\nsun,calm,high\nsun,gale,top\n" * 3)) == 13


@pytest.mark.parametrize("times", [1, 6, 200])
@pytest.mark.parametrize(
    ("encoding", "names", "labels"),
    [
        ("gbk", "x1;x2;y", "是 否"),
        ("gbk", "x1;x2;类别", "正 负"),
        ("cp1252", "durée;âge;espèce", "bébé été"),
        *((encoding, "身高;体重;性别", "男 女") for encoding in ("gbk", "utf-8", "utf-8-sig", "utf-16")),
    ],
)
def test_a_label_in_every_row_does_not_mislead_the_choice_of_encoding(encoding, names, labels, times):
    rows = "".join(f"{k}.5;{k % 7}.25;{label}\n" for k, label in enumerate(labels.split() * times))
    found = read_table(f"{names}\n{rows}".encode(encoding))
    assert (list(found.names), list(classes(found, 2))) == (names.split(";"), labels.split())
