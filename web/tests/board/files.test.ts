// @ts-nocheck: tests have no annotations.
import {
  all,
  assert,
  button,
  click,
  client,
  courseFile,
  download,
  fill,
  holds,
  id,
  inMenu,
  link,
  load,
  offer,
  open,
  press,
  reads,
  says,
  settle,
  shows,
  slide,
  test,
  texts,
  tick,
  train,
  until,
} from "../board.ts";

const THREE = "a,b,c,kind\n1,2,3,yes\n2,3,1,yes\n3,1,2,yes\n0,1,0,no\n1,0,1,no\n0,0,2,no\n";
const COURSE = { "hw1_15_train.dat": 400, "sonar.csv": 208, "hw1_18_train.dat": 500 };

function giveDialog(place, text) {
  return fill(all("dialog [type=file]")[place].getAttribute("aria-label"), new File([text], "more.csv"));
}

test("Lin's homework takes 45 updates", "", async () => {
  await train(courseFile("hw1_15_train.dat"));
  await shows({ points: 400, steps: 45, ending: "converged" });
  await says(id("verdict"), "w = (3.0841436, −1.583081, 2.391305, 4.5287635), b = −3");
  await press("Undo");
  await shows({ points: 12 });
  await press("Redo");
  await shows({ points: 400 });
}, { needs: ["hw1_15_train.dat"] });

test("Undo goes back through two files to the points placed by hand", "", async () => {
  click(4, 4.5);
  for (const [name, points] of Object.entries(COURSE)) {
    await train(courseFile(name));
    await shows({ points });
  }
  for (const points of [208, 400, 13]) {
    await press("Undo");
    await shows({ points });
  }
}, { needs: Object.keys(COURSE) });

test("the soft margin of Ng's exercise", "", async () => {
  await train(courseFile("ex6data1.txt"));
  await press("Max-margin");
  await slide("Price of slack C", 1);
  await says(id("story"), "w = (1.4067, 2.1332)");
  await says(id("story"), "the support vectors: 12.");
}, { needs: ["ex6data1.txt"] });

test("a second file gives a test error", "", async () => {
  await offer("x,class\n1,-1\n2,-1\n4,1\n5,1\n");
  await tick("a second file");
  await until(() => giveDialog(1, "x,class\n0,-1\n9,1\n8,-1\n7,1\n"));
  await says("dialog", "Test data. Rows: 4");
  await train();
  assert.equal(texts(".readouts dd").at(-1), "25% (1/4)");
  await press("Data", "Open file");
  await until(() => all("[aria-label='Test file'] [aria-label='Remove the file']")[0].click());
  await until(() => assert.doesNotMatch(texts("dialog")[0], /Test data\./));
  await train();
  await says(".readouts", "Loss now");
});

test("a pasted table names what it leaves out", "", async () => {
  await press("Data", "Open file");
  await fill("One point a row", "id;u;v;y\n1;3,0;3;1\n2;4;3;1\n3;;2;1\n4;1;1;-1\n");
  await press("Read it");
  await says("dialog", "missing values: 1, on lines 4");
  await train();
  await shows({ points: 3, steps: 7 });
});

test("a file after a dismissed one is the one that opens", "", async () => {
  await offer(THREE);
  await tick("a random share");
  await says("dialog", "Seed of the split");
  await press("Close");
  await train("1,2,1\n3,4,-1\n");
  await shows({ points: 2 });
});

test("a file that replaces another is the one that opens", "", async () => {
  await offer(THREE);
  await giveDialog(0, "x;y;c\n1,5;2;Yes\n2;3,5; yes\n−1;0;NO\n0;−2;no\n");
  await says("dialog", "Rows: 4 (2 red, 2 green)");
});

test("a bad file is explained, and the points stay", "", async () => {
  const causes = {
    "empty": "",
    "picture": Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, ...new Uint8Array(40)]),
    "Row 3": "1,2,1\n3,4,1\n5,-1\n7,8,-1\n",
    "newer version": '{"format": "perceptron-lab", "version": 3}',
  };
  for (const [cause, contents] of Object.entries(causes)) {
    await offer(contents);
    await says("dialog [role=alert]", cause);
    await press("Close");
    await shows({ points: 12 });
  }
});

test("the dialog asks about a column that may be an ID before it trains", "", async () => {
  await offer("84231,M,1.5,2\n91002,M,2.5,3\n8510,B,-1,0\n77004,B,0,-2");
  await says("dialog", "Column 1 may be an ID");
  assert.ok(!button("Train on these points"));
  await press("It is an ID: leave it out");
  await train();
  await says(id("verdict"), "w = (");
  await shows({ points: 4 });
  await holds("Point 1, column 3", "1.5");
});

test("the dialog asks which column is the label, and can read another encoding", "", async () => {
  const [wide, yes, no] = ["\xbf\xed", "\xca\xc7", "\xb7\xf1"]; // 宽, 是 and 否 in GBK
  const text = `${wide},b,c\n${yes},1.5,1\n${no},2.5,2\n${yes},0.5,3\n${no},3.5,1\n${yes},1,2\n${no},4,3`;
  await offer(Uint8Array.from(text, (byte) => byte.charCodeAt(0)));
  await says("dialog", "Which is the label?");
  assert.ok(!button("Train on these points"));
  await fill("Text encoding", "Western European (Windows-1252)");
  await says("dialog button", "The label is “¿í”");
  await fill("Text encoding", "Simplified Chinese (GB18030)");
  await press("The label is “宽”");
  await train();
  await shows({ points: 6 });
  await holds("Point 1, b", "1.5");
});

test("a scene file opens at its step, and a menu that was opened does not overwrite its settings", "", async () => {
  await load("Li Hang, example 2.1");
  await inMenu("Settings", async () => (await tick("First: start again"), fill("Learning rate η", 0.5)));
  await settle();
  await fill("Position in the run", 3);
  await press("Share");
  const scene = await download("Scene file");
  await press("Close");
  await open("");
  await inMenu("Settings", () => holds("Learning rate η", "1"));
  await offer(scene);
  await shows({ points: 3, step: 3 });
  await inMenu("Settings", () => holds("Learning rate η", "0.5"));
  await press("Play");
  await open(await link());
  assert.deepEqual(client.history.present.state.settings, { order: "first", rate: 0.5 });
});

test("a long job shows its progress, and can be cancelled and tried again", "", async () => {
  const row = (_, k) => [k % 100 - 50, Math.floor(k / 100) - 50, k % 100 > 50 || k % 23 === 0 ? 1 : -1];
  await train(Array.from({ length: 10_000 }, row).join("\n"));
  await shows({ points: 10_000 });
  await inMenu("Settings", () => fill("Budget of updates", 50_000));
  await until(() => assert.ok(all(".notices progress")[0].value > 0));
  await press("Cancel");
  await says(".side .status", "You cancelled this");
  await reads(".notices .waiting", []);
  await shows({ steps: 1000 });
  await press("Try again");
  await shows({ steps: 50_000 });
});
