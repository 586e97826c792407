// @ts-nocheck: tests have no annotations.
/** A page's script that holds the sandbox and no board. `tests/sandbox.py` bundles and serves it. */

import { downloadRuntime } from "../src/engine/runtime.ts";
import { Sandbox } from "../src/sandbox/sandbox.ts";
import { host } from "../src/state/session.ts";

host.runtime = () => downloadRuntime(new URL("runtime.json", location.href));
localStorage.secret = document.cookie = "secret=7331";
indexedDB.open("secret");
caches.open("secret");
globalThis.heard = [];
addEventListener("message", ({ data }) => heard.push(data));
new BroadcastChannel("secret").onmessage = ({ data }) => heard.push(data);

const sandboxes = {};
globalThis.sandboxOf = (author) => sandboxes[author] ??= new Sandbox();
