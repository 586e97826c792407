"""A teacher's text, against an independent sanitiser that parses as a browser does."""

import html
import random
import re
from collections import Counter

import nh3
import pytest

from lab.views import prose

PIECES = r"""
    <script> </script> <img~src=x~onerror=a> <svg><style> </math> </p> <!-- --> <![CDATA[ <a~href="javascript:a"> " '
    & &lt; &#60; &#x3c;b&#x3e; &#x22; &#xD800; &#x0; \ $ $$ \( \) \[ \] { } [ ] ( ) * ** ` ``` #~ >~ -~ 7.~ ¶ ¶¶ ~~¶
    中，
    [a](javascript:a) [a](https://example.org/"onclick="a) [a](#line) ](#a) ](http://a@b) ](//a~"t")
    <https://example.org> ![a](https://example.org/a.png) ¶a|b¶:-|-:¶ ¶```a"b¶ ¶$$x$$~(a"b)¶ [a](mailto:a@b)
    [<http://a>](#b) [<http://a>](http://b)
"""
TEX = r"""
    \text{#} \mathbf{#} \class{#}{#} \style{#}{#} \color{#}{#} \href{#}{#} \colorbox{#}{#} \hspace{#} \raisebox{#}{#}
    \tag{#}
    \frac{#}{#} \sqrt[#]{#} #^{#} \operatorname{#} \phantom{#} \smash{#} \vphantom{#} \boxed{#} \scriptstyle{#} \Huge{#}
    \begin{array}{c|c}#&#\\#\end{array} \left(#\right) \rule{9em}{9em} \unicode{x3c} \verb|#| \overline{#} x 1 < >
"""
ALLOWED = {
    "tags": {*prose.TAGS.split(), "a"},
    "attributes": {"*": set(prose.ATTRIBUTES.split()), "ol": {"start"}, "a": {"href"}},
    "tag_attribute_values": {"mpadded": {"height": {"0"}, "depth": {"0"}}, "mstyle": {"scriptlevel": {"0", "1", "2"}}},
    "allowed_classes": {tag: {"math", "inline", "block"} for tag in ("span", "div")},
    "url_schemes": {"http", "https", "mailto"},
    "url_relative": "deny",
    "link_rel": "noopener noreferrer",
    "set_tag_attribute_values": {"a": {"target": "_blank"}},
}


def hostile_text(seed):
    dice = random.Random(seed)

    def piece():
        return dice.choice(PIECES.split()).replace("~", " ").replace("¶", "\n")

    def formula():
        return re.sub("#", lambda _: formula() if dice.random() < 0.6 else piece(), dice.choice(TEX.split()))

    return "".join(rf"\({formula()}\)" if dice.random() < 0.3 else piece() for _ in range(12))


def contents(markup):
    """Its tags, its attributes and its text, however they are ordered and escaped."""
    tags = " ".join(re.findall("<[^/][^>]*>", markup))
    attributes = [(name, html.unescape(value)) for name, value in re.findall(r' ([^ =<]+)="([^"]*)"', tags)]
    return Counter(re.findall(r"<(\w+)", tags)), Counter(attributes), html.unescape(re.sub("<[^>]*>", "", markup))


@pytest.mark.parametrize("inline", [False, True])
def test_nh3_finds_nothing_to_remove_from_hostile_texts(inline):
    allowed, seen = ALLOWED | {"tags": ALLOWED["tags"] - ({"a"} if inline else set())}, Counter()
    for text in map(hostile_text, range(300)):
        ours = prose.teachers_markdown(text, inline)
        assert contents(nh3.clean(ours, **allowed)) == contents(ours), text
        assert Counter(re.findall(r"<(?!br)(\w+)", ours)) == Counter(re.findall(r"</(\w+)", ours)), text
        seen += contents(ours)[0]
    assert seen["math"] > 300
    assert bool(seen["a"]) != inline


def test_markup_that_got_past_the_markdown_parser_would_still_be_removed(monkeypatch):
    raw = '</div><p onclick=a class=b><script><b></script><!-- c --><a href=" javascript:a" data-layer=\'"><i>\'>d'
    monkeypatch.setattr(prose, "_html", lambda *_: raw)
    link = '<a data-layer="&quot;&gt;&lt;i&gt;" target="_blank" rel="noopener noreferrer">'
    assert prose.teachers_markdown("") == f"<p>&lt;b&gt;{link}d</a></p>"
