from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from scripts.driving import Lab
from tests.tab import Tab

NUMBERS = ".readouts dd:not(.meaning)"
# Every mark in a chart, as it is and then after Plotly has drawn it all again from its data.
BEFORE_AND_AFTER = """async (canvas) => {
  const marks = () => [...canvas.querySelectorAll(".scatterlayer :is(path, text)")]
    .map((mark) => ["d", "transform", "x", "y"].map((name) => mark.getAttribute(name)).join() + mark.style.stroke)
    .filter((mark) => !mark.startsWith("M0,0Z") && !mark.startsWith(",,,")).sort();
  const order = () => [...canvas.querySelectorAll(".scatterlayer > .trace")].map((g) => g.__data__[0].trace.index);
  const before = [...marks(), ...order()];
  await Plotly.redraw(canvas);
  return [before, [...marks(), ...order()]];
}"""


@pytest.mark.sweeps
def test_playing_sends_nothing_to_the_server(new_page, server):
    page, sent = new_page(), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.goto(server.url)
    lab = Lab(page)
    lab.load("XOR")
    lab.wait(step=1000)
    lab.press("Start")
    lab.wait(step=0)  # The whole run is here by now.
    lab.settle()
    sent.clear()
    lab.speed("1000")
    lab.press("Start")
    lab.wait(step=0)
    lab.press("Play")
    lab.wait(step=1000)
    assert not sent


def test_an_update_shows_its_point_before_its_move(new_page, server):
    page = new_page()
    page.clock.install()
    page.goto(server.url)
    lab = Lab(page)
    lab.load("Li Hang, example 2.1")
    lab.wait(points=3)
    lab.show_arithmetic()
    lab.press("Start")
    lab.wait(step=0)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    lab.press("Step")
    page.clock.run_for(100)
    expect(lab.story.locator(".sum")).to_have_css("opacity", "0")
    expect(lab.frame.locator(NUMBERS)).to_have_text(["1 of 7", "3", "0"])
    page.clock.run_for(1500)
    expect(lab.story.locator(".sum")).to_have_css("opacity", "1")
    expect(lab.frame.locator(NUMBERS)).to_have_text(["1 of 7", "1", "7"])


def test_the_curve_the_table_and_the_scrubber_jump(example):
    curve = example.frame.get_by_test_id("curve")
    curve.click(position={"x": curve.bounding_box()["width"] * 4 / 7, "y": 20})
    example.wait(step=4)
    expect(example.story).to_contain_text("w = 0, so there is no line")
    example.frame.get_by_test_id("steps").locator("tbody tr").nth(2).click()
    example.wait(step=2)
    example.frame.get_by_label("Position in the run").fill("6")
    example.wait(step=6)


def test_hiding_the_future_hides_the_total_the_rest_and_the_ending(example):
    example.tick("Hide the future")
    example.press("Step", "Step")
    expect(example.frame.locator(NUMBERS)).to_have_text(["2", "1", "4"])
    expect(example.frame.get_by_test_id("steps").locator("tbody tr")).to_have_count(3)
    expect(example.frame.get_by_label("Position in the run")).to_have_attribute("max", "2")
    expect(example.verdict).to_be_hidden()
    assert example.frame.locator(".curves .canvas").evaluate("({data}) => data[0].y") == [0, 7, 4]


@pytest.mark.parametrize("algorithm", ["PLA", "Pocket", "Max-margin"])
def test_moving_traces_gives_the_picture_of_a_full_draw(lab, algorithm):
    lab.choose(algorithm)
    expect(lab.frame.locator(".readouts")).to_contain_text({"PLA": "Loss", "Pocket": "Pocket"}.get(algorithm, "Upper"))
    for step in (0, 1, 3, 0, 4):
        lab.frame.get_by_label("Position in the run").fill(str(step))
        lab.wait(step=step)
        lab.settle()
        before, after = lab.frame.locator(".stage .canvas").evaluate(BEFORE_AND_AFTER)
        assert before == after != []


