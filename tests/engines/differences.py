"""Where two answers differ. Words, whole numbers and masks must be equal, and floats may differ by rounding."""

import base64
import json
import re
from itertools import accumulate, pairwise

import numpy as np

# As a share of an array's largest number, or of 1. A solver's steps magnify the last bit, but not to a pixel.
ROUNDING = 1e-5
EMBEDDED = re.compile(rb'(.*<script type="text/plain" id="run">)(.*)</script>\n', re.DOTALL)
LONG_NUMBER = re.compile(r"(-?\d+\.\d{10,}(?:e[-+]\d+)?)")  # Only a file has these, and never the screen.


def unpacked(answer):
    """With its arrays in their places, and likewise any answers that it holds."""
    head, _newline, tail = answer.partition(b"\n")
    arrays = json.loads(head)["arrays"]

    def with_array(entry):
        if "$array" not in entry:
            return entry
        array = dict(arrays[entry["$array"]])
        if "span" in array:
            array["values"] = np.frombuffer(tail[slice(*array.pop("span"))], f"<{array['kind']}")
        return array

    whole = json.loads(head, object_hook=with_array) | {"arrays": None}
    if "sizes" in whole:
        whole["sizes"] = [unpacked(tail[start:end]) for start, end in pairwise([0, *accumulate(whole["sizes"])])]
    elif not arrays and "pieces" not in whole:
        whole["bytes"] = unpacked_file(tail)
    return whole


def unpacked_file(contents):
    if page := EMBEDDED.fullmatch(contents):
        return {"page": page[1].decode(), "run": unpacked(base64.b64decode(page[2]))}
    pieces = LONG_NUMBER.split(contents.decode())
    return {"text": pieces[::2], "numbers": np.array(pieces[1::2], float)}


def differences(server, browser, path=""):
    if isinstance(server, dict) and isinstance(browser, dict):
        for name in server | browser:
            yield from differences(server.get(name, ...), browser.get(name, ...), f"{path}.{name}")
    elif isinstance(server, list) and isinstance(browser, list) and len(server) == len(browser):
        for index, pair in enumerate(zip(server, browser, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif isinstance(server, np.ndarray | float) and isinstance(browser, np.ndarray | float):
        yield from _of_numbers(np.atleast_1d(server), np.atleast_1d(browser), path)
    elif type(server) is not type(browser) or server != browser:
        ours, theirs = repr(server), repr(browser)
        start = max(
            0, next((k for k, pair in enumerate(zip(ours, theirs, strict=False)) if pair[0] != pair[1]), 0) - 40
        )
        yield f"{path}: {ours[start : start + 100]} on the server, {theirs[start : start + 100]} in the browser"


def _of_numbers(server, browser, path):
    if (server.shape, server.dtype) != (browser.shape, browser.dtype):
        yield f"{path}: {server.size} of {server.dtype} on the server, {browser.size} of {browser.dtype} in the browser"
        return
    allowed = ROUNDING * np.abs(server[np.isfinite(server)]).max(initial=1) if server.dtype.kind == "f" else 0
    if len(wrong := np.flatnonzero(~np.isclose(server, browser, rtol=0, atol=allowed, equal_nan=True))):
        first = wrong[0]
        yield f"{path}[{first}], one of {len(wrong)}: {server[first]} on the server, {browser[first]} in the browser"
