"""The sandbox for students' code, apart from the board."""

import json
import runpy
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from lab.board.assets import WEB, as_served, runtime
from lab.board.building import write_files
from tests.sites import Site

HARNESS = runpy.run_path(str(WEB / "src/sandbox/harness.py"))
# Each way out that a worker has. `address` is the test's own server. It returns what it could read.
WAYS_OUT = """
import js
from pyodide.ffi import to_js

def request():
    asked = js.XMLHttpRequest.new()
    asked.open("GET", address + "request", False)
    asked.send()

def module(source):
    js.Worker.new("data:text/javascript," + js.encodeURIComponent(source), to_js({"type": "module"}))

WAYS = {
    "fetch": lambda: js.fetch(address + "fetch", to_js({"mode": "no-cors"})),
    "request": request,
    "socket": lambda: js.WebSocket.new(address.replace("http", "ws") + "socket"),
    "events": lambda: js.EventSource.new(address + "events"),
    "font": lambda: js.FontFace.new("f", f"url({address}font)").load(),
    "worker": lambda: js.Worker.new(address + "worker"),
    "import": lambda: module(f"import '{address}import'"),
    "nested": lambda: module(f"fetch('{address}nested', {{mode: 'no-cors'}})"),
    "channel": lambda: js.BroadcastChannel.new("secret").postMessage("heard"),
    "message": lambda: js.postMessage("heard"),
    "database": lambda: js.indexedDB.open("secret"),
    "cache": lambda: js.caches.delete("secret"),
    "page": lambda: js.parent.document,
    "storage": lambda: js.localStorage.secret,
    "answers": lambda: __import__("simulator"),
}

def escape(given):
    global address
    address, opened = given, []
    for name, way in WAYS.items():
        try:
            way()
            opened.append(name)
        except Exception:
            pass
    return opened
"""


def call(function, *arguments, most_shown=100):
    return {"function": function, "arguments": list(arguments), "mostShown": most_shown}


def run_calls(code, calls):
    """The harness on this Python, with no walls and no time limit. It is for the tests' own programs."""
    lines, stdin = [], sys.stdin
    HARNESS["run"](json.dumps([code, calls]), lambda line: lines.append(json.loads(line)))
    sys.stdin = stdin
    outcomes, shown, printed = [], [], ""
    for line in lines:
        shown += line.get("shown", [])
        printed += line.get("printed", "")
        if "end" in line:
            outcomes.append(line["end"] | {"shown": shown, "printed": printed})
            shown, printed = [], ""
    return outcomes


@contextmanager
def serving_sandbox(root):
    """A page in which `sandboxOf(author)` gives a `Sandbox`."""
    with Site(root) as site:
        page = b'<!doctype html><body><script type="module" src="page.js"></script>'
        write_files(as_served(runtime()) | {"index.html": page}, site.folder)
        esbuild = [Path(sys.executable).with_name("deno"), "run", "--allow-all", "--frozen", "esbuild"]
        flags = ["--bundle", "--format=esm", f"--outfile={site.folder / 'page.js'}"]
        subprocess.run([*esbuild, "tests/sandbox.ts", *flags], cwd=WEB, check=True, capture_output=True)
        Thread(target=site.serve_forever, daemon=True).start()
        try:
            yield site
        finally:
            site.shutdown()
