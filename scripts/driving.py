"""Start the real app and drive it in Chromium. The browser tests, the benchmarks and the screenshots share this."""

import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, Frame, Locator, Page, expect, sync_playwright

from lab.board.assets import runtime

ROOT = Path(__file__).parents[1]
STREAMLIT = (sys.executable, "-m", "streamlit", "run", str(ROOT / "streamlit_app.py"))
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""
# A browser that says this never downloads the engine, so the server answers everything.
SAVE_DATA = 'Object.defineProperty(navigator, "connection", { value: { saveData: true } })'
expect.set_options(timeout=20_000)


@dataclass(frozen=True)
class Server:
    url: str
    port: int
    pid: int


@contextmanager
def serving(command: Sequence[str] = STREAMLIT, base: str = "", port: int = 0, cwd: Path = ROOT) -> Iterator[Server]:
    """Run the app on loopback, under a base path if one is given."""
    runtime()  # A server builds it in the background, which would slow what is being tested or timed.
    if not port:
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
    flags = [f"--server.port={port}", "--server.address=127.0.0.1", "--server.headless=true"]
    url = f"http://127.0.0.1:{port}/{base}{'/' if base else ''}"
    process = subprocess.Popen([*command, *flags, f"--server.baseUrlPath={base}"], cwd=cwd, stdout=subprocess.DEVNULL)
    try:
        deadline = time.monotonic() + 60
        while not _answers(f"{url}_stcore/health"):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{command} did not start")
            time.sleep(0.1)
        yield Server(url, port, process.pid)
    finally:
        process.terminate()  # A server that is killed leaves its temporary folder behind.
        with suppress(subprocess.TimeoutExpired):
            process.wait(3)
        process.kill()
        process.wait()


def _answers(url: str) -> bool:
    try:
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=5).close()
    except OSError:
        return False
    return True


