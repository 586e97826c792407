"""Text columns as one-hot features, and messages as counts of words, against scikit-learn."""

import json

import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import OneHotEncoder

from lab import limits
from lab.files.reading import read_labelled, select, select_like, suggest
from lab.files.scenes import from_file
from lab.lectures.cards import LectureCard
from lab.limits import Refusal
from lab.resources import cache
from lab.state.scene import TrainingData
from tests.course import course_file
from tests.tab import Tab

WEATHER = (
    "sky,heat,wind,play\nsun,30,weak,no\nrain,18,strong,no\ncloud,21,weak,yes\nsun,22,weak,yes\nrain,19,weak,yes\n"
)
MAIL = [
    ("ham", "Lunch today, or tomorrow?"),
    ("spam", 'WIN a "free" prize now'),
    ("ham", "see you at lunch"),
    ("spam", "free free cash, call now, win"),
    ("ham", "the exam is today"),
    ("ham", "call me after the exam"),
]
TEXTS = [text for _label, text in MAIL]


def lines(form, head=""):
    return head + "".join(
        form.format(label=label, text=text, quoted=text.replace('"', '""'), id=row) + "\n"
        for row, (label, text) in enumerate(MAIL, 101)
    )


def sample(text, **choices):
    table = read_labelled(text.encode())
    return select(table, suggest(table, **choices))


def vectorizer(texts):
    return CountVectorizer(tokenizer=str.split, token_pattern=None).fit(texts)


def many_messages(count):
    random = np.random.RandomState(0)
    words = (random.zipf(1.3, (count, 8)) % 500).tolist()
    return "".join(
        f"{'spam' if 2 in row else 'ham'}\t{' '.join(f'w{word}' for word in row)}\n" for row in words
    ).encode()


def test_categories_are_one_hot_as_in_scikit_learn_and_an_unseen_one_is_all_zeros():
    train, test = (
        read_labelled(WEATHER.encode()),
        read_labelled(b"play,wind,sky,heat\nno,Weak,snow,1\nyes,strong,sun,2"),
    )
    chosen = suggest(train, features=(0, 2))
    rows = [row.split(",")[::2] for row in WEATHER.split()[1:]]
    peer = OneHotEncoder(handle_unknown="ignore", sparse_output=False).fit(rows)
    got = select(train, chosen)
    assert got.features == tuple(name.replace("_", " = ") for name in peer.get_feature_names_out(["sky", "wind"]))
    assert got.X.tolist() == peer.transform(rows).tolist()
    unseen = peer.transform([["snow", "weak"], ["sun", "strong"]])
    assert select_like(test, train, chosen).X.tolist() == unseen.tolist()


def test_text_is_a_feature_by_default_only_where_no_number_is():
    assert sample(WEATHER).features == ("heat",)
    named = "name,sky,play\nAnn,sun,no\nBob,rain,yes\nCy,sun,no\nDi,rain,yes\nEd,?,no\n"
    got = sample(named)
    assert (got.features, got.missing) == (("sky = rain", "sky = sun"), (6,))
    with pytest.raises(Refusal, match="“name” cannot be a feature"):
        sample(named, features=(0, 1))


def test_a_slip_among_numbers_is_named_and_never_made_a_category():
    with pytest.raises(Refusal, match="Row 4, column “heat”: “2l” is not a number"):
        sample(WEATHER.replace("21", "2l"), features=(0, 1))


def test_too_many_categories_are_refused_by_the_limit():
    rows = "".join(f"k{row % 1001},{row % 2}\n" for row in range(1900))
    with pytest.raises(Refusal, match="1,000 features"):
        sample("kind,label\n" + rows)


@pytest.mark.parametrize(
    "text",
    [
        lines("{label}\t{text}"),
        lines("{label},{text}"),
        lines("{label},{text}", "label,text\n"),
        lines("{label}\t{text}", "label\tWhat did the sender write?\n"),
        lines('"{quoted}",{label}', "text,label\n"),
        lines('{id},{label},"{quoted}"', "id,label,text\n"),
        lines('{label},"{quoted}",,,', "v1,v2,,,\n"),
    ],
)
def test_messages_are_counted_as_in_scikit_learn_however_the_file_is_laid_out(text):
    got, peer = sample(text), vectorizer(TEXTS)
    assert (got.texts, got.y.tolist()) == (tuple(TEXTS), [-1, 1, -1, 1, -1, -1])
    assert got.features == tuple(peer.get_feature_names_out())
    assert got.X.tolist() == peer.transform(TEXTS).toarray().tolist()


