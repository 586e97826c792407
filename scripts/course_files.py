"""Where the course files are. The tests on Pyodide read this too, so it needs only the standard library."""

import os
from pathlib import Path

COURSE_FILES = Path(os.environ.get("COURSE_FILES", Path(__file__).parents[2] / "shared"))
