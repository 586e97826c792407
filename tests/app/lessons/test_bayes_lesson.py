from fractions import Fraction
from itertools import product
from math import log

import numpy as np
import pytest
from sklearn.naive_bayes import CategoricalNB
from sklearn.preprocessing import KBinsDiscretizer

from lab.files.reading.messages import read_messages
from lab.limits import Refusal
from simulator import datasets
from simulator.features import bin_edges, bin_of
from simulator.naive_bayes import categorical
from tests.course import course_file
from tests.tab import Tab


def show_and_text(part, files=(), language="en", **settings):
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
    assert words in show_and_text("spam", message=message)[1]


@pytest.mark.parametrize(("code", "ham", "spam"), [("en", "ham", "spam"), ("zh", "正常", "垃圾")])
def test_one_unused_word_wipes_out_the_evidence_until_it_is_smoothed(code, ham, spam):
    shows = [show_and_text("zero", language=code, smoothing=smoothing)[0] for smoothing in (0, 1)]
    assert [[figure.text.at(0) for figure in show.readouts] for show in shows] == [[ham, ham], [spam, spam]]


def test_a_message_can_be_impossible_for_both_classes():
    assert "both classes have probability 0" in show_and_text("zero", message="claim lunch")[1]


def test_messages_of_one_label_are_refused():
    assert "only one label" in show_and_text("spam", messages="spam, a\nspam, b")[1]


