"""A first visit, with an empty browser cache, to a server that is already awake; and a second visit."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import Browser

from benchmarks.browsing import peer, visit
from benchmarks.timing import compare, medians, report
from lab.board.building import run
from lab.board.compiling import PLATFORM
from scripts.driving import CHROMIUM, ROOT, Lab, Server, chromium, serving
from scripts.proxy import Proxy

# From when the worker's download starts until it has answered a request.
STARTING = """(board) => { window.starting = new Promise((resolve) => {
  let start;
  const note = () => board.dataset.worker === "ready" ? resolve(performance.now() - start) : start = performance.now();
  new MutationObserver(note).observe(board, { attributeFilter: ["data-worker"] });
}); }"""
BARE_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide();
await python.loadPackage(new URL("WHEEL", location).href);
postMessage(python.runPython("import numpy; numpy.__version__"));
"""
BARE_START = """async () => {
  const start = performance.now();
  await new Promise((resolve) => (new Worker("worker.js", { type: "module" }).onmessage = resolve));
  return performance.now() - start;
}"""


def main() -> None:
    with chromium() as browser, serving() as app, serving(peer("bare")) as bare:
        visits = [(app.url, True), (app.url, False), (bare.url, True)]
        ours, alone, theirs = medians(*(partial(first_chart, browser, *each) for each in visits), repeats=5)
        compare("first draw of the board / a bare page's chart", ours, theirs, most=1.2)
        compare("first draw / in a browser that never loads the worker", ours, alone, most=1.05)
        downloads(browser, app)
        with bare_pyodide() as url:
            starts = [(worker_start(browser, app.url), bare_start(browser, url)) for _ in range(5)]
        ours, theirs = map(median, zip(*starts, strict=True))
        compare("the worker is ready / bare Pyodide with NumPy", ours, theirs, most=1.2)


def first_chart(browser: Browser, url: str, worker: bool) -> None:
    with visit(browser, url, worker) as page:
        page.wait_for_function("document.querySelector('.scatterlayer .point')")


def downloads(browser: Browser, server: Server) -> None:
    """All bytes on the wire. The browser has a profile on disk, as a person's has, and is closed between the visits."""
    proxy, marks = Proxy(server.port), []
    with TemporaryDirectory() as profile:
        for _ in range(2):
            with browser.browser_type.launch_persistent_context(profile, executable_path=CHROMIUM) as context:
                (page := context.new_page()).goto(proxy.url)
                (lab := Lab(page)).settle()
                marks.append(proxy.carried_bytes)
                lab.start_worker()
                marks.append(proxy.carried_bytes)
    proxy.close()
    more, again = (marks[1] - marks[0]) / 1e6, (marks[3] - marks[1]) / 1e3
    report("the worker adds to a first visit", f"{more:.1f} MB, to {marks[0] / 1e6:.1f}; goal ≤ 11", more <= 11)
    report("a return visit, until the worker is ready", f"{again:.0f} kB, goal < 100", again < 100)


def worker_start(browser: Browser, url: str) -> float:
    with visit(browser, url) as page:
        (lab := Lab(page)).settle()
        lab.board.evaluate(STARTING)
        lab.start_worker()
        return float(page.evaluate("starting"))


def bare_start(browser: Browser, url: str) -> float:
    with visit(browser, url) as page:
        return float(page.evaluate(BARE_START))


@contextmanager
def bare_pyodide() -> Iterator[str]:
    """Pyodide as it is published, and the same NumPy as ours."""
    with TemporaryDirectory() as name:
        folder = shutil.copytree(ROOT / "web/node_modules/pyodide", Path(name, "pyodide"))
        locked = (ROOT / "web/runtime/wheels.txt").read_text().split()
        numpy = next(word for word in locked if word.startswith("numpy=="))
        run([sys.executable, "-m", "pip", "download", *PLATFORM, "--only-binary=:all:", "--no-deps", numpy], folder)
        (folder / "worker.js").write_text(BARE_WORKER.replace("WHEEL", next(folder.glob("numpy*.whl")).name))
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=folder)) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            yield f"http://127.0.0.1:{server.server_port}/"
            server.shutdown()


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_arguments: object) -> None:
        pass
