"""The sandbox for students' code in Firefox and in WebKit."""

from tests.sandbox import WAYS_OUT, call, serving_sandbox

RUN = "const [code, calls, done] = arguments; window.sandboxOf('one').run(code, calls).then(done, (e) => done(`${e}`))"


def test_code_runs_is_stopped_and_cannot_get_out(person, tmp_path):
    def run(code, *calls):
        return person.browser.execute_async_script(RUN, code, calls)[0]

    with serving_sandbox(tmp_path) as site:
        person.browser.set_script_timeout(120)
        person.browser.get(site.url)
        opened = run(WAYS_OUT, call("escape", f"{site.url}out/"))["returned"]
        assert "fetch" in opened
        assert not {"request", "database", "page", "storage", "answers"} & set(opened)
        endless = run("def f(x):\n    show(x, 1)\n    while True: pass", call("f", [2]))
        assert (endless["stopped"], endless["shown"]) == ("time", [[[2], 1]])
        assert run("def f(x): return x @ x", call("f", [3, 4]))["returned"] == 25
        assert not [path for path in site.asked if "/out/" in path]
        assert person.browser.execute_script("return window.heard") == []
        assert person.browser.execute_async_script("caches.has('secret').then(arguments[0])")
