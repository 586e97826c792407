// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { localStore } from "../storage/store.ts";
import { Connection } from "./connection.ts";
import { Engines } from "./engines.ts";
import { Task, Tasks } from "./tasks.ts";

localStore.detach();
console.warn = () => {};

const turn = () => new Promise(setImmediate);
const [EDIT, UPLOAD] = [{ kind: "view" }, { kind: "upload" }];
const FROM_A_FILE = [{ kind: "view", state: { points: { origin: "a.csv" } } }, {
  kind: "review",
  file: "0a".repeat(16),
}];
const isWanted = (address) => fetch(address).then(() => true, () => false);

/** Each engine answers with its own name, and the server at once. */
function newTab(context) {
  context.after(() => (context.mock.timers.reset(), localStore.clear()));
  context.mock.timers.reset();
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const [served, posted] = [[], []];
  const worker = { postMessage: (message) => posted.push(message), terminate: () => (worker.ended = true) };
  const server = new Connection(({ id, request }) => {
    served.push(request);
    queueMicrotask(() => server.receive(id, () => ({ by: "server" })));
  });
  const host = { runtime: () => Promise.resolve({}) };
  const engines = new Engines(server, host, () => EDIT, () => Promise.resolve(worker));
  const say = (data) => turn().then(() => worker.onmessage({ data })).then(turn);
  const answer = () => say({ answer: new TextEncoder().encode('{"by":"worker"}\n') });
  const ask = async (request, task = new Task()) => (await new Tasks(engines, {}).ask(() => request, task)).answer?.by;
  const answerer = async (request) => {
    const [before, by] = [posted.length, ask(request)];
    await turn();
    if (posted.length > before) await answer();
    return by;
  };
  const start = () => Promise.all([engines.start(), answer()]);
  return { engines, server, host, worker, served, posted, say, answer, ask, answerer, start };
}

test("the server answers until the worker is ready and the picture is to change anyway", async (context) => {
  const { engines, answer, ask, answerer } = newTab(context);
  engines.start();
  engines.changeOver();
  assert.equal(await ask(EDIT), "server");
  await answer();
  assert.deepEqual([engines.state.value, await answerer(EDIT)], ["ready", "server"]);
  engines.changeOver();
  assert.equal(await answerer(EDIT), "worker");
});

test("what waits for a server that is away goes to the worker, and is not sent later", async (context) => {
  const { engines, server, served, answer, ask, start } = newTab(context);
  server.connect(false);
  const waiting = [ask(EDIT), ask(EDIT)];
  await start();
  await answer().then(answer);
  assert.deepEqual([await Promise.all(waiting), engines.online.value], [["worker", "worker"], true]);
  server.connect(true);
  await turn();
  assert.deepEqual(served, []);
});

test("when the worker dies, the server answers what it was asked, and all after that", async (context) => {
  const { engines, worker, say, ask, start } = newTab(context);
  await start();
  engines.changeOver();
  const asked = ask(EDIT);
  await say({ failure: "MemoryError" });
  engines.changeOver();
  assert.deepEqual([await asked, await ask(UPLOAD), worker.ended], ["server", "server", true]);
});

test("a download that failed is tried again after a while", async (context) => {
  const { engines, host, start } = newTab(context);
  host.runtime = () => Promise.reject(new TypeError("Failed to fetch"));
  await engines.start();
  host.runtime = () => Promise.resolve({});
  await engines.start();
  assert.equal(engines.state.value, "failed");
  context.mock.timers.tick(60_000);
  await start();
  assert.equal(engines.state.value, "ready");
});

test("a long job shows its progress, is posted once, and stops when it is cancelled", async (context) => {
  const { engines, posted, say, ask, start } = newTab(context);
  await start();
  engines.changeOver();
  const task = new Task();
  const asked = ask(EDIT, task);
  await say({ share: 0.25 }).then(() => say({ share: 0.5 }));
  assert.deepEqual([task.status.value.share, posted.length, await isWanted(posted[1].wanted)], [0.5, 2, true]);
  task.cancel();
  await say({ share: 0.75 });
  assert.deepEqual([await asked, await isWanted(posted[1].wanted)], [undefined, false]);
});

test("a file that was read in the browser waits for the worker in a later tab, and other work does not", async (context) => {
  const first = newTab(context);
  assert.deepEqual([await first.ask(UPLOAD), await first.ask(FROM_A_FILE[0])], ["server", "server"]);
  await first.start();
  assert.equal(await first.answerer(UPLOAD), "worker");
  for (const request of [UPLOAD, ...FROM_A_FILE]) {
    const later = newTab(context);
    const asked = later.ask(request);
    assert.equal(await later.ask({ kind: "view", state: { points: { origin: "" } } }), "server");
    await later.answer().then(later.answer);
    assert.deepEqual([await asked, later.served.length], ["worker", 1]);
  }
});
