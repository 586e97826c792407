/** The lecture page's own controls: its toolbar, the list of cards, and the form for the card on show. */

/** @import {Lecture} from "./lecture.js" */
/** @import {Answer, Control, LectureCard} from "./types.js" */
import { Controls, Rows } from "./controls.js";
import { button, make, reveal, write } from "./dom.js";
import { openLecture, saveLecture, saveOffline, saveResults } from "./lecturefiles.js";
import { withNewIds } from "./library.js";
import { fill } from "./text.js";

const PIECES = ["readouts", "story", "curves", "grid"];
const QUESTIONS = ["choice", "mistakes", "update", "line"];

export class Editor {
  list = make("ol");
  progress = make("p", { class: "note", "data-testid": "fetched" });
  place = make("span", { class: "place" });
  /** @type {Answer | null} The last one for the card on show. */
  answer = null;

  /** @param {Lecture} lecture */
  constructor(lecture) {
    this.lecture = lecture;
    /** @type {import("./controls.js").Act} */
    const command = ({ name }, value, gesture) => this.commands[name](value, gesture);
    this.bar = new Controls(command);
    this.cardTools = new Controls(command);
    this.whilePresenting = new Controls(command);
    /** @type {import("./controls.js").Act} */
    const edit = ({ name }, value, gesture) => this.edit(name, value, gesture);
    this.columns = [new Rows(edit), new Rows(edit), new Rows(edit)];
    this.bar.element.classList.add("of-lecture");
    this.outline = make("div", { class: "outline of-lecture" }, this.list, this.cardTools.element, this.progress);
    this.form = make("div", { class: "editor of-lecture" }, ...this.columns.map(({ element }) => element));
    this.turning = make("div", { class: "bar" }, this.whilePresenting.element, this.place);
  }

  /** @returns {Record<string, (value: any, gesture?: object) => unknown>} */
  get commands() {
    const { lecture } = this;
    const { library, board, hosting, labels } = lecture;
    const [{ cards, title }, { index }] = [library.current, library];
    /** @type {(open: () => unknown) => void} */
    const switching = (open) => {
      open();
      if (!library.current.id && lecture.about) library.choose(lecture.about.readyMade);
      lecture.changed();
      this.bar.close();
    };
    /** @type {(card: LectureCard) => unknown} */
    const insert = (card) => lecture.change({ cards: cards.toSpliced(index + 1, 0, ...withNewIds([card])) }, index + 1);
    /** @type {(to: number) => unknown} */
    const move = (to) => lecture.change({ cards: cards.toSpliced(index, 1).toSpliced(to, 0, cards[index]) }, to);
    return {
      lectures: (id) => switching(() => library.choose(library.find(id) ?? { id: "", title: "", cards: [] })),
      lectureTitle: (text, gesture) => lecture.change({ title: text }, index, gesture),
      newLecture: () => switching(() => library.create(labels.untitled, [])),
      copyLecture: () => switching(() => library.create(fill(labels.copyOf, { title }).slice(0, 200), cards)),
      deleteLecture: () => confirm(fill(labels.deleteAsk, { title })) && switching(() => library.remove()),
      openLecture: (file) => {
        this.bar.close();
        board.errands.run((server) => openLecture(lecture, server, file));
      },
      saveLecture: () => saveLecture(lecture),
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
      endClass: () => hosting.end(),
      results: () => board.errands.run((server) => saveResults(lecture, server)),
    };
  }

  /**
   * @param {string} name
   * @param {any} value
   * @param {object} [gesture]
   */
  edit(name, value, gesture) {
    const step = Math.max(0, Math.min(Math.round(value ?? 0), this.answer?.show.steps ?? 0));
    const changes = {
      first: { first: step },
      last: { last: value === null || step === this.answer?.show.steps ? null : step },
      askWords: { ask: value },
    };
    this.lecture.edit(Object(changes)[name] ?? { [name]: value }, gesture);
  }

  /**
   * A control whose label has its name.
   * @param {string} name
   * @param {string} kind
   * @param {Partial<Control>} more
   * @returns {Control}
   */
  control(name, kind = "button", more = {}) {
    const label = this.lecture.labels[name];
    return { name, kind, label, value: null, options: [], names: [], does: "", enabled: true, ...more };
  }

