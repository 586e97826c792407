"""The project's own Markdown and source code as HTML. People's text never comes through here."""

import inspect
import pkgutil
import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin


def markdown(text: str) -> str:
    return str(_parser().render(text))


def highlighted(names: Sequence[str]) -> str:
    """The source of the simulator's functions, each named as `simulator.module:function`."""
    from pygments import highlight
    from pygments.formatters.html import HtmlFormatter
    from pygments.lexers.python import PythonLexer

    functions = [pkgutil.resolve_name(name) for name in names if re.fullmatch(r"simulator\.\w+:\w+", name)]
    return highlight("\n\n".join(map(inspect.getsource, functions)), PythonLexer(), HtmlFormatter(nowrap=True))


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable("table").use(dollarmath_plugin, renderer=_mathml)


def _mathml(tex: str, options: dict[str, Any]) -> str:
    """MathML does not wrap, so a long formula is cut into pieces at each \\allowbreak."""
    display = "block" if options["display_mode"] else "inline"
    return "".join(convert(piece, display=display) for piece in tex.split("\\allowbreak"))
