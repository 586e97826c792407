"""One HTML file that holds the board, Plotly and a whole run, and plays with no network."""

import base64
import html

from lab.board.assets import PLOTLY, built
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
<script type="module">
{code}
</script>
"""


def offline_page(answer: bytes) -> bytes:
    return _page("run") + base64.b64encode(answer) + b"</script>\n"


def offline_player() -> bytes:
    """A lecture's page, as far as the script that holds its cards. The browser writes the rest."""
    return _page("lecture")


def _page(contents: str) -> bytes:
    page = PAGE.format(
        language=language.get(),
        title=html.escape(_("Perceptron Lab")),
        style=(built() / "styles.css").read_text(encoding="utf-8"),
        plotly=(PLOTLY / "plotly.min.js").read_text(encoding="utf-8"),
        code=(built() / "offline.js").read_text(encoding="utf-8"),
    )
    return f'{page}<script type="text/plain" id="{contents}">'.encode()
