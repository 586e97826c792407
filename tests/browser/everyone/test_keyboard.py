"""Every card is finished by keyboard alone, and a plane is edited by it."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from lab.catalogue import BOARDS
from lab.questions import RIGHT, Goal, Numbers
from lab.views.controls import Control
from tests.browser.test_lectures import go_to, three_cards
from tests.sweeps import sampled
from tests.tab import Tab

PARTS = [(page.name, part.name) for page in BOARDS.values() for part in page.parts if part.cards]
GRIP = "[role=application]"
FOCUSED = "(selector) => document.activeElement.matches(selector)"


def press(lab, *keys):
    for key in keys:
        lab.page.keyboard.press(key)


def tab_to(lab, target, key="Tab"):
    """How many presses it took."""
    for count in range(80):
        if target.evaluate_all("(all) => all.includes(document.activeElement)"):
            return count
        press(lab, key)
    raise AssertionError(f"{key} does not reach {target}")


def reach(lab, target):
    """By Tab or by Shift+Tab, whichever way it lies."""
    is_before = target.first.evaluate("(target) => target.compareDocumentPosition(document.activeElement) & 4")
    tab_to(lab, target, "Shift+Tab" if is_before else "Tab")


def spot_of(grip):
    return np.array(re.findall(r"-?[\d.]+", grip.get_attribute("aria-label").replace("−", "-"))[-2:], float)


def steer(lab, grip, target):
    """Press the arrow that points to the target until that stops helping, and then again with Shift."""
    reach(lab, grip)
    for modifier in ("", "Shift+"):
        seen = [spot_of(grip).tolist()]
        while seen.count(seen[-1]) < 3 and np.abs(gap := target - seen[-1]).max() > 1e-6:
            axis = np.abs(gap).argmax()
            press(lab, modifier + (("ArrowLeft", "ArrowRight"), ("ArrowDown", "ArrowUp"))[axis][int(gap[axis] > 0)])
            lab.settle()
            seen.append(spot_of(grip).tolist())


def draw(lab, pad):
    """One stroke, which starts under the pen and goes along the axes."""
    reach(lab, lab.card.get_by_role("application", name=pad.label))
    press(lab, "Space")
    for move in np.diff(np.reshape(pad.value[:-2], (-1, 2)), axis=0) // 10:
        axis = np.abs(move).argmax()
        key = (("ArrowLeft", "ArrowRight"), ("ArrowUp", "ArrowDown"))[axis][int(move[axis] > 0)]
        press(lab, *[key] * abs(move[axis]))
    press(lab, "Space")


def set_control(lab, old, new):
    if new.kind == "pad":
        draw(lab, new)
        return
    if new.kind == "numbers":
        for name, value in zip(new.names, new.value, strict=True):
            reach(lab, lab.card.get_by_role("spinbutton", name=name, exact=True))
            lab.page.keyboard.type(str(value))
        return
    reach(lab, lab.card.get_by_role({"slider": "slider", "select": "combobox"}[new.kind], name=new.label, exact=True))
    steps = list(new.options).index(new.value) - list(old.options).index(old.value)
    press(lab, *["ArrowRight" if steps > 0 else "ArrowLeft"] * abs(steps))


def grips_of(show):
    layers = [layer for panel in show.panels for layer in panel.layers]
    return [spot for layer in layers for spot in layer.handles.values() if spot.ndim == 1]


def reach_goal(lab, tab, goal):
    """Bring the handles, the picks or the controls to where the right answer has them."""
    before, after = tab.show(), tab.set(**goal.right).show()
    if grips_of(before):
        grips = lab.board.locator(GRIP).all()[-len(grips_of(before)) :]
        for grip, target in zip(grips, grips_of(after), strict=True):
            # A handle that turns the line stays on a circle, so half a turn goes by way of a quarter.
            middle, half = (spot_of(grip) + target) / 2, (spot_of(grip) - target) / 2
            if np.abs(half).max() > 0.01 and np.allclose(middle, spot_of(grips[0]), atol=0.01):
                steer(lab, grip, middle + half[::-1] * [1, -1])
            steer(lab, grip, target)
    elif "picks" in goal.right:
        reach(lab, cursor := lab.board.locator(GRIP))
        for point in goal.right["picks"]:
            for _ in range(len(tab.situation.points.y)):
                if not cursor.get_attribute("aria-label").startswith(f"Point {point} "):
                    press(lab, "ArrowRight")
                    lab.settle()
            press(lab, "Enter")
            lab.settle()
    else:
        for old, new in zip(before.controls, after.controls, strict=True):
            if isinstance(new, Control) and old.value != new.value:
                set_control(lab, old, new)


def fill_in(lab, question):
    given, fields = question.answers()[RIGHT], lab.card.locator("[name=answer]")
    if isinstance(question, Numbers):
        for field, text in zip(fields.all(), given, strict=True):
            tab_to(lab, field)
            lab.page.keyboard.type(text)
    elif question.FORM in ("one", "point"):
        tab_to(lab, fields)
        press(lab, "Space", *["ArrowDown"] * list(question.fields()).index(given[0]))
    else:
        for name in given:
            tab_to(lab, fields.and_(lab.card.locator(f"[value='{name}']")))
            press(lab, "Space")


def finish(lab, tab):
    """Answer the card that has just taken the focus, and go on to the next."""
    situation = tab.situation
    question = (situation.place.lesson_card or situation.state).question
    if question:
        assert tab_to(lab, lab.card.locator(".question :is(input, button), .controls *")) <= 2, tab.address
        if isinstance(question, Goal):
            reach_goal(lab, tab, question)
        else:
            fill_in(lab, question)
        if not lab.frame.evaluate(FOCUSED, f"{GRIP}[aria-description*=checks]"):
            reach(lab, lab.button("Check"))
        press(lab, "Enter")
        expect(lab.button("Check"), f"{tab.address} is not finished").to_be_hidden()
        if not question.prediction:
            expect(lab.frame.get_by_test_id("reply")).not_to_have_class(re.compile("missed"))
        lab.frame.wait_for_function(FOCUSED, arg=".board, .board :not(:disabled)")
    if lab.button("Next").count() and lab.button("Next").is_enabled():  # A set ends in Finish.
        reach(lab, lab.button("Next"))
        press(lab, "Enter")


def go_through(lab, page, part, count):
    """It starts on the second card, so as to come to the first by a key."""
    reach(lab, lab.button("Previous"))
    press(lab, "Enter")
    for number in range(1, count + 1):
        lab.wait_for_card(number)
        lab.frame.wait_for_function(FOCUSED, arg="[data-testid=card] :not(button)")
        finish(lab, Tab(page, part=part, card=str(number)))


@pytest.mark.parametrize(("page", "part"), sampled(PARTS, every=16))
def test_each_card_of_a_part_is_finished_by_keyboard(lab_at, page, part):
    go_through(lab_at(page, part, 2), page, part, len(BOARDS[page].part(part).cards))


@pytest.mark.sweeps
def test_a_practice_set_is_finished_by_keyboard(open_lab):
    lab = open_lab("practice?card=2")
    go_through(lab, "practice", "", len(Tab("practice").answer["card"]["marks"]))


@pytest.mark.sweeps
def test_a_lectures_line_is_drawn_by_keyboard(open_lab):
    lab = open_lab()
    three_cards(lab)
    go_to(lab, 2)
    reach(lab, lab.button("Answer in the picture"))
    press(lab, "Enter")
    for end, target in zip(lab.board.locator(GRIP).all(), [(-2, 3), (2.5, -1.5)], strict=True):
        steer(lab, end, np.array(target))
        assert spot_of(end).tolist() == list(target)
    press(lab, "Enter")
    expect(lab.frame.get_by_test_id("reply")).to_contain_text("Right")


def test_the_focus_follows_next_into_another_lesson(lab_at):
    lab = lab_at("lines", BOARDS["lines"].parts[-1].name, "free")
    reach(lab, lab.button("Next"))
    press(lab, "Enter")
    for heading in ("What you have learnt", Tab("distance", card="1").answer["card"]["title"]):
        expect(lab.frame.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
        expect(lab.card.get_by_role("heading", name=heading)).to_be_focused()
        reach(lab, lab.button("Next"))
        press(lab, "Enter")


def test_the_cursor_places_moves_and_erases_a_point(lab):
    cursor = lab.frame.get_by_test_id("plane").locator(GRIP)
    reach(lab, cursor)
    expect(cursor).to_have_css("outline-style", "solid")
    press(lab, "ArrowRight", "ArrowRight", "ArrowUp", "Enter")
    lab.wait(points=13)
    press(lab, "Enter", "ArrowUp", "Shift+ArrowLeft", "Enter", "Shift+N", "n")
    expect(cursor).to_have_accessible_name("Point 13 (0.95, 1)")
    press(lab, "Control+z")
    expect(cursor).to_have_accessible_name("Cursor (0.95, 1)")
    lab.button("Erase").press("Enter")
    reach(lab, cursor)
    press(lab, "n", "Enter")
    lab.wait(points=12)


def test_the_focus_stays_on_the_board_when_its_button_goes(lab):
    lab.click(4, 4.5)
    lab.button("Undo").press("Enter")
    expect(lab.button("Undo")).to_be_disabled()
    lab.frame.wait_for_function(FOCUSED, arg=".board :not(:disabled)")
