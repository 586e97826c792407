"""`perceptron-lab site`: what it writes, and what it leaves alone."""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest

from lab import cli, engine
from lab.board.building import BuildError
from lab.catalogue import PAGES
from lab.cli import publishing
from lab.locale import LANGUAGES
from lab.site.folder import RECORD
from tests.sites import built

LAUNCHER = Path(__file__).parents[3] / "launcher.py"
FIRST = {"index.html": b"one", "old/index.html": b"page", "files/a.bin": b"a", "site.json": b"1"}
SECOND = {"index.html": b"one", "new/index.html": b"page", "files/b.bin": b"b", "site.json": b"2"}


@pytest.fixture
def write(monkeypatch):
    def write(files, folder):
        monkeypatch.setattr(publishing, "site_files", lambda: files)
        return cli.main("site", str(folder))

    return write


def held(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and path.name != RECORD]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_site_has_every_page_and_all_that_its_list_names(write, tmp_path):
    folder = tmp_path / "www" / "lab"
    assert write(built(), folder) == 0
    files = held(folder)
    site = json.loads(files["site.json"])
    assert all((folder / name / "index.html").is_file() for name in PAGES)
    assert site["hashes"].keys() == {name for name in files if name.startswith("files/")}
    runtime = [f"files/{name}" for name in json.loads(files[site["runtime"]]).values()]
    assert all(gzip.decompress(files[name]) for name in [*runtime, site["plotly"], site["board"], site["styles"]])
    assert site["plotly"] in runtime  # One download serves the page and the engine's offline pages.
    assert list(built())[-1] == "site.json"


def test_no_name_is_one_that_a_server_would_hide_or_unpack():
    assert [name for name in built() if ".gz" in name or "/_" in f"/{name}"] == []
    assert ".nojekyll" in built()


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_first_picture_is_the_engines_own_answer(language):
    pictures = json.loads(built()["site.json"])["pictures"][language]
    assert pictures.keys() == PAGES.keys()
    for page, name in pictures.items():
        recorded = gzip.decompress(built()[name])
        head = json.loads(recorded.partition(b"\n")[0])
        assert (head["address"]["page"], head["language"], head.get("heavy")) == (page, language, None)
        request = {"kind": "view", "address": head["address"], "language": language}
        assert recorded == engine.answer_by(lambda _request, work: work(), request), page


def test_writing_anew_replaces_its_own_files_and_keeps_any_others(write, tmp_path):
    write(FIRST, tmp_path)
    others = {"CNAME": b"example.org", "files/notes.txt": b"mine"}
    for name, contents in others.items():
        (tmp_path / name).write_bytes(contents)
    unchanged = (tmp_path / "index.html").stat()
    assert write(SECOND, tmp_path) == 0
    assert held(tmp_path) == SECOND | others
    assert not (tmp_path / "old").exists()
    assert (tmp_path / "index.html").stat().st_mtime_ns == unchanged.st_mtime_ns


@pytest.mark.parametrize("name", ["index.html", "site.json", RECORD, ".hidden"])
def test_a_folder_that_holds_other_things_is_refused(write, tmp_path, capsys, name):
    (tmp_path / name).write_text("mine")
    assert write(FIRST, tmp_path) == 2
    assert "holds other things" in capsys.readouterr().err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "mine")]
    assert write(FIRST, tmp_path / name) == 2
    assert "is not a folder" in capsys.readouterr().err


def test_someone_elses_file_where_a_new_page_goes_is_not_overwritten(write, tmp_path, capsys):
    write(FIRST, tmp_path)
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / "index.html").write_bytes(b"mine")
    assert write(SECOND, tmp_path) == 2
    assert "is in the way" in capsys.readouterr().err
    assert held(tmp_path) == FIRST | {"new/index.html": b"mine"}


def test_a_record_that_names_a_file_outside_the_folder_does_not_remove_it(write, tmp_path):
    write(FIRST, folder := tmp_path / "site")
    (outside := tmp_path / "marks.csv").write_text("mine")
    with (folder / RECORD).open("a") as record:
        record.write(f"../marks.csv\n{outside}\n\n")
    assert write(SECOND, folder) == 0
    assert outside.exists()


def test_a_run_that_is_cut_short_leaves_the_older_site_whole_and_the_next_one_tidies_up(write, tmp_path):
    write(FIRST, tmp_path)
    (tmp_path / "new").write_bytes(b"a file where a folder is needed")
    assert write({"files/c.bin": b"c"} | SECOND, tmp_path) == 2
    assert held(tmp_path).items() > FIRST.items()
    (tmp_path / "new").unlink()
    assert write(SECOND, tmp_path) == 0
    assert held(tmp_path) == SECOND


def test_a_failed_build_is_explained_and_writes_nothing(tmp_path, monkeypatch, capsys):
    def fail():
        raise BuildError("The registry is away.")

    monkeypatch.setattr(publishing, "site_files", fail)
    assert cli.main("site", str(tmp_path / "site")) == 2
    assert "The registry is away." in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(("words", "said"), [([], "perceptron-lab site FOLDER"), (["site"], "static files")])
def test_the_help_tells_of_it(words, said):
    assert said in subprocess.check_output([sys.executable, LAUNCHER, *words, "--help"], text=True)
