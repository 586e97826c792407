"""TeX as MathML that every browser draws alike.

latex2mathml writes full MathML, of which Chromium draws only the core. What the core lacks is rewritten here, as
other characters or as attributes that the board's styles draw.
"""

import html
import re
import unicodedata
from contextlib import suppress
from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement, tostring

from latex2mathml.converter import convert_to_element

# TeX that the library does not know, and its equivalent that it does.
SYNONYMS = {
    r"\{(?:aligned|flalign\*?|eqnarray\*?)\}": "{align*}",
    r"\{align(?:ed)?at\*?\}(?:\{\d+\})?": "{align*}",
    r"\\(arg|sgn|sign)(?![a-zA-Z])": r"\\operatorname{\1}",
    r"\\(argmax|argmin)(?![a-zA-Z])": r"\\operatorname*{\1}",
    r"\\not *=": r"\\neq ",
    r"(?=\\tag\b)": r"\\qquad",
}
BARS = {"mover": "top", "munder": "bottom"}
BAR_SIGNS = ("&#x02015;", "&#x000AF;")  # of \overline and \bar


def mathml(tex: str, display: bool) -> str:
    """MathML does not wrap, so a long formula is cut into pieces at each \\allowbreak."""
    try:
        if re.search(r"\\(def|(re)?new(?!line)|Declare)", tex):  # A macro can expand without end.
            raise ValueError
        pieces = [
            convert_to_element(piece, display="block" if display else "inline")
            for piece in _normalize(tex).split("\\allowbreak")
        ]
        for element in [element for piece in pieces for element in piece.iter()]:
            _to_core(element)
        text = "".join(tostring(piece, encoding="unicode") for piece in pieces)
    except Exception:  # The library has no one class for bad TeX.
        return f"<code>{html.escape(tex)}</code>"
    # Its signs are entities held as text. Only those are restored, so that a < in \text{…} stays a <.
    text = re.sub(r"&amp;(#x\w+;)", r"&\1", text)
    # As operators, bars would stretch to the tallest thing in the formula, and a slash would stand apart.
    text = re.sub(r"<mo[^>]*>(&#x02016;|&#x0007C;|&#x0002F;)</mo>", r'<mi mathvariant="normal">\1</mi>', text)
    return re.sub(r"(&#x0003D;</mo>|</munder>)<mo>(?=&#x02212;)", r'\1<mo form="prefix">', text)


def _normalize(tex: str) -> str:
    for pattern, known in SYNONYMS.items():
        tex = re.sub(pattern, known, tex)
    # Only in a group of its own is a sign set close to its number. Straight after a term, it adds or subtracts.
    return re.sub(r"(?<![\w)\]}])[−+][\d.]+", lambda signed: "{" + signed[0].replace("−", "-") + "}", tex)


def _to_core(element: Element) -> None:
    variant = element.get("mathvariant", "normal")
    if element.tag in ("mi", "mn") and variant != "normal":
        element.text = "".join(_styled_letter(letter, variant) for letter in html.unescape(element.text or ""))
        element.set("mathvariant", "normal")
    elif element.tag == "menclose":
        element.tag, element.attrib = "mrow", {"data-marks": element.get("notation", "")}
    elif element.tag in BARS and element[-1].text in BAR_SIGNS:
        element.remove(element[-1])
        element.tag, element.attrib = "mrow", {"data-marks": BARS[element.tag]}
    elif element.tag == "mover":
        element.attrib.pop("accent", None)  # In a font with no MATH table, an accent would touch its letter.
    elif element.tag == "mtable":
        _mark_borders(element)
    if colour := element.attrib.pop("mathcolor", None):
        element.set("data-colour", colour)
    if element.tag in ("mrow", "mtd", "mstyle"):
        _space_functions(element)
        _break_lines(element)


def _styled_letter(letter: str, variant: str) -> str:
    """Unicode has each style as an alphabet of its own. A few letters were there earlier, under shorter names."""
    style = variant.upper().replace("-ITALIC", " ITALIC").replace("BOLD-", "BOLD ")
    name = re.sub(r"^(LATIN|GREEK) |LETTER |LUNATE ", "", unicodedata.name(letter, ""))
    for known in (f"MATHEMATICAL {style} {name}", f"{style.replace('FRAKTUR', 'BLACK-LETTER')} {name}"):
        with suppress(KeyError):
            return unicodedata.lookup(known)
    return "\N{PLANCK CONSTANT}" if (letter, variant) == ("h", "italic") else letter


def _mark_borders(table: Element) -> None:
    """An array's lines, as the edges of its cells."""
    across, down = (table.get(name, "").split() for name in ("rowlines", "columnlines"))
    for i, row in enumerate(table):
        for j, cell in enumerate(row):
            edges = {"bottom": across[i : i + 1], "right": down[j : j + 1]}
            if marks := [edge for edge, line in edges.items() if line in (["solid"], ["dashed"])]:
                cell.set("data-marks", " ".join(marks))


def _space_functions(row: Element) -> None:
    """Keep the sin of sin x apart from its x."""
    for name, argument in list(pairwise(row)):
        if name.tag == "mi" and re.fullmatch("[a-z]{2,}", name.text or "") and argument.tag not in ("mo", "mspace"):
            row.insert(list(row).index(argument), Element("mspace", width="0.167em"))


def _break_lines(row: Element) -> None:
    """Lines that are broken by \\\\, as a table of one column."""
    parts = list(row)
    if not any(part.get("linebreak") == "newline" for part in parts):
        return
    row[:] = [table := Element("mtable", displaystyle="true")]
    line = SubElement(SubElement(table, "mtr"), "mtd")
    for part in parts:
        if part.get("linebreak") == "newline":
            line = SubElement(SubElement(table, "mtr"), "mtd")
        else:
            line.append(part)
