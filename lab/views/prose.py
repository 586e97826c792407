"""Markdown and source code as HTML. People's text comes only through `teachers_markdown`."""

import html as markup
import inspect
import pkgutil
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any
from xml.etree.ElementTree import tostring

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

TAGS = """p br em strong code pre ul ol li blockquote table thead tbody tr th td span div
    math mrow mi mo mn mtext mspace msub msup msubsup mfrac msqrt mroot mover munder munderover mtable mtr mtd mstyle"""
ATTRIBUTES = "data-layer display mathvariant stretchy form fence minsize maxsize width accent linethickness"


@lru_cache(maxsize=4096)
def markdown(text: str, inline: bool = False) -> str:
    return _html(text, inline)


def teachers_markdown(text: str, inline: bool = False) -> str:
    """Text and mathematics alone: no link, picture, style or script."""
    import nh3

    classes = {tag: {"math", "inline", "block"} for tag in ("span", "div")}
    attributes = {"*": set(ATTRIBUTES.split()), "ol": {"start"}}
    return nh3.clean(_html(text, inline), set(TAGS.split()), attributes=attributes, allowed_classes=classes)


def _html(text: str, inline: bool) -> str:
    """A term is tied to a layer of the picture by `[the line](#line)` or, in a formula, by `\\class{line}{w}`."""
    html = (_parser().renderInline if inline else _parser().render)(text)
    html = re.sub(r'<a href="#([\w-]+)">(.*?)</a>', r'<span data-layer="\1">\2</span>', html, flags=re.DOTALL)
    # Punctuation joins the formula before it, so that no line starts with it.
    html = re.sub(r"(</math>)(</span>)([.,:;?)，。：；？、]+)", r"\1\3\2", html)
    # A line break in Chinese text would show as a space.
    return re.sub(r"(?<=[\u3000-\uffef])\n", "", html.replace("<mrow class=", "<mrow data-layer="))


def highlighted(names: Sequence[str]) -> str:
    """The source of the simulator's functions, each named as `simulator.module:function`."""
    from pygments import highlight
    from pygments.formatters.html import HtmlFormatter
    from pygments.lexers.python import PythonLexer

    functions = [pkgutil.resolve_name(name) for name in names if re.fullmatch(r"simulator\.\w+:\w+", name)]
    return highlight("\n\n".join(map(inspect.getsource, functions)), PythonLexer(), HtmlFormatter(nowrap=True))


@cache
def _parser() -> MarkdownIt:
    return (
        MarkdownIt("commonmark", {"html": False})
        .enable("table")
        .use(dollarmath_plugin, allow_digits=False, renderer=_mathml)
    )


def _mathml(tex: str, options: dict[str, Any]) -> str:
    """MathML does not wrap, so a long formula is cut into pieces at each \\allowbreak."""
    display = "block" if options["display_mode"] else "inline"
    # Only in a group of its own is a sign set close to its number.
    tex = re.sub(r"[−+][\d.]+", lambda signed: "{" + signed[0].replace("−", "-") + "}", tex)
    try:
        if re.search(r"\\(def|(re)?new|Declare)", tex):  # A macro can expand without end.
            raise ValueError
        pieces = [convert_to_element(piece, display=display) for piece in tex.split("\\allowbreak")]
    except Exception:  # The library has no one class for bad TeX.
        return f"<code>{markup.escape(tex)}</code>"
    # Its signs are entities held as text. Only those are restored, so that a < in \text{…} stays a <.
    mathml = re.sub(r"&amp;(#x\w+;)", r"&\1", "".join(tostring(piece, encoding="unicode") for piece in pieces))
    # As operators, bars would stretch to the tallest thing in the formula, and a slash would stand apart.
    mathml = re.sub(r"<mo[^>]*>(&#x02016;|&#x0007C;|&#x0002F;)</mo>", r'<mi mathvariant="normal">\1</mi>', mathml)
    return re.sub(r"(&#x0003D;</mo>|</munder>)<mo>(?=&#x02212;)", r'\1<mo form="prefix">', mathml)
