"""The main job in Firefox and in WebKit, which is the nearest thing to Safari. `make test-browsers` sets them up."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from scripts.driving import serving

os.environ["SE_OFFLINE"] = "true"


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


@pytest.mark.parametrize("start", [firefox, webkit])
def test_place_points_step_reload_close_open_a_file_and_add_it_to_a_lecture(start, tmp_path):
    def find(selector):
        return WebDriverWait(browser, 60).until(lambda _: browser.find_element(By.CSS_SELECTOR, selector))

    def press(*names):
        for name in names:
            find(f'.board button[aria-label="{name}"]').click()

    def wait(**state):
        find(".board" + "".join(f'[data-{name}="{value}"]' for name, value in state.items()))

    def click(x, y):
        plane = find("[data-testid=plane]")
        unit = min(plane.size.values()) / 10.2
        ActionChains(browser).move_to_element_with_offset(plane, round(x * unit), round(-y * unit)).click().perform()

    with serving() as server, start() as browser:
        browser.set_window_size(1280, 900)
        browser.get(server.url)
        find(".stage .point")
        press("Clear")
        wait(points=0)
        press("View")
        find(".view .whole input").click()
        press("View")
        click(3, 3)
        click(4, 3)
        press("Green")
        click(1, 1)
        wait(points=3, steps=7, ending="converged")
        press("End")
        wait(step=7)
        assert "w = (1, 1), b = −3" in " ".join(find("[data-testid=verdict]").text.split())
        assert find(".stage .main-svg").value_of_css_property("background-color").count("255") == 3
        press("Start", "Step", "Step")
        wait(step=2)
        browser.refresh()
        wait(points=3, step=2)
        closing = browser.current_window_handle
        browser.switch_to.new_window("tab")
        new = browser.current_window_handle
        browser.switch_to.window(closing)
        press("Step")
        wait(step=3)
        browser.close()
        browser.switch_to.window(new)
        browser.set_window_size(1280, 900)
        browser.get(server.url)
        wait(points=3, step=3)
        press("Data", "Open file")
        (file := tmp_path / "two.csv").write_text("1,2,1\n3,4,-1\n")
        find("dialog input[type=file]").send_keys(str(file))
        find("dialog .primary:not([hidden], :disabled)").click()
        wait(points=2)
        press("Undo")
        wait(points=3)
        press("More actions", "Add to lecture", "Go to the lecture")
        find(".board.lecturing [data-card]")
        find(".stage .point")
        assert find("[data-testid=card]").get_attribute("data-cards") == "1"
