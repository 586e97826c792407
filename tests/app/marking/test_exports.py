"""Hand-ins as courses' platforms export them, and the limits of archives."""

import csv
import io
import struct
import zipfile

import openpyxl
import pytest

from lab import limits
from lab.marking.archives import LeftOut, unpack
from tests.marking import Teacher, hand_in, zipped

SET = "set=7&size=2"
ADA, BOB, LI = (hand_in(SET, name) for name in ("Ada", "Bob", "李雷"))
GRADESCOPE = """---
submission_11:
  :submitters:
  - :name: Ada O'Neil
    :sid: '0042'
    :email: ada@example.edu
  - :name: 'Cy: Jr'
    :sid:
    :email: cy@example.edu
  :created_at: 2027-01-01 10:00:00.000000000 Z
  :history:
  - :submitters:
    - :name: Somebody Else
submission_12:
  :submitters:
  - :name: 李雷
    :sid: '7'
    :email: li@example.edu
"""


def roster(files):
    teacher = Teacher(SET).give(files)
    columns = "Name or ID", "Account", "Account ID", "Email", "Notes"
    return [tuple(row[column] for column in columns) for row in teacher.grade_book()], teacher.left_out()


def as_html(text):
    return (
        "<!DOCTYPE html><html><body><p>" + text.replace("\n", "<br />\r\n").replace("N H", "N&nbsp;H") + "</p></body>"
    )


def test_moodle():
    export = {
        "Ada Lee_101_assignsubmission_file/perceptron-hand-in-Ada.txt": ADA,
        "Bob_Ray_102_assignsubmission_onlinetext_/onlinetext.html": as_html(BOB),
        "李雷_103_assignsubmission_file_作业.zip": zipped(
            {"Ada_101_assignsubmission_file/作业.txt": LI, ".DS_Store": ""}
        ),
        "__MACOSX/Ada Lee_101_assignsubmission_file/._perceptron-hand-in-Ada.txt": b"\0\5\26\7",
    }
    rows = [("Ada", "Ada Lee", "101", "", ""), ("Bob", "Bob_Ray", "102", "", ""), ("李雷", "李雷", "103", "", "")]
    assert roster({"CS1-Homework 2-55.zip": zipped(export)}) == (rows, {})


def test_canvas():
    export = {
        "leeada_101_9001_perceptron-hand-in-Ada.txt": ADA,
        "leeada_101_9002_perceptron-hand-in-Ada-1.txt": ADA,
        "raybob_LATE_102_text.html": as_html(BOB),
    }
    rows, left_out = roster({"submissions.zip": zipped(export)})
    assert rows == [("Ada", "leeada", "101", "", ""), ("Bob", "raybob", "102", "", "Late.")]
    assert [*left_out] == ["submissions.zip/leeada_101_9002_perceptron-hand-in-Ada-1.txt"]


def test_a_folder_named_by_a_date_is_no_account():
    rows, _left_out = roster({"hw_2027_01_02/ada.txt": ADA, "hw_2027_01_02/bob.txt": BOB})
    assert rows == [("Ada", "", "", "", ""), ("Bob", "", "", "", "")]


@pytest.mark.parametrize("as_zip", [True, False])
def test_gradescope(as_zip):
    folder = "assignment_5_export"
    export = {f"{folder}/submission_11/a.txt": ADA, f"{folder}/submission_12/a.txt": LI}
    export[f"{folder}/submission_metadata.yml"] = GRADESCOPE
    rows = [
        ("Ada", "Ada O'Neil, Cy: Jr", "0042", "ada@example.edu, cy@example.edu", ""),
        ("李雷", "李雷", "7", "li@example.edu", ""),
    ]
    assert roster({"submissions.zip": zipped(export)} if as_zip else export) == (rows, {})


FORM = [
    ["Name", "Email", "Paste your hand-in"],
    ["Dee", "dee@example.edu", "I forgot"],
    ["Ada, Lee", "ada@example.edu", ADA],
    ["Bob", "bob@example.edu", BOB[:-30]],
    ["李雷", "li@example.edu", LI.replace("\n", " ")],
]


