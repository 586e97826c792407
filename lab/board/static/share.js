/** The Share dialog: the link with its QR code, and the downloads. Nothing is made until it is asked for. */

/** @import {Board} from "./board.js" */
/** @import {Server} from "./errands.js" */
import { button, make, write } from "./dom.js";
import { Errands } from "./errands.js";
import { icon } from "./icons.js";
import { asPng, asSvg, snapshot } from "./snapshot.js";
import { fill } from "./text.js";

export const LOCAL = ["localhost", "127.0.0.1", "[::1]"];
/** The browsers inside these apps drop a download without a word. */
const NO_DOWNLOADS = /MicroMessenger|\bQQ\/|DingTalk|Weibo|FBA[NV]|Instagram/;

export class Share {
  opener = make("span", { class: "share" });
  dialog = make("dialog", { closedby: "any" });
  status = make("p", { class: "status", role: "status" });
  /** @type {Promise<unknown>} Pictures are taken in turn, since an animation moves the player. */
  camera = Promise.resolve();

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.errands = new Errands(board);
  }

  /** @param {Record<string, string>} labels */
  build(labels) {
    this.opener.replaceChildren(button(labels.share, icon("share"), () => this.open()));
  }

  /** What a link or an export is made from: the activity on show, as it is being looked at. */
  get subject() {
    const { client, player, legend } = this.board;
    const viewed = { step: player.place, layers: { ...legend.chosen }, hideFuture: player.futureHidden };
    return { address: client.route.shown?.address, ...client.history.snapshot(), ...viewed };
  }

  open() {
    const { labels, player, show, host, client } = this.board;
    if (player.playing) player.toggle();
    /** @typedef {[string, (server: Server) => Promise<unknown>]} Maker */
    /** @type {(title: string, makers: Maker[]) => HTMLElement | string} */
    const row = (title, makers) => {
      const buttons = makers.map(([name, errand]) => button(name, "", () => this.errands.run(errand)));
      const group = { role: "group", "aria-label": title };
      return makers.length ? make("div", group, make("h3", {}, title), make("div", { class: "bar" }, ...buttons)) : "";
    };
    /** @type {(name: string, what: string) => Maker} */
    const file = (name, what) => [name, (server) => this.download(server, what)];
    /** @type {Maker[]} */
    const gif = show?.steps ? [[labels.gif, (server) => this.animate(server)]] : [];
    const code = make("div", { class: "code" });
    const field = make("input", { readonly: "", "aria-label": labels.link, focus: (event) => event.target.select() });
    const copy = button(labels.copy, "", () => {
      field.select();
      // The newer clipboard interface is missing on a school's plain-http server.
      if (field.value && document.execCommand("copy")) write(this.status, labels.copied);
    });
    const note = make("p", { class: "note" }, LOCAL.includes(location.hostname) ? labels.local : "");
    const link = make("div", {}, make("h3", {}, labels.link), make("div", { class: "bar" }, field, copy), note);
    const close = button(labels.close, icon("close"), () => this.dialog.close(), true);
    const choices = make(
      "div",
      { class: "choices" },
      make("div", { class: "heading" }, make("h2", {}, labels.share), close),
      link,
      NO_DOWNLOADS.test(navigator.userAgent) ? make("p", { class: "problem" }, labels.noDownloads) : "",
      row(labels.own, show?.downloads.map(([name, label]) => file(label, name)) ?? []),
      row(labels.run, [file(labels.scene, "scene"), file(labels.html, "html"), ...gif]),
      row(labels.picture, [
        ["PNG", () => this.inTurn(async () => save("perceptron.png", await asPng(await this.picture(), 1800)))],
        ["SVG", () => this.inTurn(async () => save("perceptron.svg", asSvg(await this.picture())))],
      ]),
      row(labels.data, show?.hasPoints ? [file("CSV", "points")] : []),
      row(labels.table, show?.table.length ? [file("CSV", "csv"), file("Markdown", "md"), file("LaTeX", "tex")] : []),
      this.status,
      this.errands.element,
    );
    write(this.status, "");
    this.dialog.ariaLabel = labels.share;
    this.dialog.replaceChildren(code, choices);
    this.dialog.showModal();
    this.errands.run(async ({ ask, task }) => {
      this.dialog.addEventListener("close", () => task.cancel(), { once: true });
      const answer = await ask({
        kind: "link",
        url: host.pageUrl(client.route.shown?.address.page ?? ""),
        ...this.subject,
      });
      field.value = answer.link ?? "";
      link.hidden = !answer.link;
      code.append(
        answer.link
          ? make("img", { src: answer.code, alt: labels.qr })
          : make("p", { class: "problem" }, answer.notice),
      );
    });
  }

  /**
   * @param {Server} server
   * @param {string} what
   */
  async download({ ask, task }, what) {
    const request = { kind: "export", what, ...this.subject };
    const pieces = [];
    for (let piece = 0; ; piece++) {
      const answer = await ask({ ...request, piece });
      pieces.push(answer.bytes.slice());
      task.report({ share: pieces.length / answer.pieces });
      if (pieces.length >= answer.pieces) return saveBytes(answer.name, pieces);
    }
  }

  /**
   * @template T
   * @param {() => Promise<T>} job
   */
  inTurn(job) {
    const done = this.camera.then(job);
    this.camera = done.catch(() => {});
    return done;
  }

  picture() {
    const { stage, story, palette } = this.board;
    return snapshot(stage, story.summary, (name) => palette.colour(name));
  }

  /**
   * Python turns each step's picture into a frame, one at a time.
   * @param {Server} server
   */
  async animate({ ask, task }) {
    const pictures = await this.inTurn(() => this.everyStep(task));
    const frames = [];
    for (const [index, png] of pictures.entries()) {
      frames.push((await ask({ kind: "frame", png, index, count: pictures.length })).bytes.slice());
      task.report({ share: frames.length / pictures.length });
    }
    if (frames.length) saveBytes("perceptron-run.gif", frames);
  }

  /**
   * Visit each step, and take its picture. Closing the dialog calls it off.
   * @param {import("./tasks.js").Task} task
   */
  async everyStep(task) {
    const { player, labels, root, show } = this.board;
    const [back, last] = [player.step, player.futureHidden ? player.seen : player.steps];
    const count = Math.min(last + 1, show?.mostFrames ?? 1); // A longer run is shown at evenly spaced steps.
    const wanted = () => this.dialog.open && !task.cancelled;
    const pictures = [];
    for (let index = 0; index < count && wanted(); index++) {
      write(this.status, fill(labels.drawing, { done: index + 1, count }));
      player.go((index * last) / (count - 1 || 1));
      do await new Promise(requestAnimationFrame);
      while (root.dataset.step !== String(player.step) && wanted());
      pictures.push((await asPng(await this.picture(), 720)).split(",")[1]);
    }
    write(this.status, "");
    player.go(back);
    return wanted() ? pictures : [];
  }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>[]} pieces
 */
function saveBytes(name, pieces) {
  const file = URL.createObjectURL(new Blob(pieces));
  save(name, file);
  setTimeout(() => URL.revokeObjectURL(file), 60_000);
}

/**
 * @param {string} name
 * @param {string} href
 */
function save(name, href) {
  make("a", { href, download: name }).click();
}
