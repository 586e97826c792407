"""The front end's build, with small changes to the real sources."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from deno import find_deno_bin

from lab.board import assets, building
from lab.board.assets import WEB
from lab.board.building import BuildError, build, digest, read_outputs, read_sources
from lab.files.offline import inline_script

SOURCES = read_sources(WEB)


def styled(rule):
    return SOURCES | {"src/styles.css": rule.encode()}


def builds(store):
    return sorted(store.glob("build-*"))


@pytest.fixture(autouse=True)
def packages_are_downloaded_once(monkeypatch):
    monkeypatch.setenv("DENO_DIR", os.environ.get("DENO_DIR", str(WEB / "dist" / "deno")))


def test_safari_gets_its_prefix_and_layers_and_nesting_stay(tmp_path):
    styles = build(styled("@layer base { .a { user-select: none; .b { top: 0 } } }"), tmp_path)["styles.css"]
    assert styles == b"@layer base{.a{-webkit-user-select:none;user-select:none;.b{top:0}}}\n"


def test_a_bundle_credits_the_packages_that_it_holds_and_no_others(tmp_path):
    loader = b'export { get } from "idb-keyval"; export { signal } from "@preact/signals";'
    outputs = build(SOURCES | {"src/hosts/streamlit/loader.ts": loader}, tmp_path)
    for words in (b"Jake Archibald", b"Apache License", b"Jason Miller", b"Permission is hereby granted"):
        assert words in outputs["loader.js"]
    assert b"/*!" not in assets.front_end()["loader.js"]


def test_a_build_is_named_by_its_sources_and_its_lock_but_not_by_the_tests(tmp_path):
    building.write_files(SOURCES | {"src/new.test.tsx": b""}, tmp_path)
    assert digest(read_sources(tmp_path)) == digest(SOURCES)
    changes = [{name: b"other"} for name in ("deno.lock", "deno.json", "build.ts", "src/styles.css", "src/new.ts")]
    assert len({digest(SOURCES | change) for change in [{}, *changes]}) == 6


def test_the_store_keeps_the_latest_build_alone_and_mends_a_damaged_one(tmp_path, monkeypatch):
    build(styled("a { top: 0 }"), tmp_path)
    latest = build(sources := styled("b { top: 0 }"), tmp_path)
    [folder] = builds(tmp_path)
    (folder / "offline.js").unlink()
    assert build(sources, tmp_path) == latest == read_outputs(folder)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: pytest.fail("It was built again."))
    assert build(sources, tmp_path) == latest


def test_builds_at_the_same_time_each_get_their_own_whole_result(tmp_path):
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(lambda name: build(styled(f"{name} {{ top: 0 }}"), tmp_path), "aab"))
    assert [outputs["styles.css"] for outputs in results] == [b"a{top:0}\n", b"a{top:0}\n", b"b{top:0}\n"]


@pytest.mark.installs
def test_a_checkout_that_cannot_be_written_builds_and_leaves_the_home_alone(tmp_path, monkeypatch):
    (blocked := tmp_path / "file").touch()  # Even root can make no folder in a file.
    for name in ("DENO_DIR", "XDG_CACHE_HOME"):
        monkeypatch.delenv(name, raising=False)
    (home := tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(home))
    assert build(styled("a { top: 0 }"), blocked / "dist")["styles.css"] == b"a{top:0}\n"
    assert list(home.iterdir()) == []


def test_a_slip_in_the_sources_is_named_and_nothing_is_kept(tmp_path):
    with pytest.raises(BuildError, match=r'Could not resolve "./gone.css"[\s\S]*src/styles.css:1') as failure:
        build(styled('@import "./gone.css";'), tmp_path)
    assert "    at " not in str(failure.value)
    assert builds(tmp_path) == []


@pytest.mark.installs
def test_a_package_that_differs_from_the_lock_is_refused(tmp_path, monkeypatch):
    monkeypatch.delenv("DENO_DIR")
    lock = json.loads(SOURCES["deno.lock"])
    hashes = {key.partition("@")[0]: package["integrity"].encode() for key, package in lock["npm"].items()}
    with pytest.raises(BuildError, match="checksum did not match"):
        build(SOURCES | {"deno.lock": SOURCES["deno.lock"].replace(hashes["preact"], hashes["esbuild"])}, tmp_path)


def test_code_means_the_same_inside_a_script_element_and_cannot_end_it():
    text = "<!--<script></SCRIPT >"
    code = inline_script(f'console.log("{text}", `{text}`, /<!--/.test("{text}"), 1<2)')
    assert "<!--" not in code
    assert "</script" not in code.lower()
    printed = subprocess.check_output([find_deno_bin(), "eval", code], text=True, env=os.environ | {"NO_COLOR": "1"})
    assert printed == f"{text} {text} true true\n"


def test_the_commands_that_print_do_not_build(tmp_path):
    for name in ("lab", "simulator"):
        shutil.copytree(WEB.parent / name, tmp_path / name)
    shutil.copy(WEB.parent / "launcher.py", tmp_path)  # With no `web/`, a build would fail.
    (tmp_path / "book.txt").write_text("3 3 1\n4 3 1\n1 1 -1")
    (tmp_path / "trace.txt").write_text("3 3 1\n2 2 0\n1 1 -1\n0 0 -2\n3 3 -1\n2 2 -2\n1 1 -3")
    for command in (["run", "book.txt"], ["check", "book.txt", "trace.txt"]):
        subprocess.run([sys.executable, "launcher.py", *command], cwd=tmp_path, check=True, capture_output=True)
