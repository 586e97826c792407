"""Firefox, and WebKit, which is the nearest thing to Safari. `make test-browsers` sets them up."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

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


class Person:
    def __init__(self, browser):
        self.browser = browser

    def find(self, selector):
        return WebDriverWait(self.browser, 120).until(lambda _: self.browser.find_element(By.CSS_SELECTOR, selector))

    def press(self, *names):
        for name in names:
            self.find(f'.board button[aria-label="{name}"]').click()

    def wait(self, **state):
        self.find(".board" + "".join(f'[data-{name}="{value}"]' for name, value in state.items()))

    def click(self, x, y):
        plane = self.find("[data-testid=plane]")
        unit = min(plane.size.values()) / 10.2
        pointer = ActionChains(self.browser).move_to_element_with_offset(plane, round(x * unit), round(-y * unit))
        pointer.click().perform()


@pytest.fixture(params=[firefox, webkit])
def person(request):
    with request.param() as browser:
        browser.set_window_size(1280, 900)
        yield Person(browser)
