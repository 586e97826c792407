// @ts-nocheck: tests have no annotations.
/**
 * The whole board against the real engine, with no Streamlit and no browser. There is one board to a test file, and
 * each test starts it afresh. Charts have no size, so Plotly draws nothing. No style sheet applies.
 */

import { page } from "./dom.ts";
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { startBoard } from "../src/board/start.tsx";
import { closeMenu } from "../src/controls/Menu.tsx";
import { decode, fromBase64 } from "../src/engine/wire.ts";
import { forget } from "../src/keeping/keeping.ts";
import { drawNow } from "../src/state/frame.ts";
import { setPresenting } from "../src/state/presenting.ts";
import { dialog } from "../src/state/screen.ts";
import { client, host } from "../src/state/session.ts";
import { localStore } from "../src/storage/store.ts";
import { Work } from "../src/storage/work.ts";
import { newDisk } from "./disk.ts";

export { assert, client };

const ROOT = resolve(import.meta.dirname, "../..");
const COURSE_FILES = resolve(ROOT, Deno.env.get("COURSE_FILES") ?? "../shared", "data");
const PYTHON = resolve(ROOT, Deno.env.get("VENV") ?? ".venv", "bin/python");
const PATIENCE_MS = 30_000;

// It ends when its input does, which is with this process at the latest.
const python = spawn(PYTHON, ["-m", "web.tests.engine"], { cwd: ROOT, stdio: ["pipe", "pipe", "inherit"] });
const awaited = [];
createInterface({ input: python.stdout }).on("line", (line) => awaited.shift()(decode(fromBase64(line))));

/** The engine's answer, past the board and its network. */
export function ask(request, asker = "test") {
  python.stdin.write(`${JSON.stringify({ request, asker })}\n`);
  return new Promise((resolve) => awaited.push(resolve));
}

export const network = {
  /** The requests that the board has made in this test. */
  sent: [],
  /** Answers wait for this. */
  flow: Promise.withResolvers(),
  stall: () => (network.flow = Promise.withResolvers()),
  cut: () => (client.connection.connect(false), drawNow()),
  mend: () => (network.flow.resolve(), client.connection.connect(true)),
};

/** The person's replies to the browser's questions, and the files that they have been handed. */
export const person = { agrees: true, asked: 0, downloads: [], address: {} };

Object.defineProperty(globalThis, "localStorage", { value: newDisk() });
globalThis.confirm = () => (person.asked++, person.agrees);
globalThis.Plotly = { purge() {} };
page.HTMLAnchorElement.prototype.click = function () {
  person.downloads.push(fetch(this.href).then(async (file) => new File([await file.blob()], this.download)));
};

const files = new Map();
startBoard(
  {
    mode: "app",
    files: { get: (name) => files.get(name), put: (name, bytes) => files.set(name, bytes) },
    async send({ id, request, asker }) {
      network.sent.push(request);
      const answer = await ask(request, asker);
      await network.flow.promise;
      if (client.connection.online.peek()) client.connection.receive(id, () => answer);
    },
    showAddress: (address) => (person.address = address),
    pageUrl: (name) => `http://localhost/${name}`,
    takeParameter: () => null,
    scrollToTop() {},
  },
  new Work(),
  document.body.appendChild(document.createElement("div")),
);

/** A test that starts at an address such as "update?part=book", in a browser that has never been here. */
export function test(name, address, body, { needs = [] } = {}) {
  const ignore = needs.some((file) => !existsSync(resolve(COURSE_FILES, file)));
  Deno.test({ name, ignore, sanitizeOps: false, sanitizeResources: false }, async () => {
    network.mend();
    closeMenu();
    fire(document.body, "pointerdown"); // Otherwise the board would give the focus back.
    document.activeElement?.blur();
    setPresenting(false);
    [dialog.value, person.agrees] = [null, true];
    forget.run();
    localStore.clear();
    await open("");
    Object.assign(person, { asked: 0, downloads: [] });
    network.sent = [];
    if (address) await open(address);
    await body();
  });
}

/** Follow a link with no work. */
export async function open(link) {
  const url = new URL(link, "http://localhost/");
  const address = { page: url.pathname.slice(1), ...Object.fromEntries(url.searchParams) };
  host.mode = address.embed ? "embedded" : "app";
  client.work.preferences = { language: "en" };
  client.route.once = { step: address.step && Number(address.step), hideFuture: address.hide === "true" };
  client.switchTo(new Work(), address);
  await settle();
}

/** Go to another page, as the host's menu does. */
export async function visit(name) {
  client.go({ page: name }, false);
  await settle();
}

export function courseFile(name) {
  return new File([readFileSync(resolve(COURSE_FILES, name))], name);
}

/** Wait until `check` stops throwing, and give what it returns. */
export async function until(check) {
  for (const deadline = performance.now() + PATIENCE_MS;; await new Promise((resolve) => setTimeout(resolve, 5))) {
    try {
      drawNow();
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
    }
  }
}

// What is on the board.

/** Those that are not hidden. */
export function all(selector) {
  return [...document.querySelectorAll(selector)].filter((each) => !each.parentElement.closest("[hidden]"))
    .filter((each) => !each.hidden || each.type === "file");
}

export const id = (name) => `[data-testid=${name}]`;
const textOf = (element) => element.textContent.replace(/\s+/g, " ").trim();
export const texts = (selector) => all(selector).map(textOf);
/** Those in the ⋯ menu are found while it is closed. */
export const button = (name) =>
  [...all("button"), ...document.querySelectorAll(".rare button")].find((each) =>
    (each.getAttribute("aria-label") ?? textOf(each)) === name
  );

