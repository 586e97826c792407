// @ts-nocheck: tests have no annotations.
/** A newcomer's first minutes in the playground: a small action has a small effect. */

import { all, assert, button, click, fill, id, inMenu, keys, link, load, open, press, says } from "../board.ts";
import { settle, shows, test, texts, until, visit } from "../board.ts";

const filled = () => texts("button.primary");

test("it opens on a question, and an edit there stays there", "", async () => {
  await shows({ step: 0 });
  await says(".title", "Can one straight line separate red from green?");
  click(4, 4.5);
  await shows({ points: 13, step: 0 });
  await press("Max-margin");
  await says(".title", "the most room");
  await shows({ step: 0 });
  assert.deepEqual(filled(), ["Play"]);
});

test("at the end the line follows an edit, goes when none exists, and comes back", "", async () => {
  await press("End");
  click(4, 4.5);
  await shows({ points: 13 });
  await says(".title", "so PLA stops");
  click(-2.5, -0.5);
  await shows({ ending: "inseparable", step: 0 });
  await says(".title", "No straight line can separate");
  await says(".screen > .legend", "points that prove it");
  click(-2, 0);
  await shows({ points: 15, step: 0 });
  await press("Try pocket");
  await shows({ step: 1000 });
  await press("Undo", "Undo", "Undo");
  await shows({ points: 13 });
  await says(".title", "so PLA stops");
});

test("hiding the future hides the news that no line exists", "", async () => {
  await press("Rings");
  await says(".title", "No straight line");
  keys("h");
  await says(".title", "Can one straight line");
  assert.deepEqual(texts(".screen > .legend"), [""]);
});

for (const step of [0, 4, 8]) {
  test(`Clear and Undo come back to step ${step}`, "", async () => {
    await fill("Position in the run", step);
    await press("Clear");
    await shows({ points: 0 });
    await press("Undo");
    await shows({ points: 12, step });
  });
}

test("a link opens at its own step, which may be the end", "", async () => {
  await load("Li Hang, example 2.1");
  await open(await link());
  await shows({ points: 3, step: 7 });
  await press("Start");
  await open(await link());
  await shows({ points: 3, step: 0 });
});

test("a changed setting is a chip, whose × takes it back", "", async () => {
  await inMenu("Settings", () => fill("Budget of updates", 3));
  await shows({ steps: 3 });
  await until(() => assert.deepEqual(texts(id("chip")), ["budget of updates = 3"]));
  all(`${id("chip")} button`)[0].click();
  await shows({ steps: 8 });
  assert.deepEqual(texts(id("chip")), []);
});

test("a budget that was set in Compare can be emptied", "compare", async () => {
  await load("XOR");
  await inMenu("Settings", () => fill("Budget of updates", 30));
  await shows({ steps: 30 });
  await inMenu("Settings", () => fill("Budget of updates", ""));
  await shows({ steps: 1000 });
});

test("the arithmetic stays open for whoever opens it", "", async () => {
  assert.equal(all(".arithmetic")[0].open, false);
  all(".arithmetic")[0].open = true;
  await visit("compare");
  await visit("");
  assert.equal(all(".arithmetic")[0].open, true);
});

test("on a card the filled button goes from Check to Play to Next", "update?part=book&card=2", async () => {
  assert.deepEqual(filled(), ["Check"]);
  await press("Show answer");
  await settle();
  keys("Home");
  await until(() => assert.deepEqual(filled(), ["Play"]));
  keys("End");
  await until(() => assert.ok(button("Next").matches(".primary") && filled().length === 1));
});

test("a card that has been answered opens on what came of the answer", "tour?card=10", async () => {
  await press("Show answer");
  await settle();
  await press("Next");
  await shows({ card: 11 });
  await press("Previous");
  await shows({ card: 10, step: 1, held: false });
});
