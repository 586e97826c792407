import { signal } from "@preact/signals";
import assert from "node:assert/strict";
import test from "node:test";
import type { Address } from "../../messages.ts";
import { type Follower, Following } from "./following.ts";

/** A board that has had its first answer. `heard` lists what its client has been told since. */
function started() {
  const heard: string[] = [];
  const client: Follower = {
    warn() {},
    engines: { isReady: signal(false) },
    route: {
      wanted: {},
      pushing: false,
      headFor: (wanted, pushing) => Object.assign(client.route, { wanted, pushing }),
    },
    connection: {
      online: signal(true),
      connect: () => heard.push("repeat"),
      receive: (id) => heard.push(`answer ${id}`),
    },
    go: ({ page }: Address) => heard.push(`ask ${page}`),
    arrive: ({ page }: Address) => heard.push(`arrive ${page}`),
  };
  const following = new Following(client);
  const answer = (id: number, run: string = crypto.randomUUID()) => following.receive({ id, run }, () => ({}));
  const run = (page: string) =>
    following.receive({ address: { page }, language: "en", pages: [], run: crypto.randomUUID() }, () => ({}));
  run("");
  assert.deepEqual(heard.splice(0), ["arrive "]);
  return { client, following, heard, answer, run };
}

test("for another page nothing is asked, and the answer that comes with it is taken once", () => {
  const { following, heard, run } = started();
  following.move({ page: "update" }, true);
  run("update");
  run("update");
  assert.deepEqual(heard, ["arrive update", "repeat"]);
});

test("if another answer comes in place of the page's, the latest address is asked for", () => {
  const { following, heard, answer } = started();
  following.move({ page: "update" }, true);
  following.move({ page: "margin" }, true);
  answer(1, "drawn twice");
  answer(1, "drawn twice");
  answer(2);
  assert.deepEqual(heard, ["answer 1", "ask margin", "answer 2"]);
});

test("no page is waited for within a page, or while the server is away", () => {
  const { client, following, heard, run } = started();
  following.move({ page: "", part: "other" }, false);
  client.connection.online.value = false;
  following.move({ page: "update" }, true);
  run("update");
  assert.deepEqual(heard, ["ask ", "ask update", "arrive update"]);
});
