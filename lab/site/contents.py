"""What a site holds.

Only `site.json` says which version this is. It names the files in `files/`, whose names change with their contents.
The pages and their two scripts name none of those, so a browser's stale copy of them does no harm.
"""

import base64
import gzip
import hashlib
import html
import json
from collections.abc import Callable
from contextvars import copy_context
from importlib import metadata
from pathlib import Path
from typing import TypeVar

from lab import engine
from lab.board.assets import compressed, front_end, runtime
from lab.board.building import Files, digest
from lab.board.labels import labels
from lab.catalogue import COURSE, LESSONS, MENU, PAGES, TOUR
from lab.locale import LANGUAGES, _, language
from lab.messages.requests import ViewRequest

T = TypeVar("T")

LIST = "site.json"
LOGO = Path(__file__).parents[2] / "pages" / "frame" / "logo.svg"
# The board is laid out for Streamlit's typeface.
FONTS = {"normal": "SourceSansVF-Upright*.woff2", "italic": "SourceSansVF-Italic*.woff2"}
PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<link rel="icon" href="data:image/svg+xml;base64,{logo}">
<style>
#starting {{ margin: 35vh 1em 0; font-family: sans-serif; text-align: center; }}
#starting p {{ animation: unseen 1s; }}
#starting p + p {{ animation-duration: 15s; }}
@keyframes unseen {{ from, to {{ visibility: hidden; }} }}
</style>
<script type="module" src="{root}start.js"></script>
<main id="starting">
<p>{waiting}</p>
<p>{advice}</p>
</main>
"""


def site_files() -> Files:
    """In the order in which to write them over an older site: the list comes after all that it names."""
    named: Files = {}

    def add(contents: bytes, suffix: str = "bin") -> str:
        """A gzipped file does not end in .gz, which some servers take as a reason to have the browser unpack it."""
        name = f"files/{digest({'': contents})}.{suffix}"
        named[name] = contents
        return name

    built = front_end()
    faces = "".join(_font_face(style, add(_font(pattern), "woff2")) for style, pattern in FONTS.items())
    engine_files = {role: Path(add(contents)).name for role, contents in runtime().items()}
    fixed = {f"{name}/index.html".lstrip("/"): _page(name) for name in PAGES} | {
        "start.js": built["start.js"],
        "service-worker.js": built["service-worker.js"],
        ".nojekyll": b"",  # GitHub Pages then serves the files as they are.
    }
    site = {
        "plotly": add(compressed("plotly.js")),
        "board": add(compressed("site.js")),
        "editor": add(compressed("editor.js")),
        "styles": add(gzip.compress(built["styles.css"] + built["header.css"] + faces.encode(), mtime=0)),
        "runtime": add(json.dumps(engine_files).encode(), "json"),
        "pictures": {code: {name: add(_first_picture(name, code)) for name in PAGES} for code in LANGUAGES},
        "words": {code: _in_language(code, _words) for code in LANGUAGES},
        "menuEntries": {lesson.name: COURSE.name for lesson in (TOUR, *LESSONS)},
        "hashes": {name: _integrity(contents) for name, contents in named.items()},
        "version": digest(named | fixed),
    }
    return named | fixed | {LIST: json.dumps(site, ensure_ascii=False, separators=(",", ":")).encode()}


def _first_picture(page: str, code: str) -> bytes:
    request = ViewRequest(kind="view", address={"page": page}, language=code, brief=False)
    return gzip.compress(engine.answer_by(lambda _request, work: work(), request), mtime=0)


def _words() -> dict[str, object]:
    """What the header and a wait need, even before any answer."""
    return {
        "name": LANGUAGES[language.get()],
        "labels": labels(),
        "titles": {name: _(page.title) for name, page in PAGES.items()},
        "menu": [(heading and _(heading), [page.name for page in pages]) for heading, pages in MENU.items()],
    }


def _page(name: str) -> bytes:
    return PAGE.format(
        title=html.escape(f"{PAGES[name].title} · Perceptron Lab"),
        logo=base64.b64encode(LOGO.read_bytes()).decode(),
        root="../" if name else "./",
        waiting=_in_every_language(lambda: _("Getting ready…")),
        advice=_in_every_language(
            lambda: _("The app needs JavaScript. If nothing appears, check your connection and reload.")
        ),
    ).encode()


def _in_every_language(say: Callable[[], str]) -> str:
    return "<br>".join(f'<span lang="{code}">{html.escape(_in_language(code, say))}</span>' for code in LANGUAGES)


def _in_language(code: str, make: Callable[[], T]) -> T:
    context = copy_context()
    context.run(language.set, code)
    return context.run(make)


def _font(pattern: str) -> bytes:
    [path] = Path(str(metadata.distribution("streamlit").locate_file("streamlit/static"))).rglob(pattern)
    return path.read_bytes()


def _font_face(style: str, address: str) -> str:
    face = f'font-family:"Source Sans";font-style:{style};font-weight:100 900;font-display:swap;src:url({address})'
    return f"@font-face{{{face}}}"


def _integrity(contents: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(contents).digest()).decode()}"
