"""The tour and the ready-made lecture stand alone: no card uses a term that has not been introduced there."""

import re

import pytest

from lab.activities.attempts import SHOWN, Attempt
from lab.catalogue import TOUR
from lab.lectures.cards import LectureCard
from lab.lectures.ready import ready_made
from lab.lectures.staging import Staged
from lab.locale import LANGUAGES, language

# A term is introduced where it is in bold. These are the other lessons' terms, which need that too if they are used.
OTHER_TERMS = {
    "en": "distance, norm, normal vector, dot product, hyperplane, weight space, wedge, loss, gradient, converged, "
    "training set, budget, functional, geometric, support vector, kernel",
    "zh": "距离, 范数, 法向量, 内积, 超平面, 权值空间, 楔形, 损失, 梯度, 收敛, 训练集, 更新次数上限, 支持向量, 核函数",
}
# Symbols and other forms of a term, and the term with which each comes.
NORM, OF_THE_MARGIN = r"‖|\\lVert", r"γ|\\gamma|w\*|w\^\{\*\}|\bR\b"
FORMS = {
    "en": {
        NORM: "norm",
        OF_THE_MARGIN: "margin",
        "pocket": "pocket algorithm",
        "separable": "linearly separable",
        "support vector": "support vector machine",
    },
    "zh": {NORM: "范数", OF_THE_MARGIN: "间隔", "口袋": "口袋算法", "支持向量": "支持向量机"},
}
NEEDS_A_MOUSE = r"(?i)\b(press|click|drag|tap|type)\b|按“|点击|单击|拖动|输入"


def tour():
    (part,) = TOUR.parts
    return [LectureCard(page=TOUR.name, part=part.name, card=card.name) for card in part.cards]


def lecture():
    return [LectureCard.read(card) for card in ready_made()["cards"]]


@pytest.fixture(params=LANGUAGES)
def code(request):
    before = language.set(request.param)
    yield request.param
    language.reset(before)


def on_screen(card):
    """All that can be read on a card, before or after its answer: its words, and what its picture says."""
    staged = Staged(card)
    words, show = staged.words, staged.show(staged.start, Attempt(outcome=SHOWN))
    texts = [words.title, *(words.markdown(name, staged.facts) for name in {*words.fields, *words.own} - {"notes"})]
    for panel in [*show.panels, *show.curves]:
        texts += [panel.title, *(layer.label for layer in panel.layers if layer.shown)]
    texts += [readout.label for readout in show.readouts] + [each for text in show.story for each in text.variants]
    texts += [*(show.pseudocode.lines if show.pseudocode else []), *(show.grid.head if show.grid else [])]
    return " ".join(re.sub(r"\]\(#[\w-]+\)|\\class\{\w+\}|\[", "", " ".join(texts)).split())


def used_too_early(cards, code):
    """The opening card's title names the subject, so it may run ahead."""
    texts = [on_screen(card) for card in cards]
    if cards[0].picture == "none":
        texts[0] = texts[0].removeprefix(cards[0].title)
    introduced = {}
    for number, text in enumerate(texts, 1):
        for term in re.findall(r"\*\*([^*]+)\*\*", text):
            introduced.setdefault(term.lower(), number)
    form = r"(?i)\b{}(s|d|ed|ing)?\b" if code == "en" else "(?i){}"
    terms = {*introduced, *OTHER_TERMS[code].split(", ")} - FORMS[code].keys()
    patterns = {form.format(re.escape(term.removesuffix("s"))): term for term in terms} | FORMS[code]
    return {
        (number, term)
        for pattern, term in patterns.items()
        for number, text in enumerate(texts, 1)
        if number < introduced.get(term, len(texts) + 1) and re.search(pattern, text)
    }


@pytest.mark.parametrize("cards", [tour, lecture])
def test_no_term_is_used_before_the_card_that_introduces_it(cards, code):
    assert used_too_early(cards(), code) == set()


def test_a_card_that_is_moved_ahead_of_its_terms_is_caught(code):
    first, *rest = tour()
    moved = [first, next(card for card in rest if card.card == "theorem"), *rest]
    assert (2, {"en": "margin", "zh": "间隔"}[code]) in used_too_early(moved, code)


def test_the_lecture_asks_nothing_of_a_clicker_that_needs_a_mouse_and_has_notes_throughout(code):
    cards = lecture()
    assert {card.id: found for card in cards if (found := re.findall(NEEDS_A_MOUSE, on_screen(card)))} == {}
    assert all(card.notes for card in cards)
    assert [card.card for card in cards if card.page == TOUR.name] == [card.card for card in tour()]


def test_each_coloured_term_in_the_lecture_has_its_mark_in_the_picture(code):
    for staged in map(Staged, lecture()):
        show, words = staged.show(staged.start, Attempt()), staged.words.html("words", staged.facts)
        marks = {layer.name for panel in show.panels for layer in panel.layers if layer.swatch}
        assert set(re.findall(r'data-layer="(.+?)"', words)) <= marks, staged.words.title
