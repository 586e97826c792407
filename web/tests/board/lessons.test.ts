// @ts-nocheck: tests have no annotations.
import {
  all,
  assert,
  button,
  click,
  courseFile,
  fill,
  id,
  keys,
  link,
  network,
  open,
  openCard,
  part,
  paste,
  person,
  press,
  reads,
  says,
  settle,
  shows,
  slide,
  test,
  texts,
  tick,
  until,
  visit,
} from "../board.ts";
import { inNextFrame } from "../../src/state/frame.ts";

const [STORY, VERDICT, REPLY, READOUTS] = [id("story"), id("verdict"), id("reply"), ".readouts dd"];
const LIT = ".pseudocode [aria-current]";

test(
  "the clicker holds on each mistake, and goes on to the next card, part and lesson",
  "update?part=book&card=5",
  async () => {
    await says(LIT, "Start with");
    keys("PageDown");
    await shows({ step: 1, held: true });
    await says(LIT, "Find a mistake");
    keys("PageDown");
    await says(LIT, "Update");
    await shows({ step: 1, held: false });
    keys("PageUp", "PageUp");
    await shows({ step: 0 });
    keys(...Array(15).fill("PageDown"));
    await shows({ card: 6 });
    keys("PageUp");
    await shows({ card: 5, step: 7 });
    keys("PageDown", "PageDown", "PageDown"); // It skips the question, and a run of 20 steps plays on one press.
    await shows({ card: 7 });
    await reads(".playback .play", ["Pause"]);
    await press("Next", "Next");
    await shows({ part: "pick" });
    await part("Dual form");
    keys("End", "PageDown");
    await shows({ part: "update" });
    assert.equal(person.address.page, "course"); // The lesson's ending is a part of the Course page.
    keys("PageDown");
    await shows({ part: "proof" });
  },
);

test(
  "a presenter's clicker shows the answer, and an embedded board stops at its part's end",
  "update?part=batch&card=1&embed=true",
  async () => {
    assert.ok(button("Previous").disabled);
    await reads(REPLY, []);
    keys("f", "PageDown");
    await until(() => assert.ok(texts(REPLY)[0]));
    await shows({ step: 0 });
    await openCard(-1);
    keys("End", "PageDown");
    await settle();
    assert.ok(button("Next").disabled);
    await shows({ part: "batch", step: 12 });
  },
);

test("a refusal stays with its part", "update?part=pick&card=99", async () => {
  click(5, 0);
  await says(".side .status", "Only a mistake");
  assert.ok(button("Undo").disabled);
  await press("Batch");
  await reads(".side :is(.title, .status)", ["All the mistakes at once", ""]);
});

test("scaling a line changes only the functional distance", "distance?card=99", async () => {
  click(3, 1);
  await until(() => assert.equal(texts(READOUTS)[0], "5.5"));
  const geometric = texts(READOUTS)[1];
  await slide("Scale", 10);
  await until(() => assert.deepEqual(texts(READOUTS).slice(0, 2), ["55", geometric]));
});

test("the reader's picks reach the book's other line", "update", async () => {
  await part("You pick");
  await shows({ points: 3 });
  for (const [index, point] of [1, 3, 3, 3, 2, 3, 3, 3, 1, 3, 3].entries()) {
    click(...[[3, 3], [4, 3], [1, 1]][point - 1]);
    await shows({ step: index + 1 });
  }
  await says(VERDICT, "w = (2, 1), b = −5");
  assert.ok(button("Start over"));
});

test("an address names its step", "update?part=triangle&step=1", () => shows({ points: 6, step: 1 }));

test("noise flips labels, and can be undone", "pocket?step=100", async () => {
  const before = ["100 of 100", "30", "5", "4"];
  await reads(READOUTS, before);
  await press(texts("button").find((name) => name.startsWith("Add noise")));
  await settle();
  assert.notDeepEqual(texts(READOUTS), before);
  assert.ok(!button("Reset").disabled);
  await press("Undo");
  await reads(READOUTS, before);
  assert.ok(button("Reset").disabled);
});

test("points travel into a lesson and back when asked, and a lesson's link opens its part", "", async () => {
  click(4, 4.5);
  await shows({ points: 13 });
  await visit("update");
  await part("Dual form");
  await shows({ points: 3 });
  await press("Use my points");
  await shows({ points: 13 });
  click(2, 4.5);
  await shows({ points: 14 });
  const address = await link();
  await press("To playground");
  await shows({ part: "", points: 14 });
  assert.ok(button("Max-margin"));
  await press("Undo");
  await shows({ points: 13 });
  await open(address);
  await shows({ points: 14 });
  await says(id("board"), "G(i, 1)");
});

test("a lift, a kernel, and a network that gets stuck", "curves?card=99", async () => {
  await says(STORY, "a plane separates");
  await press("u·v");
  await says(STORY, "no plane separates");
  await part("Kernels");
  await says(id("board"), "Number of support vectors");
  await press("polynomial");
  await says(STORY, "+ 1)^3");
  await part("Network");
  await slide("Hidden units", 1);
  await settle();
  await press("End");
  await says(VERDICT, "Stuck");
  await part("In numbers");
  await says(id("board"), "Backward");
});

test("naive Bayes on a typed message, and the book's fractions", "bayes?card=99", async () => {
  await fill("Type a message", "see you at lunch");
  await reads(READOUTS, ["ham", "ham"]);
  await part("Example 4.1");
  await says(id("board"), "= 1/45");
  all("[aria-label=λ] [aria-label='1']")[0].click();
  await says(STORY, "= 8/135");
  await tick("Smooth the prior too");
  await says(STORY, "10/17 × 4/12 × 2/12 = 5/153");
});

test("naive Bayes classifies the day that is chosen", "bayes?part=file&card=99", async () => {
  await fill(all("[type=file]")[0].getAttribute("aria-label"), courseFile("PlayTennis.csv"));
  await press("Classify a new row");
  for (const choice of Object.entries({ Outlook: "sunny", Temperature: "cool", Humidity: "high", Wind: "true" })) {
    await fill(...choice);
  }
  await slide("Smoothing λ", 0);
  await says(".grid td", "joint 1/189 18/875");
}, { needs: ["PlayTennis.csv"] });

test("in Practice, Next is kept while the server is away, and several presses make one turn", "practice", async () => {
  for (const [presses, card] of [[1, 1], [4, 2]]) {
    network.cut();
    await press(...Array(presses).fill("Next"));
    await says(".side .status", "Offline");
    await shows({ card });
    network.mend();
    await shows({ card: card + 1 });
    await new Promise((resolve) => inNextFrame("advance", resolve)); // A further turn would begin in this frame.
    await settle();
    assert.equal(person.address.card, String(card + 1));
  }
});

test("a set's number and size that are typed in quick succession both count", "practice", async () => {
  await press("Make an assignment");
  network.stall();
  await fill("Set number", 7);
  await fill("Number of exercises", 5);
  await press("Close");
  network.mend();
  await settle();
  assert.deepEqual([person.address.set, person.address.size], ["7", "5"]);
});

test("a printed trace gets its verdict, and a long paste goes as a file", "check", async () => {
  const box = "Paste what your program printed";
  await fill(box, "3 3 1\n2 2 0\n1 1 -1\n0 0 -2\n3 3 -1\n2 2 -2\n1 1 -3");
  await shows({ ending: "ok", step: 7 });
  await paste(`${"3 3 1\n".repeat(20_000)}2 2 2`, box);
  await shows({ ending: "bias_sign", step: 2 });
  await says(id("board"), "Rows read: 20,001");
});
