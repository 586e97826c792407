"""What a released version left in a browser, or in a lecture file, opens whole."""

import json

import pytest
from playwright.sync_api import expect

from scripts.driving import Lab
from tests.course import released_file

STORE = "([storage, items]) => Object.entries(items).forEach((item) => window[storage].setItem(...item))"
# An open tab's work in version 1: the book's points with a budget, and one step of undo.
TAB_1 = {
    "histories": {
        "playground": {
            "past": [{"state": {"settings": {}, "points": 0}, "actions": []}],
            "present": {"state": {"settings": {"budget": 5}, "points": 0}, "actions": []},
            "future": [],
            "undoable": True,
        }
    },
    "pool": ['{"columns":[[3,4,1],[3,3,1]],"y":[1,1,-1]}'],
    "rest": {"views": {}, "places": {}, "preferences": {"language": "en"}},
}

# As version 1 stored a file, under its hash.
STORE_FILE_1 = """([file, text]) => new Promise((resolve) => {
  const request = indexedDB.open("perceptron-lab");
  request.onupgradeneeded = () => ["contents", "used"].forEach((name) => request.result.createObjectStore(name));
  request.onsuccess = () => {
    const transaction = request.result.transaction(["contents", "used"], "readwrite");
    transaction.objectStore("contents").put(new TextEncoder().encode(text).buffer, file);
    transaction.objectStore("used").put(Date.now(), file);
    transaction.oncomplete = () => resolve();
  };
})"""


@pytest.fixture
def visit(new_page, server):
    def visit(path, storage="localStorage", items=None, file=None):
        if items:
            page.goto(server.url + "_stcore/health")
            page.evaluate(STORE, [storage, items])
        if file:
            page.evaluate(STORE_FILE_1, file)
        page.goto(server.url + path)
        return Lab(page)

    page = new_page()
    return visit


def assert_lecture_is_whole(lab, cards):
    expect(lab.card).to_have_attribute("data-cards", str(len(cards)))
    with lab.menu("File"), lab.page.expect_download() as download:
        lab.press("Save as a file")
    saved = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert (saved["title"], [card | {"id": ""} for card in saved["cards"]]) == (
        "Week 3",
        [card | {"id": ""} for card in cards],
    )
    for number in range(1, len(cards) + 1):
        lab.board.locator(".outline li button").nth(number - 1).click()
        lab.wait_for_card(number)
        expect(lab.card).to_have_attribute("data-question", ("blanks", "line", "blanks", "one")[number - 1])


@pytest.mark.sweeps
def test_a_browsers_storage_of_version_1(visit):
    items = json.loads(released_file("browser-1.json").read_text(encoding="utf-8"))
    lecture = next(json.loads(text) for key, text in items.items() if " lectures " in key)
    assert_lecture_is_whole(visit("lecture", items=items), lecture["cards"])
    expect(visit("update?part=book").board.locator(".dots .seen")).to_have_count(4)
    lab = visit("practice?set=5")
    expect(lab.board.locator(".dots .seen")).to_have_count(2)
    lab.press("Start afresh")
    expect(lab.board.locator(".dots .seen")).to_have_count(0)
    lab.board.locator(".footer").get_by_role("button", name="Recent work").click()
    lab.frame.get_by_role("dialog").locator("li button").filter(has_not_text="This tab").click()
    expect(lab.frame.get_by_test_id("keeping")).to_contain_text("the work that you chose")
    expect(visit("practice?set=5").board.locator(".dots .seen")).to_have_count(2)


@pytest.mark.sweeps
def test_a_tab_that_was_open_under_version_1(visit):
    lab = visit("", "sessionStorage", {"perceptron-lab work": json.dumps(TAB_1)})
    lab.wait(points=3, steps=5)
    url = lab.page.url
    lab.page.goto("about:blank")
    (other := lab.page.context.new_page()).goto(url)
    Lab(other).press("Undo")
    Lab(other).wait(points=3, steps=7)


def test_a_lecture_file_of_version_1(visit):
    lab, file = visit("lecture?card=2"), released_file("lecture-1.json")
    lab.board.locator("input[type=file]").first.set_input_files(file)
    assert_lecture_is_whole(lab, json.loads(file.read_text(encoding="utf-8"))["cards"])


def test_a_large_file_that_version_1_stored(visit):
    file = "4e6bc58a206c61188b56230609981956"
    text = "".join(f"{k % 100},{k // 100},{k % 7},{1 if k % 100 > 49 else -1}\n" for k in range(12_000))
    source = {"draft": {"file": [file, "large.csv"]}, "which": "points"}
    work = TAB_1 | {"pool": [json.dumps({"source": source, "loaded": 12_000, "origin": "large.csv"})]}
    lab = visit("", "sessionStorage", {"perceptron-lab work": json.dumps(work)}, [file, text])
    lab.wait(points=12_000, steps=5)  # The server has never seen this file.
