"""A teacher's TeX, as Chromium draws it."""

from lab.views.prose import teachers_markdown

TEX = r"""$$\begin{aligned} a &= b \\ a+a+a &= b+b \end{aligned}$$

$\textbf{bold} \phantom{p} \cancel{c} \boxed{d}$"""


def test_alignment_weight_phantoms_and_marks_are_drawn(open_lab):
    words = open_lab("update?part=weights&card=4").board.locator(".words").first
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
