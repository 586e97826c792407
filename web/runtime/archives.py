"""Python code as archives of bytecode, so that no browser has to compile it. This runs on Pyodide."""

import importlib.util
import marshal
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile, ZipInfo

BUILD = Path("/build")
UNUSED = re.compile(
    r"""
    (.*/)?tests/ | .*_tests\. | .*\.(pyi|pxd|h|c|a|ini|pc|typed|yaml|dist-info/RECORD)$ | (bin|share)/
    | numpy/(f2py|fft|testing|doc|_pyinstaller|random/_examples|conftest)
    | pygments/(lexers/(?!__init__|_mapping|python)|formatters/(?!__init__|_mapping|html)|styles/(?!_|default))
    | numpy/(polynomial|linalg/lapack_lite) | pygments/(cmdline|sphinxext) | contourpy/util | lab/(cli|site)/
    | mdit_py_plugins/(?!__init__|utils|dollarmath)
    | (_pyrepl|_pydecimal|_pyio|_pydatetime|unittest|multiprocessing|xmlrpc|wsgiref|dbm|sqlite3|tomllib)\b
    | (pdb|bdb|pydoc|doctest|pickletools|pstats|profile|trace|modulefinder|pyclbr|tabnanny|compileall|cmd|zipapp)\b
    | (mailbox|imaplib|smtplib|ftplib|poplib|socketserver|plistlib|configparser|optparse|argparse|tarfile|wave)\b
    | http/(server|cookie) | logging/(config|handlers) | xml/dom | email/(mime|_header_value_parser|headerregistry)
    | concurrent/(interpreters|futures/(process|interpreter)) | asyncio/(windows|proactor|tools|__main__)
    """,
    re.VERBOSE,
)
# NumPy imports these, which only attach docstrings to its compiled functions.
EMPTIED = ("numpy/_core/_add_newdocs.py", "numpy/_core/_add_newdocs_scalars.py")
# The browser runs with this too. It leaves out docstrings, which are a third of a library's size.
OPTIMIZE = 2


def write_archive(name: str) -> None:
    """It is not compressed, since gzip over the whole makes it smaller, and the browser undoes that faster."""
    with ZipFile(BUILD / "dist" / name, "w") as archive:
        for path, contents in _files(name.removesuffix(".zip")):
            if not path.endswith(".py") or path.startswith("simulator/"):  # The app shows the simulator's source.
                archive.writestr(ZipInfo(path), contents)
            if path.endswith(".py"):
                bytecode = _bytecode(contents, path, optimize=0 if name == "app.zip" else OPTIMIZE)
                archive.writestr(ZipInfo(_place_of_bytecode(path)), bytecode)


def _files(folder: str) -> Iterator[tuple[str, bytes]]:
    root = BUILD / folder
    if folder == "stdlib":
        root = Path("/stdlib")
        ZipFile(next(path for path in sys.path if path.endswith(".zip"))).extractall(root)
    for path in sorted(root.rglob("*")):
        if not UNUSED.match(name := path.relative_to(root).as_posix()) and path.is_file():
            yield name, b"" if name in EMPTIED else path.read_bytes()


def _place_of_bytecode(path: str) -> str:
    beside_source = path.startswith("simulator/")
    return importlib.util.cache_from_source(path, optimization=OPTIMIZE) if beside_source else f"{path}c"


def _bytecode(source: bytes, path: str, optimize: int) -> bytes:
    """With the header of PEP 552 that tells Python not to check it against its source."""
    header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + importlib.util.source_hash(source)
    return header + marshal.dumps(compile(source, path, "exec", optimize=optimize))
