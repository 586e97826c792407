"""Make the READMEs' animations from the real app: `make screenshots`."""

from collections.abc import Iterator
from io import BytesIO

import numpy as np
from PIL import Image

from scripts.driving import ROOT, Lab, chromium, serving

SIZE = 1120, 630
READ_MS, STEP_MS, GLIDE_MS = 2400, 700, 70
STEP_FRAMES_MS = (0, 540, 100, 100, 100, 700)  # of the board's own time: the point, the move in three parts, the rest


def story(lab: Lab) -> Iterator[int]:
    """Work the board, and yield how long each picture stays. The page's clock stands still between the pictures."""
    page, forward = lab.page, lab.board.locator(".playback .forward")
    yield READ_MS
    for step in range(int(lab.board.get_attribute("data-steps") or 0)):
        page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
        forward.dispatch_event("click")
        for wait in STEP_FRAMES_MS:
            page.clock.run_for(wait + 20)
            if wait == STEP_FRAMES_MS[-1]:
                yield STEP_MS
            elif step < 4:
                yield GLIDE_MS if wait else STEP_MS
        page.clock.resume()
    yield READ_MS
    lab.click(-2.5, -0.5)
    lab.wait(ending="inseparable", step=0)
    page.mouse.move(0, 0)
    lab.settle()
    yield READ_MS + STEP_MS
    lab.frame.get_by_test_id("introduction").get_by_role("button").dispatch_event("click")
    lab.wait(step=1000)
    lab.settle()
    yield READ_MS + STEP_MS


def palette_of(picture: Image.Image) -> Image.Image:
    """Median cut keeps the large pale areas apart, and the octree keeps the small bright marks."""
    methods = Image.Quantize.MEDIANCUT, Image.Quantize.FASTOCTREE
    palette = Image.new("P", (1, 1))
    palette.putpalette([value for method in methods for value in picture.quantize(127, method).getpalette() or []])
    return palette


with serving() as server, chromium() as browser:
    for language in ("en", "zh"):
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.clock.install()
        page.goto(f"{server.url}?lang={language}")
        lab = Lab(page)
        lab.settle()
        shots = [(Image.open(BytesIO(page.screenshot())).convert("RGB").resize(SIZE), stay) for stay in story(lab)]
        pictures, stays = zip(*shots, strict=True)
        # With one palette, what stands still is stored once.
        palette = palette_of(Image.fromarray(np.vstack(pictures)))
        first, *others = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
        file = ROOT / "docs" / f"playground.{language}.gif"
        first.save(file, save_all=True, append_images=others, duration=stays, loop=0, optimize=True)
