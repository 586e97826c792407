/** The Share dialog: the link with its QR code, and the downloads. Nothing is made until it is asked for. */

import { button, make, write } from "./dom.js";
/** @import {Board} from "./board.js" */
import { LOCAL } from "./host.js";
import { icon } from "./icons.js";
import { asPng, asSvg, snapshot } from "./snapshot.js";
import { fill } from "./text.js";
import { fromBase64 } from "./wire.js";

export class Share {
  opener = make("span", { class: "share" });
  dialog = make("dialog", { closedby: "any" });
  progress = make("p", { class: "status", role: "status" });
  working = false;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Record<string, string>} labels */
  build(labels) {
    this.opener.replaceChildren(button(labels.share, icon("share"), () => this.open()));
  }

  async open() {
    const { labels, player, show } = this.board;
    if (player.playing) player.toggle();
    /** @type {(title: string, makers: [string, () => Promise<unknown>][]) => HTMLElement} */
    const row = (title, makers) =>
      make(
        "div",
        { role: "group", "aria-label": title },
        make("h3", {}, title),
        make("div", { class: "bar" }, ...makers.map(([name, job]) => button(name, "", () => this.work(job)))),
      );
    /** @type {(name: string, what: string) => [string, () => Promise<unknown>]} */
    const file = (name, what) => [name, () => this.download({ what })];
    /** @type {[string, () => Promise<unknown>]} */
    const gif = [labels.gif, () => this.animate()];
    const code = make("div", { class: "code" });
    const field = make("input", { readonly: "", "aria-label": labels.link, focus: (event) => event.target.select() });
    const copy = button(labels.copy, "", async () => {
      field.select();
      // The newer clipboard interface is missing on a school's plain-http server.
      if (document.execCommand("copy")) write(this.progress, labels.copied);
    });
    const local = LOCAL.includes(location.hostname);
    const note = make("p", { class: "note" }, local ? labels.local : "");
    const link = make("div", {}, make("h3", {}, labels.link), make("div", { class: "bar" }, field, copy), note);
    const choices = make(
      "div",
      { class: "choices" },
      make(
        "div",
        { class: "heading" },
        make("h2", {}, labels.share),
        button(labels.close, icon("close"), () => this.dialog.close(), true),
      ),
      link,
      show?.downloads.length
        ? row(
            labels.own,
            show.downloads.map(([name, label]) => [label, () => this.download({ what: "own", name })]),
          )
        : "",
      row(labels.run, [file(labels.scene, "scene"), file(labels.html, "html"), ...(show?.steps ? [gif] : [])]),
      row(labels.picture, [
        ["PNG", async () => save("perceptron.png", await asPng(await this.picture(), 1800))],
        ["SVG", async () => save("perceptron.svg", asSvg(await this.picture()))],
      ]),
      row(labels.data, [file("CSV", "points")]),
      show?.table.length ? row(labels.table, [file("CSV", "csv"), file("Markdown", "md"), file("LaTeX", "tex")]) : "",
      this.progress,
    );
    this.dialog.ariaLabel = labels.share;
    this.dialog.replaceChildren(code, choices);
    this.dialog.showModal();
    await this.work(async () => {
      const reply = await this.request({ what: "link", address: address(), veil: player.veiled });
      if (reply.problem) {
        code.append(make("p", { class: "problem" }, reply.problem));
        link.hidden = true;
      } else {
        field.value = reply.link;
        code.append(make("img", { src: reply.code, alt: labels.qr }));
      }
    });
  }

  /**
   * One job at a time, with a word on it while it lasts.
   * @param {() => Promise<unknown>} job It may give a problem to report.
   */
  async work(job) {
    if (this.working) return;
    this.working = true;
    write(this.progress, this.board.labels.working);
    try {
      write(this.progress, String((await job()) ?? ""));
    } finally {
      this.working = false;
    }
  }

  /** @param {object} wish */
  request(wish) {
    return this.board.sync.server.fetch({ export: { ...wish, step: this.board.player.place } });
  }

  /** @param {object} wish */
  async download(wish) {
    const { name, data, problem } = await this.request(wish);
    if (problem) return problem;
    const file = URL.createObjectURL(new Blob([fromBase64(data)]));
    save(name, file);
    setTimeout(() => URL.revokeObjectURL(file), 60_000);
  }

  picture() {
    const { stage, story, palette } = this.board;
    return snapshot(stage, story.summary, (name) => palette.colour(name));
  }

  /** Visit each step, take its picture, and have Python join them. Closing the dialog calls it off. */
  async animate() {
    const { player, labels, root, show } = this.board;
    const [back, last] = [player.step, player.veiled ? player.seen : player.steps];
    const count = Math.min(last + 1, show?.mostFrames ?? 1); // A longer run is shown at evenly spaced steps.
    const frames = [];
    for (let index = 0; index < count && this.dialog.open; index++) {
      write(this.progress, fill(labels.drawing, { done: index + 1, count }));
      player.go((index * last) / (count - 1 || 1));
      do await new Promise(requestAnimationFrame);
      while (root.dataset.step !== String(player.step));
      frames.push((await asPng(await this.picture(), 720)).split(",")[1]);
    }
    player.go(back);
    if (frames.length === count) return this.download({ what: "gif", frames });
  }
}

/** Streamlit Cloud shows the app in a frame under /~/+/. The address outside the frame is the one that can wake it. */
function address() {
  const { origin, hostname, pathname } = location;
  return origin + (hostname.endsWith(".streamlit.app") ? pathname.replace("/~/+", "") : pathname);
}

/**
 * @param {string} name
 * @param {string} href
 */
function save(name, href) {
  make("a", { href, download: name }).click();
}
