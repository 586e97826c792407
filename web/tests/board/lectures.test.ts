// @ts-nocheck: tests have no annotations.
import {
  all,
  ask,
  assert,
  button,
  download,
  fill,
  holds,
  id,
  keys,
  network,
  person,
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
import { Voting } from "../../src/classroom/voting.ts";
import { Store } from "../../src/storage/store.ts";
import { newDisk } from "../disk.ts";

const [COUNT, BARS, REPLY, TITLES] = [id("count"), `${id("tally")} b`, id("reply"), ".outline li"];
const goTo = (number) => (all(`${TITLES} button`)[number - 1].click(), shows({ card: number }));

/** The second card of the ready-made lecture comes to ask Yes or No. */
async function askYesOrNo() {
  await goTo(2);
  await fill("Question", "A choice of my own");
  await fill("Options", "Yes\nNo");
  await fill("Right answer", "No");
  await settle();
}

/** A phone with no screen. */
class Phone extends Voting {
  constructor(name) {
    const disk = newDisk();
    super(new Store(() => disk));
    this.enter(name);
  }

  hears(check) {
    return until(async () => {
      const request = this.request();
      this.receive(request, await ask(request, this.name));
      assert.ok(check(this), `The phone has ${JSON.stringify([this.status, this.report])}.`);
    });
  }

  async chooses(place) {
    await this.hears(({ isOpen }) => isOpen);
    this.give([], [place]);
    await this.hears(({ report }) => report.includes("voteCounted"));
  }
}

async function startClass(count) {
  await press("Start a class");
  const name = await until(() => new URL(all(id("joining"))[0].dataset.link).searchParams.get("join"));
  const phones = Array.from({ length: count }, () => new Phone(name));
  for (const phone of phones) await phone.hears(({ status }) => status.time);
  await says(id("joining"), `Phones in the class: ${count}`);
  return phones;
}

test("a text over the limit is kept as a draft, and a reopened lecture is told apart", "lecture", async () => {
  await goTo(2);
  await fill("Words", "x".repeat(2001));
  await goTo(3);
  assert.doesNotMatch(texts(".editor")[0], /draft/);
  await says(id("fetched"), "Card 2 has a text that is too long");
  assert.equal(all(".outline [aria-label*='too long']").length, 1);
  await press("File");
  await fill("Open a lecture file", await download("Save as a file"));
  await until(() => assert.equal(all("[aria-label=Lectures] option").length, 3));
  await goTo(2);
  await holds("Words", "x".repeat(2001));
  assert.doesNotMatch(JSON.stringify(network.sent.filter(({ state }) => state)), /xxxx/);
  await says(".editor", "2001 characters, and the limit is 2000");
  await fill("Words", "𝐰".repeat(2000));
  await says(id("card"), "𝐰".repeat(2000));
  assert.doesNotMatch(texts(".editor")[0], /draft/);
  for (const title of ["Week 3", "y".repeat(201)]) await fill("The lecture's title", title);
  await says(".popup", "201 characters, and the limit is 200");
  await fill("Open a lecture file", await download("Save as a file"));
  await reads("[aria-label=Lectures] option:nth-child(n + 3)", ["Week 3", "Week 3 (2)"]);
});

test("the keys of undo and redo are the lecture's while it is edited", "margin", async () => {
  await press("Share", "All the cards of this part", "Go to the lecture", "Remove the card");
  for (const [key, count] of [["Ctrl+z", 3], ["Ctrl+y", 2], ["Ctrl+z", 3], ["Ctrl+Shift+z", 2]]) {
    keys(key);
    assert.equal(all(TITLES).length, count);
  }
  keys("f", "Ctrl+z", "f");
  assert.equal(all(TITLES).length, 2);
});

test("the arrows choose a card and move it, and the focus follows", "margin", async () => {
  await press("Share", "All the cards of this part", "Go to the lecture");
  await until(() => assert.equal(all(TITLES).length, 3));
  const names = () => texts(TITLES).map((title) => title.slice(3));
  const [first, second, third] = names();
  all(`${TITLES} button`)[0].focus();
  keys("ArrowUp", "ArrowDown", "Shift+ArrowDown", "Shift+ArrowDown");
  assert.deepEqual(names(), [first, third, second]);
  assert.equal(document.activeElement.textContent, `3. ${second}`);
});

test("a lecture with no cards offers three ways to begin", "lecture", async () => {
  const count = all(TITLES).length;
  await press("Start my own");
  const ways = ["Start from the ready-made lecture", "Start with a blank card", "Open a lecture file"];
  await reads(".invitation b", ways);
  for (const [way, cards] of [count, 1].entries()) {
    all(".invitation button")[way].click();
    await until(() => assert.equal(all(TITLES).length, cards));
    await press("Undo");
    await reads(".invitation b", ways);
  }
});

test(
  "the focus stays in the menu when a lecture is deleted, and again when the bin is emptied",
  "lecture",
  async () => {
    await press("Start my own", "File");
    for (const name of ["Delete this lecture", "Delete for good"]) {
      (await until(() => button(name) ?? assert.fail(name))).focus();
      await press(name);
      await until(() => assert.ok(document.activeElement.matches(".popup :not(button), .popup")));
    }
  },
);

test(
  "notes are in the lecture's file, but in no request, and off the screen that presents",
  "lecture",
  async () => {
    await askYesOrNo();
    await fill("Notes", "a private remark");
    const [ann] = await startClass(1);
    keys("PageDown", "f");
    await ann.chooses(0);
    assert.ok(!all("textarea").length && !document.body.innerHTML.includes("private"));
    keys("f");
    assert.equal(all(".notes textarea").length, 0);
    await press("Show my notes on this screen");
    await holds("Notes", "a private remark");
    await press("File");
    const { version, cards } = JSON.parse(await (await download("Save as a file")).text());
    assert.deepEqual([version, cards[1].notes], [2, "a private remark"]);
    assert.doesNotMatch(JSON.stringify(network.sent), /private/);
  },
);

test("with no server, a second miss on a lecture's card brings the hint", "update?part=book&card=6", async () => {
  await press("More actions", "Add to lecture", "Go to the lecture");
  await says(id("fetched"), "Ready");
  network.cut();
  for (const [option, hints] of [["All red", 0], ["Nothing", 1]]) {
    await tick(option);
    await press("Check");
    await says(REPLY, "Not quite.");
    assert.equal(all(id("hint")).length, hints);
  }
  await tick("All green");
  await press("Check");
  await says(REPLY, "Right.");
});

test(
  "a question goes to the class only while presenting, and the clicker closes, reveals and reopens it",
  "lecture",
  async () => {
    await askYesOrNo();
    const [ann, bo] = await startClass(2);
    keys("PageDown");
    await reads(id("joining"), []);
    assert.ok(button("Ask the class") && !all(COUNT).length);
    await ann.hears(({ status }) => !status.round);

    keys("f");
    await ann.chooses(0);
    await bo.chooses(1);
    await says(COUNT, "Answered: 2 of 2");
    await reads(BARS, []);
    keys("PageDown");
    await reads(BARS, ["1", "1"]);
    await says(COUNT, "closed");
    await ann.hears(({ isOpen }) => !isOpen);
    keys("PageUp");
    await reads(BARS, []);
    await ann.chooses(1);
    keys("PageDown", "PageDown");
    await reads(BARS, ["0", "2 ✓"]);
    keys("PageUp");
    await reads(BARS, ["0", "2"]);

    await press("Ask again");
    await says(COUNT, "Answered: 0 of 2");
    await bo.hears(({ isOpen, currentVote }) => isOpen && !currentVote);
    await bo.chooses(0);
    await press("Show the class's answers");
    await says(id("tally"), "0 (was 2)");
    keys("f");
    await press("File");
    assert.match(await (await download("Download the counts as CSV")).text(), /,2,No,2,/);
  },
);

test("ending a class asks first while answers are expected, and the phones are told", "lecture", async () => {
  await askYesOrNo();
  const [ann] = await startClass(1);
  await press("Go on (PageDown)", "Ask the class");
  await ann.chooses(1);
  await press("Show the QR code");
  await says(id("short-code"), texts(COUNT)[0].match(/\b[A-Z0-9]{4,}\b/)[0]);
  keys("PageUp");
  await reads(id("joining"), []);

  network.cut();
  await says(COUNT, "cannot be reached");
  person.agrees = false;
  await press("End the class");
  assert.ok(person.asked === 1 && !button("Start a class"));
  network.mend();
  person.agrees = true;
  await press("End the class");
  await ann.hears(({ status }) => status.ended);
  assert.ok(button("Start a class"));
});

test("before the first card, the clicker shows the code again", "lecture", async () => {
  await startClass(1);
  keys("f", "PageDown");
  await reads(id("joining"), []);
  keys("PageUp");
  await says(id("joining"), "Phones in the class: 1");
  await shows({ card: 1 });
});
