// @ts-nocheck: tests have no annotations.
import { deepEqual, equal, ok } from "node:assert/strict";
import test from "node:test";
import { distinctTitle, Library, NO_LECTURE } from "./library.ts";
import { Store } from "../storage/store.ts";
import { newDisk } from "../../tests/disk.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const cards = (...titles) => titles.map((title) => ({ id: title, title }));
const contents = ({ current: { title, cards } }) => ({ title, cards });

/** A tab that has loaded the lecture that was last worked on. */
function tabOn(disk, day = 1) {
  const library = new Library(new Store(() => disk), () => day * DAY_MS);
  library.discardExpired();
  library.choose(library.latest ?? NO_LECTURE);
  return library;
}

function begun() {
  const disk = newDisk();
  const library = tabOn(disk);
  library.create("Week 1", cards("a", "b"));
  return { disk, library, id: library.current.id };
}

test("undo and redo match whole copies of the lecture, over reloads, typing and visits to another lecture", () => {
  let state = 1;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  let { disk, library, id } = begun();
  let [past, future, present, gesture] = [[], [], contents(library), undefined];
  const change = (changes, typing) => {
    if (!typing || typing !== gesture) past.push(present);
    [future, present, gesture] = [[], { ...present, ...changes }, typing];
    library.change(changes, 0, typing);
  };
  const travel = (way, from, to) => {
    library.travel(way);
    if (!from.length) return;
    to.push(present);
    [present, gesture] = [from.pop(), undefined];
  };
  const place = () => below(present.cards.length + 1);
  const moves = [
    () => change({ cards: present.cards.toSpliced(place(), 0, ...cards(`${below(3)}`)) }),
    () => change({ cards: present.cards.toSpliced(place(), 1) }),
    () => change({ cards: present.cards.toReversed() }),
    () =>
      change({ title: `${below(99)}`, cards: present.cards.toSpliced(place(), 1, ...cards("typed")) }, gesture ?? {}),
    () => travel("past", past, future),
    () => travel("past", past, future),
    () => travel("future", future, past),
    () => {
      [library, gesture] = [tabOn(disk), undefined];
      library.choose(library.find(id));
    },
    () => {
      library.create("Another", cards("z"));
      library.choose(library.find(id));
      gesture = undefined;
    },
  ];
  for (let step = 0; step < 600; step++) {
    moves[below(moves.length)]();
    deepEqual([contents(library), library.past.length, library.future.length], [present, past.length, future.length]);
  }
});

test("a deleted lecture can be restored for 30 days, with its undo", () => {
  const { disk, library, id } = begun();
  library.change({ cards: cards("a") }, 0);
  library.remove();
  const later = tabOn(disk, 30.9);
  deepEqual([later.current.id, later.lists], ["", { stored: [], bin: [{ id, title: "Week 1", days: 1 }] }]);
  later.restore(id);
  later.travel("past");
  deepEqual(contents(tabOn(disk, 99)), { title: "Week 1", cards: cards("a", "b") });
});

test("after 30 days nothing of it is left", () => {
  const { disk, library, id } = begun();
  library.remove();
  tabOn(disk, 31);
  equal(Object.keys(disk).filter((key) => key.includes(id)).length, 0);
});

test("a second tab knows that its lecture was deleted, and can keep it even when the bin has been emptied", () => {
  const { disk, library, id } = begun();
  const second = tabOn(disk);
  library.remove();
  library.discard(id);
  second.reread();
  equal(second.deleted, true);
  second.restore(id);
  deepEqual([second.deleted, contents(tabOn(disk)).cards], [false, cards("a", "b")]);
  library.discard(id);
  ok(library.find(id), "Only what is in the bin is deleted for good.");
});

test("another tab's edit can be undone here", () => {
  const { disk, library } = begun();
  tabOn(disk).change({ cards: [] }, 0);
  equal(library.reread(), true);
  library.travel("past");
  deepEqual(tabOn(disk).current.cards, cards("a", "b"));
});

test("stored undo keeps within its room, and gives way to a lecture that needs it", () => {
  const { disk, library } = begun();
  const long = (letter) => [{ id: "a", words: letter.repeat(90_000) }];
  for (const title of ["one", "two"]) {
    library.create(title, []);
    for (const letter of "abcdefgh") library.change({ cards: long(letter) }, 0);
  }
  ok(disk.used() < 600_000);
  deepEqual([library.past.length, tabOn(disk).past.length], [8, 4]);
  disk.room = disk.used();
  library.change({ cards: [...long("x"), ...long("y")] }, 0);
  deepEqual([library.kept, tabOn(disk).current.cards.length], [true, 2]);
});

test("a title that is taken gets the first free number", () => {
  const others = cards("Week 1", "Week 1 (2)");
  deepEqual([distinctTitle("Week 1", others), distinctTitle("Week 2", others)], ["Week 1 (3)", "Week 2"]);
});

test("a ready-made text follows the language on screen until it is edited", () => {
  const [old, translated] = [{ title: "Homework", words: "Scan." }, { title: "作业", words: "扫码。" }];
  const library = tabOn(newDisk());
  library.translations = [{ old, new: translated }, { old: { notes: "Wait." }, new: { notes: "等。" } }];
  library.create("Copy", [{ ...old, notes: "Mine." }, { ...old, words: "Mine.", notes: "Wait." }]);
  deepEqual(library.current.cards, [{ ...translated, notes: "Mine." }, { ...old, words: "Mine.", notes: "等。" }]);
});
