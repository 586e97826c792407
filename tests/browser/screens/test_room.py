"""What matters most of a run is in sight on a small screen, with no scrolling."""

from playwright.sync_api import expect


def test_on_a_phone_the_verdict_stands_clear_of_the_pinned_bar(lab):
    lab.page.set_viewport_size({"width": 390, "height": 664})
    for algorithm in ("PLA", "Pocket"):
        lab.choose(algorithm)
        lab.go_to_end()
        expect(lab.verdict).to_be_visible()
        verdict, bar = lab.verdict.bounding_box(), lab.board.locator(".playback").bounding_box()
        assert verdict["y"] + verdict["height"] <= bar["y"]


def test_weight_space_and_its_arithmetic_fit_a_small_laptop_at_every_step(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 620})
    lab.weight_space()
    lab.go_to_end()
    lab.show_arithmetic()
    for step in range(4, -1, -1):
        lab.wait(step=step)
        assert lab.board.locator(".reading").evaluate("(words) => words.scrollHeight - words.clientHeight") == 0
        lab.page.keyboard.press("ArrowLeft")
