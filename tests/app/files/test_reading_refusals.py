"""What cannot be read is refused, and the message names the cause."""

import io
import re
import zipfile

import pytest

from lab import limits
from lab.files.reading import column, pasted_points, read_table, select_like, suggest
from lab.limits import Refusal
from tests.app.files.test_reading import BODY, CLEAN, read, table, workbook


def raises_refusal(words):
    return pytest.raises(Refusal, match=re.escape(words))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (" \n", "The file is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "a picture"),
        (b"\xd0\xcf\x11\xe0\0\0", "old .xls"),
        (b"PK\x03\x04 cut off", "damaged"),
        (bytes(range(256)), "cannot be read as text"),
        ("<!DOCTYPE html><p>Not found", "web page"),
        ("# nothing", "no rows of data"),
        ("a,b,kind", "Row 1 is a header"),
        ("1\n2\n", "Row 1 has one cell"),
        (CLEAN + "1,2\n", "Row 6 has the wrong number of cells: 2, where the other rows have 3"),
        ("1,2\n" + BODY, "Row 1 has the wrong number of cells: 2"),
        ("about 1 2 1\n" + BODY.replace(",", " "), "Row 1 has the wrong number of cells: 4"),
        (CLEAN + "1,2,3,4\n", "Row 6 has the wrong number of cells: 4"),
        ("a,b,kind\n1,5,2,5,1\n3,5,4,5,0", "Row 1 has 3 names, but the rows under it have 5 cells"),
        (CLEAN + "1,two,1", "Row 6, column “b”: “two” is not a number"),
        ("one,2,1\n" + BODY, "Row 1, column “1”: “one” is not a number"),
        ("a,b,kind\none,two,1\n" + BODY, "Row 2, column “a”: “one” is not a number"),
        (CLEAN + "#DIV/0!,2,1", "Row 6, column “a”: “#DIV/0!” is not a number"),
        (CLEAN + "1,2,l", "Row 6, column “kind”: “l” is not a number"),
        (CLEAN + "1,-inf,1", "Row 6, column “b”: “-inf” is too large"),
        (CLEAN + "2e15,1,1", "Row 6, column “a”: “2e15” is too large"),
        ("1,234;1\n5,678;0", "“1,234” could be a decimal or thousands"),
        ("0,5;1\n1.234;0", "“1.234” could be a decimal or thousands"),
        ("0.5,1\n1.5,1", "only one class"),
        ("0.1,0.2\n0.3,0.4\n0.5,0.6", "3 different values in 3 rows"),
        ("Ann,no\nBob,yes\nCy,no\nDi,yes", "no features"),
        ("1,2,0\n3,?,1\n4,5,0", "Every row of one class has a missing value, such as row 2 in column “2”"),
        ("1 1:2\n-1 1:2 1:3", "Row 2: “1:3”"),
        ("1 1:2\n-1 2:x\n1 2:1", "Row 2, column “2”: “x” is not a number"),
    ],
)
def test_bad_input_is_refused_with_its_cause(data, cause):
    with raises_refusal(cause):
        read(data)


@pytest.mark.parametrize(
    ("piece", "times", "limit"),
    [
        (b"1", limits.FILE_BYTES + 1, "20 MB"),
        (b"1\n", 10**6, "50,000 rows"),
        (b"1,1\n", 50_001, "50,000 rows"),
        (b"1,", 10**6, "Row 1 is too long"),
        (b"2," * 1_001 + b"1\n" + b"3," * 1_001 + b"0\n", 1, "1,000 features"),
        (b"1," * 900 + b"1\n", 2_400, "2,000,000 cells"),
        (b"1 1:1 1000000000:1\n", 2, "1,000 features"),
        (b"1 1000:1\n", 2_001, "2,000,000 cells"),
    ],
    ids=["bytes", "lines", "rows", "one line", "features", "cells", "sparse features", "sparse cells"],
)
def test_past_a_limit_the_limit_is_named(piece, times, limit):
    with raises_refusal(limit):
        read(piece * times)


def test_a_table_at_the_limits_opens_with_its_label_and_id():
    assert read("".join(f"{k + 1},{'7,' * 1_000}{k % 2}\n" for k in range(2_000))).X.shape == (2_000, 1_000)


def edited_workbook(old, new):
    file = io.BytesIO()
    source = zipfile.ZipFile(io.BytesIO(workbook(data=[[1.5, 1], [2.5, 0]])))
    with source, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(old, new))
    return file.getvalue()


def test_a_workbook_is_judged_by_what_it_holds_and_not_by_what_it_claims():
    for claim in (b"A1:XFD1048576", b"A1:A1"):
        assert read(edited_workbook(b"A1:B2", claim)).X.tolist() == [[1.5], [2.5]]
    with raises_refusal("20 MB"):
        read(edited_workbook(b"<sheetData>", b"<sheetData>" + b" " * limits.FILE_BYTES))
    with raises_refusal("50,000 rows"):
        read(edited_workbook(b"<sheetData>", b"<sheetData>" + b"<row><c><v>1</v></c></row>" * 50_000))
    with raises_refusal("1,000 features"):
        read(edited_workbook(b'r="B2"', b'r="XFD2"'))


def test_a_wrong_choice_is_answered_with_what_there_is():
    found = table(CLEAN)
    with raises_refusal("There is no column “c”. The columns are: a, b, kind."):
        column(found, "c")
    with raises_refusal("There is no class “2”. The classes are: 1, -1."):
        suggest(found, positive="2")
    with raises_refusal("both red and green"):
        suggest(found, positive="1", negative="+1")
    with raises_refusal("both the label and a feature"):
        suggest(found, label=2, features=(0, 2))
    with raises_refusal("The sheets are: data."):
        read_table(workbook(data=[[1, 2]]), "other")


@pytest.mark.parametrize(
    ("test", "cause"),
    [("a,c,kind\n1,2,1", "no column “b”"), ("1,2,3,1", "has 4 columns"), ("1,2,1\n3,4,0", "Row 2 of the test data")],
)
def test_test_data_must_be_like_the_training_data(test, cause):
    with raises_refusal(cause):
        select_like(table(test), table(CLEAN), suggest(table(CLEAN)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,2\n3,", "Row 2, column “2” has no value"),
        ("1,,1", "Row 1, column “2” has no value"),
        ("1,2\nx,4", "Row 2, column “1”: “x” is not a number"),
        ("1,2,1\n3,4,blue", "Row 2: “blue” is not a class"),
        ("1,2,1\n3,4,", "Row 2, column “3” has no value"),
        ("1,2,3,4", "Row 1 is not two coordinates"),
        ("oops\n1,2", "Row 1 is not two coordinates"),
        ("7", "Row 1 has one cell"),
    ],
)
def test_a_bad_pasted_row_is_named(text, cause):
    with raises_refusal(cause):
        pasted_points(text)
