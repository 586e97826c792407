"""An animated GIF from the pictures that the browser drew. Each is turned into its part of the file on its own."""

import io

from lab.limits import Refusal
from lab.locale import _
from lab.state.parameters import invalid_setting

MOST_PIXELS = 1_000_000  # in a frame
LAST_FRAME_MS = 2500
END_OF_FILE = b";"


def gif_frame(png: bytes, index: int, count: int) -> bytes:
    """The frames of one animation, joined in order, are its file."""
    from PIL import GifImagePlugin, Image

    try:
        picture = Image.open(io.BytesIO(png), formats=["PNG"])
        if picture.width * picture.height > MOST_PIXELS:
            raise Refusal(_("The pictures are too large for an animation."))
        frame = picture.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE)
    except (OSError, SyntaxError, Image.DecompressionBombError):  # Pillow raises SyntaxError for a broken chunk.
        raise invalid_setting("png", index) from None
    last = index == count - 1
    duration = LAST_FRAME_MS if last else max(200, min(1000, 12_000 // count))
    header = GifImagePlugin.getheader(frame, info={"loop": 0})[0] if index == 0 else []
    body = GifImagePlugin.getdata(frame, duration=duration, include_color_table=True)
    return b"".join([*header, *body, END_OF_FILE if last else b""])
