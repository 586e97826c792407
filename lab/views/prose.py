"""Markdown and source code as HTML. People's text comes only through `teachers_markdown`."""

import inspect
import pkgutil
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from html import escape
from html.parser import HTMLParser
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.dollarmath import dollarmath_plugin

from lab.views.formulas import mathml

TAGS = """p br em strong code pre ul ol li blockquote table thead tbody tr th td span div
    math mrow mi mo mn mtext mspace msub msup msubsup mfrac msqrt mroot mover munder munderover mtable mtr mtd mstyle
    mphantom mpadded"""
ATTRIBUTES = """data-layer data-marks data-colour display displaystyle mathvariant stretchy form fence minsize maxsize
    width accent linethickness columnalign movablelimits"""
# Attributes that only one tag may have, and only with such a value.
VALUES = {
    ("a", "href"): r"(?i)https?://[^\s/\\?#@]+([/?#]\S*)?|mailto:\S+",  # whole, with no "user@" to pass for its host
    ("ol", "start"): r"\d+",
    ("span", "class"): "math (inline|block)",
    ("div", "class"): "math (inline|block)",
    # Other values of these could move a formula over the page, or make it huge.
    ("mpadded", "height"): "0",
    ("mpadded", "depth"): "0",
    ("mstyle", "scriptlevel"): "[012]",
}
FORMULA = re.compile(
    r"\\\((?P<inline>.+?)\\\)|\\\[(?P<brackets>.+?)\\\]|\$\$(?P<dollars>.+?)\$\$"
    r"|(?<!\d)\$ (?P<padded>[^$]+) \$(?!\d)"
    r"|\\begin(?P<name>\{[a-zA-Z]+\*?\}).+?\\end(?P=name)",
    re.DOTALL,
)


@lru_cache(maxsize=4096)
def markdown(text: str, inline: bool = False) -> str:
    return _html(text, inline)


def teachers_markdown(text: str, inline: bool = False) -> str:
    """Text, mathematics and links: no picture, style or script. An inline text may be an option, and has no links."""
    copy = _SafeCopy({*TAGS.split()} if inline else {*TAGS.split(), "a"})
    copy.feed(_html(text, inline))
    copy.close()
    return "".join(copy.parts)


class _SafeCopy(HTMLParser):
    """Writes HTML anew, from listed tags, listed attributes and escaped text. Nothing that it reads is passed on raw,
    and no listed tag changes how a browser reads text, so the copy is safe even where this parser misreads.
    """

    def __init__(self, tags: set[str]) -> None:
        super().__init__()
        self.tags = tags
        self.parts: list[str] = []
        self.unclosed: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag not in self.tags:
            return
        kept = {name: value for name, value in attrs if value is not None and _is_safe(tag, name, value)}
        if tag == "a":
            kept |= {"target": "_blank", "rel": "noopener noreferrer"}
        self.parts += [f"<{tag}", *(f' {name}="{escape(value)}"' for name, value in kept.items()), ">"]
        if tag != "br":
            self.unclosed.append(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in self.unclosed:
            while (inner := self.unclosed.pop()) != tag:
                self.parts.append(f"</{inner}>")
            self.parts.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        self.parts.append(escape(data, quote=False))

    def close(self) -> None:
        super().close()
        self.parts += [f"</{tag}>" for tag in reversed(self.unclosed)]


def _is_safe(tag: str, attribute: str, value: str) -> bool:
    pattern = VALUES.get((tag, attribute))
    return bool(re.fullmatch(pattern, value)) if pattern else attribute in ATTRIBUTES.split()


def _html(text: str, inline: bool) -> str:
    """A term is tied to a layer of the picture by `[the line](#line)` or, in a formula, by `\\class{line}{w}`."""
    html = (_parser().renderInline if inline else _parser().render)(text)
    html = re.sub(r'<a href="#([\w-]+)">(.*?)</a>', r'<span data-layer="\1">\2</span>', html, flags=re.DOTALL)
    # Punctuation joins the formula before it, so that no line starts with it.
    html = re.sub(r"(</math>)(</span>)([.,:;?)，。：；？、]+)", r"\1\3\2", html)
    # A line break in Chinese text would show as a space.
    return re.sub(r"(?<=[\u3000-\uffef])\n", "", html.replace("<mrow class=", "<mrow data-layer="))


def highlight_source(names: Sequence[str]) -> str:
    """The source of the simulator's functions, each named as `simulator.module:function`."""
    from pygments import highlight
    from pygments.formatters.html import HtmlFormatter
    from pygments.lexers.python import PythonLexer

    return highlight("\n\n".join(filter(None, map(_source, names))), PythonLexer(), HtmlFormatter(nowrap=True))


def _source(name: str) -> str:
    """Empty unless the name is that of something that the simulator defines."""
    if re.fullmatch(r"simulator(\.\w+)+:\w+", name):
        with suppress(ImportError, AttributeError, TypeError, ValueError):
            if (function := pkgutil.resolve_name(name)).__module__ == name.partition(":")[0]:
                return inspect.getsource(function)
    return ""


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.inline.ruler.before("escape", "delimited_formula", _delimited_formula)
    return parser.use(dollarmath_plugin, allow_space=False, allow_digits=False, renderer=_formula)


def _formula(tex: str, options: dict[str, Any]) -> str:
    return mathml(tex, options["display_mode"])


def _delimited_formula(state: StateInline, silent: bool) -> bool:
    """LaTeX's own delimiters, a displayed formula in the middle of a paragraph, and `$ x $` with both its spaces."""
    if not (found := FORMULA.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        inline = found["inline"] or found["padded"]
        form = "inline" if inline else "block"
        formula = mathml(inline or found["brackets"] or found["dollars"] or found[0], form == "block")
        state.push("html_inline", "", 0).content = f'<span class="math {form}">{formula}</span>'
    state.pos = found.end()
    return True