@contextmanager
def chromium() -> Iterator[Browser]:
    """The Chromium on PATH, or else Playwright's own. The flag lets 3-D charts draw with no graphics card."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-quic", "--enable-unsafe-swiftshader"]
        )


class Lab:
    """A page with a board, used as a person would use it."""

    def __init__(self, page: Page, frame: Frame | None = None) -> None:
        self.page, self.frame = page, frame or page.main_frame
        self.board = self.frame.get_by_test_id("board")
        self.story = self.frame.get_by_test_id("story")
        self.verdict = self.frame.get_by_test_id("verdict")
        self.card = self.frame.get_by_test_id("card")
        self.board.and_(self.frame.locator("[data-step]")).wait_for(timeout=60_000)
        self.frame.locator(".stage .main-svg, .prompt").first.wait_for(timeout=60_000)

    def button(self, name: str) -> Locator:
        return self.frame.get_by_role("button", name=name, exact=True)

    def press(self, *names: str) -> None:
        for name in names:
            if self.rare(name).count() and not self.button(name).count():
                self.board.locator(".rare > button").click()
            self.button(name).click()

    def rare(self, name: str) -> Locator:
        """A button of the ⋯ menu, even while that is closed."""
        return self.board.locator(".rare .popup").get_by_label(name, exact=True)

    def wait(self, **state: object) -> None:
        """Wait until the board's `data-` attributes say this."""
        for name, value in state.items():
            expect(self.board).to_have_attribute(f"data-{name}", str(value))

    def settle(self) -> None:
        """Wait until the picture is of the present state."""
        self.frame.evaluate("new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve)))")
        expect(self.board).to_have_attribute("aria-busy", "false", timeout=60_000)

    def start_worker(self) -> None:
        """Do the least that counts as a first action, and wait until the browser's own engine is ready."""
        self.board.dispatch_event("keyup")
        # A new server builds it at a low priority, which on a busy machine takes minutes.
        expect(self.board).to_have_attribute("data-worker", "ready", timeout=600_000)

    def tool(self, name: str) -> Locator:
        return self.board.locator(".toolbar, .tools, .actions").get_by_role("button", name=name, exact=True).last

    def choose(self, option: str) -> None:
        """Pick one of the toolbar's options, such as an algorithm or a part."""
        parts = self.board.locator(".parts select").filter(has_text=option, visible=True)
        if parts.count():
            parts.select_option(label=option)
            self.settle()
        else:
            self.tool(option).click()
            expect(self.tool(option)).to_have_attribute("aria-pressed", "true")

    def go_to_end(self) -> None:
        self.settle()
        if self.button("End").count():
            self.press("End")

    def weight_space(self, on: bool = True) -> None:
        with self.menu("More") as menu:
            menu.get_by_label("Weight space").set_checked(on)

    def show_arithmetic(self) -> None:
        self.board.locator(".arithmetic:not([open]) > summary").click()

    @contextmanager
    def menu(self, name: str) -> Iterator[Locator]:
        self.tool(name).click()
        yield self.board.locator(".popup").filter(visible=True)
        self.tool(name).click()

    def load(self, data: str, menu: str = "Data") -> None:
        """Take a data set, and go to the end of its run."""
        with self.menu(menu):
            self.choose(data)
        self.go_to_end()

    def set(self, name: str, value: object) -> None:
        """Type one of the Settings."""
        with self.menu("Settings") as menu:
            menu.get_by_label(name).fill(str(value))

    def visit(self, name: str) -> None:
        """Go to another page by Streamlit's menu. A lesson is named by its number, as in "3.", and is under Course."""
        if name[0].isdigit():
            self.visit("Course")
        elif name not in ("Playground", "Course"):
            self.frame.get_by_text(
                "Homework" if name in ("Practice", "Write your own PLA", "Check my PLA") else "Teach", exact=True
            ).click()
        self.frame.locator("a").filter(has_text=re.compile(f"^{re.escape(name)}"), visible=True).click()

    def turn_to(self, page: str, part: str) -> None:
        """Go to a page as the browser's Back would, which is quicker than loading it. `part` is its first."""
        turn = """(page) => {
          const url = `./${page}${location.search.includes("lang=zh") ? "?lang=zh" : ""}`;
          History.prototype.pushState.call(history, {}, "", url); // `history` itself takes no entry from others.
          dispatchEvent(new PopStateEvent("popstate"));
        }"""
        self.frame.evaluate(turn, page)
        self.wait(part=part)
        expect(self.frame.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
        self.settle()

    def part(self, name: str, words: str) -> None:
        """Go to a part of the page, in a lesson to its free play, and wait for words that are on its board."""
        self.choose(name)
        self.free_play()
        expect(self.board).to_contain_text(words)

    def free_play(self) -> None:
        self.settle()
        if self.card.count():
            self.open_card(int(self.card.get_attribute("data-cards") or 0))

    def open_card(self, number: int) -> None:
        self.board.locator(".dots button").nth(number - 1).click()
        self.wait_for_card(number)

    def wait_for_card(self, number: int) -> None:
        expect(self.card).to_have_attribute("data-card", str(number))
        self.settle()

    @contextmanager
    def view(self) -> Iterator[Locator]:
        opener = self.board.locator(".view > button")
        opener.click()
        yield self.board.locator(".view .popup")
        opener.click()

    def tick(self, name: str) -> None:
        """Turn on one of the switches under View."""
        with self.view() as menu:
            menu.get_by_label(name).check()

    def speed(self, times: str) -> None:
        with self.view() as menu:
            menu.get_by_label("Speed").select_option(times)

    def slide(self, name: str, value: object) -> None:
        """Move one of the board's sliders until it shows this value."""
        slider = self.board.get_by_role("slider", name=name)
        slider.fill("0")
        for place in range(1, int(slider.get_attribute("max") or 0) + 1):
            if slider.get_attribute("aria-valuetext") == str(value):
                break
            slider.fill(str(place))
        expect(slider).to_have_attribute("aria-valuetext", str(value))

    def pixel(self, x: float, y: float, space: str = "plane") -> tuple[float, float]:
        box = self.frame.get_by_test_id(space).first.bounding_box()
        assert box
        (left, right), (bottom, top) = self.frame.locator(f".stage .{space} .canvas").first.evaluate(
            "({layout}) => [layout.xaxis.range, layout.yaxis.range]"
        )
        across, down = (x - left) / (right - left), (top - y) / (top - bottom)
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def click(self, x: float, y: float) -> None:
        self.page.mouse.click(*self.pixel(x, y))

    def drag(self, start: tuple[float, float], end: tuple[float, float], space: str = "plane") -> None:
        self.page.mouse.move(*self.pixel(*start, space))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(*end, space), steps=8)
        self.page.mouse.up()

    def paste(self, text: str) -> None:
        """Paste rows into the last row of the table of points."""
        self.frame.get_by_label("New point, x⁽¹⁾", exact=True).evaluate(PASTE, text)

    def offer(self, name: str, data: bytes) -> None:
        """Give a file to the dialog that opens one."""
        self.press("Data", "Open file")
        chooser = self.frame.get_by_role("dialog").locator("input[type=file]").first
        chooser.set_input_files({"name": name, "mimeType": "", "buffer": data})

    def open(self, name: str, data: bytes) -> None:
        self.offer(name, data)
        self.press("Train on these points")
        expect(self.frame.get_by_role("dialog")).to_be_hidden()
        self.go_to_end()

    @property
    def editor(self) -> Locator:
        return self.board.locator(".code-editor").get_by_role("textbox")

    def run_code(self, code: str | None = None) -> Locator:
        """Run this code, or else what is in the editor, and give the verdict once it is in."""
        if code is not None:
            self.editor.fill(code)
        self.board.locator(".coding .run").click()
        verdict = self.board.get_by_test_id("verdict")
        expect(verdict).to_have_attribute("data-ok", re.compile("true|false"), timeout=600_000)
        return verdict

    def link(self) -> str:
        self.press("Share")
        field = self.board.locator("dialog[open] input[readonly]")
        expect(field).to_have_value(re.compile("s=|card="))
        return field.input_value()

    def download(self, group: str, name: str) -> bytes:
        """Take a file from the Share dialog, which is open."""
        with self.page.expect_download(timeout=120_000) as download:
            self.frame.get_by_role("group", name=group).get_by_role("button", name=name).click()
        return Path(download.value.path()).read_bytes()


def framed(page: Page, server: Server, address: str = "") -> Lab:
    """Show the app as Streamlit Cloud does: in a frame that fills a page at the root of the same site."""
    outer, style = f"http://127.0.0.1:{server.port}/", "position: fixed; inset: 0; width: 100%; height: 100%; border: 0"
    frame = f'<iframe src="{server.url}{address}" style="{style}"></iframe>'
    page.route(outer, lambda route: route.fulfill(body=frame, content_type="text/html"))
    page.goto(outer)
    return Lab(page, page.frames[1])
