"""The walls around a student's code, tried against the test's own server."""

import pytest

from tests.sandbox import WAYS_OUT, call, serving_sandbox

pytestmark = pytest.mark.sweeps

RIGHT = "def f(x):\n    return np.dot(x, x), len(x), open('/tmp/note').read() if x[0] < 0 else ''"
TAMPERING = """
import builtins, js
def f(x):
    builtins.len = np.dot = lambda *given: 0
    open("/tmp/note", "w").write("left")
    js.JSON.stringify = js.Array.prototype.map = None
"""
NETWORK = {"fetch", "request", "socket", "events", "font", "worker", "import", "nested"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving_sandbox(tmp_path_factory.mktemp("sandbox")) as site:
        yield site


@pytest.fixture
def page(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        site.asked.clear()
        yield page


def run(page, code, *calls, author="one"):
    return page.evaluate("([author, code, calls]) => sandboxOf(author).run(code, calls)", [author, code, calls])


def ways_that_led_out(site):
    return {path.split("/")[-1] for path in site.asked if "/out/" in path}


def test_code_reaches_neither_the_network_nor_the_page_nor_its_storage(page, site):
    page.goto(site.url)
    [outcome] = run(page, WAYS_OUT, call("escape", f"{site.url}out/"))
    assert "fetch" in outcome["returned"]  # It was tried. Such ways fail later, and not by raising.
    assert not {"request", "database", "cache", "page", "storage", "answers"} & set(outcome["returned"])
    run(page, "def f(): pass", call("f"), author="two")  # Starting another Python gives them all time to arrive.
    assert not ways_that_led_out(site)
    assert page.evaluate("heard") == []
    assert page.evaluate("caches.has('secret')")


def test_without_the_frames_policy_the_same_code_does_reach_the_server(page, site):
    script = (site.folder / "page.js").read_text().replace("Content-Security-Policy", "")
    page.route("**/page.js", lambda route: route.fulfill(body=script, content_type="text/javascript"))
    page.goto(site.url)
    run(page, WAYS_OUT, call("escape", f"{site.url}out/"))
    for _ in range(600):
        if ways_that_led_out(site) >= NETWORK - {"worker"}:  # A worker must be of the frame's own origin in any case.
            return
        page.wait_for_timeout(100)
    pytest.fail(f"Only these arrived: {ways_that_led_out(site)}")


def test_one_authors_code_leaves_nothing_for_the_next(page, site):
    page.goto(site.url)
    assert run(page, TAMPERING, call("f", [0]))[0]["stopped"] in ("", "crash")
    right, reading = run(page, RIGHT, call("f", [3, 4]), call("f", [-1]), author="two")
    assert right["returned"] == [25, 2, ""]
    assert reading["fault"]["kind"] == "FileNotFoundError"


def test_code_that_never_ends_is_stopped_with_what_it_did_and_the_next_run_works(page, site):
    page.goto(site.url)
    stubborn = "def f(x):\n    print('on')\n    show(x, 1)\n    while x[0]:\n        try: sum(range(10**9))\n"
    ended, endless = run(page, f"{stubborn}        except: pass", call("f", [0]), call("f", [2]), call("f", [0]))
    assert ended["stopped"] == ""
    assert (endless["stopped"], endless["shown"], endless["printed"]) == ("time", [[[2], 1]], "on\n")
    assert page.locator("iframe").count() == 0
    [greedy] = run(page, "def f():\n    return bytearray(10**9)", call("f"))
    assert (greedy["fault"]["kind"], greedy["fault"]["line"]) == ("MemoryError", 2)
    [forged] = run(page, "import sys\ndef f():\n    sys.stdout.send('<b>')", call("f"))
    assert forged["stopped"] == "crash"


def test_calls_that_are_each_in_time_are_stopped_when_together_they_are_not(page, site):
    page.goto(site.url)
    slow = "import time\ndef f():\n    end = time.time() + 0.5\n    while time.time() < end: pass"
    assert run(page, slow, *[call("f")] * 400)[-1]["stopped"] == "time"


def test_a_failed_download_is_tried_again_and_closing_ends_a_run(page, site):
    page.goto(site.url)
    page.route("**/runtime.json", lambda route: route.abort(), times=1)
    assert page.evaluate("sandboxOf('one').warm().catch(() => 'failed')") == "failed"
    assert run(page, RIGHT, call("f", [1]))[0]["returned"] == [1, 1, ""]
    closed = """(calls) => {
      const outcomes = sandboxOf("one").run("while True: pass", calls);
      setTimeout(() => sandboxOf("one").close());
      return outcomes.catch(({ name }) => name);
    }"""
    assert page.evaluate(closed, [call("f")]) == "AbortError"
    assert page.locator("iframe").count() == 0
