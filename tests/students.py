"""What the students' programs in `programs/` print, right and with each slip."""

import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from deno import find_deno_bin

PROGRAMS = Path(__file__).with_name("programs")
LANGUAGES = ("python", "javascript", "c")
BOOK = "3 3 1\n4 3 1\n1 1 -1\n"
# Each bug's verdict on example 2.1, worked by hand.
VERDICTS = {
    "right": (None, None),
    "bias_not_updated": (1, "bias_not_updated"),
    "subtracted": (1, "subtracted"),
    "bias_sign": (2, "bias_sign"),
    "label_ignored": (2, "label_ignored"),
    "every_point": (2, "not_a_mistake"),
    "one_pass": (3, "stopped_early"),
    "labels_0_1": (2, "stopped_early"),
    "strict": (1, "stopped_early"),
    "doubled": (2, "unknown"),
}
FOLDER = TemporaryDirectory()


@cache
def _command(language):
    if language == "c":
        subprocess.run(["cc", "-w", "-o", f"{FOLDER.name}/pla", PROGRAMS / "pla.c"], check=True)
        return [f"{FOLDER.name}/pla"]
    if language == "javascript":
        return [find_deno_bin(), "run", "--allow-read", PROGRAMS / "pla.js"]
    return [sys.executable, PROGRAMS / "pla.py"]


def printed(language, bug, data=BOOK):
    (file := Path(FOLDER.name) / "data.txt").write_text(data)
    features = str(len(data.splitlines()[0].split()) - 1)
    return subprocess.run([*_command(language), file, bug, features], check=True, capture_output=True, text=True).stdout
