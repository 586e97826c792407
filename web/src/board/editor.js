/** The lecture page's own controls: its toolbar, and the list of cards. */

/** @import {Lecture} from "./lecture.js" */
/** @import {Answer, Control, LectureCard} from "./types.js" */
import { CardForm, control, textRow } from "./cardform.js";
import { Controls } from "./controls.js";
import { button, make, reveal, write } from "./dom.js";
import { Drafts } from "./drafts.js";
import { openLecture, saveLecture, saveOffline, saveResults } from "./lecturefiles.js";
import { NO_LECTURE, withNewIds } from "../lecture/library.ts";
import { hasResults } from "../classroom/results.ts";
import { fill } from "../text/text.js";

const LONGEST_TITLE = 200;
/** People press these in quick runs. For any other command, a double click is one press. */
const REPEATED = ["undo", "redo", "up", "down", "undoInk"];

/** @param {string} title Its end stays, since that is what tells a copy from the original. */
function shortened(title) {
  return title.replace(/^(.{44}).{2,}(.{15})$/su, "$1…$2");
}

export class Editor {
  list = make("ol");
  progress = make("p", { class: "note", "data-testid": "fetched" });
  place = make("span", { class: "place" });
  titles = new Drafts(() => LONGEST_TITLE);

  /** @param {Lecture} lecture */
  constructor(lecture) {
    this.lecture = lecture;
    /** @type {import("./controls.js").Act} */
    const command = ({ name }, value, gesture) => this.commands[name](value, gesture);
    this.bar = new Controls(command);
    this.cardTools = new Controls(command);
    this.keeping = new Controls(command);
    this.whilePresenting = new Controls(command);
    this.bar.element.classList.add("of-lecture");
    const parts = [this.list, this.cardTools.element, this.progress, this.keeping.element];
    this.outline = make("div", { class: "outline of-lecture" }, ...parts);
    /** @type {CardForm} */
    this.form = new CardForm(lecture);
    this.turning = make("div", { class: "bar" }, this.whilePresenting.element, this.place);
  }

  /** @returns {Record<string, (value: any, gesture?: object) => unknown>} */
  get commands() {
    const { lecture } = this;
    const { library, board, hosting, labels } = lecture;
    const [{ cards, title }, { index }] = [library.current, library];
    /** @type {(open: () => unknown) => void} */
    const showing = (open) => {
      open();
      if (!library.current.id && lecture.about) library.choose(lecture.about.readyMade);
      lecture.changed();
    };
    /** @type {(open: () => unknown) => void} */
    const switching = (open) => {
      showing(open);
      this.bar.close();
    };
    /** @type {(card: LectureCard) => unknown} */
    const insert = (card) => lecture.change({ cards: cards.toSpliced(index + 1, 0, ...withNewIds([card])) }, index + 1);
    /** @type {(to: number) => unknown} */
    const move = (to) => lecture.change({ cards: cards.toSpliced(index, 1).toSpliced(to, 0, cards[index]) }, to);
    return {
      lectures: (id) => switching(() => library.choose(library.find(id) ?? NO_LECTURE)),
      lectureTitle: (text, gesture) =>
        this.titles.admit(library.current.id, text) ? lecture.change({ title: text }, index, gesture) : this.load(),
      newLecture: () => switching(() => lecture.create(labels.myLecture, [])),
      copyLecture: () => switching(() => lecture.create(fill(labels.copyOf, { title }).slice(0, LONGEST_TITLE), cards)),
      deleteLecture: () => showing(() => library.remove()), // The menu stays open, and shows it in the bin.
      restore: (binned) => switching(() => library.restore((binned ?? library.current).id)),
      discard: (binned) => confirm(fill(labels.deleteAsk, binned)) && showing(() => library.discard(binned.id)),
      openLecture: (file) => {
        this.bar.close();
        board.errands.run((server) => openLecture(lecture, server, file));
      },
      saveLecture: () => saveLecture(lecture),
      saveCopy: () => saveLecture(lecture),
      offlineLecture: () => board.errands.run((server) => saveOffline(lecture, server)),
      undo: () => lecture.travel("past"),
      redo: () => lecture.travel("future"),
      present: () => board.presenter.set(true),
      newCard: () => insert({ id: "", picture: "none", title: "" }),
      copyCard: () => insert(lecture.card),
      up: () => move(index - 1),
      down: () => move(index + 1),
      removeCard: () => lecture.change({ cards: cards.toSpliced(index, 1) }),
      undoInk: () => lecture.unink(1),
      clearInk: () => lecture.unink(Infinity),
      startClass: () => hosting.start(),
      resumeClass: () => hosting.start(),
      showCode: () => hosting.showCode(true),
      showAnswers: () => hosting.onward(),
      askClass: () => hosting.askAgain(),
      askAgain: () => hosting.askAgain(),
      endClass: () => (!hosting.teaching.expectsAnswers || confirm(labels.endAsk)) && hosting.end(),
      results: () => board.errands.run((server) => saveResults(lecture, server)),
    };
  }

