// @ts-nocheck: tests have no annotations.
import {
  all,
  assert,
  button,
  click,
  client,
  doubleClick,
  field,
  fill,
  holds,
  id,
  inMenu,
  keys,
  link,
  load,
  open,
  paste,
  press,
  reads,
  says,
  settle,
  shows,
  test,
  texts,
  tick,
  until,
} from "../board.ts";

const [STORY, VERDICT, ALERT] = [id("story"), id("verdict"), `${id("points")} [role=alert]`];
const BOOK = "Li Hang, example 2.1";
const isPressed = (name) => button(name).getAttribute("aria-pressed") === "true";

/** The state that a link to the board opens with. */
async function shared() {
  await open(await link());
  return client.history.present.state;
}

test("iris has a line until virginica takes setosa's place", "", async () => {
  await load("Fisher's iris");
  await shows({ points: 100, ending: "converged" });
  await inMenu("Data", () => fill("Red (+1)", "virginica"));
  await shows({ ending: "inseparable" });
  await press("End");
  await says(VERDICT, "A separate check, not PLA");
});

test("max-margin shows why no line exists, and offers pocket", "", async () => {
  await load("XOR");
  await press("Max-margin");
  await says(VERDICT, "No line helps, so every point scores 0");
  await tick("Show why no hard margin exists");
  await says(STORY, "(0.5, 0.5) = 0.5·x₂ + 0.5·x₃ = 0.5·x₁ + 0.5·x₄");
  await press("Try pocket");
  await says(VERDICT, "The pocket's answer");
  assert.ok(isPressed("Pocket"));
});

test("settings retrain, and a bad one is explained", "", async () => {
  await load(BOOK);
  await press("Settings");
  await holds("Budget of updates", "1000");
  await fill("Points to correct first", "1,3,3,3,2,3,3,3,1,3,3");
  await says(VERDICT, "w = (2, 1), b = −5");
  await fill("Points to correct first", "one");
  await says(".popup", "“one” is not a list of numbers");
  await fill("Starting line", "1, 2");
  await says(".popup", "needs 3 numbers");
  await fill("Starting line", "");
  await shows({ steps: 11 });
});

for (const [typed, rate] of [["0,5", 0.5], ["1,000", 1000], ["2,500", undefined]]) {
  test(`a rate typed as ${typed} is read as it was meant, or refused`, "", async () => {
    await press("Settings");
    await fill("Learning rate η", typed);
    if (!rate) await says(".popup", "“2,500” is not clear as a number");
    assert.equal((await shared()).settings?.rate, rate);
  });
}

test("the algorithm's own source is on the page", "", async () => {
  all(".source")[0].open = true;
  await says(".source pre", "w = w + rate * y[i] * X[i]");
  await press("Max-margin");
  await says(".source pre", "def shortest_segment");
});

test("erasing, a data set and Clear can each be undone", "", async () => {
  await press("Erase");
  click(2.5, -3.5);
  await shows({ points: 11 });
  await load("XOR");
  await shows({ points: 4 });
  await press("Clear");
  await shows({ points: 0 });
  for (const points of [4, 11, 12]) {
    await press("Undo");
    await shows({ points });
  }
});

test("both classes can stand on one spot", "", async () => {
  await load(BOOK);
  await paste("1, 1, 1");
  await shows({ points: 4, ending: "inseparable" });
  await says(id("introduction"), "Points 3, 4 prove it: they stand on one spot");
});

test("a bad cell gets a sentence and loses nothing", "", async () => {
  await load(BOOK);
  for (const text of ["", "Infinity", "1e999", "abc", "0x10"]) {
    await fill("Point 1, x⁽¹⁾", text);
    await says(ALERT, text ? `“${text}” is not a` : "An empty cell is not a");
    await holds("Point 1, x⁽¹⁾", "3");
    await shows({ points: 3, steps: 7 });
  }
  await press("Erase");
  click(-8, 8); // This changes no point.
  await reads(ALERT, [""]);
});

test("pasted rows are added, and bad ones are refused by their number", "", async () => {
  await press("Clear");
  await shows({ points: 0 });
  await paste("x\ty\tclass\n3\t3\t1\n4\t3\t1\n\n1\t1\t−1\n");
  await shows({ points: 3, steps: 7 });
  await paste("1,2,1\n2,oops,1\n3,4,1");
  await says(ALERT, "Row 2");
  await shows({ points: 3 });
});

test("a double click removes one row, and a paste never spills into the column before", "", async () => {
  await load(BOOK);
  await paste("7\t1\n8\t-1", "Point 1, x⁽²⁾");
  await says(ALERT, "begins with x⁽¹⁾");
  await doubleClick("Remove point 2");
  await settle();
  await shows({ points: 2 });
  for (const place of "¹²") await holds(`Point 1, x⁽${place}⁾`, "3");
});

