"""What the Course page is told of the lessons."""

import json
from dataclasses import replace

import pytest

from lab.catalogue import LESSONS, MENU, PAGES, TOUR
from lab.course.outline import minutes
from lab.locale import LANGUAGES
from tests.tab import Tab


def outlines(language="en"):
    course = Tab(language=language).ask("view", address={"page": "course"})["page"]["course"]
    return [course["tour"], *course["lessons"]]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_term_leads_to_a_card_that_answers_to_it_and_each_lesson_has_its_own_cover(language):
    lessons = outlines(language)
    for lesson in lessons:
        for term, address in lesson["terms"].items():
            (card,) = (card for card in lesson["cards"] if card["address"] == address)
            assert Tab(language=language, **address).answer["card"]["title"] == card["title"]
            assert term.casefold() in map(str.casefold, card["terms"])
    covers = {json.dumps(lesson["cover"]) for lesson in lessons}
    assert (len(covers), any("nan" in cover for cover in covers)) == (1 + len(LESSONS), False)


@pytest.mark.parametrize(
    ("language", "term", "key"),
    [
        ("en", "SVM", "margin/street/form-3"),
        ("en", "Gram matrix", "update/dual/gram"),
        ("en", "对偶形式", "update/dual/products"),
        ("zh", "logistic regression", "margin/confidence/logistic"),
        ("zh", "过拟合", "curves/kernels/overfit"),
    ],
)
def test_a_card_answers_to_the_terms_that_it_introduces_in_either_language(language, term, key):
    cards = {card["key"]: card for lesson in outlines(language) for card in lesson["cards"]}
    assert term.casefold() in map(str.casefold, [*cards[key]["terms"], *cards[key]["translations"]])


def test_a_lessons_length_follows_its_words_and_questions(tmp_path):
    def length(cards, question=""):
        folder = tmp_path / f"{cards} {bool(question)}"
        folder.mkdir()
        text = "".join(f"## c{number}: A title\n{'word ' * 50}\n{question}\n" for number in range(cards))
        (folder / "en.md").write_text(f"# part\n{text}")
        return minutes(replace(TOUR, folder=folder))

    assert (length(1), length(30), length(60), length(60, "- ask: Why?")) == (5, 10, 20, 35)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lesson", [TOUR, *LESSONS], ids=lambda lesson: lesson.name)
def test_a_lesson_ends_with_what_was_learnt(lesson, language):
    words = Tab("course", language, part=lesson.name).answer["card"]["words"]
    assert words.count("<li>") == len(lesson.learnt) >= 3
    assert (lesson.learnt[0] in words) == (language == "en")


def test_every_page_is_in_the_menu_or_on_the_course_page():
    in_menu = [page.name for pages in MENU.values() for page in pages]
    assert sorted([*in_menu, *(lesson["name"] for lesson in outlines())]) == sorted(PAGES)
