"""Make the README's picture from the real app: `make screenshots`."""

from scripts.driving import ROOT, Lab, chromium, serving

with serving() as server, chromium() as browser:
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.goto(server.url)
    lab = Lab(page)
    page.get_by_label("Position in the run").fill("4")
    lab.wait(step=4)
    page.get_by_label("Position in the run").blur()
    page.screenshot(path=ROOT / "docs" / "playground.png")