  /** @param {Answer} [answer] */
  load(answer) {
    const { lecture } = this;
    const { library, labels, card, hosting } = lecture;
    const [{ cards }, { index }] = [library.current, library];
    this.answer = answer ?? this.answer;
    /** @type {(name: string, enabled?: unknown) => Control} */
    const command = (name, enabled = true) => this.control(name, "button", { enabled: Boolean(enabled) });
    const teaching = hosting.commands.map((name) => command(name));
    const inked = card.ink?.length ? [command("undoInk"), command("clearInk")] : [];
    this.whilePresenting.load([...inked, ...teaching.filter(({ name }) => name !== "endClass")], labels, true);
    write(this.place, cards.length ? fill(labels.place, { number: index + 1, count: cards.length }) : "");
    if (lecture.alone) return void this.bar.load([command("present")], labels, true);

    const all = [...(lecture.about ? [lecture.about.readyMade] : []), ...library.stored];
    const choices = { options: all.map(({ id }) => id), names: all.map(({ title }) => title.slice(0, 60)) };
    const rows = [
      [this.control("lectureTitle", "text", { value: library.current.title })],
      [command("newLecture"), command("copyLecture"), command("deleteLecture", library.current.id)],
      [command("saveLecture"), command("offlineLecture", cards.length)],
      [this.control("openLecture", "file")],
      [command("results", hosting.results.length)],
    ];
    const tools = [
      this.control("lectures", "select", { value: library.current.id, ...choices }),
      this.control("file", "menu", { rows }),
      command("undo", library.past.length),
      command("redo", library.future.length),
      command("present", cards.length),
    ];
    this.bar.load([...tools, ...teaching], labels, true);
    const [exists, last] = [cards.length > 0, cards.length - 1];
    const moves = [command("up", index > 0), command("down", index < last), command("copyCard", exists)];
    this.cardTools.load([...moves, command("removeCard", exists), command("newCard")], labels, true);
    this.listCards();
    this.form.hidden = !exists;
    for (const [place, rows] of this.fields().entries()) this.columns[place].load(rows, labels, true);
    for (const field of [...this.form.querySelectorAll("textarea"), ...this.bar.element.querySelectorAll("textarea")])
      field.maxLength = this.form.contains(field) ? (lecture.about?.mostText ?? 0) : 200;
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

  /** @returns {Control[][][]} The form's three columns. */
  fields() {
    const { card, labels, waiting } = this.lecture;
    const told = /** @type {any} */ (this.answer?.card ?? {});
    /** @type {(name: string, kind: string, value: unknown, options: any[], names?: string[]) => Control} */
    const among = (name, kind, value, options, names = options.map((option) => labels[option])) =>
      this.control(name, kind, { value, options, names });
    /** @type {(name: string, value: unknown, kind?: string) => Control[]} */
    const field = (name, value, kind = "text") => [this.control(name, kind, { value })];
    const picture = card.picture ?? "board";
    const question = card.question ?? (card.card ? null : "");
    const kinds = [...(card.card ? [null] : []), "", ...(picture === "board" ? QUESTIONS : ["choice"])];
    const options = String(card.options ?? "").split("\n").filter((line) => line.trim());
    const steps = [
      ...field("first", card.first ?? 0, "number"),
      ...field("last", card.last ?? this.answer?.show.steps, "number"),
    ];
    const rights = [labels.none, ...options.map((line) => line.slice(0, 40))];
    return [
      [field("title", this.titleOf(card)), field("words", card.words ?? (waiting ? "" : told.markdown))],
      [
        [among("picture", "select", picture, ["board", "code", "none"]), ...(picture === "board" ? steps : [])],
        picture === "board" ? [among("beside", "checks", card.beside ?? told.beside ?? [], PIECES)] : [],
        [
          among(
            "question",
            "select",
            question,
            kinds,
            kinds.map((kind) => labels[(kind ?? "lessons") || "none"]),
          ),
          ...(question === "choice"
            ? [among("right", "select", rights[card.right ?? 0] ? (card.right ?? 0) : 0, [...rights.keys()], rights)]
            : []),
        ],
      ],
      [
        question ? field("askWords", card.ask ?? "") : [],
        question === "choice" ? field("options", card.options ?? "") : [],
      ],
    ];
  }

  showProgress() {
    const { library, recordings, labels } = this.lecture;
    const { cards } = library.current;
    const done = cards.length - recordings.missing(cards).length;
    const state = done < cards.length ? fill(labels.fetching, { done, count: cards.length }) : labels.ready;
    write(this.progress, !library.kept ? labels.lectureNotKept : cards.length ? state : labels.empty);
    this.progress.className = library.kept ? "note" : "problem";
  }
}
