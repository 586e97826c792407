"""An animated GIF from the pictures that the browser drew."""

import base64
import io

from PIL import Image

from lab import limits
from lab.limits import Refusal
from lab.locale import _

MOST_PIXELS = 1_000_000  # in a frame
LAST_FRAME_MS = 2500


def gif(frames: list[str]) -> bytes:
    """`frames` are PNG files in base64."""
    pictures = [
        Image.open(io.BytesIO(base64.b64decode(frame)), formats=["PNG"]) for frame in frames[: limits.GIF_FRAMES]
    ]
    if any(picture.width * picture.height > MOST_PIXELS for picture in pictures):
        raise Refusal(_("The pictures are too large for an animation."))
    first, *others = (picture.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE) for picture in pictures)
    pace = max(200, min(1000, 12_000 // len(pictures)))
    file = io.BytesIO()
    first.save(
        file, "GIF", save_all=True, append_images=others, duration=[pace] * len(others) + [LAST_FRAME_MS], loop=0
    )
    return file.getvalue()
