"""The wheel, installed and run away from the checkout."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from scripts.driving import ROOT, Lab, serving


@pytest.mark.installs
def test_the_command_runs_the_same_app(tmp_path, monkeypatch, new_page):
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", tmp_path, ROOT], check=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    program = "from perceptron_lab import simulator; print(simulator.pla([[3, 3], [4, 3], [1, 1]], [1, 1, -1]).b)"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True) == "-3.0\n"
    (tmp_path / "book.txt").write_text("3 3 1\n4 3 1\n1 1 -1")
    key = subprocess.check_output([tmp_path / "bin" / "perceptron-lab", "run", "book.txt", "--json"], cwd=tmp_path)
    assert json.loads(key)["updates"] == 7
    with serving([str(tmp_path / "bin" / "perceptron-lab")], cwd=tmp_path / "bin") as server:
        page = new_page()
        page.goto(server.url)
        lab = Lab(page)
        lab.click(4, 4.5)
        lab.wait(points=13)
        # Our colour shows that Streamlit found the settings inside the package.
        expect(page.locator(".stApp")).to_have_css("color", "rgb(26, 33, 48)")
