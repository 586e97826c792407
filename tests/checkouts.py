"""A fresh copy of the project, as someone who has just cloned it has."""

import shutil
import subprocess

from scripts.driving import ROOT


def fresh_checkout(folder):
    """Work that is not yet committed is in it. What git ignores, such as builds and Deno's packages, is not."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder
