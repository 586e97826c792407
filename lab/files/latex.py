"""The step table as a LaTeX document that prints whole on A4."""

import re
import textwrap
from collections.abc import Sequence
from itertools import zip_longest

from lab.files.tables import TableText, rows
from lab.locale import language
from lab.views.show import Readout

PAGE_POINTS, LETTER_POINTS, GAP_POINTS = 510, 4.4, 8  # the text's width; a digit in \footnotesize; between columns
LONGEST_NUMBER = 16  # No cell is wrapped narrower, so that no number is cut.
HAN = re.compile("[\u3000-\u9fff\uff00-\uffef]")
MATHS = {"−": "-", "·": r"\cdot", "★": r"\star", "‖": r"\|", "≤": r"\le", "≥": r"\ge", "√": r"\surd", "°": r"^\circ"}
MATHS |= {"α": r"\alpha", "γ": r"\gamma", "η": r"\eta", "θ": r"\theta", "ξ": r"\xi", "Σ": r"\Sigma", "ŵ": r"\hat w"}
MATHS |= {"τ": r"\tau", "∇": r"\nabla"}
MATHS |= {"²": "{}^2", "½": r"\frac12", "×": r"\times", "<": "<", ">": ">", "*": "{}^*"}
MATHS |= {f"⁽{raised}⁾": f"^{{({digit})}}" for digit, raised in enumerate("¹²³", 1)}
SIGNS = {sign: f"${maths}$" if "^" in maths else f"${{{maths}}}$" for sign, maths in MATHS.items()} | {
    sign: f"\\{sign}" for sign in "%&#_"
}
SIGNS |= {"…": r"\dots{}", "—": "---"}
SIGN = re.compile("|".join(map(re.escape, SIGNS)))
PREAMBLE = {
    "en": "\\documentclass{article}\n",
    "zh": "% !TeX program = xelatex\n\\documentclass{ctexart}\n",
}
OPENING = r"""\usepackage[a4paper, margin=15mm, includefoot]{geometry}
\usepackage{longtable}
\pagestyle{plain}
\setlength{\tabcolsep}{4pt}
\begin{document}
\footnotesize
"""


def document(columns: Sequence[Readout], count: int) -> TableText:
    """Long cells go on in further rows, since a page can break between rows and not inside one."""
    head, *body = rows(columns, count)
    longest = [max(map(_length, cells)) for cells in zip(*body, strict=True)]
    least = [max(map(_length, _words(name)), default=0) for name in head]
    room = (PAGE_POINTS - GAP_POINTS * len(head)) / LETTER_POINTS

    def widths(most: int) -> list[int]:
        return [max(min(length, most), word) for length, word in zip(longest, least, strict=True)]

    chosen = widths(
        next((most for most in range(100, LONGEST_NUMBER, -1) if sum(widths(most)) <= room), LONGEST_NUMBER)
    )
    table = [
        f"\\begin{{longtable}}{{{'r' * len(head)}}}\n\\hline\n",
        _row([" ".join(_words(name)) for name in head], chosen),
        "\\hline\n\\endhead\n\\hline\n\\endfoot\n",
        *(_row(cells, chosen) for cells in body),
        "\\end{longtable}\n",
    ]
    return TableText(PREAMBLE[language.get()] + OPENING, "".join(table), "\\end{document}\n")


def _words(name: str) -> list[str]:
    """A heading's words. Chinese has no spaces, so a long run of it is cut in two."""
    return [part for word in name.split() for part in (_halves(word) if len(HAN.findall(word)) > 4 else [word])]


def _halves(word: str) -> list[str]:
    return [word[: len(word) // 2], word[len(word) // 2 :]]


def _length(text: str) -> int:
    """In the widths of a digit."""
    return len(text) if text.isascii() else len(text) + len(HAN.findall(text))


def _row(cells: Sequence[str], widths: Sequence[int]) -> str:
    wrapped = [
        [cell]
        if _length(cell) <= width
        else textwrap.wrap(
            cell, max(1, width * len(cell) // _length(cell)), break_long_words=False, break_on_hyphens=False
        )
        for cell, width in zip(cells, widths, strict=True)
    ]
    lines = "".join("\t".join(line) + "\n" for line in zip_longest(*wrapped, fillvalue=""))
    return _tex(lines).replace("\t", " & ").replace("\n", " \\\\\n")


def _power_of_ten(exponent: re.Match[str]) -> str:
    sign = "-" if exponent[1] else ""
    return f"${{\\times}}10^{{{sign}{exponent[2]}}}$"


def _tex(text: str) -> str:
    text = SIGN.sub(lambda sign: SIGNS[sign[0]], text)
    text = re.sub(r"(?<=\d)e\+?(\$\{-\}\$)?(\d+)", _power_of_ten, text)
    return re.sub(r"(?<![A-Za-z\\])(?<!hat )([wxb])(?![A-Za-z])", r"$\1$", text).replace("$$", "")
