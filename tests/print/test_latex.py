"""Step tables, compiled by TeX and read back from the paper. `make test-latex` installs TeX and runs these."""

import re
import subprocess

import numpy as np
import pytest

from lab.catalogue import BOARDS
from tests.tab import Tab

A4_WIDTH, MARGIN = 595.3, 30  # in points


def printed(tab, folder):
    """The words on the pages, after checking that TeX had no complaint and that all of them are on the paper."""
    (folder / "steps.tex").write_bytes(b"".join(tab.export("tex")))
    engine = {"en": "pdflatex", "zh": "xelatex"}[tab.language]
    for _ in range(2):  # The second run lines the columns up from page to page.
        done = subprocess.run([engine, "-halt-on-error", "steps.tex"], cwd=folder, capture_output=True, input=b"")
        assert done.returncode == 0, done.stdout[-600:]
    assert not re.findall("Overfull.*|Missing character.*", (folder / "steps.log").read_text(errors="replace"))
    boxes = subprocess.check_output(["pdftotext", "-bbox", "steps.pdf", "-"], cwd=folder, text=True)
    assert float(re.search(r'<page width="(.*?)"', boxes)[1]) == pytest.approx(A4_WIDTH, abs=0.1)
    edges = list(map(float, re.findall(r'xM(?:in|ax)="(.*?)"', boxes)))
    assert MARGIN < min(edges) < max(edges) < A4_WIDTH - MARGIN
    return subprocess.check_output(["pdftotext", "-layout", "steps.pdf", "-"], cwd=folder, text=True)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_pocket_run_of_1000_updates_prints_every_row_and_column(language, tmp_path):
    tab = Tab(language=language).data("Overlapping clouds", size=100).set(algorithm="pocket", holdout=0.3, rate=0.123)
    text = printed(tab, tmp_path)
    assert re.findall(r"(?m)^\s*(\d+) +(?:\d+ +)?\(", text) == list(map(str, range(1001)))
    last = tab.show().table(np.array([1000]))[-1].text.at(0)
    assert re.search(rf"(?m)^\s*1000 .* {last}$", text)


@pytest.mark.parametrize(("language", "features", "scale"), [("en", 1000, 1), ("zh", 4, 1e9), ("en", 2, 1e-9)])
def test_long_vectors_and_long_numbers_print_whole(language, features, scale, tmp_path):
    X = np.random.RandomState(0).normal(size=(20, features)) * scale
    tab = Tab(language=language).place(X, [1, -1] * 10).set(algorithm="pocket", budget=5, holdout=0.3)
    assert printed(tab, tmp_path).count(",") == (features - 1) * (tab.show().steps + 1)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_other_kind_of_table_prints(language, tmp_path):
    tabs = [Tab(page.name, language, part=part.name) for page in BOARDS.values() for part in page.parts]
    tabs += [Tab("", language).set(algorithm="max-margin", C=C, standardize=True, holdout=0.2) for C in (0, 1)]
    tabs.append(Tab("", language).set(order="batch"))
    kinds = {tuple(column.label for column in tab.show().table(np.array([0]))): tab for tab in tabs}
    assert len(kinds) > 8
    for head, tab in kinds.items():
        assert not head or printed(tab, tmp_path).strip()
