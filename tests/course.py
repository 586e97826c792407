"""Course files and their exact answers. They carry no licence, so they live beside the checkout and not in it."""

import json

import numpy as np
import pytest

from scripts.course_files import COURSE_FILES as FOLDER

ABSENT = f"the course files are not in {FOLDER}"


def course_file(name):
    if not (FOLDER / "data" / name).exists():
        pytest.skip(ABSENT)
    return FOLDER / "data" / name


def course_table(name):
    table = np.loadtxt(course_file(name).read_text().replace(",", " ").splitlines())
    return table[:, :-1], table[:, -1]


def sonar():
    table = np.loadtxt(course_file("sonar.csv"), delimiter=",", dtype=str)
    return table[:, :-1].astype(float), np.where(table[:, -1] == "M", 1, -1)


def cases():
    if not (FOLDER / "cases.json").exists():
        return [pytest.param(None, marks=pytest.mark.skip(reason=ABSENT))]
    return [pytest.param(case, id=case["name"]) for case in json.loads((FOLDER / "cases.json").read_text())]


def released_file(name):
    if not (FOLDER / "released" / name).exists():
        pytest.skip(ABSENT)
    return FOLDER / "released" / name


def released(name):
    """The links and scenes that an earlier release stored."""
    if not (FOLDER / "released" / name).exists():
        return [pytest.param(None, marks=pytest.mark.skip(reason=ABSENT))]
    samples = json.loads((FOLDER / "released" / name).read_text(encoding="utf-8"))
    return [pytest.param(sample, id=sample["name"]) for sample in samples]