export function field(name) {
  const nameOf = (each) => each.getAttribute("aria-label") ?? textOf(each.closest("label") ?? each);
  const fields = all("input, select, textarea");
  const found = fields.find((each) => nameOf(each) === name) ?? fields.find((each) => nameOf(each).startsWith(name));
  assert.ok(found, `“${name}” is not among: ${fields.map(nameOf).join(" | ")}`);
  return found;
}

export const reads = (selector, wanted) => until(() => assert.deepEqual(texts(selector), wanted));
export const holds = (name, value) => until(() => assert.equal(field(name).value, value));

export const says = (selector, words) =>
  until(() => assert.ok(texts(selector).join(" ").includes(words), `“${words}” is not in: ${texts(selector)}`));

/** Wait until the board's `data-` attributes say this. `card` is the card's number. */
export const shows = (facts) =>
  until(() => {
    for (const [name, value] of Object.entries(facts)) {
      const found = all(id(name === "card" ? "card" : "board"))[0]?.getAttribute(`data-${name}`);
      assert.equal(`${name} ${found}`, `${name} ${value}`);
    }
  });

/** The tables follow after a pause, which only `inUse` waits for. */
export const settle = () =>
  until(() => assert.ok(client.settled && !all("[aria-busy=true]:not(.tables)").length, "It is busy."));

/** What `find` gives, once it is there and is not in a table that has yet to follow the board. */
const inUse = (find) =>
  until(() => {
    assert.ok(!find().closest(".tables[aria-busy=true]"), "The tables are behind.");
    return find();
  });

// What a person does.

const BUBBLING = { bubbles: true, cancelable: true };
const fire = (element, type, more) => element.dispatchEvent(Object.assign(new page.Event(type, BUBBLING), more));

export async function press(...names) {
  for (const name of names) {
    await until(() => assert.equal(button(name)?.disabled, false, `“${name}” cannot be pressed.`));
    button(name).click();
  }
}

export async function doubleClick(name) {
  await inUse(() => button(name));
  for (const detail of [1, 2]) button(name).dispatchEvent(new page.MouseEvent("click", { ...BUBBLING, detail }));
}

/** Each as in "PageDown" or "Ctrl+Shift+z". */
export function keys(...names) {
  for (const name of names) {
    const [key, ctrlKey, shiftKey] = [name.split("+").at(-1), name.includes("Ctrl+"), name.includes("Shift+")];
    const target = document.activeElement ?? document.body;
    target.dispatchEvent(new page.KeyboardEvent("keydown", { ...BUBBLING, key, ctrlKey, shiftKey }));
    drawNow();
  }
}

/** Type a text and leave the field, choose an option by its words, or give a file. */
export async function fill(name, value) {
  const element = await inUse(() => field(name));
  if (value instanceof File) Object.defineProperty(element, "files", { value: [value], configurable: true });
  else if (element.matches("select")) element.selectedIndex = [...element.options].map(textOf).indexOf(value);
  else element.value = String(value);
  for (const type of ["input", "change"]) fire(element, type);
}

export async function tick(name) {
  (await until(() => field(name))).click();
}

/** Move a slider until it shows this value. */
export async function slide(name, value) {
  for (let place = 0; (await until(() => field(name))).getAttribute("aria-valuetext") !== String(value); place++) {
    assert.ok(place <= field(name).max, `“${name}” has no ${value}.`);
    await fill(name, place);
  }
}

export async function paste(text, name = "New point, x⁽¹⁾") {
  fire(await inUse(() => field(name)), "paste", { clipboardData: { getData: () => text } });
}

/** The plane is given axes from −10 to 10, with 50 pixels to a unit. */
export function click(x, y) {
  const [surface] = all(id("plane"));
  surface.previousSibling.layout = { xaxis: { range: [-10, 10] }, yaxis: { range: [-10, 10] } };
  surface.getBoundingClientRect = () => ({ left: -500, bottom: 500, width: 1000, height: 1000 });
  const pointer = { button: 0, isPrimary: true, pointerId: 1, clientX: 50 * x, clientY: -50 * y };
  for (const type of ["pointerdown", "pointerup", "lostpointercapture"]) fire(surface, type, pointer);
}

export async function inMenu(name, action) {
  await press(name);
  await action();
  closeMenu();
}

export async function goToEnd() {
  await settle();
  keys("End");
  await settle();
}

/** Take a data set, and go to the end of its run. */
export async function load(data) {
  await inMenu("Data", () => press(data));
  await goToEnd();
}

export async function openCard(number) {
  all(".dots button").at(number > 0 ? number - 1 : number).click();
  await settle();
}

/** Go to a part of the page, and in a lesson to its free play. */
export async function part(name) {
  await press(name);
  await settle();
  if (all(id("card")).length) await openCard(-1);
}

/** Give a file, or a table's text, to the dialog that opens one. */
export async function offer(file) {
  await press("Data", "Open file");
  await fill(all("dialog [type=file]")[0].getAttribute("aria-label"), file.name ? file : new File([file], "data.csv"));
}

export async function train(file) {
  if (file) await offer(file);
  await press("Train on these points");
  await goToEnd();
}

export async function link() {
  await press("Share");
  const value = await until(() => all("dialog input[readonly]")[0].value || assert.fail("There is no link."));
  await press("Close");
  return value;
}

export async function download(name) {
  await press(name);
  return until(() => person.downloads.shift() ?? assert.fail(`“${name}” gave no file.`));
}
