"""Work outlives reloads, restarts, bad networks and the browser's Back."""

import numpy as np
import pytest
from playwright.sync_api import expect

from scripts.driving import Lab
from simulator.exercises import exercise
from tests.course import course_file
from tests.tab import Tab


def open_course_file(lab, name):
    lab.open(name, course_file(name).read_bytes())


def large_table(rows=30_000, features=8):
    X = np.random.RandomState(0).randint(-99, 100, (rows, features))
    return "\n".join(",".join(map(str, [*x, 1 if x.sum() > 0 else -1])) for x in X).encode()


def cell(lab, name):
    return lab.frame.get_by_label(name, exact=True)


def assert_pressed(lab, name):
    expect(lab.button(name)).to_have_attribute("aria-pressed", "true")


def test_the_same_run_is_at_the_same_step_after_a_restart_and_a_lesson(far_lab, network):
    lab = far_lab
    open_course_file(lab, "hw1_15_train.dat")
    with lab.menu("Settings") as menu:
        menu.get_by_label("First: start again").check()
    lab.wait(points=400, steps=60)
    lab.frame.get_by_label("Position in the run").fill("17")
    lab.wait(step=17)
    story = lab.story.text_content()
    network.restart()
    lab.press("Pocket")
    expect(lab.frame.locator(".readouts")).to_contain_text("Pocket")
    lab.press("Undo")
    lab.visit("4.")
    lab.wait(part="proof")
    lab.free_play()
    lab.wait(part="proof", points=3)
    lab.visit("Playground")
    lab.wait(points=400, steps=60, step=17)
    assert lab.story.text_content() == story


@pytest.mark.sweeps
def test_what_is_done_offline_arrives_in_order_and_can_be_undone_even_over_a_reload(far_lab, network):
    lab = far_lab
    lab.set("Budget of updates", 77)
    lab.settle()
    network.go_offline()
    lab.paste("1, 4, 1\n2, 4, 1")
    lab.paste("3, 4, 1")
    lab.click(4, 4.5)
    lab.click(-4, 4.5)
    lab.press("Undo")
    network.restart()
    network.mend()
    lab.page.reload()
    lab.wait(points=16)
    expect(cell(lab, "Point 15, x⁽¹⁾")).to_have_value("3")
    lab.press("Redo")
    lab.wait(points=17)
    lab.press("Undo", "Undo", "Undo")
    lab.wait(points=14)
    expect(cell(lab, "Budget of updates")).to_have_value("77")


@pytest.mark.sweeps
def test_noise_is_added_once_though_its_request_stalls_and_is_repeated(new_page, network):
    page, sent = new_page(), []
    with page.expect_websocket() as socket:
        page.goto(network.url + "pocket?card=99")
    lab = Lab(page)
    lab.settle()
    socket.value.on("framesent", lambda frame: sent.append(b'"noise"' in frame))
    network.flowing.clear()
    lab.press("Add noise")
    lab.slide("Budget of updates", 20)
    while sum(sent) < 2:
        socket.value.wait_for_event("framesent")
    network.mend()
    lab.wait(steps=20)
    lab.press("End")
    expect(lab.frame.locator(".readouts dd")).to_have_text(
        Tab("pocket").gesture("noise").set(budget=20).readings()["readouts"]
    )


@pytest.mark.sweeps
def test_back_goes_to_the_part_before_and_never_applies_a_link_again(open_lab):
    lab = open_lab(f"?s={Tab().data('Wide gap').link()}&step=1")
    assert "?" not in lab.page.url
    lab.click(4, 4.5)
    lab.choose("Pocket")
    lab.visit("Compare")
    lab.choose("Experiment")
    for part in ("abreast", ""):
        lab.page.go_back()
        lab.wait(part=part, points=21)
    assert_pressed(lab, "Pocket")
    lab.page.go_back()
    lab.page.go_forward()
    Lab(lab.page).wait(points=21)


def test_a_reload_keeps_the_step_the_switches_and_redo(lab):
    lab.choose("Max-margin")
    lab.click(4, 4.5)
    lab.press("Undo", "View", "mistakes", "View")
    lab.settle()
    for name in ("Whole numbers", "Hide the future"):
        lab.tick(name)
    lab.press("Step", "Step")
    lab.page.reload()
    lab.wait(points=12, step=2)
    assert_pressed(lab, "Max-margin")
    lab.press("View")
    expect(lab.button("mistakes")).to_have_attribute("aria-pressed", "false")
    for name in ("Whole numbers", "Hide the future"):
        expect(lab.frame.get_by_label(name)).to_be_checked()
    lab.press("Redo")
    lab.wait(points=13)


@pytest.mark.sweeps
def test_each_set_keeps_its_score_in_any_tab_until_it_is_forgotten(open_lab):
    lab, scored = open_lab("practice?set=7&size=8"), ["1 of 8", "right", "1"]
    readouts, link = lab.frame.locator(".readouts dd"), lab.link()
    lab.press("Close")
    lab.click(*exercise(0, 7).X[exercise(0, 7).row])
    lab.press("Check")
    expect(readouts).to_have_text(scored)
    bookmark = lab.page.url
    lab.press("Make an assignment")
    for number in ("-1", "8"):
        lab.board.get_by_label("Set number").fill(number)
        lab.page.keyboard.press("Enter")
        expect(lab.board.get_by_label("Set number")).to_have_value("7" if number == "-1" else "8")
    lab.press("Close")
    expect(readouts).to_have_text(["1 of 8", "—", "0"])
    lab.click(*exercise(0, 8).X[exercise(0, 8).row])
    lab.press("Check")
    lab.page.goto(link)
    expect(readouts).to_have_text(scored)
    other = lab.page.context.new_page()
    other.goto(bookmark)
    expect(other.locator(".readouts dd")).to_have_text(scored)
    other.close()
    lab.page.once("dialog", lambda question: question.accept())
    lab.press("Forget my work")
    expect(readouts).to_have_text(["1 of 12", "—", "0"])
    lab.page.goto(bookmark)
    expect(readouts).to_have_text(["1 of 8", "—", "0"])


@pytest.mark.sweeps
def test_a_page_that_is_chosen_while_requests_are_on_their_way_is_reached(far_lab, network):
    lab = far_lab
    for place, (name, part) in enumerate([("Compare", "abreast"), ("Playground", "")] * 3):
        network.stall(0.8)
        lab.paste(f"{place}, 4.5")
        lab.visit(name)
        lab.paste(f"{place}, -4.5")
        lab.wait(part=part, points=14 + 2 * place)


def test_the_board_survives_a_request_that_arrives_together_with_a_change_of_page(far_lab, network):
    for page, part in [("compare", "abreast"), ("", "")] * 4:
        network.stall(0.1)
        far_lab.turn_to(page, part)
    expect(far_lab.board).to_be_visible()
    expect(far_lab.page.get_by_test_id("stMain").get_by_test_id("stElementContainer")).to_have_count(1)