test("the table shows the right points after Undo turns its page back", "", async () => {
  await paste(Array.from({ length: 38 }, (_, k) => `${k / 10}, 4, 1`).join("\n"));
  await shows({ points: 50 });
  await fill("New point, x⁽¹⁾", 1);
  await fill("New point, x⁽²⁾", 4.5);
  field("New point, x⁽²⁾").focus();
  keys("Enter");
  await holds("Point 51, x⁽²⁾", "4.5");
  keys("Ctrl+z");
  await shows({ points: 50 });
  await until(() => assert.throws(() => field("Point 51, x⁽²⁾")));
  await fill("Point 1, x⁽¹⁾", -1);
  await settle();
  assert.deepEqual(client.history.present.state.points.columns.map(([first]) => first), [-1, -3.5]);
  field("Point 1, x⁽¹⁾").focus();
  keys("Ctrl+z");
  await holds("Point 1, x⁽¹⁾", "2.5");
});

test("the keys of playback, and a presenter's clicker", "", async () => {
  await load(BOOK);
  const steps = [["Home", 0], ["ArrowRight", 1], ["PageDown", 2], ["PageDown", 3], ["PageUp", 2], ["ArrowLeft", 1]];
  for (const [key, step] of [...steps, ["End", 7]]) {
    keys(key);
    await shows({ step });
  }
  for (const next of ["Pause", "Play"]) {
    keys(" ");
    await reads(".playback .play", [next]);
  }
});

test("the keys of undo and redo", "", async () => {
  click(4, 4.5);
  for (const [key, points] of [["Ctrl+z", 12], ["Ctrl+y", 13], ["Ctrl+Z", 12], ["Ctrl+Shift+Z", 13]]) {
    keys(key);
    await settle();
    await shows({ points });
  }
});

test("the keys of presenting: F locks, L unlocks, and Escape closes a dialog before it ends the show", "", async () => {
  click(4, 4.5);
  keys("f", "Ctrl+z");
  click(2, 4.5);
  await settle();
  await shows({ points: 13 });
  assert.ok(field("Lock editing").checked);
  keys("l");
  click(2, 4.5);
  await shows({ points: 14 });
  keys("f");
  assert.equal(all(".presenting").length, 0);
  keys("F", "?", "Escape");
  assert.deepEqual([all("dialog").length, all(".presenting").length], [0, 1]);
  await until(() => (keys("Escape"), assert.equal(all(".presenting").length, 0)));
});

test("H hides the future, and each digit switches its layer", "", async () => {
  keys("End", "h");
  await shows({ step: 0 });
  assert.equal(field("Position in the run").max, "0");
  keys("h");
  assert.equal(field("Position in the run").max, "8");
  await press("View");
  const shown = () => all(".view [aria-pressed]").map((each) => each.getAttribute("aria-pressed") === "true");
  assert.ok(shown().length > 4);
  for (let place = 0; place < 9; place++) {
    const before = shown();
    keys(String(place + 1));
    assert.deepEqual(shown(), before.map((on, index) => on !== (index === place)));
  }
});

test("a key that is typed in a field is no command", "", () => {
  field("New point, x⁽¹⁾").focus();
  keys("f", "?", "End");
  assert.deepEqual([all("dialog, .presenting").length, all(id("board"))[0].dataset.step], [0, "0"]);
});

test("the list of keys names every key, with what it does", "", async () => {
  keys("?");
  await reads(
    "dialog tr > *",
    Object.entries({
      "→": "Step",
      "PageDown": "Go on: the next step, and then the next card",
      "← PageUp": "Back",
      "Space": "Play / Pause",
      "Home End": "Start / End",
      "F": "Present",
      "L": "Lock editing",
      "H": "Hide the future",
      "1 … 9": "Hide or reveal a layer of the legend",
      "Ctrl+Z Ctrl+Y": "Undo / Redo",
      "?": "Keys",
    }).flat(),
  );
});

test("a long run comes in windows", "", async () => {
  await load("XOR");
  await inMenu("Settings", () => fill("Budget of updates", 100_000));
  await shows({ step: 100_000 });
  await fill("Position in the run", 50_001);
  await shows({ step: 50_001 });
  await says(STORY, "Point 1 at (0, 0)"); // Cyclic PLA goes round XOR's four points for ever.
  await inMenu("View", () => fill("Speed", "1000×"));
  await press("Play");
  await until(() => assert.ok(all(id("board"))[0].dataset.step > 53_000));
});

test("a link holds its hidden layers, and keeps the future hidden", "", async () => {
  await load(BOOK);
  await inMenu("View", async () => (await press("previous line"), tick("Hide the future")));
  await open(await link());
  await shows({ points: 3, step: 0 });
  assert.equal(texts(".readouts dd")[0], "0");
  await press("View");
  await until(() => assert.deepEqual(["previous line", "line"].map(isPressed), [false, true]));
});

test("inside WeChat, Share says to open a browser", "", async () => {
  for (const [value, warns] of [["Chrome/116.0 MicroMessenger/8.0", true], ["Chrome/116.0", false]]) {
    Object.defineProperty(navigator, "userAgent", { value, configurable: true });
    await press("Share");
    await says("dialog", "The whole run");
    assert.equal(texts("dialog")[0].includes("open it in a browser"), warns);
    await press("Close");
  }
});
