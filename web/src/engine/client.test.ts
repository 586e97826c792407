// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { localStore } from "../storage/store.ts";
import { Work } from "../storage/work.ts";
import { addLabels } from "../text/labels.ts";
import { Client } from "./client.ts";
import { Task } from "./tasks.ts";

localStore.detach();
addLabels({ failed: "It failed." });

const turn = () => new Promise(setImmediate);
const add = (n) => ({ kind: "add", n });

/** A stand-in for the engine, whose state is the list of the numbers that were added. */
function engine({ address, state, actions = [] }) {
  const list = [...(state?.settings.list ?? []), ...actions.map(({ n }) => n)];
  const show = { window: [0, 0], steps: 0 };
  return {
    address,
    activity: address.page,
    language: "en",
    state: { settings: { list } },
    progress: {},
    undoable: true,
    show,
  };
}

function setUp(context) {
  context.after(() => context.mock.timers.reset());
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const [sent, shown, files] = [[], [], new Map()];
  const host = {
    send: (message) => sent.push(JSON.parse(JSON.stringify(message))),
    showAddress() {},
    files: { get: (name) => files.get(name), put: (name, bytes) => files.set(name, bytes) },
  };
  const client = new Client(host, () => {});
  client.onAnswer = (answer) => shown.push(answer.state.settings.list);
  client.route.wanted = { page: "a" };
  client.arrive(client.route.wanted, "en", { answer: engine({ address: client.route.wanted }) });
  const reply = async (message = sent.at(-1), answer = engine(message.request)) => {
    client.connection.receive(message.id, () => answer);
    await turn();
  };
  return { client, sent, shown, files, reply, tick: (ms) => context.mock.timers.tick(ms) };
}

test("the first answer needs no request", (context) => {
  const { sent, shown } = setUp(context);
  assert.deepEqual([sent, shown], [[], [[]]]);
});

test("one request is in flight, and the next holds all that was done meanwhile", async (context) => {
  const { client, sent, shown, reply } = setUp(context);
  for (const n of [1, 2, 3]) {
    client.do(add(n));
    await turn();
  }
  assert.equal(sent.length, 1);
  await reply();
  assert.deepEqual(sent[1].request.actions, [add(2), add(3)]);
  await reply();
  assert.deepEqual([shown.at(-1), client.settled], [[1, 2, 3], true]);
});

test("an unanswered request is repeated ever more slowly, and its second answer is ignored", async (context) => {
  const { client, sent, shown, reply, tick } = setUp(context);
  client.do(add(1));
  await turn();
  const counts = [3000, 3000, 3000].map((ms) => tick(ms) ?? sent.length);
  assert.deepEqual([counts, sent[2]], [[2, 2, 3], sent[0]]);
  await reply(sent[0]);
  await reply(sent[1]);
  assert.deepEqual(shown, [[], [1]]);
});

test("nothing is sent while offline, and all of it is when the connection returns", async (context) => {
  const { client, sent, shown, reply, tick } = setUp(context);
  client.connection.connect(false);
  client.do(add(1));
  await turn();
  client.do(add(2));
  client.undo();
  client.do(add(3));
  tick(100_000);
  assert.equal(sent.length, 0);
  client.connection.connect(true);
  await reply();
  await reply();
  assert.deepEqual(shown.at(-1), [1, 3]);
});

test("what is done before another part has arrived goes to the part on show", async (context) => {
  const { client, shown, reply } = setUp(context);
  client.go({ page: "b" });
  await turn();
  client.do(add(1));
  await reply();
  await reply();
  assert.deepEqual([client.route.shown.activity, shown.at(-1)], ["b", []]);
  client.go({ page: "a" });
  await turn();
  await reply();
  assert.deepEqual(shown.at(-1), [1]);
});

test("a pending job is asked for again until it is cancelled, which loses nothing", async (context) => {
  const { client, sent, shown, reply } = setUp(context);
  client.do(add(1));
  await turn();
  await reply(sent[0], { pending: { ahead: 2, share: null } });
  assert.deepEqual([sent[1].request, sent[1].asker, client.task.status.value.ahead], [
    sent[0].request,
    sent[0].asker,
    2,
  ]);
  client.cancel();
  await reply(sent[1], { pending: { ahead: 1, share: null } });
  assert.equal(sent.length, 2);
  client.update();
  await turn();
  await reply();
  assert.deepEqual(shown.at(-1), [1]);
});

