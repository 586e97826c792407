"""Every card of every lesson is played, in both languages. `test_claims.py` holds what their words say."""

import re

import numpy as np
import pytest

from lab.activities.cards import BESIDE
from lab.activities.pages import FREE_PLAY
from lab.activities.words import Placeholders, lesson_words
from lab.catalogue import LESSONS, TOUR
from lab.locale import LANGUAGES
from lab.questions import RIGHT, WRONG, Arrow, Choice, Goal, Numbers, Pick
from lab.views.show import Focus
from scripts.tab import PlainTab
from tests.sweeps import sampled
from tests.tab import Tab

CARDS = {
    f"{lesson.name}/{part.name}/{card.name}": (lesson, part, number, card)
    for lesson in (TOUR, *LESSONS)
    for part in lesson.parts
    for number, card in enumerate(part.cards, 1)
}
ASKING = [name for name, (*_where, card) in CARDS.items() if card.question]


def opened(name, language="en"):
    lesson, part, number, _card = CARDS[name]
    return Tab(lesson.name, language, part=part.name, card=str(number))


def words_of(name, language="en"):
    lesson, part, _number, card = CARDS[name]
    return lesson_words(lesson.folder, language)[part.name][card.name]


def question_in(tab):
    return tab.answer["card"]["question"]


def checked(tab, answer):
    return (tab.set(**answer) if isinstance(answer, dict) else tab.gesture("answer", words=answer)).gesture("check")


def layers_of(show):
    return [layer for panel in [*show.panels, *show.curves] for layer in panel.layers]


def assert_sound(html, show):
    """All of its Markdown was understood, and each of its coloured terms has a mark in the picture."""
    assert not re.findall(r"[$@]|\\\w+|\*\*|\]\(|<merror|\bnan\b", html), html
    assert set(re.findall(r'data-layer="(.+?)"', html)) <= {layer.name for layer in layers_of(show) if layer.swatch}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", CARDS)
def test_a_card_opens_at_its_start_with_words_that_point_at_its_picture(name, language):
    tab = opened(name, language)
    show, card = tab.show(), tab.answer["card"]
    assert (tab.notice, show.prompt, show.opens_at, tab.answer["editing"]) == ("", "", 0, None)
    assert_sound(card["words"], show)
    for row in range(show.steps + 1):
        assert not any(re.search(r"\bnan\b|\binf\b", text.at(row)) for text in show.story)
    if any(trace.source for layer in layers_of(show) for trace in layer.traces):
        assert "points" in tab.state, "the browser is told to draw points that it does not have"


@pytest.mark.parametrize("name", CARDS)
def test_a_card_names_only_what_its_view_has(name):
    card = CARDS[name][-1]
    whole = card.view(card.state, Focus(0, stretch=card.steps))
    known = {layer.name for layer in layers_of(whole)} | {f"control:{control.name}" for control in whole.controls}
    known |= {piece for piece in [*BESIDE, "verdict"] if getattr(whole, piece)}
    assert set(f"{card.shows} {card.reveals}".split()) <= known


@pytest.mark.parametrize("language", sampled(LANGUAGES, every=len(LANGUAGES)))
@pytest.mark.parametrize("name", ASKING)
def test_the_right_answer_passes_and_each_foreseen_mistake_gets_its_own_reply(name, language):
    question, replies = CARDS[name][-1].question, set()
    for outcome, answer in question.answers().items():
        tab = checked(opened(name, language), answer)
        found, is_done = question_in(tab), outcome == RIGHT or question.prediction
        assert (tab.notice, found["done"], found["right"]) == ("", is_done, is_done and not question.prediction)
        assert tab.state["attempt"]["outcome"] == ("predicted" if question.prediction else outcome)
        assert found["reply"]
        assert_sound(found["ask"] + found["reply"] + "".join(field["label"] for field in found["fields"]), tab.show())
        replies.add(found["reply"])
    assert len(replies) == (1 if question.prediction else len(question.answers()))


@pytest.mark.parametrize("language", sampled(LANGUAGES, every=len(LANGUAGES)))
@pytest.mark.parametrize("name", ASKING)
def test_a_hint_comes_when_asked_for_and_the_answer_that_is_shown_is_right(name, language):
    question, tab = CARDS[name][-1].question, opened(name, language)
    assert (question_in(tab)["hint"], question_in(tab)["reply"]) == ("", "")
    assert question_in(tab.gesture("hint"))["hint"]
    assert_sound(question_in(tab)["hint"], tab.show())
    situation = tab.gesture("reveal").situation
    assert (question_in(tab)["done"], question_in(tab)["right"]) == (True, False)
    assert question.prediction or question.mark(situation.attempt.given, situation.state) == RIGHT


@pytest.mark.parametrize("lesson", [TOUR, *LESSONS], ids=lambda lesson: lesson.name)
def test_both_languages_have_the_same_cards_fields_and_numbers(lesson):
    def outline(language):
        return [
            (part, card, {field: set(Placeholders(text).get_identifiers()) for field, text in words.fields.items()})
            for part, cards in lesson_words(lesson.folder, language).items()
            for card, words in cards.items()
        ]

    names = [(part.name, card) for part in lesson.parts for card in [*(card.name for card in part.cards), FREE_PLAY]]
    assert [(part, card) for part, card, _fields in outline("en")] == names
    assert outline("zh") == outline("en")
    assert 4 * sum(bool(card.question) for part in lesson.parts for card in part.cards) >= len(names)


