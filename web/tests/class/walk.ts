// @ts-nocheck: tests have no annotations.
/** Random things in a row, after each of which every phone's claim is held against what the teacher's browser stored. */

import { deepEqual, equal, ok } from "node:assert/strict";
import { createHash } from "node:crypto";
import { CARDS, Room } from "./room.ts";

const [PHONES, STEPS] = [5, 3000];
let state = Number(Deno.args[0]) * 7919 + 1;

function below(count) {
  state = (state * 48271) % 2147483647;
  return Math.floor((state / 2147483647) * count);
}

const any = (list) => list[below(list.length)];
const room = await Room.begin(PHONES);
const { phones, disk } = room;
let [tabs, online] = [[room.tab], true];
const asleep = new Set();

/** The model: every answer that was given, with what its phone has said of it, and each round's stored answers. */
const answers = [];
const rounds = new Map();
const parsed = new Map();

const steering = () => tabs.findLast((tab) => tab.teaching.isHosting);
const awake = () => [...tabs, ...phones].filter((device) => !asleep.has(device));
const replace = (old, tab) => {
  tabs = tabs.map((each) => (each === old ? tab : each));
};

function tap(phone) {
  const { voting } = phone;
  const round = steering()?.teaching.class.rounds.find(({ name }) => name === voting.status.round);
  if (!voting.isOpen || asleep.has(phone) || !round) return;
  const isMany = CARDS.find(({ id }) => id === round.id).question === "mistakes";
  phone.tap(...(isMany ? [0, 1, 2].filter(() => below(2)) : [below(3)]));
  const voter = createHash("sha256").update(`${round.name} ${voting.name}`).digest("hex").slice(0, 16);
  answers.push({ phone, voter, ...voting.last, said: new Set() });
}

const MOVES = [
  [45, () => tap(any(phones))],
  [90, () => online && any(awake()).exchange()],
  [40, () => online && steering()?.exchange()],
  [15, () => any(awake()).tick()],
  [15, () => online && any(awake()).link.send()],
  [10, () => any(awake()).link.receive()],
  [3, () => Object.assign(any(awake()).link, { answer: null })],
  [4, () => any(tabs).pageDown()],
  [4, () => any(tabs).pageUp()],
  [1, () => steering()?.askAgain()],
  [4, (tab = steering()) => tab && tab.stage !== "open" && tab.open(1 + below(CARDS.length - 1))],
  [4, (tab = steering()) => tab?.stage === "closed" && tab.pageUp()],
  [1, () => any(tabs).open(below(CARDS.length))],
  [2, () => asleep.add(any(phones))],
  [3, () => asleep.delete(any(phones))],
  [1, (phone = any(phones)) => phone.load(phone.voting.class)],
  [2, () => room.wait(below(20_000))],
  [1, () => room.restart()],
  [1, () => (online = false)],
  [8, () => (online = true)],
  [1, () => (tabs = [any(tabs), room.duplicate(any(tabs))].reverse())],
  [1, (tab = any(tabs)) => replace(tab, room.reload(tab))],
  [1, (tab = any(tabs)) => tab.teaching.exists && !tab.teaching.isHosting && tab.start()],
  [6, () => steering() || tabs[0].start()],
  [0.5, () => (disk.room = 0)],
  [4, () => (disk.room = Infinity)],
  [2, () => any(tabs).storage.retry()],
].flatMap(([weight, move]) => Array(2 * weight).fill(move));

function check() {
  for (const [key, text] of Object.entries(disk)) {
    if (!key.includes(" result ") || parsed.get(key) === text) continue;
    parsed.set(key, text);
    rounds.set(key.split(" ").at(-1), JSON.parse(text));
  }
  for (const { voting, says } of phones) {
    const [{ last, currentVote, status }, own] = [voting, answers.filter(({ phone }) => phone.voting === voting)];
    own.findLast(({ at }) => at === last?.at)?.said.add(last.fate);
    if (!status.round || !/voteCounted|voteEarlier/.test(says)) continue;
    const meant = own.findLast(({ at, round }) => round === status.round && at === (currentVote.at ?? status.kept[0]));
    deepEqual(currentVote.numbers, meant.numbers, "A phone shows an answer that it gave.");
    meant.said.add("counted");
  }
  for (const { voter, round, at, numbers, said } of answers) {
    const [storedAt, stored] = rounds.get(round)?.votes[voter] ?? [-1];
    if (said.has("counted")) ok(storedAt >= at, "What was called counted is stored, unless a later answer is.");
    if (said.has("refused") && !said.has("counted")) ok(storedAt !== at, "What was called not counted never is.");
    if (storedAt === at) deepEqual(stored, numbers);
  }
}

/** What the bars should be, from the answers alone. */
function countsOf(name) {
  const { votes } = rounds.get(name);
  const stored = answers.filter(({ round, voter, at }) => round === name && votes[voter]?.[0] === at);
  equal(stored.length, Object.keys(votes).length, "Every stored answer was given by a phone.");
  return [0, 1, 2].map((place) => stored.filter(({ numbers }) => numbers.includes(place)).length);
}

for (let step = 1; step <= STEPS; step++) {
  await any(MOVES)();
  check();
  if (step % 100) continue;
  // In a calm spell, one tab steers, nobody who is awake is left waiting, and the bars and the CSV are the model's.
  [online, disk.room] = [true, Infinity];
  for (const tab of tabs) tab.storage.retry();
  if (!steering()) tabs[0].start();
  await room.settle(awake());
  check();
  const [tab, ...others] = tabs.filter(({ teaching }) => teaching.isHosting);
  ok(tab && !others.length, "One tab steers.");
  for (const phone of phones) ok(asleep.has(phone) || !/Sending|Unsaved/.test(phone.says), phone.says);
  const shown = tab.teaching.round?.name;
  if (rounds.has(shown)) deepEqual(tab.counts, countsOf(shown));
  const inOrder = [...rounds].sort(([, a], [, b]) => a.askedAt - b.askedAt);
  deepEqual(
    tab.csv.map((row) => Number(row.Count)),
    inOrder.flatMap(([name]) => countsOf(name)),
  );
}

const told = (fate) => answers.filter(({ said }) => said.has(fate)).length;
ok(told("counted") >= 10 && told("refused") >= 5, "The walk put the claims to the test.");