@pytest.mark.parametrize(
    "text",
    [
        'spam\twin, "now"\nham\thi\nSPAM \tcash\nham\tok',
        'My messages\r\nlabel,text\r\n\r\nspam,"win, ""now"""\r\nham,hi\r\nspam,cash\r\nham,ok\r\n',
        'label,text,,\nspam,"win, ""now""",,\nham,hi,,\nspam.,cash,,\nham,ok,,',
        'label,text,remarks\nspam,win, "now",seen\nham,hi,seen\nspam,cash,seen\nham,ok,seen',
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
    show, _ = show_and_text("file", [data, data], smoothing=0)
    assert (
        sum(int(cell) for row in show.grid.rows for cell in row[1:])
        == show.trained_on
        == {"d": 15, "w": 17, "p": 333}[name[0]]
    )


def test_valid_utf_8_is_read_as_utf_8_however_untidy_it_looks():
    assert read_messages("a\t, ü it\x92s\nb\t−\x96£".encode()).texts == [", ü it\x92s", "−\x96£"]


def test_smoothing_counts_the_empty_bins():
    points = [[-4, -4], [-3, -3], [-4, -3], [-3, -4], [3, 3], [4, 4]]
    cells, y = [[0, 0]] * 4 + [[4, 4]] * 2, [1, 1, 1, 1, -1, -1]
    assert categorical(cells, y, levels=[range(5)] * 2).joint([2, 2]) == [Fraction(1, 147), Fraction(2, 243)]
    red = Tab("bayes", part="bins").place(points, y).show().main_panel.layers[0].traces[0].plotly
    assert any(
        x[0] < 0 < x[1] and y[0] < 0 < y[2]
        for x, y in zip(red["x"].reshape(-1, 5), red["y"].reshape(-1, 5), strict=True)
    )


@pytest.mark.parametrize("bins", [3, 5, 10])
@pytest.mark.parametrize("maker", [datasets.moons, datasets.rings, datasets.overlapping_clouds])
def test_every_cell_is_called_as_exact_fractions_call_it(maker, bins):
    data = maker()
    exact = [[Fraction(str(value)) for value in column] for column in data.X.T]
    cells = [[min(bins - 1, (v - min(some)) * bins // (max(some) - min(some))) for v in some] for some in exact]
    assert [bin_of(column, bin_edges(column, bins)).tolist() for column in data.X.T] == cells
    cells, grid = np.array(cells).T, list(product(range(bins), repeat=2))
    # The classes are of one size, so the denominators cancel.
    red, green = ([(1 + (cells[data.y == side] == cell).sum(axis=0)).prod() for cell in grid] for side in (1, -1))
    model = categorical(cells, data.y, levels=[range(bins)] * 2)
    assert model.predict(grid).tolist() == np.where(np.array(red) > green, 1, -1).tolist()


def test_bins_do_not_depend_on_where_a_column_starts():
    def outcome(start):
        rows = "".join(f"{start + k / 1000:.3f},{'uv'[k % 2]},{'ab'[k // 8 % 2]}\n" for k in range(41))
        show, words = show_and_text("file", [f"size,kind,class\n{rows}".encode()])
        return show.grid.rows, words, show.main_panel.layers[0].traces[0].plotly["x"][1::5].tolist()

    assert outcome(39.9) == outcome(0)


TABLE = "sky,wind,play\n" + "sun,weak,no\nrain,weak,yes\nsun,strong,no\nrain,strong,yes\n" * 2


def test_rows_with_a_missing_or_new_label_are_left_out_and_named():
    clean, _ = show_and_text("file", [TABLE.encode()] * 2)
    train, test = TABLE + "rain,weak,?\nrain,weak,NA\n" * 4 + ",weak,no", TABLE + "rain,weak,maybe"
    show, words = show_and_text("file", [train.encode(), test.encode()])
    assert (show.grid.rows, show.trained_on) == (clean.grid.rows, 8)
    assert "missing values: 9, on lines 10, 11," in words
    assert "Test data. Rows left out as neither class: 1 (maybe)." in words


def opened_on(text, **settings):
    tab = Tab("bayes", part="file")
    return tab.set(train=tab.upload(text.encode())).set(**settings)


def control(tab, name):
    return next(control for control in tab.show().controls if control.name == name)


FRUIT = "skin,size,class\n" + "red,small,cherry\nred,large,apple\nblue,small,plum\nblue,large,plum\n" * 4


@pytest.mark.parametrize("classify", [False, True])
def test_of_three_classes_any_can_be_red_against_another_or_against_the_rest(classify):
    tab = opened_on(FRUIT, classify=classify)
    assert control(tab, "positive").options == ["cherry", "apple", "plum"]
    for choice, names, rows in [
        ({"positive": "plum"}, ["plum", "the rest"], 16),
        ({"negative": "apple"}, ["plum", "apple"], 12),
        ({"positive": "apple"}, ["apple", "the rest"], 16),
    ]:
        show = tab.set(**choice).show()
        assert all(name in head for name, head in zip(names, show.grid.head[1:], strict=True))
        assert show.trained_on == (rows if classify else 0.75 * rows)
    assert "plum" not in str(Tab("bayes", s=tab.set(positive="plum").link()).state)


def wide_table(features):
    y = np.arange(40) % 2
    X = (np.random.default_rng(0).uniform(size=(40, features)) + 0.1 * y[:, None]).round(4)
    return X, y, "".join(",".join([*map(str, x), "MR"[label]]) + "\n" for x, label in zip(X, y, strict=True))


@pytest.mark.parametrize("features", [4, 60, 600])
@pytest.mark.parametrize("separator", [", ", "\t"])
def test_a_typed_row_of_any_length_gets_scikit_learns_joint_probabilities(features, separator):
    X, y, text = wide_table(features)
    new = np.random.default_rng(1).uniform(-0.1, 1.2, size=(1, features)).round(6)
    tab = opened_on(text, classify=True)
    assert control(tab, "typed_row").value == text.splitlines()[0].removesuffix(",M")
    bins = KBinsDiscretizer(5, encode="ordinal", strategy="uniform").fit(X)
    peer = CategoricalNB(min_categories=5).fit(bins.transform(X), y).predict_joint_log_proba(bins.transform(new))[0]
    joints = tab.set(typed_row=separator.join(map(str, new[0]))).show().grid.rows[-2][1:]
    shown = [Fraction(joint.replace("−", "-")) for joint in joints]
    assert [log(joint.numerator) - log(joint.denominator) for joint in shown] == pytest.approx(peer, abs=0.006)


def test_a_chosen_value_changes_the_typed_row_and_typing_replaces_what_was_chosen():
    tab = opened_on(FRUIT, classify=True, typed_row="Blue, large").gesture("1", words=["small"])
    assert [control(tab, name).value for name in ("typed_row", "0", "1")] == ["Blue,small", "blue", "small"]
    assert control(tab.set(typed_row="Blue, large"), "1").value == "large"


@pytest.mark.parametrize(
    ("text", "setting", "cause"),
    [
        (FRUIT, {"typed_row": "red,small,cherry"}, "needs 2 values, one for each feature"),
        (FRUIT, {"typed_row": "pink,small"}, "“skin” is never “pink” in the table. Its values are: red, blue"),
        (wide_table(3)[2], {"typed_row": "1,x,2"}, "“x” is not one"),
        (wide_table(3)[2], {"label": 1}, "Choose a label column of classes"),
    ],
    ids=["too long", "unknown value", "no number", "no classes"],
)
def test_a_refusal_leaves_the_control_that_can_mend_it(text, setting, cause):
    show = opened_on(text, classify=True, **setting).show()
    assert cause in show.prompt
    assert {"train", "classify", *setting} <= {control.name for control in show.controls}


MESSAGES = [("spam", "win cash"), ("ham", "see you"), ("spam", "free prize"), ("ham", "at lunch")]
MESSAGES += [(label, f"{text} now") for label, text in MESSAGES]


@pytest.mark.parametrize("head", [False, True])
@pytest.mark.parametrize("form", ["{0},{2},{1}", "{2},{0},{1}", "m{2}\t{1}\t{0}", "{0};{1};{2}"])
def test_the_ids_of_messages_are_not_words(form, head):
    lines = [form.format("label", "text", "ID")] if head else []
    lines += [form.format(*pair, 7 * k + 9) for k, pair in enumerate(MESSAGES)]
    data = "\n".join(lines).encode()
    assert list(zip(read_messages(data).labels, read_messages(data).texts, strict=True)) == MESSAGES
    assert "Words in the vocabulary: 9," in show_and_text("file", [data, data])[1]


PLAIN = "".join(f"{label},{text}\n" for label, text in MESSAGES)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (["win a big prize\n" + PLAIN], "“win a big prize” has no label"),
        (["spma,win a big prize\n" + PLAIN], "Line 1, “spma,win a big prize”"),
        ([""], "The file is empty."),
        ([PLAIN, ""], "The file is empty."),
        (["label,text\nspam,win cash"], "only one label"),
        (["spam,win cash\nham,see you"], "With only 2 rows, none is held out"),
        (["label,text"], "There are no messages"),
        ([TABLE + "sun,no"], "Row 10 has the wrong number of cells"),
        (["sky,wind,play\nsun,weak,no"], "only one class"),
        ([PLAIN + "?,what is this\nNA,and this"], "missing values: 2, on lines 9, 10"),
        ([PLAIN, PLAIN + "promo,big sale"], "neither class: 1 (promo)"),
    ],
)
def test_what_is_wrong_with_a_file_is_said(files, cause):
    assert cause in show_and_text("file", [file.encode() for file in files])[1]
