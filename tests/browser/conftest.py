import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from scripts.driving import Lab, chromium, serving
from tests.browser.proxy import Proxy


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


@pytest.fixture
def new_page(browser, profiles):
    """Opens pages that share no site data, and fails the test on a script error, a traceback or a request to elsewhere.

    A profile is emptied and used again, since one that has Streamlit's code cached opens a page twice as fast.
    """
    pages, faults = [], []

    def emptied(profile, origins):
        # A tab saves its work as it closes, so this waits until the profile is needed again.
        page = profile.new_page()
        while origins:
            wipe = {"origin": origins.pop(), "storageTypes": "local_storage,indexeddb"}
            profile.new_cdp_session(page).send("Storage.clearDataForOrigin", wipe)
        return page

    def watch(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:", "file:")):
            faults.append(request.url)

    def new_page(own_clock=False, **options):
        key = object() if own_clock else (len(pages), repr(options))
        if key not in profiles:
            profile, origins = browser.new_context(**{"viewport": {"width": 1280, "height": 720}, **options}), set()
            profile.on("request", lambda request: origins.update(re.findall(r"^http://[^/]+", request.url)))
            profiles[key] = profile, origins
        page = emptied(*profiles[key])
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("request", watch)
        pages.append(page)
        return page

    yield new_page
    for tab in [tab for page in pages for tab in page.context.pages]:
        faults += tab.get_by_test_id("stException").all_inner_texts()
        tab.goto("about:blank")
        tab.close()
    assert not faults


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


@pytest.fixture
def lab(open_lab):
    return open_lab()


@pytest.fixture
def example(lab):
    """The board on example 2.1, at its end."""
    lab.load("Li Hang, example 2.1")
    lab.wait(points=3, step=7)
    expect(lab.frame.get_by_test_id("points").locator("tbody tr")).to_have_count(3)
    return lab
