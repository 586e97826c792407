/** The card beside the picture: its words, whose terms take the colour of their marks, and its question. */

/** @import {Board} from "./board.js" */
/** @import {Answer, Card, Layer} from "./types.js" */
import { make, writeHtml } from "./dom.js";
import { QuestionView } from "./question.js";

/** A run on a card is an illustration, and should not keep the reader waiting, least of all for an answer. */
const WATCHABLE_MS = { answer: 8_000, card: 20_000, elsewhere: 45_000 };

export class CardView {
  words = make("div", { class: "card words" });
  /** @type {Card | null} */
  card = null;
  /** What the card is, and in which language. */
  identity = "";
  /** The layer whose term is being pointed at. */
  lit = "";
  /** Where the run was at the last frame. */
  beat = "";
  /** Whether the person has just used the question's buttons. The run then plays as soon as it is answered. */
  answering = false;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.question = new QuestionView((name, words, typing) => {
      this.answering = true;
      board.gesture(name, { words }, typing);
    });
    this.elements = [this.words, this.question.element];
    /** @param {Event} event */
    const point = ({ type, target }) => {
      const term =
        target instanceof Element && type !== "mouseleave" && type !== "focusout"
          ? target.closest("[data-layer]")
          : null;
      this.light(term?.getAttribute("data-layer") ?? "");
    };
    // A tap counts as a move of the mouse. Words that appear under a resting mouse do not.
    for (const name of ["mousemove", "mouseleave", "focusin", "focusout"])
      for (const element of this.elements) element.addEventListener(name, point);
  }

  get guided() {
    return Boolean(this.card?.guided);
  }

  /** @param {string} layer */
  light(layer) {
    if (layer === this.lit) return;
    this.lit = layer;
    this.board.redraw();
  }

  /**
   * @param {Answer} answer
   * @param {boolean} entered
   * @param {boolean} settled
   */
  load({ card, activity, language, show }, entered, settled) {
    const { player, labels } = this.board;
    const [wasOpen, isNew] = [player.locked, entered || this.identity !== activity + language];
    Object.assign(this, { card, identity: activity + language });
    this.words.hidden = !card;
    if (isNew) Object.assign(this, { lit: "", beat: "" });
    writeHtml(this.words, card?.words ?? "");
    this.question.load(card?.question ?? null, labels, isNew, settled);
    this.colour(show.panels.concat(show.curves).flatMap((panel) => panel.layers));

    player.watchableMs = WATCHABLE_MS[card?.question ? "answer" : card?.guided ? "card" : "elsewhere"];
    player.locked = Boolean(card?.question && !card.question.done);
    if (player.locked) this.toStart();
    else if (wasOpen && !entered) {
      if (this.answering && player.length) player.toggle();
      if (this.question.element.contains(document.activeElement))
        this.board.turning.next.focus({ preventScroll: true });
    }
    if (entered || !player.locked) this.answering = false;
  }

  toStart() {
    if (this.card?.held) this.board.player.hold(this.board.player.first + 1);
    else this.board.player.go(0);
  }

  /** @param {Layer[]} layers */
  colour(layers) {
    for (const term of /** @type {NodeListOf<HTMLElement>} */ (this.board.side.querySelectorAll("[data-layer]"))) {
      const colour = layers.find(({ name }) => name === term.dataset.layer)?.swatch.split(" ")[1];
      term.style.color = colour ? `var(--${colour}-text, var(--${colour}))` : "";
      term.tabIndex = 0;
    }
  }

  /**
   * Say which card is on show, for tests.
   * @param {HTMLElement} side
   */
  mark(side) {
    const { card, board } = this;
    const { current, index } = board.lecture.library;
    const [number, count] = board.lecture.on
      ? [index + 1, current.cards.length]
      : [card?.number, board.turning.dots.children.length];
    const facts = {
      testid: "card",
      card: !board.lecture.waiting && number,
      cards: count,
      question: card?.question && (card.question.form || "goal"),
    };
    for (const [name, value] of Object.entries(facts)) {
      if (card && value) side.dataset[name] = String(value);
      else delete side.dataset[name];
    }
  }

  draw() {
    const { player, labels, story } = this.board;
    const played = player.atEnd && player.moment.move === 1;
    this.question.draw(played, labels);
    // On a phone, what a step has to say may be below the words.
    const beat = `${player.step} ${player.held} ${played}`;
    if (this.guided && this.beat && beat !== this.beat)
      (played && this.card?.question ? this.question.reply : story.lines).scrollIntoView({ block: "nearest" });
    this.beat = beat;
  }
}
