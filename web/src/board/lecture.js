/** The lecture's page: which card is on the board, the way from one to the next, and fetching them all ahead. */

/** @import {Board} from "./board.js" */
/** @import {Answer, Labels, LectureCard, Page} from "./types.js" */
import { ClassView } from "./classview.js";
import { Editor } from "./editor.js";
import { Hosting } from "./hosting.js";
import { distinctTitle, Library, NO_LECTURE, withNewIds } from "../lecture/library.ts";
import { Recordings, toPlay } from "../lecture/recordings.ts";
import { Task } from "../engine/tasks.js";
import { fill } from "../text/text.js";

/** Fetching waits this long after a change, so that typing comes first. */
const PAUSE_MS = 400;
/** What another tab can change under this page: the lectures, and whose the class is. */
const SHARED = / (lectures .+|secret|hosting tab)$/;
/** @type {LectureCard} */
const NO_CARD = { id: "", picture: "none" };

export class Lecture {
  on = false;
  /** In an offline page there is no server, and nothing is edited. */
  alone = false;
  recordings = new Recordings();
  /** @type {NonNullable<Page["lectures"]> | null} */
  about = null;
  language = "";
  /** The key of the card that the board has. */
  shown = "";
  fetching = false;
  askedToKeep = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer = undefined;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.library = new Library(board.host.lasting);
    /** @type {Hosting} */
    this.hosting = new Hosting(this);
    /** @type {ClassView} */
    this.classView = new ClassView(this);
    /** @type {Editor} */
    this.editor = new Editor(this);
    addEventListener("storage", ({ key }) => {
      if (key && !SHARED.test(key)) return;
      if (this.library.reread()) this.changed();
      this.hosting.changed();
      if (this.on) this.editor.load();
    });
  }

  /** For when all that this browser keeps is removed. */
  forget() {
    this.hosting.end();
    this.library.choose(this.about?.readyMade ?? NO_LECTURE);
  }

  /** @returns {Labels} */
  get labels() {
    return { ...this.board.labels, ...this.about?.labels };
  }

  get card() {
    return this.library.current.cards[this.library.index] ?? NO_CARD;
  }

  /** Whether the board has yet to get the card that is wanted. */
  get waiting() {
    return this.on && this.shown !== this.recordings.key(this.card);
  }

  /** @param {LectureCard} card */
  stateOf(card) {
    return /** @type {any} */ ({ card: toPlay(card), site: this.board.host.pageUrl("") });
  }

  /**
   * @param {Answer} answer
   * @returns {"elsewhere" | "stale" | "new" | "same"} A stale answer is not of the card that is wanted.
   */
  receive(answer) {
    const { root, page, client, turning } = this.board;
    const wasOn = this.on;
    this.on = answer.address.page === "lecture";
    root.classList.toggle("lecturing", this.on);
    turning.lecture = this.on ? this : null;
    if (page) this.library.limits = page.lectureLimits;
    if (!this.on) {
      if (wasOn) this.hosting.sync(null);
      client.recorded = null;
      return "elsewhere";
    }
    if (answer.page?.lectures && (!wasOn || answer.language !== this.language))
      this.enter(answer, answer.page.lectures);
    const key = this.recordings.key(answer.state.card ?? { id: "none" });
    if (key !== this.recordings.key(this.card)) {
      queueMicrotask(() => this.open());
      return "stale";
    }
    const isNew = key !== this.shown;
    this.shown = key;
    if (isNew) client.work.views[answer.activity] = { steps: {}, layers: {}, hideFuture: Boolean(this.card.hide) };
    this.hosting.sync(answer);
    this.editor.load(answer);
    this.fetchSoon();
    return isNew ? "new" : "same";
  }

  /**
   * @param {Answer} answer
   * @param {NonNullable<Page["lectures"]>} about
   */
  enter({ language }, about) {
    const { library, board } = this;
    const { preferences } = board.client.work;
    if (language !== this.language && !this.alone) this.recordings.known.clear();
    Object.assign(this, { about, language, shown: "" });
    const place = preferences.lecture;
    library.discardExpired();
    library.choose((place ? library.find(place.id) : library.latest) ?? about.readyMade);
    this.askToKeep();
    const asked = Number.parseInt(board.host.given("lecture", "card") ?? "", 10) - 1;
    library.index = Math.max(0, Math.min(asked >= 0 ? asked : (place?.index ?? 0), library.current.cards.length - 1));
    preferences.lecture = { id: library.current.id, index: library.index };
    board.client.recorded = () => {
      const { route, history, connection, work } = board.client;
      const suits = route.wanted.page === "lecture" && work.preferences.language === this.language;
      return suits ? this.recordings.answer(history.present, connection.online && !this.alone) : null;
    };
  }

  /** Unasked, a browser may clear a site's storage when it runs short of room. On plain HTTP it cannot be asked. */
  askToKeep() {
    if (this.askedToKeep || this.alone || !this.library.current.id) return;
    this.askedToKeep = true;
    navigator.storage?.persist().catch(() => {});
  }

  /** Put the wanted card on the board, as it opens or with its question answered. */
  open(answered = false) {
    const { client } = this.board;
    const actions = answered ? [{ kind: "gesture", name: "reveal", step: 0 }] : [];
    Object.assign(client.history, { present: { state: this.stateOf(this.card), actions }, touched: true });
    client.changed();
  }

  /** Take back a reveal. On the way back through a lecture, that would put an old question to the class again. */
  conceal() {
    if (this.hosting.now.on && !this.hosting.now.stage) return false;
    this.shown = "";
    this.open();
    return true;
  }

  /** The lecture, or the place in it, has changed. */
  changed(answered = false) {
    const { library, board } = this;
    board.client.work.preferences.lecture = { id: library.current.id, index: library.index };
    board.looked();
    this.askToKeep();
    if (!this.on) return;
    this.editor.load();
    const wanted = board.client.history.present.state?.card;
    if (!wanted || this.recordings.key(wanted) !== this.recordings.key(this.card)) this.open(answered);
  }

  /**
   * Start a lecture whose title no other in the list has.
   * @param {string} title
   * @param {LectureCard[]} cards
   */
  create(title, cards) {
    const { library, about } = this;
    library.create(
      distinctTitle(title, about && !this.alone ? [about.readyMade, ...library.shelves.stored] : []),
      cards,
    );
  }

  /**
   * The first change to the ready-made lecture makes a copy of it.
   * @param {Partial<import("./types.js").Lecture>} changes
   * @param {object} [gesture]
   */
  change(changes, index = this.library.index, gesture = undefined) {
    const { library, labels } = this;
    if (!library.current.id) {
      const place = library.index;
      this.create(this.alone ? library.current.title : fill(labels.copyOf, library.current), library.current.cards);
      library.index = place;
    }
    const fits = library.change(changes, index, gesture);
    this.changed();
    if (!fits) this.board.warn(fill(labels.lectureFull, library.limits));
    else if (!library.kept && !this.alone) this.board.warn("lectureNotKept");
    return fits;
  }

  /**
   * @param {Partial<LectureCard>} changes
   * @param {object} [gesture]
   */
  edit(changes, gesture) {
    const { current, index } = this.library;
    const cards = current.cards.map((card, place) => (place === index ? { ...card, ...changes } : card));
    if (cards.length) this.change({ cards }, index, gesture);
  }

  /**
   * From any board: add cards to the end of the lecture that was last worked on.
   * @param {LectureCard[]} cards
   */
  add(cards) {
    const { library, board } = this;
    library.reread();
    const own = library.find(board.client.work.preferences.lecture?.id) ?? library.latest;
    if (own) library.choose(own);
    else library.create(board.labels.myLecture, []);
    return this.change({ cards: [...library.current.cards, ...withNewIds(cards)] }, library.current.cards.length);
  }

  /** @param {"past" | "future"} way */
  travel(way) {
    if (this.board.presenter.on) return void (way === "past" && this.unink(1));
    this.library.travel(way);
    this.changed();
  }

  /** @param {number} strokes How many of the last to take away. */
  unink(strokes) {
    if (this.card.ink?.length) this.edit({ ink: this.card.ink.slice(0, -strokes) });
  }

  /** @param {"previous" | "next"} way */
  has(way) {
    return Boolean(this.library.current.cards[this.library.index + (way === "next" ? 1 : -1)]);
  }

  /**
   * @param {"previous" | "next"} way
   * @param {"start" | "end"} opening
   */
  turn(way, opening) {
    if (!this.has(way)) return;
    this.board.turning.opening = opening;
    this.library.index += way === "next" ? 1 : -1;
    this.changed(opening === "end" && this.recordings.asks(this.card));
  }

  fetchSoon() {
    clearTimeout(this.timer);
    if (!this.alone) this.timer = setTimeout(() => this.fetch(), this.board.presenter.on ? 0 : PAUSE_MS);
  }

  /** The cards from here on come first. */
  async fetch() {
    const { board, library, recordings } = this;
    if (this.fetching) return;
    this.fetching = true;
    const task = new Task();
    while (this.on) {
      const [{ cards }, { language }] = [library.current, this];
      const [card] = recordings.missing([...cards.slice(library.index), ...cards]);
      if (!card) break;
      const request = { kind: "record", language, known: board.client.pageKey, state: this.stateOf(card) };
      const answer = await board.client.tasks.ask(() => request, task);
      const recording = answer?.sizes ? { sizes: answer.sizes, bytes: answer.bytes.slice() } : null;
      if (language === this.language) recordings.known.set(recordings.key(card), recording);
      this.editor.showProgress();
    }
    recordings.keepOnly(library.current.cards);
    this.fetching = false;
  }
}
