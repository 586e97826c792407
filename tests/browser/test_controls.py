"""Every control of every card and page is worked in a browser, and must change the state or the picture."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from lab.catalogue import LESSONS
from lab.state import presets
from tests.browser.test_screens import FAULTS
from tests.sweeps import sampled
from tests.tab import Tab

WORK = (Path(__file__).parent / "support/controls.js").read_text(encoding="utf-8").rstrip(";\n")
DRAWN = "(board) => JSON.stringify([...board.querySelectorAll('.stage .canvas')].map(({data}) => data))"
TYPED = {
    "Share held out for testing": "0.25",
    "Starting line: w, then b": "1, 2, 3",
    "Starting degree-2 boundary: w, then b": "1, 2, 3, 4, 5, 6",
    "Folds for validation": "3",
    "Points to correct first": "2",
    "A new point to classify": "1, 2",
    "Type a message": "win a free lunch",
    "One a line: a label, a comma, and the message": "spam, win now\nham, see you\nspam, win cash\nham, see me",
    "Paste what your program printed": "3 3 1",
}
# These leave the board, and have tests of their own. Reset is pressed after each of the others.
LEAVING = ["To playground", "Open file", "Forget my progress", "Download CSV", "Starter .py", "Reset"]
LEAVING += ["Keep a backup file", "Compare the algorithms side by side", "Take the 15-minute tour"]
LEAVING += ["Try more than two classes"]
# One menu offers the same data sets everywhere. The playground tries them all.
SOME_SETS = [name for name in presets.NAMES if name != "Wide gap"]
PAGES = [("check", ""), ("", ""), ("compare", "abreast"), ("compare", "experiment"), ("practice", "challenges")]
# It does nothing while λ is 0. `web/tests/board/lessons.test.ts` holds the book's fractions with it.
IDLE = ["Smooth the prior too"]


def declared(controls):
    """The names by which a person finds each of the engine's controls."""
    for control in controls:
        if control["kind"] == "menu":
            yield from declared(each for row in control["rows"] for each in row)
        elif control["kind"] in ("choice", "gallery", "radio", "checks", "numbers"):
            yield from control["names"]
        elif control["enabled"] and control["kind"] not in ("note", "chip", "progress", "file", "pad"):
            yield control["label"]


def work_controls(lab, tab, skipped=(*SOME_SETS, *IDLE)):
    names = set(declared([*tab.answer["tools"], *tab.answer["show"]["controls"]]))
    found = lab.board.evaluate(WORK, {"typed": TYPED, "skipped": [*LEAVING, *skipped]})
    missed = names - {key.partition("/")[2] for key in found["worked"]} - {"Reset"}
    return [*found["faults"], *(f"{name}: not found" for name in missed)]


def drag_handles(lab, tab):
    for panel in tab.show().panels:
        for name, spot in {name: spot for layer in panel.layers for name, spot in layer.handles.items()}.items():
            if spot.ndim > 1:
                continue
            before, (x, y) = lab.board.evaluate(DRAWN), lab.pixel(*spot, panel.kind)
            lab.page.mouse.move(x, y)
            lab.page.mouse.down()
            lab.page.mouse.move(x - 45, y + 35)
            lab.page.mouse.up()
            lab.settle()
            assert lab.rare("Reset").is_enabled(), (tab.activity, name)
            assert lab.board.evaluate(DRAWN) != before, (tab.activity, name)
            press(lab, "Reset")


def press(lab, name):
    lab.board.locator(f'button[aria-label="{name}"], button:text-is("{name}")').dispatch_event("click")
    lab.settle()


def answer_question(lab, tab, again="Reset"):
    """The hint shows and fits, the right answer passes, and Show answer gives it."""
    form, solved = lab.board.locator("form.question"), tab.gesture("reveal").answer["card"]["question"]
    press(lab, "Hint")
    assert lab.frame.get_by_test_id("hint").is_visible(), tab.activity
    assert lab.board.evaluate(FAULTS, True) == [], tab.activity
    given = solved["given"] or [solved["truth"] or "1"]  # Any prediction will do.
    if solved["form"]:
        for place, value in enumerate(given):
            if solved["form"] == "blanks":
                form.locator("input").nth(place).fill(value)
            else:
                form.locator(f'input[value="{value}"]').dispatch_event("click")
        press(lab, "Check")
        expect(form.locator(".bar")).to_be_hidden()
        assert solved["prediction"] or "Right" in form.get_by_test_id("reply").inner_text(), tab.activity
        press(lab, again)
    press(lab, "Show answer")
    expect(form.locator(".bar")).to_be_hidden()


@pytest.mark.parametrize("lesson", sampled([*LESSONS[1:], LESSONS[0]], 8), ids=lambda lesson: lesson.name)
def test_every_control_of_every_card_works_and_the_card_fits_a_projector(lab_at, lesson):
    lab, faults = lab_at(), {}
    lab.click(4, 4.5)  # so that "Use my points" has something to bring
    lab.turn_to(lesson.name, lesson.parts[0].name)
    for part in lesson.parts:
        for number, card in enumerate([*part.cards, None], 1):
            lab.wait(part=part.name)
            lab.wait_for_card(number)
            tab = Tab(lesson.name, part=part.name, card=str(number))
            faults[tab.activity] = [*lab.board.evaluate(FAULTS, True), *work_controls(lab, tab)]
            drag_handles(lab, tab)
            if card and card.question:
                answer_question(lab, tab)
            lab.button("Next").dispatch_event("click")
    assert {card: found for card, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    ("page", "part"),
    sampled(PAGES, 4),
)
def test_every_control_of_a_page_works(lab_at, page, part):
    lab = lab_at(page, part)
    assert work_controls(lab, Tab(page, part=part), SOME_SETS if page else []) == []


def test_every_field_and_tool_of_a_lectures_card_works(lab):
    lab.press("Start", "Add to lecture", "End", "Add to lecture", "Go to the lecture")
    lab.wait_for_card(2)
    lab.board.locator(".outline li button").first.click()
    lab.board.get_by_label("Question", exact=True).select_option("A choice of my own")
    lab.board.get_by_label("Options, one to a line").fill("Yes\nNo")
    lab.board.focus()
    typed = dict.fromkeys(lab.board.locator("label:has(textarea) > span").all_text_contents(), "Mine")
    typed |= {"To step": "3", "What the image shows, for those who cannot see it": "A bean"}
    found = lab.board.evaluate(WORK, {"typed": typed, "skipped": LEAVING})
    assert found["faults"] == []
    worked = {key.partition("/")[2] for key in found["worked"]}
    assert {"Title", "From step", "No picture", "Right answer", "Move down", "Remove the card"} <= worked


@pytest.mark.sweeps
def test_every_question_of_a_practice_set_can_be_answered(open_lab):
    lab = open_lab("practice?set=3")
    for number in range(1, 13):
        lab.wait_for_card(number)
        press(lab, "Show answer")
        expect(lab.frame.get_by_test_id("reply")).to_be_visible()
        press(lab, "Do it again")
        answer_question(lab, Tab("practice", set="3", card=str(number)), "Do it again")
        lab.button("Next" if number < 12 else "Finish").dispatch_event("click")
