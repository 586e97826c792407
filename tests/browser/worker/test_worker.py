"""The engine in the browser, in the Streamlit app: the change-over, its failures, and what the server gets to see."""

import pytest
from playwright.sync_api import expect

from scripts.driving import Lab
from tests.browser.test_keeping import large_table

SECRET = b"height,7331 of the secret,class\n3,3.14159,1\n4,3,1\n1,1,-1\n"
NO_MORE_MEMORY = "WebAssembly.Memory.prototype.grow = () => { throw new RangeError('There is no more.') }; 0"


def visit(page, url):
    """The board, and a list that fills with all that the page sends to the server."""
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.goto(url)
    return Lab(page), sent


def drawing(lab):
    return lab.frame.locator(".stage .scatterlayer").inner_html(), lab.frame.locator(".reading").inner_text()


def test_the_change_over_is_unseen_and_the_board_then_needs_no_server(new_page, network):
    lab, sent = visit(new_page(worker=True), network.url)
    lab.load("Overlapping clouds")
    expect(lab.verdict).to_be_visible()
    lab.page.mouse.move(0, 0)
    lab.frame.wait_for_function("!document.getAnimations().length")
    before = drawing(lab)
    lab.start_worker()
    assert drawing(lab) == before
    lab.load("Li Hang, example 2.1")
    sent.clear()
    lab.click(4, 4)
    lab.wait(points=4)
    assert "s=" in lab.link()
    assert lab.download("The whole run", "Offline page").count(b"Plotly") > 1
    assert sent == []
    lab.press("Close", "中文")
    expect(lab.frame.get_by_text("课程", exact=True)).to_be_visible()  # Streamlit's own menu follows.
    lab.press("English")
    expect(lab.frame.get_by_text("Teach", exact=True)).to_be_visible()
    network.flowing.clear()  # Streamlit does not know that the line is dead, and clears its page.
    lab.visit("Course")
    expect(lab.frame.get_by_test_id("lesson").first).to_be_in_viewport()
    lab.visit("Playground")
    lab.wait(points=4)
    network.go_offline()
    lab.click(4, 3.5)
    lab.wait(points=5)
    lab.press("Start", "New to this? Learn it in 15 minutes", "Next")
    expect(lab.card).to_be_visible()
    expect(lab.board).not_to_contain_text("Offline")


@pytest.mark.sweeps
def test_a_file_that_the_browser_has_read_never_reaches_the_server(new_page, server):
    lab, sent = visit(page := new_page(worker=True), server.url)
    lab.start_worker()
    lab.offer("secret.csv", SECRET)
    expect(lab.frame.get_by_test_id("whereRead")).to_contain_text("stays on this computer")
    lab.press("Train on these points")
    lab.wait(points=3)
    # The worker has to start again, and the wait for it has words.
    held = []
    page.route("**/runtime.json*", lambda route: held.append(route))
    page.reload()
    expect(page.locator(".waiting").get_by_role("button", name="Cancel")).to_be_visible()
    held.pop().continue_()
    Lab(page).wait(points=3)
    other, sent_by_other = visit(page.context.new_page(), server.url)
    other.wait(points=3)
    other.open("large.csv", large_table())
    other.wait(points=30_000)
    assert sent_by_other
    for telltale in (b"secret", b"3.14159", b"large.csv", b'"upload"'):
        assert not [frame for frame in sent + sent_by_other if telltale in frame]


def test_with_save_data_the_server_reads_a_file_and_says_so(open_lab):
    lab = open_lab()
    lab.offer("secret.csv", SECRET)
    expect(lab.frame.get_by_test_id("whereRead")).to_contain_text("sent to the server")
    lab.press("Train on these points")
    lab.wait(points=3, worker="absent")


@pytest.mark.sweeps
def test_if_the_runtime_cannot_be_had_the_server_goes_on(new_page, server):
    page = new_page(worker=True)
    page.route("**/runtime.json*", lambda route: route.fulfill(json={"worker.js": "gone"}))
    lab, _sent = visit(page, server.url)
    lab.click(4, 4.5)
    lab.wait(worker="failed")
    lab.click(3, 4.5)
    lab.wait(points=14)


@pytest.mark.sweeps
def test_if_the_worker_runs_out_of_memory_the_server_goes_on_and_nothing_is_lost(new_page, server):
    lab, _sent = visit(page := new_page(worker=True), server.url)
    lab.start_worker()
    lab.click(4, 4.5)
    lab.set("Budget of updates", 30)
    page.workers[0].evaluate(NO_MORE_MEMORY)
    lab.open("large.csv", large_table())
    lab.wait(points=30_000, steps=30, worker="failed")
    lab.press("Undo")
    lab.wait(points=13)


def test_a_long_job_shows_its_progress_and_cancelling_frees_the_worker(lab):
    with lab.menu("Data"):
        lab.choose("Overlapping clouds")
        lab.slide("Number of points", 2000)
    lab.set("Budget of updates", 100_000)
    waiting = lab.board.locator(".waiting")
    expect(waiting.locator("progress[value]")).to_be_visible()
    waiting.get_by_role("button", name="Cancel").click()
    expect(lab.board).to_contain_text("You cancelled this")
    lab.set("Budget of updates", 7)
    lab.wait(steps=7, worker="ready")
    # Had the job run to its end, its result would be in the cache.
    lab.press("Undo")
    expect(waiting.locator("progress[value]")).to_be_visible()