test("a file that the server lacks is sent in pieces, from wherever the server says", async (context) => {
  const { client, sent, files, reply } = setUp(context);
  files.set("hash", new ArrayBuffer(600_000));
  const asking = client.tasks.ask(() => ({ kind: "export" }), new Task());
  await turn();
  for (
    const answer of [
      { missing: "hash" },
      { next: 524_288 },
      { next: 0 },
      { next: 524_288 },
      { file: "hash" },
      { name: "done" },
    ]
  ) {
    await reply(sent.at(-1), answer);
  }
  assert.deepEqual(
    sent.map(({ request }) => request.start ?? request.kind),
    ["export", 0, 524_288, 0, 524_288, "export"],
  );
  assert.equal((await asking).answer.name, "done");
});

test("an action that the engine fails on is dropped, so that it cannot block those after it", async (context) => {
  const { client, sent, shown, reply } = setUp(context);
  globalThis.reportError = () => {};
  client.do(add(13));
  await turn();
  client.do(add(2));
  await reply(sent[0], { failed: true });
  await reply();
  assert.deepEqual([shown.at(-1), client.notice], [[2], "It failed."]);
});

test("under random delays, losses and repeats, the last picture is the model's", async (context) => {
  const { client, sent, shown, reply, tick } = setUp(context);
  let [seed, at] = [1, 0];
  const random = (count) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % count;
  };
  const versions = [[]];
  for (let n = 1; n <= 600; n++) {
    const roll = random(10);
    if (roll < 3) {
      client.do(add(n));
      versions.splice(at + 1, Infinity, [...versions[at++], n]);
    } else if (roll < 5 && at > 0) {
      client.undo();
      at -= 1;
    } else if (roll === 5 && at + 1 < versions.length) {
      client.redo();
      at += 1;
    } else if (roll === 6) tick(4000);
    else if (sent.length) await reply(sent.at(-1 - random(Math.min(3, sent.length))));
    await turn();
    if (n % 20) continue;
    while (!client.settled) await reply();
    assert.deepEqual(shown.at(-1), versions[at]);
  }
});

test("the rest of a long run is fetched once, when it is wanted or after a rest, and not between edits", async (context) => {
  const { client, sent, reply, tick } = setUp(context);
  const long = () => reply(sent.at(-1), { ...engine(sent.at(-1).request), show: { window: [949, 1000], steps: 1000 } });
  for (const next of [() => tick(3000), () => tick(5000), () => client.fetchRest()]) {
    client.do(add(1));
    await turn();
    await long();
    next();
    await turn();
    if (!client.settled) await long();
  }
  client.fetchRest();
  await turn();
  assert.deepEqual(
    sent.map(({ request }) => request.brief),
    [true, true, false, true, false],
  );
});

test("a card that was fetched ahead needs no request, unless the person has work on it", async (context) => {
  const { client, sent, shown, reply, tick } = setUp(context);
  const card = (number) => ({ page: "a", card: String(number) });
  const answer = (request) => ({ ...engine(request), activity: request.address.card, pageKey: client.pageKey });
  const fetchAhead = async (number) => {
    client.prefetch.fetch(card(number));
    tick(1000);
    await turn();
    await reply(sent.at(-1), answer(sent.at(-1).request));
  };
  await fetchAhead(2);
  client.go(card(2));
  await turn();
  assert.deepEqual([sent.length, client.route.shown.activity, client.settled], [1, "2", true]);

  client.work.history("3").do(add(5));
  await fetchAhead(3);
  const before = shown.length;
  client.go(card(3));
  await turn();
  assert.deepEqual([sent.length, shown.length], [3, before]);
});

test("an answer that was on its way does not bring the old work into a fresh start", async (context) => {
  const { client, shown, reply } = setUp(context);
  for (const n of [1, 2]) {
    client.do(add(n));
    await turn();
    if (n === 1) await reply();
  }
  client.switchTo(new Work(), { page: "a" });
  while (!client.settled) await reply();
  assert.deepEqual([shown.at(-1), client.history.present.state.settings.list], [[], []]);
});
