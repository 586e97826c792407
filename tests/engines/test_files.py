"""Both engines read and write the same files. Many of a reader's modules are imported only when a file needs them."""

import datetime
import gzip
import io

import openpyxl
import pytest

from lab.files.exports import STEP_TABLES
from lab.files.questions import ENCODINGS
from lab.learners import LEARNERS
from lab.locale import LANGUAGES
from simulator import datasets, pla
from tests.course import course_file
from tests.students import VERDICTS, printed

ROWS = [(k % 7 + 0.25, 3 * 10**9 + k * k % 11, k % 3 > 0) for k in range(24)]
WORDS = {
    "GB18030": ("花瓣长度", "花瓣宽度", "类别", "山鸢尾", "变色鸢尾"),
    "Big5": ("花瓣長度", "花瓣寬度", "類別", "山鳶尾", "變色鳶尾"),
    "Shift_JIS": ("花びらの長さ", "花びらの幅", "しゅるい", "あやめ", "かきつばた"),
    "EUC-KR": ("꽃잎 길이", "꽃잎 너비", "종류", "붓꽃", "창포"),
    "Windows-1251": ("длина лепестка", "ширина лепестка", "класс", "щетинистый", "разноцветный"),
    "Windows-1252": ("Länge", "Größe", "Qualität", "süß", "säuerlich"),
    "UTF-16": ("长", "宽", "类别", "是", "否"),
    "UTF-8-sig": ("长", "宽", "类别", "是", "否"),
}


def lines(form, head=""):
    return (head + "".join(form.format(a, b, 2 * label - 1) + "\n" for a, b, label in ROWS)).encode()


def encoded(encoding):
    *names, red, green = WORDS[encoding]
    return "\n".join([",".join(names), *(f"{a},{b},{red if label else green}" for a, b, label in ROWS)]).encode(
        encoding
    )


def workbook():
    book = openpyxl.Workbook()
    for row in [("长", "width", "day", "label"), *((a, b, datetime.date(2020, 1, 2), label) for a, b, label in ROWS)]:
        book.active.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


TABLES = {
    "csv": lines("{},{},{}", "a,b,label\n"),
    "quoted": lines('"{}","{:,}","{}"', "a,b,label\n"),
    "decimal commas": lines("{};{};{}").replace(b".", b","),
    "spaces": lines("{:e}  {} {}"),
    "gaps": lines("{}\t{}\t{}", "1\t?\t1\n"),
    "arff": lines("{},{},{}", "@relation r\n@attribute a real\n@attribute b real\n@attribute c {1,-1}\n@data\n"),
    "libsvm": lines("{2} 1:{0} 3:{1}"),
    "xlsx": workbook(),
} | {encoding: encoded(encoding) for encoding in WORDS}
REFUSED = {
    "gzip": gzip.compress(TABLES["csv"]),
    "half a workbook": TABLES["xlsx"][:2000],
    "empty": b" ",
    "deep brackets": b'{"format": "perceptron-lab", "version": 2, "settings": ' + b"[" * 10**5 + b"]" * 10**5 + b"}",
    "a huge index": b"+1 1:1 5000000000:1\n-1 1:2\n",
}


@pytest.mark.parametrize("name", TABLES)
def test_a_table_is_read(twin, name):
    assert twin().open(TABLES[name]).answer["trainedOn"] == len(ROWS)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_that_can_be_chosen(twin, encoding):
    assert twin().open(TABLES["csv"].decode().encode(encoding), encoding=encoding).answer["trainedOn"] == len(ROWS)


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_is_refused(twin, name):
    tab = twin()
    answer = tab.ask("review", draft={}, changes={"file": tab.upload(REFUSED[name])})
    assert answer.get("problem") or answer["review"]["problem"]


@pytest.mark.parametrize("name", ["hw1_15_train.dat", "hw1_18_train.dat", "sonar.csv"])
def test_a_courses_file(twin, name):
    tab = twin().open(course_file(name).read_bytes())
    for algorithm in LEARNERS:
        assert tab.set(algorithm=algorithm).answer["show"]["steps"]


@pytest.mark.parametrize("algorithm", ["pla", "averaged", "voted", "least-squares"])
def test_words_categories_and_their_evaluation(twin, algorithm):
    messages = "".join(f"{'spam' if k % 3 else 'ham'}\tw{k % 5} v{k * k % 7} 免费 u{k % 6} t{k}\n" for k in range(24))
    for contents, degree in ((messages.encode(), None), (lines("c{0:.0f},{2}", "kind,label\n"), 2)):
        tab = twin().open(contents, testing="split").set(algorithm=algorithm, degree=degree, folds=3, budget=40)
        assert len(tab.answer["show"]["sections"]) == 3


def test_naive_bayes_on_a_table_and_on_messages(twin):
    tab = twin("bayes", part="file")
    assert not tab.set(train=tab.upload(TABLES["GB18030"])).notice
    messages = "spam\t免费 win a prize now\nham\t今天 lunch at noon\nspam\twin money\nham\tsee you at noon\n".encode()
    assert not tab.set(train=tab.upload(messages)).notice


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("algorithm", LEARNERS)
def test_every_export(twin, algorithm, language):
    tab = twin("", language).data("One outlier").set(algorithm=algorithm, budget=40, rate=0.1)
    for what in [*STEP_TABLES, "points", "scene", *(["html"] if language == "zh" else [])]:
        assert tab.export(what)[0]
    assert tab.ask("points for a set", **tab.data("XOR").subject)["text"]


@pytest.mark.parametrize("bug", VERDICTS)
def test_check_my_pla(twin, bug):
    assert twin("check").set(trace=printed("python", bug)).answer["show"]["ending"] == (VERDICTS[bug][1] or "ok")


def test_a_long_trace_fits_the_browsers_stack(twin):
    data, tab = datasets.xor_gate(), twin("check").data("XOR")
    trace = "\n".join(f"{w1:g} {w2:g} {b:g}" for w1, w2, b in pla(data.X, data.y, "random", budget=20_000).lines)
    assert tab.set(budget=20_000, trace_file=tab.upload(trace.encode())).answer["show"]["ending"] == "ok"
