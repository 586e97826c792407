// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { newDisk } from "../../tests/disk.ts";
import { Files } from "./files.ts";
import { Progress } from "./progress.ts";
import { MOST_RECENT } from "./recent.ts";
import { Shelf } from "./shelf.ts";
import { Store } from "./store.ts";
import { Work } from "./work.ts";

const DAY_MS = 86_400_000;
const HASH = "0123456789abcdef".repeat(2);

function database(browser) {
  const rows = new Map();
  return {
    read: (key) => Promise.resolve(structuredClone(rows.get(key)?.value)),
    notes: () => Promise.resolve([...rows].map(([key, { note }]) => ({ key, note: structuredClone(note) }))),
    write: (key, value, note) => Promise.resolve(!browser.refusing && Boolean(rows.set(key, { value, note }))),
    remove: (key) => Promise.resolve(rows.delete(key)),
  };
}

function newBrowser(context) {
  context.mock.timers.enable({ apis: ["Date"], now: DAY_MS });
  context.after(() => context.mock.timers.reset());
  const browser = { local: newDisk(), wait: (ms = 1000) => context.mock.timers.tick(ms) };
  const [works, contents] = [database(browser), database(browser)];
  browser.open = async ({ session = newDisk(), scope = "" } = {}) => {
    browser.wait();
    const [localStore, files] = [new Store(() => browser.local), new Files(contents)];
    const shelf = await new Shelf(works, files, localStore, new Store(() => session), scope).open();
    const work = shelf.isOwn ? Work.unpack(shelf.found[0]) : Work.resume(shelf.found);
    await shelf.tidy();
    const tab = {
      shelf,
      work,
      files,
      localStore,
      save: () => shelf.write(tab.work.pack(), tab.work.outline),
      has: (activity = "playground") => tab.work.history(activity).present.actions.map(({ value }) => value),
      do(value, activity = "playground") {
        browser.wait();
        tab.work.history(activity).do({ kind: "add", value });
        return tab.save();
      },
      /** The page goes before the database has answered. */
      async close() {
        const { refusing } = browser;
        browser.refusing = true;
        const saving = tab.save();
        shelf.onHidden();
        shelf.onPageHide();
        await saving;
        browser.refusing = refusing;
      },
      reload: () => tab.close().then(() => browser.open({ session, scope })),
      duplicate: () => browser.open({ session: Object.assign(newDisk(), session), scope }),
    };
    await tab.save();
    return tab;
  };
  return browser;
}

async function recentLists({ shelf }) {
  const works = await Promise.all((await shelf.recent()).map(({ name }) => shelf.read(name)));
  return works.map(({ histories }) => histories.playground?.present.actions.map(({ value }) => value));
}

test("a new tab goes on from the last change, though the tab closed before the database had it", async (context) => {
  const browser = newBrowser(context);
  const tab = await browser.open();
  await tab.do(1);
  tab.work.history("playground").do({ kind: "add", value: 2 });
  tab.work.preferences = { language: "zh", teaching: { secret: "s" } };
  await tab.close();
  const next = await browser.open();
  assert.deepEqual([next.has(), next.work.history("playground").past.length], [[1, 2], 2]);
  assert.deepEqual([next.work.preferences.language, next.work.preferences.teaching], ["zh", undefined]);
  assert.deepEqual(next.localStore.names(""), []);
});

test("a new tab has each activity's latest work, whichever tab did it and whichever closed last", async (context) => {
  const browser = newBrowser(context);
  const [first, second] = [await browser.open(), await browser.open()];
  await first.do("points");
  await second.do("answer", "card");
  await second.close();
  await first.close();
  const next = await browser.open();
  assert.deepEqual([next.has(), next.has("card")], [["points"], ["answer"]]);
});

test("work that is begun in the millisecond in which other work was set aside is the latest", async (context) => {
  const browser = newBrowser(context);
  const tab = await browser.open();
  await tab.do("old");
  tab.shelf.rename();
  tab.work = new Work("afresh");
  await tab.save();
  assert.equal((await browser.open()).work.profile, "afresh");
});

test("the list holds the last 20 tabs that did something, however many only looked", async (context) => {
  const browser = newBrowser(context);
  for (let number = 1; number <= 25; number++) {
    await (await browser.open()).do(number);
    for (const _ of [1, 2, 3]) await browser.open();
  }
  const tab = await browser.open();
  const lasts = (await recentLists(tab)).map((list) => list.at(-1));
  assert.deepEqual(
    lasts,
    Array.from({ length: MOST_RECENT }, (_, place) => 25 - place),
  );
  assert.ok((await tab.shelf.summaries()).length <= 2 * MOST_RECENT + 1);
});

