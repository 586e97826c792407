/** From card to card: Previous and Next, a dot for each card with the person's progress, and the clicker. */

/** @import {Board} from "./board.js" */
/** @import {Address, Answer} from "./types.js" */
import { button, make } from "./dom.js";
import { icon } from "./icons.js";
import { fill } from "../text/text.js";

/** A longer run plays on one press. */
const MOST_STEPPED = 12;
const CARDS = "cards";

export class Turning {
  element = make("nav", { class: "turning" });
  previous = make("button");
  next = make("button");
  dots = make("div", { class: "dots" });
  /** An embedded board belongs to its part. */
  staysInPart = false;
  /** @type {"start" | "end" | null} Where the run of the card that is on its way should open. */
  opening = null;
  /** @type {(() => void)[]} Presses that came while a card was on its way. */
  waiting = [];
  /** @type {Record<string, number>} The cards seen, by their keys. With " right", those answered rightly. */
  seen = {};
  /** @type {import("./lecture.js").Lecture | null} A lecture has its own order of cards. */
  lecture = null;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.recall();
  }

  recall() {
    this.seen = this.board.client.progress.read(CARDS);
  }

  get isNewcomer() {
    return !Object.keys(this.seen).length;
  }

  /** @param {Record<string, string>} labels */
  build(labels) {
    this.previous = button(labels.previous, icon("back"), () => this.inTurn(() => this.turn("previous", "start")));
    this.next = button(labels.next, icon("step"), () => this.inTurn(() => this.turn("next", "start")));
    this.next.classList.add("next");
    this.element.replaceChildren(this.previous, this.dots, this.next);
  }

  /**
   * @param {Answer} answer
   * @param {boolean} entered
   */
  load({ card, address }, entered) {
    const { page, player, toolbar } = this.board;
    const cards = page?.parts.find(({ name }) => name === address.part)?.cards ?? [];
    this.element.hidden = !card || this.board.student.on;
    if (entered && this.opening === "start") this.board.card.toStart();
    if (entered && this.opening === "end" && !player.locked) player.go(player.steps);
    if (entered) this.opening = null;
    if (!card || this.board.student.on) return;
    this.previous.disabled = !this.neighbour("previous");
    this.next.disabled = !this.neighbour("next");
    this.next.classList.toggle("primary", !player.locked);
    if (this.lecture)
      return void (
        this.dots.contains(this.lecture.editor.turning) || this.dots.replaceChildren(this.lecture.editor.turning)
      );

    if (card.marks) {
      const dots = card.marks.map((mark) => ({ title: "", look: ["seen", "", "right"][mark + 1] }));
      return this.drawDots(dots, card.number);
    }

    if (entered) this.board.client.ahead.fetch(this.neighbour("next"));
    const { key } = cards[card.number - 1];
    const news = { [key]: 1, ...(card.question?.right && { [`${key} right`]: 1 }) };
    this.board.client.progress.add(CARDS, news);
    if (entered) this.recall();
    Object.assign(this.seen, news);
    const look = (/** @type {string} */ key) => (this.seen[`${key} right`] ? "right" : this.seen[key] ? "seen" : "");
    this.drawDots(
      cards.map(({ key, title }) => ({ title, look: look(key) })),
      card.number,
    );
    toolbar.showProgress(
      page?.parts.map((part) => part.cards.filter(({ key }) => this.seen[key]).length / part.cards.length) ?? [],
    );
  }

  /**
   * @param {{title: string, look: string}[]} cards
   * @param {number} current
   */
  drawDots(cards, current) {
    const { labels } = this.board;
    const dots = cards.map(({ title, look }, index) => {
      const name = fill(labels[title ? "cardNumber" : "exerciseNumber"], {
        number: index + 1,
        count: cards.length,
        title,
      });
      // A dot stays for as long as it looks the same, which may be in another set.
      const go = () => this.go({ ...this.board.client.route.shown?.address, card: String(index + 1) }, "start");
      return Object.assign(button(name, "", go, true), {
        className: look,
        ariaCurrent: index + 1 === current ? "step" : null,
      });
    });
    if (dots.some((dot, index) => !dot.isEqualNode(this.dots.children[index])) || this.dots.children[dots.length])
      this.dots.replaceChildren(...dots);
  }

  forget() {
    const { client } = this.board;
    client.progress.forget(CARDS);
    this.recall();
    for (const { address, activity } of Object.values(client.work.places)) {
      const history = client.work.history(activity);
      if (address.card && !address.set && !history.undoable) history.reset();
    }
    this.go({ ...client.route.wanted, card: "1" }, "start");
  }

  /** @param {"previous" | "next"} way */
  neighbour(way) {
    if (this.lecture) return this.lecture.has(way) ? {} : null;
    const [address, here] = [this.board.card.card?.[way], this.board.client.route.shown?.address];
    return !this.staysInPart || (address?.page === here?.page && address?.part === here?.part) ? address : null;
  }

  /**
   * @param {"previous" | "next"} way
   * @param {"start" | "end"} opening
   */
  turn(way, opening) {
    const address = this.neighbour(way);
    if (this.lecture) this.lecture.turn(way, opening);
    else if (address) this.go(address, opening);
  }

  /**
   * @param {Address} address
   * @param {"start" | "end"} opening
   */
  go(address, opening) {
    this.opening = address.card ? opening : null;
    this.board.client.go(address);
  }

  /** The clicker goes on through the run, and then to the next card. Only for a presenter does it give answers away. */
  onward() {
    const { player, card, presenter } = this.board;
    if (!card.card) return player.forward();
    this.inTurn(() => {
      if (this.lecture?.hosting.onward() || this.board.student.on) return;
      if (player.locked && (presenter.on || this.lecture)) {
        card.answering = false;
        this.board.gesture("reveal");
      } else if (player.locked) this.turn("next", "start");
      else if (player.playing) player.go(player.steps);
      else if (player.atEnd && !player.held) this.turn("next", "start");
      else if (player.length > MOST_STEPPED) player.toggle();
      else player.forward();
    });
  }

  backward() {
    const { player, card } = this.board;
    if (!card.card) return player.back();
    this.inTurn(() => {
      if (this.lecture?.hosting.backward()) return;
      const onFirstBeat = card.card?.held && player.held && player.step <= player.first + 1;
      if ((onFirstBeat || player.atStart) && card.card?.question?.done && this.lecture?.conceal()) return;
      if (player.locked || onFirstBeat || player.atStart) this.turn("previous", "end");
      else if (player.length > MOST_STEPPED) player.go(0);
      else player.back();
    });
  }

  /** Whether another card, or the answer to this one's question, is on its way. */
  get busy() {
    const { client, card } = this.board;
    const { route, history } = client;
    if (this.lecture?.waiting) return client.connection.online;
    return (
      !client.settled &&
      (!route.wants(route.shown?.address ?? {}) || (card.guided && history.present.actions.length > 0))
    );
  }

  /** @param {() => void} press */
  inTurn(press) {
    // With the server away, presses would pile up and then rush through the lesson.
    if (this.board.client.connection.online || !this.busy) this.waiting.push(press);
    this.catchUp();
  }

  catchUp() {
    while (this.waiting.length && !this.busy) this.waiting.shift()?.();
  }
}
