"""Every way to install and start the app, each from a fresh checkout, on a PATH with no Node.js and no Deno."""

import json
import os
import signal
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lab.catalogue import BOARDS
from scripts.driving import Lab, framed, serving
from tests.checkouts import fresh_checkout

pytestmark = pytest.mark.installs

# Python runs this as it starts. It notes each attempt to reach a host other than this one, and stops it.
NO_NETWORK = """
import sys

def refuse(event, arguments):
    hosts = {"socket.connect": lambda: arguments[1][0], "socket.getaddrinfo": lambda: arguments[0]}
    if event in hosts and (host := hosts[event]()) not in ("127.0.0.1", "localhost", None):
        print(host, file=open(__file__ + ".log", "a"), flush=True)
        raise OSError("There is no network.")

sys.addaudithook(refuse)
"""
# Make's own children must end with it, so it leads a group of processes.
MAKE_RUN = "import os, sys; os.setsid(); os.execlp('make', 'make', 'run', 'ARGS=' + ' '.join(sys.argv[1:]))"


@pytest.fixture(autouse=True)
def bare_machine(browser, tmp_path, monkeypatch):
    (links := tmp_path / "path").mkdir()
    for folder in map(Path, os.get_exec_path()):
        for program in folder.glob("*"):
            if not program.name.startswith(("node", "npm", "npx", "deno")) and not (links / program.name).is_symlink():
                (links / program.name).symlink_to(program)
    monkeypatch.setenv("PATH", str(links))
    monkeypatch.setenv("PIP_COMPILE", "false")  # Compiling takes half of an install's time.
    for name in ("DENO_DIR", "MAKEFLAGS", "PYTHONPATH", "VENV", "ARGS", "PINS"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def checkout(tmp_path):
    return fresh_checkout(tmp_path / "a checkout")


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def new_environment(folder, *requirements):
    run(sys.executable, "-m", "venv", folder, cwd=None)
    run(folder / "bin" / "python", "-m", "pip", "install", "-q", *requirements, cwd=folder)
    return folder / "bin"


def edited(page, server):
    page.goto(server.url)
    lab = Lab(page)
    lab.click(4, 4.5)
    lab.wait(points=13)
    return lab


@contextmanager
def make_run(checkout):
    with serving([sys.executable, "-c", MAKE_RUN], cwd=checkout) as server:
        try:
            yield server
        finally:
            os.killpg(server.pid, signal.SIGTERM)


def test_make_run_and_then_make_test_set_themselves_up(checkout, new_page, monkeypatch):
    monkeypatch.setenv("PYTHON", sys.executable)
    run("make", ".venv/requirements.txt", cwd=checkout)  # It takes longer than `serving` waits.
    with make_run(checkout) as server:
        edited(new_page(), server).page.goto("about:blank")
    # These need Deno, and a package from web/deno.json.
    some = "tests/app/test_numerals.py tests/browser/test_everyone.py -n 0 -k 'numerals or menus_and'"
    assert " passed" in run("make", "--no-print-directory", "test", f"ARGS={some}", cwd=checkout).splitlines()[-1]


def test_requirements_txt_alone_serves_every_page_as_on_the_cloud(checkout, tmp_path, new_page):
    programs = new_environment(tmp_path / "venv", "-r", checkout / "requirements.txt")
    with serving([str(programs / "streamlit"), "run", "streamlit_app.py"], base="~/+", cwd=checkout) as server:
        # The server's very first visit is to a lesson, which skips the entry point.
        lab = framed(new_page(worker=True), server, "bayes")
        for page in reversed(BOARDS.values()):
            lab.turn_to(page.name, page.parts[0].name)
            expect(lab.frame.get_by_test_id("stException")).to_have_count(0)
            expect(lab.frame.get_by_text("Teach", exact=True)).to_be_visible()
        lab.start_worker()  # The server has built it meanwhile, with the pip of this environment.
        lab.visit("Lecture")
        expect(lab.frame.get_by_test_id("fetched")).to_contain_text("Ready")
        lab.visit("Playground")
        lab.open("book.csv", b"3,3,1\n4,3,1\n1,1,-1\n")
        lab.wait(points=3)
        link = lab.link()
        assert lab.download("The whole run", "GIF").startswith(b"GIF")
        lab.page.goto(link)
        Lab(lab.page).wait(points=3)
    downloaded = {path.name for path in checkout.glob("web/dist/deno/npm/*/*")}
    assert "esbuild" in downloaded
    assert not downloaded & {"axe-core", "happy-dom", "@testing-library"}


def test_a_wheel_made_from_the_sdist_runs_with_no_deno_and_no_network(checkout, tmp_path, monkeypatch, new_page):
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", cwd=checkout)
    [wheel] = (tmp_path / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert not [name for name in archive.namelist() if name.endswith((".ts", ".tsx"))]
    programs = new_environment(tmp_path / "venv", wheel)
    assert not (programs / "deno").exists()

    (away := tmp_path / "away").mkdir()
    (away / "sitecustomize.py").write_text(NO_NETWORK)
    monkeypatch.setenv("PYTHONPATH", str(away))
    program = "from perceptron_lab import simulator; print(simulator.pla([[3, 3], [4, 3], [1, 1]], [1, 1, -1]).b)"
    assert run(programs / "python", "-c", program, cwd=away) == "-3.0\n"
    (away / "book.txt").write_text("3 3 1\n4 3 1\n1 1 -1")
    assert json.loads(run(programs / "perceptron-lab", "run", "book.txt", "--json", cwd=away))["updates"] == 7
    run(programs / "perceptron-lab", "site", "www", cwd=away)
    assert (away / "www" / "update" / "index.html").is_file()
    with serving([str(programs / "perceptron-lab")], cwd=away) as server:
        lab = edited(new_page(worker=True), server)
        # Our colour shows that Streamlit found the settings inside the package.
        expect(lab.page.locator(".stApp")).to_have_css("color", "rgb(26, 33, 48)")
        lab.start_worker()
        lab.link()
        (away / "run.html").write_bytes(lab.download("The whole run", "Offline page"))
    alone = new_page(offline=True)
    alone.goto((away / "run.html").as_uri())
    Lab(alone).wait(points=13)
    assert not (away / "sitecustomize.py.log").exists()


def test_a_git_url_installs_the_same_app(checkout, tmp_path, monkeypatch, new_page):
    git = ("git", "-c", "user.name=A teacher", "-c", "user.email=teacher@example.org")
    for command in (["init", "-q"], ["add", "."], ["commit", "-q", "-m", "All"]):
        run(*git, *command, cwd=checkout)
    target = tmp_path / "target"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", target, f"git+{checkout.as_uri()}", cwd=None)
    monkeypatch.setenv("PYTHONPATH", str(target))
    with serving([str(target / "bin" / "perceptron-lab")], cwd=target / "bin") as server:
        edited(new_page(), server)
