"""Where the board's code is. Plotly's comes with its Python package, so nothing is loaded from elsewhere."""

import hashlib
import subprocess
from functools import cache
from importlib.resources import files
from pathlib import Path

from deno import find_deno_bin

WEB = Path(__file__).parents[2] / "web"
PLOTLY = Path(str(files("plotly") / "package_data"))


@cache
def built() -> Path:
    """The bundled front end, in a folder that is named by its sources."""
    sources = sorted(path for path in (WEB / "src").rglob("*") if path.is_file())
    folder = WEB / "dist" / hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:10]
    if not folder.exists():
        subprocess.run([find_deno_bin(), "run", "-A", "--frozen", "build.ts", folder], cwd=WEB, check=True)
    return folder
