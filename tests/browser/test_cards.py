"""Cards in the browser. `tests/app/test_cards.py` plays each one's question through the engine."""

from playwright.sync_api import expect

from lab.views.prose import teachers_markdown
from tests.browser.test_screens import phone

TEX = r"""$$\begin{aligned} a &= b \\ a+a+a &= b+b \end{aligned}$$

$\textbf{bold} \phantom{p} \cancel{c} \boxed{d}$"""


def reply(lab):
    return lab.frame.get_by_test_id("reply")


def keys(lab, *names):
    for name in names:
        lab.page.keyboard.press(name)


def test_a_newcomer_answers_the_first_card_and_keeps_their_progress(open_lab):
    lab = open_lab("lines")
    lab.wait_for_card(1)
    lab.press("Check")
    expect(reply(lab)).to_contain_text("the wrong way round")
    lab.drag((1.56, 4.44), (4.5, 1.5))
    lab.settle()
    lab.drag((7, 7), (7, 9.5))  # The line is held anywhere along it.
    expect(lab.frame.locator(".readouts dd")).not_to_have_text("0")
    lab.settle()
    lab.drag((5, 7.5), (5, 5))
    expect(lab.frame.locator(".readouts dd")).to_have_text("0")
    lab.press("Check")
    expect(reply(lab)).to_contain_text("Right.")
    lab.press("Next")
    lab.wait_for_card(2)
    assert "card" not in lab.page.url
    lab.page.reload()
    lab.wait_for_card(2)
    dots = lab.frame.locator(".dots button")
    assert [dot.get_attribute("class") for dot in dots.all()[:3]] == ["right", "seen", ""]
    lab.page.once("dialog", lambda question: question.accept())
    lab.press("Forget my progress")
    lab.wait_for_card(1)
    expect(lab.frame.locator(".readouts dd")).to_have_text("10")
    assert [dot.get_attribute("class") for dot in dots.all()[:3]] == ["seen", "", ""]


def test_what_is_typed_outlives_a_reload_and_a_wrong_answer_is_drawn(lab_at):
    lab = lab_at("update", "book", 2)
    lab.wait(step=1, held="true")
    for name, value in zip(("w₁", "w₂", "b"), "330", strict=True):
        lab.frame.get_by_label(name, exact=True).fill(value)
    lab.settle()
    lab.page.reload()
    lab.press("Check")
    expect(reply(lab)).to_contain_text("changes too")
    expect(lab.board).to_contain_text("your answer")
    lab.frame.get_by_label("b", exact=True).fill("1")
    keys(lab, "Enter")
    expect(reply(lab)).to_contain_text("Right.")
    lab.wait(step=1, held="false")


def test_a_prediction_stays_on_show_and_a_term_lights_its_mark(lab_at):
    lab = lab_at("lines", "hand", 7)
    expect(lab.button("Play")).to_be_hidden()
    lab.frame.get_by_label("It will turn.").check()
    lab.press("Check")
    expect(lab.frame.locator("[data-tags*='what happened']")).to_contain_text("green beans")
    expect(lab.frame.locator("[data-tags='your guess']")).to_contain_text("turn")
    bright = "({data}) => data.filter((trace) => (trace.opacity ?? 1) === 1).length"
    lab.card.locator("[data-layer=line]").focus()
    lab.frame.wait_for_function(f"({bright})(document.querySelector('.stage .canvas')) === 1")


def test_a_drag_in_either_space_moves_the_other_and_pointing_lights_a_half_plane(lab_at):
    lab = lab_at("update", "weights", 4)
    lab.drag((5, -3), (3, 4))
    expect(lab.story).to_contain_text("w = (3, 4). Mistakes: 0.")
    lab.drag((3, 4), (-2, 5), space="weights")
    expect(lab.story).to_contain_text("w = (−2, 5). Mistakes: 1.")
    lab.page.mouse.move(*lab.pixel(4, -1))
    lit = "data.some((trace) => trace.fill && trace.line?.width === 2.5 && trace.x.length > 1)"
    lab.frame.wait_for_function(f"document.querySelector('.weights .canvas').{lit}")
    assert lab.frame.get_by_test_id("plane").bounding_box()["width"] >= 400


def test_the_playground_asks_holds_and_shows_weight_space(example):
    example.press("Ask")
    example.click(2, 0.5)
    expect(example.story).to_contain_text("so it is called green")
    example.wait(points=3)
    example.tick("Hold on each mistake")
    example.press("Start", "Step")
    example.wait(step=1, held="true")
    expect(example.frame.locator(".details .pseudocode [aria-current]")).to_contain_text("Find a mistake")
    example.load("Through the origin")
    example.weight_space()
    example.frame.get_by_role("checkbox", name="passes through the origin").check()
    expect(example.frame.get_by_test_id("weights")).to_be_visible()
    example.settle()
    example.drag((0, 0), (3, 4), space="weights")
    example.wait(steps=0, points=4)


def test_on_a_phone_the_picture_and_the_reply_are_in_view_together(open_lab):
    lab = open_lab("convergence?card=12", **phone(390, 664))
    lab.frame.get_by_role("textbox").fill("13")
    lab.press("Check")
    for part in (reply(lab), lab.frame.get_by_test_id("weights"), lab.button("Next")):
        expect(part).to_be_in_viewport(ratio=1)
    picture, words = (part.bounding_box() for part in (lab.frame.locator(".stage"), reply(lab)))
    assert picture["y"] + picture["height"] <= words["y"]


def test_alignment_weight_phantoms_and_marks_are_drawn(lab_at):
    words = lab_at("update", "weights", 4).board.locator(".words").first
    words.evaluate("(words, html) => { words.innerHTML = html; }", teachers_markdown(TEX))

    def style(selector, name):
        return words.locator(selector).first.evaluate("(element, name) => getComputedStyle(element)[name]", name)

    signs = [sign.bounding_box() for sign in words.locator("mo", has_text="=").all()]
    terms = [cell.locator("mi").last.bounding_box() for cell in words.locator("mtd:first-child").all()]
    assert abs(signs[0]["x"] - signs[1]["x"]) < 1 < signs[1]["y"] - signs[0]["y"]
    assert abs(terms[0]["x"] - terms[1]["x"]) < 1
    assert (style("mtext", "fontWeight"), style("mphantom mi", "visibility")) == ("700", "hidden")
    assert "linear-gradient" in style("[data-marks*=strike]", "backgroundImage")
    assert style("[data-marks=box]", "borderLeftStyle") == "solid"
