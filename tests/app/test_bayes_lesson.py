import pytest

from lab.files.reading.messages import read_messages
from lab.limits import Refusal
from tests.course import course_file
from tests.tab import Tab


def told(part, files=(), language="en", **settings):
    tab = Tab("bayes", language, part=part)
    tab.set(**dict(zip(("train", "test_file"), map(tab.upload, files), strict=False))).set(**settings)
    show = tab.show()
    readouts = [f"{readout.label}: {readout.text.at(0)}" for readout in show.readouts]
    return show, " ".join([*readouts, *(text.at(0) for text in show.story), show.prompt])


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("", "only the prior"),
        ("zzz qqq", "Never seen, so left out: zzz, qqq"),
        ("win " * 10_000, "Multinomial: spam"),
    ],
    ids=["empty", "unknown", "long"],
)
def test_odd_messages_get_an_answer(message, words):
    assert words in told("spam", message=message)[1]


@pytest.mark.parametrize(("code", "ham", "spam"), [("en", "ham", "spam"), ("zh", "正常", "垃圾")])
def test_one_unused_word_wipes_out_the_evidence_until_it_is_smoothed(code, ham, spam):
    shows = [told("zero", language=code, smoothing=smoothing)[0] for smoothing in (0, 1)]
    assert [[figure.text.at(0) for figure in show.readouts] for show in shows] == [[ham, ham], [spam, spam]]


def test_a_message_can_be_impossible_for_both_classes():
    assert "both classes have probability 0" in told("zero", message="claim lunch")[1]


def test_messages_of_one_label_are_refused():
    assert "only one label" in told("spam", messages="spam, a\nspam, b")[1]


@pytest.mark.parametrize(
    "text",
    [
        'spam\twin, "now"\nham\thi\nSPAM \tcash\nham\tok',
        'My messages\r\nlabel,text\r\n\r\nspam,"win, ""now"""\r\nham,hi\r\nspam,cash\r\nham,ok\r\n',
        'text;label\nwin, "now";spam\nhi;ham\ncash;spam\nok;ham',
    ],
)
def test_messages_as_people_save_them(text):
    messages = read_messages(text.encode())
    assert (messages.labels, messages.texts) == (["spam", "ham"] * 2, ['win, "now"', "hi", "cash", "ok"])


def test_a_third_label_is_named_by_its_line():
    with pytest.raises(Refusal, match="Line 6"):
        read_messages(b"a,x y\nb,y\na,z\nb,w\na,v\nc,u")


@pytest.mark.parametrize("name", ["data_4-1.txt", "watermelon_3.0_bom.csv", "penguins.csv"])
def test_a_categorical_table_gives_a_confusion_matrix_of_its_test_rows(name):
    data = course_file(name).read_bytes()
    show, _ = told("file", [data, data], smoothing=0)
    assert (
        sum(int(cell) for row in show.grid.rows for cell in row[1:])
        == show.trained_on
        == {"d": 15, "w": 17, "p": 344}[name[0]]
    )


def test_valid_utf_8_is_read_as_utf_8_however_untidy_it_looks():
    assert read_messages("a\t, ü it\x92s\nb\t−\x96£".encode()).texts == [", ü it\x92s", "−\x96£"]