def test_each_chinese_character_is_a_word():
    got = sample("正常,今天一起吃饭\n垃圾,免费领奖，免费！\n正常,明天考试\n正常,今天下雨了\n")
    assert got.y.tolist() == [-1, 1, -1, -1]
    assert {word: count for word, count in zip(got.features, got.X[1], strict=True) if count} == {
        "免": 2,
        "费": 2,
        "领": 1,
        "奖": 1,
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lines("{label}\t{text}") + "hma\tsee you there then\n", "Line 7"),
        ("hma\tsee you there then\n" + lines("{label}\t{text}"), "Line 1"),
        (WEATHER + "sun,weak,no\n", "Row 7 has the wrong number of cells"),
        (
            "青绿,蜷缩,是\n乌黑,蜷缩,是\n浅白,硬挺,否\n青绿,硬挺,否\n乌黑,硬挺,否\n浅白,蜷缩,否\n" * 2 + "青绿,否",
            "Row 13",
        ),
    ],
)
def test_a_fault_is_told_in_the_terms_of_its_kind_of_file(text, cause):
    with pytest.raises(Refusal, match=cause):
        sample(text)


def test_past_the_limit_the_commonest_words_are_kept_and_the_dialog_says_so(monkeypatch):
    monkeypatch.setattr(limits, "CELLS", 4 * len(MAIL))
    tab = Tab()
    review = tab.ask("review", draft={}, changes={"file": tab.upload(lines("{label}\t{text}").encode())})["review"]
    assert f"Only the 4 commonest of {len(vectorizer(TEXTS).vocabulary_)} words" in str(review)
    assert sample(lines("{label}\t{text}")).features == ("call", "exam", "lunch", "the")


def test_words_and_categories_are_fitted_on_the_training_rows_alone():
    data = TrainingData(Tab().open(lines("{label}\t{text}").encode(), testing="split").situation.state)
    train, test = (np.array(TEXTS)[rows] for rows in (~data.is_test, data.is_test))
    peer = vectorizer(train)
    assert data.names == tuple(peer.get_feature_names_out())
    assert (data.X.tolist(), data.test[0].tolist()) == tuple(
        peer.transform(some).toarray().tolist() for some in (train, test)
    )

    tab = Tab().open(WEATHER.encode(), features=[0, 1])
    splits = (TrainingData(tab.set(holdout=0.2, split_seed=seed).situation.state) for seed in range(30))
    assert next(data for data in splits if data.is_test[2]).names == ("sky = rain", "sky = sun", "heat")


@pytest.mark.parametrize(
    "contents",
    [lines("{label}\t{text}").encode(), many_messages(60), b"a,p,1\nb,p,0\nc,q,1\na,q,0\n" * 300],
    ids=["few", "many", "categories"],
)
def test_a_run_on_text_is_the_same_after_a_restart_and_from_its_scene_file(contents):
    tab = Tab()
    tab.open(contents, testing="file", test_file=tab.upload(contents)).set(folds=3, budget=20)
    before, names = tab.readings(), tab.situation.state.points.features
    cache.clear()
    other = Tab().open(b"".join(tab.export("scene")))
    assert "3-fold" in before["verdict"]
    assert tab.do().readings() == other.readings() == before
    assert other.situation.state.points.features == names


def test_a_few_messages_fit_in_a_link_and_in_a_lecture():
    tab = Tab().open(lines("{label}\t{text}").encode())
    assert Tab(s=tab.link()).readings() == tab.readings()
    assert LectureCard().with_state(tab.situation.state).start.points.texts == tuple(TEXTS)


@pytest.mark.parametrize(
    "damage", [{"texts": [1, 2]}, {"features": ["a", "a"]}, {"features": []}, {"y": [1]}, {"one_hot": [7]}]
)
def test_a_damaged_scene_of_messages_is_refused(damage):
    points = {"texts": ["a b", "b"], "y": [1, -1], "features": ["a", "b"]} | damage
    with pytest.raises(Refusal, match="damaged"):
        from_file(json.dumps({"format": "perceptron-lab", "version": 2, "points": points}).encode())


def test_the_show_quotes_the_mistake_and_lists_the_heaviest_words_as_plain_text():
    tab = Tab().open(lines("{label}\t{text}").replace("free", "<i>x</i>").encode())
    show, points = tab.show(), tab.situation.state.points
    assert show.story[0].at(1) == f"The message: “{TEXTS[0]}”"
    w = np.zeros(points.dimension + 1)
    for _pass in range(10):
        for x, y in zip(np.column_stack([points.X, np.ones(len(MAIL))]), points.y, strict=True):
            w += y * x * (y * (w @ x) <= 0)
    heaviest = sorted(zip(-w, points.features, strict=False))[:3]
    assert [row[:2] for row in show.result.rows[:3]] == [[word, f"{-weight:g}"] for weight, word in heaviest]
    drawn = str([trace.plotly["text"].rows for layer in show.main_panel.layers for trace in layer.traces[1:]])
    assert "&lt;i&gt;" in drawn
    assert "<i>" not in drawn


def test_the_course_files():
    def features(name, **choices):
        table = read_labelled(course_file(name).read_bytes())
        return select(table, suggest(table, **choices)).X.shape

    assert features("PlayTennis.csv") == features("weather.nominal.arff") == (14, 10)
    assert features("penguins.csv", label=0) == (342, 5)
    assert features("watermelon_3.0_bom.csv", features=tuple(range(1, 9))) == (17, 19)
    assert features("ds6_train.tsv") == (4459, 448)
