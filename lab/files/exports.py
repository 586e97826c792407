"""Make what the board's Share dialog asks for, when it asks."""

import base64
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from lab import limits
from lab.board.answers import answer
from lab.files import tables
from lab.files.offline import offline_page
from lab.files.saved import Saved, to_code, to_file
from lab.limits import Refusal
from lab.locale import _
from lab.state import presets
from lab.state.scene import Scene
from lab.views.show import Focus, Show
from pages.frame.session import Visit
from simulator import datasets

STEP_TABLES = {"csv": tables.steps_csv, "md": tables.markdown, "tex": tables.latex}


def export(visit: Visit, show: Callable[[Visit, Focus], Show], wish: dict[str, Any]) -> dict[str, Any]:
    # Only an offline page needs every step's picture. It holds them in base64.
    whole = Focus(most_bytes=limits.OFFLINE_BYTES * 3 // 4)
    shown = show(visit, whole if wish["what"] == "html" else Focus(brief=True))
    scene = visit.scene if shown.on_points else Scene(presets.example(datasets.warm_up), visit.scene.settings)
    scene = replace(scene, settings=scene.settings.changed(score=()))
    saved = Saved(scene, visit.language, wish.get("step"), visit.page or "")
    try:
        match wish["what"]:
            case "link":
                return _link(saved, wish["address"], wish["veil"])
            case "scene":
                return _file("scene.json", _scene(saved))
            case "points":
                return _file("points.csv", tables.points_csv(shown.points or visit.scene.points).encode())
            case "own":
                _label, make = shown.downloads[wish["name"]]
                return _file(wish["name"], make().encode())
            case "html":
                return _file("run.html", _page(visit, shown, saved.step).encode())
            case "gif":
                from lab.files.animation import gif

                return _file("run.gif", gif(wish["frames"]))
            case kind:
                columns = shown.table(np.arange(shown.steps + 1))
                return _file(f"steps.{kind}", STEP_TABLES[kind](columns, shown.steps + 1).encode())
    except Refusal as refusal:
        return {"problem": str(refusal)}


def link(saved: Saved, address: str, veil: bool = False) -> str:
    """`address` is the page's own, which only the browser knows."""
    hopeless = len(saved.scene.points.y) * saved.scene.points.dimension > 50 * limits.LINK_CHARACTERS
    if hopeless or len(whole := f"{address}?s={to_code(saved)}{'&hide=true' * veil}") > limits.LINK_CHARACTERS:
        message = _("These points need more than the {most:,} characters that a link may have. Share the scene file.")
        raise Refusal(message.format(most=limits.LINK_CHARACTERS))
    return whole


def _link(saved: Saved, address: str, veil: bool) -> dict[str, Any]:
    import segno

    whole = link(saved, address, veil)
    return {"link": whole, "code": segno.make_qr(whole, error="L").svg_data_uri(light="#fff", omitsize=True)}


def _scene(saved: Saved) -> bytes:
    if len(data := to_file(saved)) > limits.FILE_BYTES:
        raise Refusal(_("The scene would be over 20 MB, and could not be opened again. Share the data file itself."))
    return data


def _page(visit: Visit, shown: Show, step: int | None) -> str:
    if len(shown.window) <= shown.steps:
        message = _("An offline page holds 40 MB, about {count:,} steps of this run. Lower the budget.")
        raise Refusal(message.format(count=len(shown.window)))
    verdict = shown.verdict and replace(shown.verdict, offer="")
    still = replace(shown, controls=(), verdict=verdict, handles={}, picking=False, unfinished=False, hint="")
    return offline_page(answer(visit, still, editing=None, goto=step, alone=True))


def _file(name: str, data: bytes) -> dict[str, Any]:
    return {"name": f"perceptron-{name}", "data": base64.b64encode(data).decode()}