def as_table(kind):
    if kind == "xlsx":
        book = openpyxl.Workbook()
        for row in FORM:
            book.active.append(row)
        book.save(saved := io.BytesIO())
        return "form.xlsx", saved.getvalue()
    csv.writer(text := io.StringIO(), delimiter=kind[0]).writerows(FORM)
    return "form.csv", text.getvalue().encode(kind[1:])


@pytest.mark.parametrize("kind", [",utf-8", ";utf-8-sig", "\tutf-16", "xlsx"])
def test_a_forms_table_is_read_row_by_row(kind):
    path, contents = as_table(kind)
    rows, left_out = roster({path: contents})
    assert rows == [("Ada", "Ada, Lee", "", "ada@example.edu", ""), ("李雷", "李雷", "", "li@example.edu", "")]
    assert "damaged" in left_out.pop(f"{path}, row 4 (Bob)")
    assert left_out == {f"{path}, row 2 (Dee · I forgot)": "There is no hand-in in this row."}


def test_a_hand_in_pasted_into_word_is_read():
    lines = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in ADA.splitlines())
    document = zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": f"<w:body>{lines}</w:body>"})
    assert roster({"ada.docx": document}) == ([("Ada", "", "", "", "")], {})


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_names_in_a_zip_that_does_not_say_its_encoding(encoding):
    name = "第二次作业/计算机一班/李雷的感知机作业.txt"
    stand_in = "x" * len(name.encode(encoding))
    archive = zipped({stand_in: LI}).replace(stand_in.encode(), name.encode(encoding))
    assert [file.path for file in unpack("a.zip", archive)] == [f"a.zip/{name}"]


def claiming(size):
    """A zip whose directory gives this size for its one file."""
    archive = bytearray(zipped({"a.txt": b"0" * 10**6}))
    struct.pack_into("<I", archive, archive.index(b"PK\1\2") + 24, size)
    return bytes(archive)


def with_a_password():
    archive = bytearray(zipped({"a.txt": BOB}))
    archive[archive.index(b"PK\1\2") + 8] |= 1
    return bytes(archive)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: claiming(limits.FILE_BYTES + 1), "may unpack to 20 MB"),
        (lambda: claiming(10), "damaged in its zip"),
        (lambda: zipped({"a.txt": BOB})[:-30], "zip is damaged"),
        (lambda: zipped({"a.zip": zipped({"b.zip": zipped({"c.txt": BOB})})}), "only 3 deep"),
        (lambda: zipped({"a.txt": BOB}, zipfile.ZIP_BZIP2), "unusual way"),
        (with_a_password, "password"),
    ],
)
def test_one_students_bad_zip_costs_nobody_else(make, words):
    rows, left_out = roster({"class.zip": zipped({"bob.zip": make(), "ada.txt": ADA})})
    ((path, reason),) = left_out.items()
    assert [row[0] for row in rows] == ["Ada"]
    assert path.startswith("class.zip/bob.zip")
    assert words in reason


def test_a_zip_over_a_limit_is_refused_whole():
    many = zipped(dict.fromkeys(map(str, range(limits.MARKED_FILES + 1)), ""), zipfile.ZIP_STORED)
    for archive in (many, claiming(limits.MARKED_BYTES + 1)):
        assert [*unpack("a.zip", archive)] == [
            LeftOut("a.zip", "This holds over 20,000 files, or over 100 MB once unpacked. Give it in parts.")
        ]
    assert "over 20 MB" in next(unpack("a.zip", None)).reason


def test_a_file_with_too_many_hand_ins_is_left_out(monkeypatch):
    monkeypatch.setattr(limits, "HAND_INS", 3)
    rows, left_out = roster({"bob.txt": BOB * 4, "ada.txt": ADA})
    assert ([row[0] for row in rows], [*left_out]) == (["Ada"], ["bob.txt"])


def test_a_table_of_a_million_lines_is_searched_as_one_text():
    assert [row["File"] for row in Teacher(SET).give({"a.csv": "\n" * 10**6 + ADA}).grade_book()] == ["a.csv"]
