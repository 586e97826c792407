"""One HTML file that holds the board, Plotly and a whole run, and plays with no network."""

import base64
import html
import json
import re

from lab.board.assets import PLOTLY, STATIC
from lab.locale import _, language

PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="connect-src 'none'">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark; font-family: sans-serif; }}
body {{ margin: 0.5rem 2vw; }}
@media (prefers-color-scheme: dark) {{ body {{ background: #11151d; }} }}
h1 {{ height: 2.9rem; margin: 0; font-size: 1.3rem; line-height: 2.9rem; }}
* {{ box-sizing: border-box; }}
{style}
</style>
<h1>{title}</h1>
<script>{plotly}</script>
<script type="importmap">{modules}</script>
<script type="module">
import {{ {start} }} from "board/alone.js";
{start}(document.getElementById("answer").textContent);
</script>
"""


def offline_page(answer: bytes) -> bytes:
    return _page("playAlone") + base64.b64encode(answer) + b"</script>\n"


def offline_player() -> bytes:
    """A lecture's page, as far as the script that holds its cards. The browser writes the rest."""
    return _page("lectureAlone")


def _page(start: str) -> bytes:
    # A module in a data: address cannot name its neighbours by path, so the import map names them all.
    modules = {
        f"board/{path.name}": "data:text/javascript;base64,"
        + base64.b64encode(path.read_bytes().replace(b'from "./', b'from "board/')).decode()
        for path in sorted(STATIC.glob("*.js"))
    }
    sheets = re.findall(r'@import "(.+)";', (STATIC / "styles.css").read_text(encoding="utf-8"))
    page = PAGE.format(
        start=start,
        language=language.get(),
        title=html.escape(_("Perceptron Lab")),
        style="\n".join((STATIC / name).read_text(encoding="utf-8") for name in sheets),
        plotly=(PLOTLY / "plotly.min.js").read_text(encoding="utf-8"),
        modules=json.dumps({"imports": modules}),
    )
    return page.encode() + b'<script type="text/plain" id="answer">'
