"""The simulator's own tests, on the browser's Python and NumPy. They need modules that the runtime leaves out."""

import subprocess
from pathlib import Path

from lab.board.compiling import install_wheels
from scripts.course_files import COURSE_FILES
from scripts.driving import ROOT
from scripts.engines import deno_command


def test_the_simulators_tests_pass_on_pyodide(tmp_path):
    install_wheels(Path(__file__).with_name("wheels.txt"), tmp_path / "packages")
    folders = [tmp_path / "packages", ROOT.resolve(), COURSE_FILES.resolve() if COURSE_FILES.is_dir() else ""]
    # Pyodide cannot duplicate a file descriptor, which two of pytest's defaults do.
    options = [
        "tests/simulator",
        "-q",
        "-m",
        "not sweeps",
        "--capture=sys",
        "-p",
        "no:faulthandler",
        "-p",
        "no:cacheprovider",
    ]
    assert subprocess.run(deno_command("pytest.ts", *folders, *options)).returncode == 0