@pytest.mark.parametrize("name", CARDS)
def test_a_card_has_30_to_70_words_and_no_field_that_is_never_shown(name):
    question, fields = CARDS[name][-1].question, words_of(name).fields
    words = re.sub(r"\$\$.+?\$\$|\$.+?\$", "x", fields["words"], flags=re.DOTALL).replace("|", " ").split()
    assert 30 <= sum(word.strip("-") != "" for word in words) <= 70
    needed = {"words"}
    if question:
        needed |= {"ask", "hint", "answer"}
        needed |= {f"option {option}" for option in question.fields() if isinstance(question, Choice)}
        needed |= {f"reply {outcome}" for outcome in question.answers().keys() - {RIGHT} if not question.prediction}
    unforeseen = {f"reply {WRONG}"} if isinstance(question, Numbers | Pick | Goal) else set()
    assert needed <= fields.keys() <= needed | unforeseen | {"notes"}


@pytest.mark.parametrize(("lessons", "end"), [(LESSONS, "practice"), ([TOUR], LESSONS[0].name)])
def test_next_leads_through_every_card_and_ending_and_previous_leads_back(lessons, end):
    tab, visited = Tab(lessons[0].name, card="1"), []
    while tab.address["page"] != end:
        assert tab.answer["card"]["previous"] == (visited[-1] if visited else None)
        visited.append(tab.address)
        tab.go(**tab.answer["card"]["next"])
    expected = []
    for lesson in lessons:
        expected += [(lesson.name, part.name) for part in lesson.parts for _card in [*part.cards, FREE_PLAY]]
        expected.append(("course", lesson.name))
    assert [(address["page"], address["part"]) for address in visited] == expected


@pytest.mark.parametrize(
    ("address", "number"),
    [
        ({}, 1),
        ({"card": "3"}, 3),
        ({"card": "0"}, 1),
        ({"card": "many"}, 1),
        ({"card": "2", "embed": "true"}, 2),
        ({"card": "500"}, 9),
        *(({name: "1"}, 9) for name in ("step", "hide", "embed")),
    ],
)
def test_an_address_opens_the_card_that_it_names_and_a_released_one_opens_free_play(address, number):
    tab = PlainTab(Tab().send).go("lines", part="hand", **address)
    assert (tab.answer["card"]["number"], tab.answer["card"]["guided"]) == (number, number < 9)


def test_a_link_opens_free_play_and_a_cards_link_holds_no_answer():
    code = Tab("lines", part="hand").set(line=[1, 2, 3]).link()
    tab = PlainTab(Tab().send).go("lines", s=code)
    assert (tab.answer["card"]["guided"], tab.state["settings"]) == (False, {"line": [1, 2, 3]})
    assert checked(opened("lines/hand/formula", "zh"), ["5"]).link() == "?part=hand&card=2&lang=zh"


def test_a_second_miss_brings_the_hint_and_what_cannot_be_read_is_no_miss():
    tab = opened("lines/hand/formula")
    for nonsense in ([], [""], ["six"], ["1 2"], ["1e999"], ["nan"]):
        assert (bool(checked(tab, nonsense).notice), question_in(tab)["verdict"]) == (True, "")
    assert [bool(question_in(checked(tab, [miss]))["hint"]) for miss in ("1", "2")] == [False, True]
    assert question_in(tab.gesture("answer", words=["-28/2"]))["verdict"] == ""
    assert question_in(tab.gesture("check"))["right"]
    assert tab.do({"kind": "reset"}).state == opened("lines/hand/formula").state


def test_a_goals_answer_stands_only_while_the_goal_is_met():
    tab = checked(opened("lines/credit/threshold"), {"threshold": 3})
    assert [question_in(tab.set(threshold=value))["right"] for value in (4, 9, 2.5)] == [True, False, True]


def test_nothing_done_on_one_card_or_in_free_play_changes_another():
    tab = Tab("lines", part="hand").data("XOR").set(line=[0, 0, 1])
    tab.go("lines", part="hand", card="6").set(line=[9, 9, 9])
    assert tab.go("lines", part="hand", card="8").readings() == opened("lines/hand/better").readings()


def test_points_are_picked_and_arrows_are_dragged_in_the_picture():
    for name in ASKING:
        question, tab = CARDS[name][-1].question, opened(name)
        if isinstance(question, Pick):
            spots = [("pick", spot) for spot in question.points.X[[0, 0, *np.flatnonzero(question.right)]]]
        elif isinstance(question, Arrow):
            spots = [("guess", np.add(question.right, 0.3))]
        else:
            continue
        for gesture, spot in spots:
            tab.gesture(gesture, spot)
        assert "guess" in [layer.name for layer in layers_of(tab.show())]
        assert question_in(tab.gesture("check"))["right"] != question.prediction, name
