"""The migration of links and scenes from format 1, which held every page's settings and one set of points for all.

These tables describe that format, so they do not change when a lesson does. Only the names on the right may.
"""

from dataclasses import replace
from typing import Any

from lab.files.scenes import VERSION, SavedScene
from lab.state import presets
from lab.state.parameters import invalid_setting
from simulator import datasets

TRAINING = "algorithm order rate budget seed on_line start picks standardize holdout split_seed C proof runs fresh_size"
RUN, LINE = "order seed budget", "line pivot"
NETWORK = "units network_rate>rate network_seed>seed"
# For each part: the example that it opened on, and the settings that it read. "old>new" is a change of name.
PARTS: dict[str, dict[str, tuple[str | None, str]]] = {
    "": {"": ("warm_up", TRAINING)},
    "compare": {"abreast": ("warm_up", TRAINING), "experiment": ("warm_up", TRAINING)},
    "practice": {
        "exercises": (None, "set_seed>set set_size>size question>card"),
        "challenges": ("example_2_1", "challenge"),
    },
    "lines": {
        "beans": (None, "dimension"),
        "hand": ("warm_up", f"{LINE} {RUN} hand_over"),
        "credit": (None, "weights threshold probe"),
    },
    "distance": {"distances": ("warm_up", f"{LINE} scale probe"), "cases": ("warm_up", f"{LINE} scale probe")},
    "update": {
        "triangle": ("triangles", f"{RUN} with_bias"),
        "gradient": ("triangles", f"{RUN} stride>rate"),
        "book": (None, "each_check"),
        "pick": ("example_2_1", "choices>picks"),
        "batch": ("example_2_1", f"{RUN} eta>rate"),
        "dual": ("example_2_1", RUN),
    },
    "convergence": {"proof": ("example_2_1", RUN), "gap": ("example_2_1", f"{RUN} gap"), "cycle": ("xor_gate", RUN)},
    "pocket": {
        "best": ("noisy_line", "order seed patience>budget"),
        "misreading": ("example_2_1", "order seed"),
        "cost": ("warm_up", "order budget"),
    },
    "margin": {
        "jiggle": ("warm_up", "jiggle seed"),
        "confidence": ("warm_up", "spot"),
        "street": ("warm_up", "form"),
        "soft": ("mingled", "soft_C>C"),
    },
    "curves": {
        "lift": ("rings", "height"),
        "kernels": ("moons", "kernel gamma degree kernel_C>C"),
        "network": ("rings", NETWORK),
        "numbers": ("xor_gate", f"{NETWORK} probe"),
    },
    "bayes": {
        "spam": (None, "messages message smoothing"),
        "zero": (None, "messages odd_message>message odd_smoothing>smoothing"),
        "table": (None, "first second table_smoothing>smoothing smooth_prior"),
        "bins": ("rings", "bins"),
        "file": (None, "messages smoothing least label bins holdout split_seed"),
    },
}
# What a part then always did, and now does only if it is told to.
IMPLICIT_SETTINGS: dict[tuple[str, str], dict[str, Any]] = {
    ("update", "gradient"): {"through_origin": False},
    ("bayes", "spam"): {"in_logs": True},
}
KNOWN = {"part", "score", "scored_set"} | {
    name.partition(">")[0] for parts in PARTS.values() for _example, names in parts.values() for name in names.split()
}


def migrate(saved: SavedScene, page: str, part: str) -> SavedScene:
    """The one activity that this page and part would have shown."""
    for name in saved.settings.keys() - KNOWN:
        raise invalid_setting(name, saved.settings[name])
    page = page if page in PARTS else ""
    part = part or str(saved.settings.get("part"))
    part = part if part in PARTS[page] else next(iter(PARTS[page]))
    example, names = PARTS[page][part]
    settings = dict(IMPLICIT_SETTINGS.get((page, part), {}))
    for name in names.split():
        old, _arrow, new = name.partition(">")
        if old in saved.settings:
            settings[new or old] = saved.settings[old]
    if names != TRAINING and settings.get("order") in (
        ["batch", "shuffled", "random"] if part == "cost" else ["batch"]
    ):
        del settings["order"]  # These lessons ran cyclic PLA in its place.
    if settings.get("messages") == "":
        del settings["messages"]
    if part == "experiment" and not saved.example and settings.get("fresh_size", -1) == -1:
        settings["fresh_size"] = 0
    points = saved.points if example else None
    if example and (not points or saved.example not in ("", example)):
        points = presets.example(getattr(datasets, example))  # Another page's example gave way to this part's own.
    test = saved.test if points is saved.points and names == TRAINING else None
    return replace(
        saved, page=page, part=part, settings=settings, points=points, test=test, version=VERSION, example=""
    )