@pytest.mark.parametrize(
    ("place", "choices"),
    [((), ["Max-margin", "Pocket", "PLA"]), (("margin", "jiggle"), ["Confidence", "Widest street", "Jiggle"])],
)
def test_other_traces_on_the_same_axes_give_the_picture_of_a_full_draw(lab_at, place, choices):
    lab = lab_at(*place)
    for name in choices:
        lab.choose(name)
        lab.settle()
        plane = lab.frame.locator(".stage")
        # The browser paints only what has changed, which leaves a few smoothed edges a shade apart.
        plane.evaluate("(stage) => { stage.hidden = true; stage.offsetWidth; stage.hidden = false; }")
        quick = plane.screenshot()
        lab.frame.locator(".stage .canvas").evaluate("(canvas) => Plotly.redraw(canvas)")
        assert plane.screenshot() == quick, name


def test_moving_traces_leaves_unmoved_rings_in_front_of_the_street(lab_at):
    lab = lab_at("margin", "soft", "free")
    lab.frame.get_by_label("Position in the run").fill("4")
    lab.wait(step=4)
    before, after = lab.frame.locator(".stage .canvas").evaluate(BEFORE_AND_AFTER)
    assert before == after != []


def test_a_joined_crowd_looks_like_a_full_draw_after_an_edit(lab):
    def picture():
        return np.asarray(Image.open(BytesIO(canvas.screenshot())), int)

    with lab.menu("Data"):
        lab.choose("Overlapping clouds")
        lab.slide("Number of points", 500)
    lab.wait(points=500)
    lab.press("Red")
    lab.page.mouse.click(*lab.pixel(-4.6, 4.6))
    lab.wait(points=501)
    lab.page.mouse.move(0, 0)
    lab.settle()
    canvas = lab.frame.locator(".stage .canvas")
    assert canvas.locator(".crowd").count() == 2
    joined, paths = picture(), canvas.locator(".point").count()
    canvas.evaluate("(canvas) => Plotly.redraw(canvas)")
    assert paths < 250 < canvas.locator(".point").count()
    assert np.abs(picture() - joined).max() < 64  # Edges are smoothed a little differently.


def test_a_crowd_of_rings_stands_where_a_full_draw_puts_them_and_can_thin_out_again(lab):
    centres = r"""(canvas) => {
      const trace = canvas.data.findIndex(({ marker }) => marker?.symbol === "circle-open");
      const rings = [...canvas.querySelectorAll(".scatterlayer > .trace")[trace].querySelectorAll(".point")];
      const places = rings.map((ring) => ring.getAttribute("transform") ?? ring.getAttribute("d"));
      return [rings.length, [...new Set(places.join().match(/(?<=M|translate\()[-\d.]+,[-\d.]+/g))].sort()];
    }"""
    with lab.menu("Data"):
        lab.choose("Wide gap")
        lab.slide("Number of points", 200)
    lab.set("Starting line: w, then b", "0, 0, 1")  # Every green point is then a mistake.
    lab.settle()
    canvas, elements = lab.frame.locator(".stage .canvas"), []
    last = int(lab.board.get_attribute("data-steps"))
    for step in (0, last, last - 1):
        for visited in (0, 1, step):
            lab.frame.get_by_label("Position in the run").fill(str(visited))
            lab.settle()
        count, places = canvas.evaluate(centres)
        canvas.evaluate("(canvas) => Plotly.redraw(canvas)")
        assert canvas.evaluate(centres)[1] == places
        elements.append((count, len(places)))
    assert elements[:2] == [(1, 100), (0, 0)]


def test_a_label_that_was_blank_is_drawn_once_it_has_words(open_lab):
    tab = Tab().open(b"".join(b"spam\twin cash s%d\nham\tsee you h%d\n" % (n, n) for n in range(12)), "messages.tsv")
    lab = open_lab(f"?s={tab.link(step=0)}")
    labels = lab.board.locator(".stage .textpoint text")
    lab.press("Step")
    expect(labels).to_have_text(["cash 1", "s0 1", "win 1"])
    lab.press("End")
    expect(labels).to_have_text(["cash 1", "s0 1", "win 1", "h0 −1", "see −1", "you −1"])
