"""The browser's engine answers as the server's does. The fixture `twin` compares every answer in these stories."""

import json
from urllib.parse import parse_qsl, urlsplit

import pytest

from lab.catalogue import BOARDS, COURSE, LESSONS, TOUR
from lab.learners import LEARNERS
from lab.lectures.ready import ready_made
from lab.locale import LANGUAGES
from lab.state import presets
from scripts.tab import VIEWED
from tests.app.test_released import EVERY_PART, SAMPLES
from tests.app.test_walk import Walk
from tests.course import released, released_file

PARTS = [(page.name, part.name) for page in BOARDS.values() for part in page.parts]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lesson", [TOUR, *LESSONS], ids=lambda lesson: lesson.name)
def test_every_card_as_it_opens_and_as_it_is_revealed(twin, lesson, language):
    tab = twin(COURSE.name, language, part=lesson.name)
    for part in lesson.parts:
        for number, card in enumerate(part.cards, 1):
            tab.go(lesson.name, part=part.name, card=str(number))
            if card.question:
                assert tab.gesture("reveal").answer["card"]["question"]["done"]


@pytest.mark.parametrize(("page", "part"), PARTS)
def test_every_part_with_its_whole_run_its_source_its_link_and_its_own_files(twin, page, part):
    tab = twin(page, part=part).finish().do(brief=False)
    show = tab.answer["show"]
    assert tab.ask("link", **tab.subject, **VIEWED, url="http://example.org/")["code"].startswith("data:image/svg")
    assert tab.ask("capture", **tab.subject, **VIEWED, eye=[])["cards"]
    if show["source"]:
        assert "def" in tab.ask("source", names=show["source"])["html"]
    for name, _label in show["downloads"]:
        assert tab.export(name)[0]


@pytest.mark.parametrize("name", presets.NAMES)
def test_every_learner_on_every_data_set(twin, name):
    tab = twin().data(name)
    for algorithm in LEARNERS:
        assert tab.set(algorithm=algorithm).answer["show"]["verdict"]


@pytest.mark.parametrize(("number", "language"), [(0, "en"), (1, "zh"), (7, "en"), (999, "zh")])
def test_practice_sets(twin, number, language):
    tab = twin("practice", language, set=str(number))
    assert tab.export("answer-key.html")[0]
    while following := tab.gesture("reveal").answer["card"]["next"]:
        tab.go(**following)
    assert tab.answer["card"]["number"] == 12


def test_a_students_own_numbers_and_hand_in(twin):
    topics = "mistake,update,distance,margin,support,pocket,trace,code-loop"
    tab = twin("practice", size="8", topics=topics, course="lin", each="true", who="José 李")
    assert tab.export("answer-key.html")[0]
    cards = [{"state": {"attempt": {"given": ["1"]}}, "actions": []}] * 8
    assert tab.ask("hand in", address=tab.address, name="José 李", cards=cards)["text"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_ready_made_lecture(twin, language):
    tab = twin("lecture", language)
    for card in ready_made()["cards"]:
        assert tab.ask("record", state={"card": card, "site": "http://example.org/"}, known=f"{language} lecture")[
            "sizes"
        ]
    for piece in range(1, tab.ask("player", piece=0)["pieces"]):
        tab.ask("player", piece=piece)


def test_a_teachers_words_and_a_classes_results(twin):
    words = (
        "# A\n\n*b* <script>c</script> [d](https://example.org/é) $\\frac{w}{\\|w\\|}$ &copy;\n\n|e|f|\n|-|-|\n|`1`|2|"
    )
    tab = twin("lecture")
    assert "<math" in tab.ask("view", address=tab.address, state={"card": {"words": words}})["card"]["words"]
    result = dict.fromkeys(["time", "lecture", "title", "truth", "class"], "=一") | {"number": 1, "round": 1}
    assert tab.ask("results", rounds=[result | {"answered": 2, "rows": [{"name": "a", "count": 2}]}])["bytes"]


@pytest.mark.parametrize("sample", [*released("format-1.json"), *released("format-2.json")])
def test_released_links_and_scenes(twin, sample):
    url = urlsplit(sample["link"])
    assert not twin(url.path, **dict(parse_qsl(url.query))).notice
    assert not twin().open(json.dumps(sample["scene"]).encode()).notice


def test_the_released_lecture(twin):
    tab = twin("lecture")
    for card in tab.ask("read lecture", file=tab.upload(released_file("lecture-1.json").read_bytes())[0])["cards"]:
        assert tab.ask("record", state={"card": card})["sizes"]


def test_the_samples_of_format_1(twin):
    for sample in EVERY_PART:
        assert not twin(sample["page"], s=sample["code"]).finish().notice
    assert not twin(s=(SAMPLES / "v1-link.txt").read_text().strip()).notice
    assert not twin().open((SAMPLES / "v1-scene.json").read_bytes()).notice


@pytest.mark.parametrize("seed", range(2))
def test_a_random_walk(twin, seed):
    walk = Walk(seed)
    walk.tab = twin()
    for _ in range(150):
        walk.step()
        walk.check()


@pytest.mark.parametrize("fresh_size", [0, 20])
@pytest.mark.parametrize("name", ["Thin gap", "Overlapping clouds"])
def test_experiments(twin, name, fresh_size):
    tab = twin("compare", part="experiment").data(name).set(runs=60, fresh_size=fresh_size, seed=2**32 - 30).finish()
    assert len(b"".join(tab.export("results.csv")).splitlines()) == 61


@pytest.mark.parametrize("order", ["shuffled", "random"])
@pytest.mark.parametrize("exact", [False, True])
def test_whole_numbers_past_32_bits(twin, order, exact):
    rows = [[3 * 10**9, 2**31, 1], [2**32 + 1, -5, -1], [-(2**40), 7 * 10**9, 1], [1, -(2**33), -1], [10**14, 3, -1]]
    tab = twin().open("\n".join(",".join(map(str, row)) for row in rows).encode())
    tab.set(order=order, exact=exact, seed=2**32 - 1, budget=50)
    for algorithm in LEARNERS:
        assert (tab.set(algorithm=algorithm).notice, tab.answer["trainedOn"]) == ("", 5)
    assert not tab.data("Moons", seed=2**32 - 1).set(holdout=0.25, split_seed=2**32 - 1).notice
    tab.ask("view", **tab.subject, at=2**40)
    tab.do(
        {"kind": "edit", "index": 2**40, "old": None, "new": [1, 1, 1]},
        {"kind": "paste", "text": "1 2", "at": 2**40, "label": 1},
    )
    tab.go("update", part="triangle").gesture("pick", [0, 0], step=2**40)
    tab.go("practice", set=str(2**32 - 1), student=str(2**40))


@pytest.mark.parametrize(
    "words",
    [f"${'{' * 990}x{'}' * 990}$", f"${'x^{' * 490}x{'}' * 490}$", "[" * 1900, "> " * 900, "*a " * 600],
    ids=lambda words: words[:4],
)
def test_deeply_nested_words_fit_the_browsers_stack(twin, words):
    tab = twin("lecture")
    assert tab.ask("view", address=tab.address, state={"card": {"words": words}})["card"]["words"]
