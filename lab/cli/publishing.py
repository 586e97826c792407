"""`perceptron-lab site FOLDER`: the whole app as static files."""

import argparse
from pathlib import Path

from lab.board.building import BuildError
from lab.limits import Refusal
from lab.site.contents import site_files
from lab.site.folder import write_site, written_in


def site(arguments: list[str]) -> int:
    description = "Write the app as static files, for any web server. They can do everything but run a live class."
    flags = argparse.ArgumentParser("perceptron-lab site", description=description)
    flags.add_argument("folder", type=Path, help="a new or empty folder, or a site that this command wrote before")
    folder = flags.parse_args(arguments).folder
    written_in(folder)  # A refusal should not wait for a build.
    try:
        files = site_files()
    except BuildError as error:
        raise Refusal(f"The app could not be built. A checkout's first build needs the internet.\n{error}") from error
    write_site(files, folder)
    print(f"Wrote the site into {folder}: {len(files)} files, {sum(map(len, files.values())) / 1e6:.0f} MB.")
    print("To try it, run `python -m http.server` in that folder, and open http://localhost:8000/.")
    return 0
