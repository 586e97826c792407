"""Markdown and source code as HTML. People's text comes only through `teachers_markdown`."""

import inspect
import pkgutil
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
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
# Other values of these could move a formula over the page, or make it huge.
VALUES = {"mpadded": {"height": {"0"}, "depth": {"0"}}, "mstyle": {"scriptlevel": {"0", "1", "2"}}}
# A whole address, with no "user@" that could pass for its host.
LINK = re.compile(r"https?://[^\s/\\?#@]+([/?#]\S*)?|mailto:\S+", re.IGNORECASE)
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
    import nh3

    classes = {tag: {"math", "inline", "block"} for tag in ("span", "div")}
    attributes = {"*": set(ATTRIBUTES.split()), "ol": {"start"}, "a": {"href"}}
    return nh3.clean(
        _html(text, inline),
        set(TAGS.split()) | (set() if inline else {"a"}),
        attributes=attributes,
        tag_attribute_values=VALUES,
        allowed_classes=classes,
        attribute_filter=_without_unsafe_links,
        url_schemes={"http", "https", "mailto"},
        link_rel="noopener noreferrer",
        set_tag_attribute_values={"a": {"target": "_blank"}},
    )


def _without_unsafe_links(_tag: str, attribute: str, value: str) -> str | None:
    return None if attribute == "href" and not LINK.fullmatch(value) else value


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
