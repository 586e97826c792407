/** What the board says of the work that is kept: that it goes on from earlier work, or that a write has failed. */

/** @import {Board} from "./board.js" */
/** @import {Summary} from "../storage/recent.ts" */
/** @import {Labels} from "./types.js" */
import { button, make, singly, write } from "./dom.js";
import { icon } from "./icons.js";
import { PREFIX } from "../storage/store.ts";
import { randomName } from "../storage/names.ts";
import { fill } from "../text/text.js";
import { Work } from "../storage/work.ts";

const PAGES_NAMED = 3;

export class Keeping {
  notice = make("p", { class: "keeping", role: "status", hidden: "", "data-testid": "keeping" });
  note = make("span");
  footer = make("p", { class: "footer" });
  dialog = make("dialog", { class: "recent", closedby: "any" });
  /** The name of the label that says where the work came from, until the board is used. */
  news = "";
  /** @type {string[]} The failures that the person has been told of, and has dismissed. */
  dismissed = [];
  /** What the notice holds. */
  drawn = "";
  otherTabs = new BroadcastChannel(PREFIX);

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    const { shelf } = board.host;
    if (!shelf) return;
    shelf.answered = board.redraw;
    this.otherTabs.onmessage = () => this.forgetHere();
    if (!shelf.isOwn && board.client.work.outline.changes.length) this.news = "resumed";
  }

  /** @param {Labels} labels */
  build(labels) {
    const forget = button(labels.forget, "", () => confirm(labels.forgetAsk) && this.forget());
    this.footer.replaceChildren(this.note, this.recentButton(), this.afreshButton(), forget);
  }

  recentButton() {
    return button(this.board.labels.recent, "", () => this.listRecent());
  }

  afreshButton() {
    const afresh = singly(() => this.startAfresh());
    return button(this.board.labels.afresh, "", afresh);
  }

  startAfresh() {
    const { board } = this;
    const { page, part } = board.client.route.wanted;
    this.setAside();
    board.useWork(Object.assign(new Work(), { profile: randomName() }), { page, part });
    this.news = "startedAfresh";
  }

  /** @param {Summary} summary */
  async goOnFrom({ name, changes, page }) {
    const { board } = this;
    const packed = await board.host.shelf?.read(name);
    if (!packed) return this.listRecent(); // Another tab has just removed it.
    const work = Work.goingOnFrom([packed]);
    // It is now the latest work, even where another tab's was done later.
    const delay = Date.now() - (changes[0]?.time ?? 0);
    for (const history of work.histories.values()) history.changed &&= history.changed + delay;
    this.dialog.close();
    this.setAside();
    const last = changes.length ? work.addressOf(changes[0].activity) : work.preferences.address;
    board.useWork(work, { page: last?.page ?? page, part: last?.part });
    this.news = "opened";
  }

  setAside() {
    this.board.client.save();
    this.board.host.shelf?.rename();
  }

  forget() {
    // Only the tab that steers a class can end it, and the secret will be gone before another tab hears of this.
    const { teaching } = this.board.lecture.hosting;
    if (teaching.exists) teaching.start();
    this.forgetHere();
    this.board.host.shelf?.forgetAll();
    this.otherTabs.postMessage("forget"); // They would otherwise save their work again.
  }

  forgetHere() {
    const { board } = this;
    const { page, part } = board.client.route.wanted;
    board.lecture.forget(); // It ends a running class, for which it needs the stored secret.
    board.student.forget();
    board.client.work.preferences = { language: board.client.work.preferences.language };
    board.host.shelf?.forget();
    board.useWork(new Work(), { page, part });
    this.news = "";
  }

  /**
   * A message has been seen once the board is used again.
   * @param {Event} event
   */
  moveOn({ target }) {
    write(this.board.errands.problem, "");
    if (!this.news || /** @type {Element} */ (target).closest(".keeping, .footer, .recent")) return;
    this.news = "";
    this.board.redraw();
  }

  async listRecent() {
    const { labels, host, client } = this.board;
    client.save();
    const rows = ((await host.shelf?.recent()) ?? []).map((summary) => {
      const time = new Date(summary.changes[0]?.time ?? summary.saved);
      const when = time.toLocaleString(this.board.root.lang, { dateStyle: "medium", timeStyle: "short" });
      const isHere = summary.name === host.shelf?.name;
      const click = singly(() => (isHere ? this.dialog.close() : this.goOnFrom(summary)));
      const words = [make("b", {}, this.describe(summary)), make("span", {}, isHere ? labels.thisTab : when)];
      return make("li", {}, make("button", { type: "button", click }, ...words));
    });
    const close = button(labels.close, icon("close"), () => this.dialog.close(), true);
    this.dialog.ariaLabel = labels.recent;
    this.dialog.replaceChildren(
      make("div", { class: "heading" }, make("h2", {}, labels.recent), close),
      make("p", { class: "note" }, rows.length ? labels.recentHelp : labels.noRecent),
      make("ol", {}, ...rows),
    );
    if (!this.dialog.open) this.dialog.showModal();
  }

  /**
   * The pages that were worked on, the latest first.
   * @param {Summary} summary
   */
  describe({ changes, page }) {
    const { labels, page: surroundings } = this.board;
    const latest = changes.filter((change) => change === changes.find((other) => other.page === change.page));
    const names = (latest.length ? latest : [{ page, points: 0 }]).map(({ page, points }) => {
      const name = surroundings?.pageNames[page] ?? page;
      return points ? fill(labels.pageAndPoints, { name, points }) : name;
    });
    return [...names.slice(0, PAGES_NAMED), ...(names.length > PAGES_NAMED ? ["…"] : [])].join(" · ");
  }

  draw() {
    const { labels, host, client, presenter, student } = this.board;
    const trouble = host.shelf?.trouble ?? [];
    write(this.note, trouble.length ? labels.notKept : labels.kept);
    this.note.className = trouble.length ? "problem" : "note";

    if (presenter.on || student.on) this.news = "";
    this.dismissed = this.dismissed.filter((failure) => trouble.includes(failure));
    // Someone who has only scrolled past an embedded board has nothing to lose.
    const warns =
      trouble.some((failure) => !this.dismissed.includes(failure)) && navigator.userActivation.hasBeenActive;
    const canSave = warns && client.history.undoable && !this.board.lecture.on;
    const message = warns ? "notKept" : this.news;
    const drawn = JSON.stringify([labels[message], canSave]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    const dismiss = () => {
      Object.assign(this, { news: "", dismissed: host.shelf?.trouble ?? [] });
      this.board.redraw();
    };
    const save = () => this.board.errands.run((server) => this.board.share.download(server, "scene"));
    this.notice.hidden = !message;
    this.notice.classList.toggle("warning", warns);
    this.notice.replaceChildren(
      make("span", {}, labels[message] ?? ""),
      canSave ? button(labels.saveScene, "", save) : "",
      message === "resumed" ? this.afreshButton() : "",
      message && !warns ? this.recentButton() : "",
      button(labels.dismiss, icon("close"), dismiss, true),
    );
  }
}
