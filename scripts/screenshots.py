"""Make the READMEs' animations from the real app: `make screenshots`."""

from lab.files.animation import gif_frame
from scripts.driving import ROOT, Lab, chromium, serving

with serving() as server, chromium() as browser:
    for language in ("en", "zh"):
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto(f"{server.url}?lang={language}")
        lab, frames = Lab(page), []
        last = int(lab.board.get_attribute("data-steps") or 0)
        # From the first update, so that the first frame has a line in it.
        for step in range(1, last + 1):
            page.locator(".playback [type=range]").fill(str(step))
            page.locator(".playback [type=range]").blur()
            lab.wait(step=step)
            frames.append(gif_frame(page.screenshot(), step - 1, last))
        (ROOT / "docs" / f"playground.{language}.gif").write_bytes(b"".join(frames))
