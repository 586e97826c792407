"""One HTML file that holds the board, Plotly and a whole run, and plays with no network."""

import base64
import html
import re

from lab.board.assets import front_end
from lab.locale import _, language

PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="connect-src 'none'">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark; font-family: sans-serif; }}
body {{ margin: 0 clamp(0.5rem, 1.2vw, 1.5rem); background: #f2f4f8; }}
@media (prefers-color-scheme: dark) {{ body {{ background: #090c12; }} }}
body > h1 {{ margin: 0; font-size: 1.15rem; line-height: 2.9rem; }}
body > h1 {{ overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }}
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


def inline_script(code: str) -> str:
    """HTML ends a script at `</script`, and may miss its real end after `<!--`, even if these are within strings."""
    return re.sub(r"<(?=/script|!--)", r"\\x3C", code, flags=re.IGNORECASE)


def _page(contents: str) -> bytes:
    files = front_end()
    page = PAGE.format(
        language=language.get(),
        title=html.escape(_("Perceptron Lab")),
        style=files["styles.css"].decode(),
        plotly=inline_script(files["plotly.js"].decode()),
        code=inline_script(files["offline.js"].decode()),
    )
    return f'{page}<script type="text/plain" id="{contents}">'.encode()
