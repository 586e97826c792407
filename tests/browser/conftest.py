import re
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from scripts.driving import SAVE_DATA, Lab, chromium, serving
from scripts.proxy import Proxy
from tests.tab import Tab

LOCAL = ("http://127.0.0.1:", "data:", "blob:", "file:")
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
AGREEING_CLICK = """(button) => {
  const { confirm } = window;
  window.confirm = () => true;
  button.click();
  window.confirm = confirm;
}"""


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server():
    with serving() as server:
        yield server


@pytest.fixture(scope="session")
def profiles():
    return {}


@pytest.fixture(scope="session")
def kept_labs():
    return {}


@pytest.fixture(scope="session")
def fault_log():
    return []


@pytest.fixture
def faults(fault_log):
    """A script error, a traceback or a request to elsewhere fails the test."""
    fault_log.clear()
    yield fault_log
    assert not fault_log


def watch(page, faults):
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("request", lambda request: request.url.startswith(LOCAL) or faults.append(request.url))
    return page


@pytest.fixture
def new_page(browser, profiles, faults):
    """Opens pages that share no site data.

    A profile is emptied and used again, since one that has Streamlit's code cached opens a page twice as fast.
    The server answers unless `worker` is asked for, since the browser's engine takes seconds to start.
    """
    pages = []

    def emptied(profile, origins):
        # A tab saves its work as it closes, so this waits until the profile is needed again.
        page = profile.new_page()
        while origins:
            wipe = {"origin": origins.pop(), "storageTypes": "local_storage,indexeddb"}
            profile.new_cdp_session(page).send("Storage.clearDataForOrigin", wipe)
        return page

    def new_page(own_profile=False, worker=False, **options):
        key = object() if own_profile else (len(pages), worker, repr(options))
        if key not in profiles:
            profile, origins = browser.new_context(**PROJECTOR | options), set()
            if not worker:
                profile.add_init_script(SAVE_DATA)
            profile.on("request", lambda request: origins.update(re.findall(r"^http://[^/]+", request.url)))
            profiles[key] = profile, origins
        pages.append(watch(emptied(*profiles[key]), faults))
        return pages[-1]

    yield new_page
    for key, (profile, _origins) in list(profiles.items()):
        # A fake clock stays with its profile, where it would stop time for later tests.
        if any(tab.evaluate("'__pwClock' in window") for tab in profile.pages):
            del profiles[key]
    for tab in [tab for page in pages for tab in page.context.pages]:
        faults += tab.get_by_test_id("stException").all_inner_texts()
        tab.goto("about:blank")
        tab.close()


@pytest.fixture
def open_lab(new_page, server):
    def open_lab(path="", **options):
        page = new_page(**options)
        page.goto(server.url + path)
        return Lab(page)

    return open_lab


class Network(Proxy):
    """A server of the test's own, behind a proxy."""

    def __init__(self):
        self.running = ExitStack()
        self.port = self.running.enter_context(serving()).port
        super().__init__(self.port)

    def restart(self):
        self.running.close()
        self.running.enter_context(serving(port=self.port))


@pytest.fixture(scope="module")
def own_network():
    network = Network()
    yield network
    network.close()
    network.running.close()


@pytest.fixture
def network(own_network):
    yield own_network
    own_network.mend()


@pytest.fixture
def far_lab(new_page, network):
    page = new_page()
    page.goto(network.url)
    return Lab(page)


def turn_to(lab, page, part):
    lab.turn_to(f"{page}?part={part}" if part else page, part)
    if not part:  # Two pages have none.
        lab.wait(activity=Tab(page).activity)
        lab.settle()


def start_afresh(lab):
    lab.page.keyboard.press("Escape")
    lab.page.mouse.move(0, 0)
    lab.settle()
    if urlsplit(lab.page.url).path != "/":  # On a card, that card would be seen again.
        turn_to(lab, "", "")
    lab.board.locator(".footer [aria-label='Forget my work']").evaluate(AGREEING_CLICK)
    lab.settle()


@pytest.fixture
def lab_at(browser, server, kept_labs, faults):
    """The board in a tab that is already loaded, with its work forgotten. A load takes five times as long.
    It is answered by the browser's own engine, as people are.

    A test that changes the tab itself, such as its language or its theme, takes `open_lab`.
    """
    used = {}

    def lab_at(page="", part="", card=None, **options):
        lab = kept_labs.pop(repr(options), None)
        if lab:
            lab.page.set_viewport_size((PROJECTOR | options)["viewport"])
            start_afresh(lab)
            if page:
                turn_to(lab, page, part)
        else:
            tab = watch(browser.new_context(**PROJECTOR | options).new_page(), faults)
            tab.goto(f"{server.url}{page}?part={part}" if part else server.url + page)
            lab = Lab(tab)
            lab.start_worker()
        used[repr(options)] = lab
        if card == "free":
            lab.free_play()
        elif card:
            lab.open_card(card)
        return lab

    yield lab_at
    for key, lab in used.items():
        faults += lab.page.get_by_test_id("stException").all_inner_texts()
        kept_labs[key] = lab


@pytest.fixture
def lab(lab_at):
    return lab_at()


@pytest.fixture
def example(lab):
    """The board on example 2.1, at its end, with the arithmetic on show."""
    lab.load("Li Hang, example 2.1")
    lab.wait(points=3, step=7)
    lab.show_arithmetic()
    expect(lab.frame.get_by_test_id("points").locator("tbody tr")).to_have_count(3)
    return lab
