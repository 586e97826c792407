"""The browser's own engine in Firefox and in WebKit, in the Streamlit app and on a static site."""

import numpy as np
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

from scripts.driving import serving
from tests.sites import serving_site

# The page itself watches, since a slow driver could miss the whole job. It cancels at the first sign of progress.
WATCH_PROGRESS = """
const { dataset } = document.documentElement;
new MutationObserver(() => {
  if (!document.querySelector(".waiting progress[value]")) return;
  if (!dataset.job) document.querySelector(".waiting button").click();
  dataset.job = dataset.job === "awaited" || dataset.job === "running" ? "running" : "cancelled";
}).observe(document.querySelector("[data-testid=board]"), { subtree: true, childList: true, attributes: true });
"""


def cancel_a_long_job_and_then_finish_it(person, folder):
    random = np.random.default_rng(0)
    rows = np.column_stack([random.normal(size=(3000, 2)), random.choice([-1, 1], 3000)])
    np.savetxt(file := folder / "noise.csv", rows, "%.4g", ",")
    person.press("Data", "Open file")
    assert "stays on this computer" in person.find("[data-testid=whereRead]").text
    person.find("dialog input[type=file]").send_keys(str(file))
    person.find("dialog .primary:not([hidden], :disabled)").click()
    person.wait(points=3000, steps=1000)
    person.press("Settings")
    budget = person.browser.find_element(By.XPATH, "//label[contains(., 'Budget of updates')]//input")
    person.browser.execute_script(WATCH_PROGRESS)
    budget.send_keys(Keys.END, "00", Keys.ENTER)
    person.press("Settings")
    person.find("html[data-job=cancelled]")
    person.press("Undo")
    person.find('.board[aria-busy="false"][data-steps="1000"]')
    person.browser.execute_script("document.documentElement.dataset.job = 'awaited'")
    person.press("Redo")
    person.wait(steps=100_000, worker="ready")
    # Had the cancelled job run to its end, its result would have come from the cache.
    assert person.find("html").get_attribute("data-job") == "running"
    person.press("Undo")
    person.wait(steps=1000)


def test_the_apps_worker_takes_over_and_goes_on_when_the_server_has_stopped(person, tmp_path):
    with serving() as server:
        person.browser.get(server.url)
        person.find(".stage .point")
        person.click(4, 4.5)
        person.wait(points=13, worker="ready")
        cancel_a_long_job_and_then_finish_it(person, tmp_path)
    person.press("Undo")
    person.wait(points=13)


def test_a_site_works_and_then_loads_another_page_with_no_network(person, tmp_path):
    with serving_site(tmp_path) as site:
        person.browser.get(f"{site.url}compare")
        person.find(".stage .point")
        person.find(".site-header .wordmark").click()
        person.wait(abreast=1)
        person.click(4, 4.5)
        person.wait(points=13)
        cancel_a_long_job_and_then_finish_it(person, tmp_path)
        person.find("html[data-kept]")
    person.browser.get(f"{site.url}update?part=book&card=2")
    person.find('[data-testid=card][data-card="2"]')
    assert person.browser.current_url == f"{site.url}update?part=book"
    person.find(".site-header .wordmark").click()
    person.wait(points=3000)
    person.browser.back()
    person.wait(part="book")
