// @ts-nocheck: tests have no annotations.
/**
 * A classroom with no browser. The class's own modules run here, each on a device with its own clock and storage, and
 * their requests go to the real engine through `tests/app/test_class.py`. Nothing moves unless a test moves it.
 */

import { Buffer } from "node:buffer";
import { readSync, writeSync } from "node:fs";
import { setImmediate } from "node:timers";
import { allResults } from "../../src/classroom/results.ts";
import { Teaching } from "../../src/classroom/teaching.ts";
import { Voting } from "../../src/classroom/voting.ts";
import { decode } from "../../src/engine/wire.ts";
import { Store } from "../../src/storage/store.ts";
import { newDisk } from "../disk.ts";

const BOOK = {
  settings: { order: "first" },
  points: {
    columns: [
      [3, 4, 1],
      [3, 3, 1],
    ],
    y: [1, 1, -1],
  },
};
const choice = (id) => ({ id, title: id, picture: "none", question: "choice", options: "A\nB\nC", right: 2 });
export const CARDS = [
  { id: "opening", picture: "none" },
  choice("first"),
  choice("second"),
  { id: "points", title: "points", state: BOOK, first: 4, question: "mistakes" },
  choice("last"),
];

const turn = () => new Promise(setImmediate);
const buffer = Buffer.alloc(2 ** 16);
const links = [];
let time = Date.UTC(2030, 0, 1, 9);

/** The engine's final answer. */
function ask(request) {
  writeSync(1, `${JSON.stringify({ request, time })}\n`);
  let line = "";
  while (!line.endsWith("\n")) line += buffer.toString("latin1", 0, readSync(0, buffer));
  const answer = decode(Buffer.from(line, "base64"));
  return answer.pending ? ask(request) : answer;
}

/** As in a `Connection`, one request is in flight at a time, and is sent again until it is answered. */
class Link {
  queue = [];
  answer = null;

  constructor() {
    links.push(this);
  }

  ask(request) {
    return new Promise((resolve) => this.queue.push({ request, resolve }));
  }

  send() {
    time += 10;
    const answer = this.queue.length ? ask(this.queue[0].request) : null;
    this.answer ??= answer;
  }

  async receive() {
    if (this.answer) this.queue.shift().resolve(this.answer);
    this.answer = null;
    await turn();
  }
}

class Device {
  link = new Link();

  async exchange() {
    this.tick();
    this.link.send();
    await this.link.receive();
  }
}

/** A teacher's tab, which presents the cards and steers its record of the class as `hosting.ts` does. */
class Tab extends Device {
  done = false;
  polling = false;

  /** It starts where `former`, the tab that it reloads or duplicates, was. */
  constructor(disk, former) {
    super();
    time += 10;
    this.storage = new Store(() => disk);
    this.teaching = new Teaching(this.storage, () => time + 7 * 60_000); // The teacher's clock is fast.
    if (former?.wasTeaching) this.teaching.reclaim();
    this.open(former?.index ?? 0);
  }

  get onShow() {
    const card = CARDS[this.index];
    const place = { lecture: "Week 1", number: this.index + 1, title: card.title };
    return card.question ? { card, place, done: this.done } : null;
  }

  get stage() {
    return this.teaching.round?.stage;
  }

  open(index, done = false) {
    time += 10;
    [this.index, this.done] = [index, done];
    this.teaching.follow(this.onShow, true);
    this.tick();
  }

  start() {
    this.teaching.start();
    this.open(this.index, this.done);
  }

  end() {
    this.link.ask(this.teaching.end());
  }

  askAgain() {
    if (this.onShow) this.teaching.ask(this.onShow);
    this.open(this.index);
  }

  pageDown() {
    time += 10;
    if (this.teaching.move("open", "closed")) this.tick();
    else if (this.onShow && !this.done) this.open(this.index, true);
    else if (CARDS[this.index + 1]) this.open(this.index + 1);
  }

  pageUp() {
    time += 10;
    if (this.teaching.move("closed", "open")) this.tick();
    else if (this.done && this.stage) this.open(this.index);
    else if (this.index) this.open(this.index - 1, true);
  }

  tick() {
    this.wasTeaching = this.teaching.isHosting;
    const request = !this.polling && this.teaching.request();
    if (!request) return;
    this.polling = true;
    this.link.ask(request).then((answer) => {
      this.teaching.receive(request, answer);
      this.polling = false;
    });
  }

  get counts() {
    return this.teaching.resultOf(this.teaching.round)?.tally.rows.map(({ count }) => count);
  }

  /** The rows of the CSV, by the names of its columns. */
  get csv() {
    const text = new TextDecoder().decode(ask({ kind: "results", rounds: allResults(this.storage) }).bytes);
    const [head, ...rows] = text
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(","));
    return rows.map((row) => Object.fromEntries(head.map((name, place) => [name, row[place]])));
  }
}

class Phone extends Device {
  disk = newDisk();

  constructor(skew) {
    super();
    this.skew = skew;
  }

  /** Load the page of a class. */
  load(name) {
    this.link = new Link();
    this.voting = new Voting(new Store(() => this.disk), () => time + this.skew);
    this.voting.enter(name);
    return this;
  }

  tap(...places) {
    time += 10;
    this.voting.give(places.map(String), places);
  }

  tick() {
    const [{ voting }, request] = [this, this.voting.request()];
    if (request && !this.link.queue.length) this.link.ask(request).then((answer) => voting.receive(request, answer));
  }

  get says() {
    return this.voting.report.join(" ");
  }
}

export class Room {
  disk = newDisk();

  /** A class has begun, and its phones have the first question. Their clocks are hours out, both ways. */
  static async begin(phones) {
    const room = new Room();
    room.restart();
    room.tab = new Tab(room.disk);
    room.phones = Array.from({ length: phones }, (_, place) => new Phone((place - 1) * 3_600_000));
    await room.startClass();
    room.tab.pageDown();
    await room.settle();
    return room;
  }

  async startClass(tab = this.tab) {
    tab.start();
    await this.settle([tab]);
    for (const phone of this.phones) phone.load(tab.teaching.status.class);
  }

  /** These poll until all is said. */
  async settle(devices = [this.tab, ...this.phones]) {
    for (let round = 0; round < 7; round++) for (const device of devices) await device.exchange();
  }

  restart() {
    for (const link of links) link.answer = null;
    writeSync(1, '"restart"\n');
  }

  wait(milliseconds) {
    time += milliseconds;
  }

  duplicate(tab = this.tab) {
    return new Tab(this.disk, tab);
  }

  reload(tab = this.tab) {
    tab.teaching.release();
    return this.duplicate(tab);
  }
}