  /** @param {Answer} [answer] */
  load(answer) {
    const { lecture } = this;
    const { library, labels, card, hosting } = lecture;
    const [{ cards }, { index }] = [library.current, library];
    /** @type {(name: string, enabled?: unknown) => Control} */
    const command = (name, enabled = true) =>
      control(labels, name, "button", { enabled: Boolean(enabled), single: !REPEATED.includes(name) });
    const teaching = hosting.commands.map((name) => command(name));
    const inked = card.ink?.length ? [command("undoInk"), command("clearInk")] : [];
    this.whilePresenting.load([...inked, ...teaching.filter(({ name }) => name !== "endClass")], labels, true);
    write(this.place, cards.length ? fill(labels.place, { number: index + 1, count: cards.length }) : "");
    if (lecture.alone) return void this.bar.load([command("present")], labels, true);

    const { stored, bin } = library.shelves;
    const all = [...(lecture.about ? [lecture.about.readyMade] : []), ...stored];
    const choices = { options: all.map(({ id }) => id), names: all.map(({ title }) => shortened(title)) };
    const rows = [
      textRow(labels, "lectureTitle", library.current.title, this.titles.held(library.current.id)),
      [command("newLecture"), command("copyLecture"), command("deleteLecture", library.current.id)],
      [command("saveLecture"), command("offlineLecture", cards.length)],
      [control(labels, "openLecture", "file")],
      [command("results", hasResults(lecture.board.host.lasting))],
      ...bin.map((binned) => [
        control(labels, "binned", "note", {
          label: fill(labels.binned, { ...binned, title: shortened(binned.title) }),
        }),
        // A widget is reused for as long as its options are the same.
        ...["restore", "discard"].map((name) =>
          control(labels, name, "button", { value: binned, options: [binned], single: true }),
        ),
      ]),
    ];
    const tools = [
      control(labels, "lectures", "select", { value: library.current.id, ...choices }),
      control(labels, "file", "menu", { rows }),
      command("undo", library.past.length),
      command("redo", library.future.length),
      command("present", cards.length),
    ];
    this.bar.load([...tools, ...teaching], labels, true);
    const [exists, last] = [cards.length > 0, cards.length - 1];
    const moves = [command("up", index > 0), command("down", index < last), command("copyCard", exists)];
    this.cardTools.load([...moves, command("removeCard", exists), command("newCard")], labels, true);
    this.keeping.load([command(library.deleted ? "restore" : "saveCopy", library.current.id)], labels, true);
    this.listCards();
    this.form.load(answer);
    this.showProgress();
  }

  /** @param {LectureCard} card */
  titleOf(card) {
    return card.title ?? this.lecture.about?.titles[`${card.page}/${card.part}/${card.card}`] ?? "";
  }

  listCards() {
    const { lecture, list } = this;
    const { library, labels } = lecture;
    const titles = library.current.cards.map((card, index) => `${index + 1}. ${this.titleOf(card) || labels.noTitle}`);
    list.ariaLabel = labels.cards;
    while (list.children.length > titles.length) list.lastChild?.remove();
    for (const [index, title] of titles.entries()) {
      const choose = () => {
        library.index = index;
        lecture.changed();
      };
      const row = list.children[index] ?? list.appendChild(make("li", {}, button("", "", choose)));
      const entry = /** @type {HTMLElement} */ (row.firstChild);
      write(/** @type {Element} */ (entry.lastChild), title);
      Object.assign(entry, { ariaLabel: title, ariaCurrent: index === library.index ? "step" : null });
      if (index === library.index) requestAnimationFrame(() => reveal(entry, list));
    }
  }

  showProgress() {
    const { library, recordings, labels } = this.lecture;
    const { cards } = library.current;
    const done = cards.length - recordings.missing(cards).length;
    const state = done < cards.length ? fill(labels.fetching, { done, count: cards.length }) : labels.ready;
    const problem = library.deleted ? labels.deletedElsewhere : library.kept ? "" : labels.lectureNotKept;
    write(this.progress, problem || (cards.length ? state : labels.empty));
    this.progress.className = problem ? "problem" : "note";
  }
}