test("a file and a profile's progress stay for as long as some kept work has them", async (context) => {
  const browser = newBrowser(context);
  const first = await browser.open();
  first.work.profile = "first";
  new Progress(first.localStore, "first").add("cards", { seen: 1 });
  await first.files.put(HASH, new ArrayBuffer(3));
  await first.do(HASH);
  browser.wait(400 * DAY_MS);
  const left = [];
  for (let count = 1; count <= MOST_RECENT; count++) {
    const tab = await browser.open();
    tab.shelf.rename();
    tab.work = new Work(`after ${count}`);
    await tab.do(count);
    const { files, localStore } = await browser.open();
    left.push([(await files.get(HASH))?.byteLength, new Progress(localStore, "first").read("cards").seen]);
  }
  assert.deepEqual(left, [...Array(MOST_RECENT - 1).fill([3, 1]), [undefined, undefined]]);
});

test("a file of version 1 that no work names stays for a day from when it is first seen", async (context) => {
  const browser = newBrowser(context);
  await (await browser.open()).files.database.write(HASH, new ArrayBuffer(3), undefined);
  const sizes = [];
  for (const days of [400, 0.9, 0.2]) {
    browser.wait(days * DAY_MS);
    sizes.push((await (await browser.open()).files.get(HASH))?.byteLength);
  }
  assert.deepEqual(sizes, [3, 3, undefined]);
});

test("an embedded board keeps its work apart", async (context) => {
  const browser = newBrowser(context);
  await (await browser.open({ scope: "embed" })).do("embedded");
  await (await browser.open()).do("main");
  const tabs = [await browser.open({ scope: "embed" }), await browser.open(), await browser.open({ scope: "other" })];
  assert.deepEqual(
    tabs.map((tab) => tab.has()),
    [["embedded"], ["main"], []],
  );
});

test("what is refused is told, stays whole in memory, and is written once there is room", async (context) => {
  const browser = newBrowser(context);
  const tab = await browser.open();
  [browser.local.room, browser.refusing] = [0, true];
  new Progress(tab.localStore, "").add("cards", { seen: 1 });
  await tab.files.put(HASH, new ArrayBuffer(3));
  await tab.do(HASH);
  assert.deepEqual(tab.shelf.failures, ["cards", HASH, "work"]);
  assert.deepEqual(new Progress(tab.localStore, "").read("cards"), { seen: 1 });
  tab.shelf.rename();
  assert.deepEqual(await recentLists(tab), [[HASH]]);
  [browser.local.room, browser.refusing] = [Infinity, false];
  await tab.save();
  assert.deepEqual(tab.shelf.failures, []);
  const next = await browser.open();
  assert.deepEqual([next.has(), new Progress(next.localStore, "").read("cards")], [[HASH], { seen: 1 }]);
  assert.equal((await next.files.get(HASH)).byteLength, 3);
});

test("over random work, reloads, duplicates and closings, no tab's work is lost or changed by another", async (context) => {
  const browser = newBrowser(context);
  let seed = 7;
  const random = (count) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % count;
  };
  /** Each open tab with what it should hold, and the final work of each tab that has done some, the latest last. */
  const [open, done] = [[], new Map()];
  for (let turn = 1; turn <= 500; turn++) {
    const each = open[random(open.length || 1)];
    const roll = each ? random(8) : 0;
    if (roll === 0) open.push({ tab: await browser.open(), list: [...done.values()].at(-1) ?? [] });
    else if (roll === 1) open.push({ tab: await each.tab.duplicate(), list: each.list });
    else if (roll === 2) each.tab = await each.tab.reload();
    else if (roll <= 4) await open.splice(open.indexOf(each), 1)[0].tab.close();
    else {
      await each.tab.do(turn);
      each.list = [...each.list, turn];
      done.delete(each);
      done.set(each, each.list);
    }
    for (const { tab, list } of open) assert.deepEqual(tab.has(), list, `turn ${turn}`);
    if (turn % 10 || !open.length) continue;
    const listed = (await recentLists(open[0].tab)).map(String);
    // A duplicate of earlier work is listed too, so only the latest half of the list is certain.
    for (const list of [...done.values()].slice(-MOST_RECENT / 2)) assert.ok(listed.includes(String(list)));
  }
  assert.ok(done.size > MOST_RECENT);
});
