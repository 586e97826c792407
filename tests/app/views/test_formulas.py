"""A teacher's TeX, as the MathML that reaches the page."""

import html
import re
import string
import unicodedata

import pytest

from lab.views.prose import teachers_markdown


def text_of(words):
    return html.unescape(re.sub("<[^>]*>", "", teachers_markdown(words, inline=True)))


@pytest.mark.parametrize("name", ["aligned", "align*", "split", "eqnarray*"])
def test_aligned_equations_are_a_table_with_no_ampersand(name):
    tex = rf"\begin{{{name}}} a &= b \\ &= c \end{{{name}}}"
    for words in (f"$${tex}$$", f"So {tex}", rf"\[{tex}\]"):
        assert text_of(words).endswith("a=b=c")
        assert re.findall('columnalign="(.*?)"', teachers_markdown(words)) == ["right", "left"] * 2


def test_broken_lines_are_rows():
    assert teachers_markdown(r"$$\begin{gathered} a \\ b \\ c \end{gathered}$$").count("<mtr>") == 3


@pytest.mark.parametrize(
    ("command", "style"),
    [
        ("boldsymbol", "BOLD ITALIC"),
        ("mathbf", "BOLD"),
        ("mathit", "ITALIC|PLANCK"),
        ("mathcal", "SCRIPT"),
        ("mathbb", "DOUBLE-STRUCK"),
        ("mathfrak", "FRAKTUR|BLACK-LETTER"),
        ("mathsf", "SANS-SERIF"),
        ("mathtt", "MONOSPACE"),
    ],
)
def test_each_letter_of_a_style_is_unicodes_own(command, style):
    letters = text_of(rf"$\{command}{{{string.ascii_letters}}}$")
    assert unicodedata.normalize("NFKC", letters) == string.ascii_letters
    assert all(re.search(style, unicodedata.name(letter)) for letter in letters)


def test_greek_letters_and_digits_can_be_bold():
    letters = text_of(r"$\boldsymbol{\theta \lambda \epsilon \phi \Sigma 0}$")
    assert ["BOLD" in unicodedata.name(letter) for letter in letters] == [True] * 6


def test_latexs_own_delimiters_hold_formulas_except_in_code():
    assert teachers_markdown(r"\(x^2\)") == teachers_markdown("$x^2$")
    assert 'display="block"' in teachers_markdown(r"So \[x^2\] and")
    assert teachers_markdown(r"`\(x\)` \(", inline=True) == r"<code>\(x\)</code> ("


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        (r"It costs $5. The score is $w\cdot x$, and $b$.", r"It costs \$5. The score is \(w\cdot x\), and \(b\)."),
        ("From $5 to $6 for $b$", r"From \$5 to \$6 for \(b\)"),
        ("So $ w + 1 $ and $ b $", r"So \(w + 1\) and \(b\)"),
        (r"价格是\$5，得分是$w$", r"价格是\$5，得分是\(w\)"),
    ],
)
def test_a_price_opens_no_formula(words, meant):
    assert teachers_markdown(words) == teachers_markdown(meant)


def test_a_plus_after_a_term_is_no_sign():
    assert "<mi>x</mi><mo>+</mo><mn>1</mn>" in teachers_markdown("$x+1$")


@pytest.mark.parametrize(
    "tex",
    [
        r"\text{<img src=x onerror=alert(1)>}",
        r"\mathbf{<script>}",
        r'\color{red" onclick="alert(1)}{x}',
        r"\href{javascript:alert(1)}{x} \style{position:fixed}{x}",
        r"\raisebox{-90em}{x} \rule{90em}{90em} \colorbox{black}{x}",
        r"\def\a{<b>\a}\a",
    ],
)
def test_a_formula_brings_no_script_link_style_or_offset(tex):
    for words in (f"${tex}$", rf"\({tex}\)", rf"\[{tex}\]"):
        tags = re.sub('"[^"]*"', "", " ".join(re.findall(r"<[^>]*>", teachers_markdown(words))))
        assert not re.search(r"<(img|script|a|b)\b| (on\w+|href|style|voffset|height|mathbackground)=", tags)
