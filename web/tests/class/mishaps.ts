// @ts-nocheck: tests have no annotations.
/** What goes wrong in a real classroom, one thing at a time. */

import { deepEqual, equal, match, notEqual } from "node:assert/strict";
import { Room } from "./room.ts";

/** Three phones have chosen A, B and B, and have been told that they are counted. */
async function voted() {
  const room = await Room.begin(3);
  for (const [place, phone] of room.phones.entries()) phone.tap(Math.min(place, 1));
  await room.settle();
  deepEqual(said(room), ["voteCounted", "voteCounted", "voteCounted"]);
  return room;
}

const said = ({ phones }) => phones.map((phone) => phone.says);
const counted = (tab) => tab.csv.map((row) => Number(row.Count));

const CLAIMS = {
  async "a phone does not say counted while only the server has its answer"() {
    const room = await Room.begin(1);
    room.phones[0].tap(0);
    await room.settle(room.phones);
    deepEqual(said(room), ["voteSending"]);
  },

  async "phones that have left stay counted over a restart, and one that changes its answer counts once"() {
    const room = await voted();
    room.restart();
    room.phones[2].tap(2);
    await room.settle([room.tab, room.phones[2]]);
    deepEqual([room.tab.counts, counted(room.tab), room.phones[2].says], [[1, 1, 1], [1, 1, 1], "voteCounted"]);
  },

  async "when a question is closed during an outage, the answers from before the close count, and no others"() {
    const room = await Room.begin(3);
    const { tab, phones } = room;
    for (const device of [tab, ...phones]) device.tick();
    room.restart();
    for (const phone of phones.slice(0, 2)) phone.tap(1);
    tab.pageDown();
    phones[2].tap(0);
    room.wait(60_000);
    await room.settle();
    deepEqual(
      [tab.counts, said(room)],
      [
        [0, 2, 0],
        ["voteCounted", "voteCounted", "voteRefused"],
      ],
    );
  },

  async "they count too if the teacher has gone on to the next question"() {
    const room = await Room.begin(2);
    room.restart();
    room.phones[0].tap(2);
    for (let press = 0; press < 3; press++) room.tab.pageDown();
    room.phones[1].tap(0);
    await room.settle();
    deepEqual(
      [counted(room.tab), said(room)],
      [
        [0, 0, 1],
        ["", "pastRefused"],
      ],
    );
  },

  async "a tap just after the close is taken back, and opening the question again does not count it"() {
    const room = await voted();
    const [phone] = room.phones;
    room.tab.pageDown();
    phone.tap(2);
    await room.settle([phone]);
    await room.settle();
    deepEqual([phone.says, phone.voting.currentVote.numbers], ["voteRefused voteEarlier", [0]]);
    room.tab.pageUp();
    await room.settle();
    deepEqual(room.tab.counts, [1, 2, 0]);
  },

  async "a late answer that is sent twice stays uncounted, though the question was opened again in between"() {
    const room = await voted();
    const [phone] = room.phones;
    room.tab.pageDown();
    await room.settle([room.tab]);
    phone.tap(2);
    phone.tick();
    phone.link.send();
    room.tab.pageUp();
    await room.settle([room.tab]);
    await room.settle();
    deepEqual([phone.says, room.tab.counts], ["voteRefused voteEarlier", [1, 2, 0]]);
  },

  async "PageUp and then PageDown keep the round, on the projector and on the phones"() {
    const room = await voted();
    for (const press of ["pageUp", "pageDown"]) {
      room.tab[press]();
      await room.settle();
    }
    deepEqual([room.tab.counts, room.tab.stage], [[1, 2, 0], "open"]);
    deepEqual(
      room.phones.map(({ voting }) => voting.currentVote.numbers),
      [[0], [1], [1]],
    );
  },

  async "a duplicate of the tab does not steer until it resumes the class, and then it alone does"() {
    const room = await voted();
    const twin = room.duplicate();
    twin.open(2);
    await room.settle([twin, room.tab, ...room.phones]);
    deepEqual([twin.teaching.isHosting, said(room)[0]], [false, "voteCounted"]);
    twin.open(1);
    twin.start();
    room.tab.pageDown();
    await room.settle([twin, room.tab, ...room.phones]);
    deepEqual([room.tab.teaching.isHosting, twin.counts], [false, [1, 2, 0]]);
    equal(room.phones[0].voting.isOpen, true);
  },

  async "an old tab's poll that arrives after a restart cannot disown an answer"() {
    const room = await Room.begin(1);
    const [old, twin, [phone]] = [room.tab, room.duplicate(), room.phones];
    old.askAgain();
    await room.settle();
    old.pageDown();
    twin.start();
    twin.pageUp();
    phone.tap(1);
    await room.settle([twin]);
    await phone.exchange();
    await room.settle([twin]);
    room.restart();
    old.link.send();
    await room.settle([phone]);
    await room.settle([twin, phone]);
    deepEqual([twin.counts, phone.says], [[0, 1, 0], "voteCounted"]);
  },

  async "a reload goes on with the class"() {
    const room = await voted();
    room.tab = room.reload();
    room.phones[0].tap(2);
    await room.settle();
    deepEqual(room.tab.counts, [0, 2, 1]);
  },

  async "a tab that was reloaded just before an outage still knows when it closed the question"() {
    const room = await Room.begin(2);
    room.tab = room.reload();
    room.phones[0].tap(0);
    room.tab.pageDown();
    room.phones[1].tap(1);
    await room.settle();
    deepEqual(said(room), ["voteCounted", "voteRefused"]);
  },

  async "answers that an old tab could not store do not go over those that a newer one has"() {
    const room = await Room.begin(2);
    const [old, twin] = [room.tab, room.duplicate()];
    room.disk.room = 0;
    room.phones[0].tap(0);
    await room.settle();
    room.disk.room = Infinity;
    twin.start();
    room.phones[1].tap(1);
    await room.settle([twin, ...room.phones]);
    old.storage.retry();
    deepEqual(
      [said(room), counted(twin)],
      [
        ["voteCounted", "voteCounted"],
        [1, 1, 0],
      ],
    );
  },

  async "with the storage full every round reaches the CSV, and phones are told that it is not stored"() {
    const room = await Room.begin(1);
    room.disk.room = 0;
    for (const place of [0, 1, 2]) {
      room.tab.askAgain();
      await room.settle();
      room.phones[0].tap(place);
      await room.settle();
    }
    deepEqual([counted(room.tab), said(room)], [[1, 0, 0, 0, 1, 0, 0, 0, 1], ["voteUnsaved"]]);
    room.disk.room = Infinity;
    await room.settle();
    deepEqual([counted(room.reload()).length, said(room)], [9, ["voteCounted"]]);
  },

  async "the end of a class settles every answer, and the next class starts from nothing"() {
    const room = await voted();
    const { tab, phones } = room;
    phones[0].tap(2);
    await phones[0].exchange();
    tab.end();
    await room.settle();
    deepEqual(
      [phones[0].voting.status.ended, said(room)],
      [true, ["pastRefused pastEarlier", "pastCounted", "pastCounted"]],
    );
    await room.startClass();
    await room.settle();
    phones[0].tap(2);
    await room.settle();
    deepEqual([tab.counts, tab.teaching.before(tab.teaching.round)], [[0, 0, 1], []]);
    const [first, , , second] = tab.csv;
    deepEqual([counted(tab), second.Round, second["Right answer"]], [[1, 2, 0, 0, 0, 1], "1", "B"]);
    match(second["Live class"], /^20\d\d-\d\d-\d\d \d\d:\d\d \w{6}$/);
    notEqual(first["Live class"], second["Live class"]);
  },

  async "answers are expected while a question is open, and until the phones have had time to return from an outage"() {
    const room = await voted();
    const { tab } = room;
    const expectsAfter = async (seconds) => {
      for (let second = 0; second < seconds; second += 2) {
        room.wait(2000);
        await tab.exchange();
      }
      return tab.teaching.expectsAnswers;
    };
    equal(await expectsAfter(90), true);
    tab.pageDown();
    deepEqual([await expectsAfter(2), await expectsAfter(8)], [true, false]);
    for (const outage of [() => room.restart(), () => room.wait(600_000)]) {
      tab.pageUp();
      tab.pageDown();
      outage();
      deepEqual([await expectsAfter(0), await expectsAfter(30), await expectsAfter(40)], [true, true, false]);
    }
  },

  async "a class that is ended in an outage tells each phone whether an answer of its own is in the CSV"() {
    const room = await Room.begin(2);
    room.phones[0].tap(0);
    await room.settle();
    room.restart();
    for (const phone of room.phones) phone.tap(2);
    room.tab.end();
    await room.settle();
    deepEqual(
      [counted(room.tab), said(room)],
      [
        [1, 0, 0],
        ["pastRefused pastEarlier", "pastRefused"],
      ],
    );
  },

  async "news of a question that has gone says so"() {
    const room = await voted();
    room.phones[0].tap(2);
    for (const index of [2, 4, 0]) room.tab.open(index);
    await room.settle();
    deepEqual(said(room), ["pastUnknown", "pastCounted", "pastCounted"]);
  },

  async "a class that is resumed the next day asks its questions afresh, and keeps the counts"() {
    const room = await voted();
    room.wait(24 * 3_600_000);
    room.tab = room.reload();
    await room.settle();
    deepEqual([room.tab.counts, said(room)[0], counted(room.tab)], [undefined, "", [1, 2, 0]]);
  },

  async "the whole tallies that an earlier version stored come first in the CSV"() {
    const room = await voted();
    const rows = [
      { name: "Yes", count: 4, right: true },
      { name: "No", count: 5, right: false },
    ];
    const about = { name: "1-2-3-4", card: "5-6-7-8", time: "2029-12-01 10:00", lecture: "Old", number: 4 };
    room.tab.storage.write("results", [
      { ...about, title: "Vote", round: 2, tally: { answered: 9, rows, layer: null } },
    ]);
    deepEqual(Object.values(room.tab.csv[1]), ["2029-12-01 10:00", "Old", "4", "Vote", "2", "9", "No", "5", "Yes", ""]);
    deepEqual(counted(room.tab), [4, 5, 1, 2, 0]);
  },
};

for (const [claim, check] of Object.entries(CLAIMS)) {
  await check().catch((error) => {
    console.error(`Not true: ${claim}\n`, error);
    Deno.exitCode = 1;
  });
}
