// @ts-nocheck: tests have no annotations.
import {
  all,
  assert,
  client,
  fill,
  id,
  keys,
  openCard,
  part,
  person,
  press,
  reads,
  says,
  settle,
  shows,
  test,
  texts,
  until,
  visit,
} from "../board.ts";

const [LESSON, FOUND] = [id("lesson"), id("found")];

/** The board's own `click` on a link is that of a download. */
async function follow(link) {
  link.dispatchEvent(new document.defaultView.MouseEvent("click", { bubbles: true, cancelable: true }));
  await settle();
}

const progress = () => all(`${LESSON} progress`).map((bar) => Number(bar.getAttribute("value") ?? bar.value));

test("a newcomer is offered the tour, and then goes on from where they stopped", "course", async () => {
  assert.deepEqual(progress(), Array(10).fill(0));
  await press("Start the tour");
  await shows({ part: "tour", card: 1 });
  await visit("course");
  await follow(all(LESSON)[2]);
  await shows({ part: "triangle", card: 1 });
  await openCard(4);
  await openCard(2);
  const [title] = texts(".toolbar h1");
  await visit("course");
  await says(".way-in", "3. Why add y·x?");
  assert.deepEqual(progress(), [0, 0, 3, 0, 0, 0, 0, 0, 0, 0]);
  assert.ok(texts(`${LESSON} h3`)[2].includes(title));
  assert.equal(all(LESSON)[2].getAttribute("href"), "http://localhost/update?part=triangle&card=2");
  await press("Continue");
  await shows({ part: "triangle", card: 2 });
});

test("progress that has no times leads to the furthest card", "", async () => {
  client.progress.add("cards", { "lines/beans/drag": 1, "update/book/first": 1, "distance/cases/sum": 1 });
  await visit("course");
  await press("Continue");
  await shows({ part: "book", card: 2 });
});

test("a lesson ends with what was learnt, and the clicker turns through that", "distance", async () => {
  await part("The four cases");
  await press("Next");
  await says(".ending", "The end of lesson 2");
  await says(".coming", "3. Why add y·x?");
  await follow(all(".ending nav a")[0]);
  await says(".way-in", "What comes next");
  await says(".way-in", "3. Why add y·x?");
  client.go({ page: "course", part: "distance" });
  await says(".ending", "loss");
  keys("PageUp");
  await shows({ part: "cases" });
  await press("Next");
  await shows({ part: "distance" });
  keys("PageDown");
  await shows({ part: "triangle", card: 1 });
});

test("a search in either language leads to the card that teaches the term", "course", async () => {
  const wanted = {
    "svm": "margin?part=street",
    "Novikoff’s Theorem": "convergence?part=proof&card=1",
    "KERNELS": "curves?part=kernels",
    "bayes rule": "bayes?part=spam",
    "descent stochastic": "update?part=gradient",
    "支持向量": "margin?part=street",
    "SGD": "update?part=gradient",
    "逻辑回归": "margin?part=confidence",
    "反向传播": "curves?part=numbers",
  };
  for (const [term, link] of Object.entries(wanted)) {
    await fill("Search for a term", term);
    await until(() => assert.ok(all(FOUND)[0].getAttribute("href").includes(link), `${term}: ${texts(FOUND)}`));
  }
  await fill("Search for a term", "<b>(no such");
  await reads(FOUND, []);
  await says(".nothing-found", "naive Bayes");
  await fill("Search for a term", "Gram matrix");
  await says(FOUND, "Gram matrix");
  await follow(all(FOUND)[0]);
  assert.deepEqual([person.address.page, person.address.part], ["update", "dual"]);
  await says(id("card"), "Gram matrix");
});

test("a quick clicker never skips a prediction's answer", "tour?card=7", async () => {
  keys("f");
  const isTold = () => all(`${id("reply")} span`).length > 0;
  while (!isTold()) {
    keys("PageDown");
    await settle();
    await shows({ card: 7 });
  }
  keys("PageDown");
  await shows({ card: 8 });
});
