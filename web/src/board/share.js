/** The Share dialog: the link with its QR code, and the downloads. Nothing is made until it is asked for. */

/** @import {Board} from "./board.js" */
/** @import {Server} from "./errands.js" */
import { button, checkbox, make, write } from "./dom.js";
import { Errands } from "./errands.js";
import { icon } from "./icons.js";
import { Pictures } from "./pictures.js";
import { saveBytes } from "./saving.js";

export const LOCAL = ["localhost", "127.0.0.1", "[::1]"];
/** The browsers inside these apps drop a download without a word. */
const NO_DOWNLOADS = /MicroMessenger|\bQQ\/|DingTalk|Weibo|FBA[NV]|Instagram/;

export class Share {
  opener = make("span", { class: "share" });
  dialog = make("dialog", { closedby: "any" });
  status = make("p", { class: "status", role: "status" });

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.errands = new Errands(board);
    this.pictures = new Pictures(board, this.status, () => this.dialog.open);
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
    /** @type {(title: string, makers: Maker[], ...more: Node[]) => HTMLElement | string} */
    const row = (title, makers, ...more) => {
      const buttons = makers.map(([name, errand]) => button(name, "", () => this.errands.run(errand)));
      const group = { role: "group", "aria-label": title };
      return makers.length
        ? make("div", group, make("h3", {}, title), make("div", { class: "bar" }, ...buttons, ...more))
        : "";
    };
    /** @type {(name: string, what: string) => Maker} */
    const file = (name, what) => [name, (server) => this.download(server, what)];
    /** @type {Maker[]} */
    const gif = show?.steps ? [[labels.gif, (server) => this.pictures.saveGif(server)]] : [];
    const scene = this.board.card.guided ? [] : [file(labels.scene, "scene")];
    const dark = checkbox(labels.dark, this.pictures.dark, (on) => Object.assign(this.pictures, { dark: on }));
    const code = make("div", { class: "code" });
    const { card, guided } = this.board.card;
    const title = card?.marks ? labels.setLink : guided ? labels.cardLink : labels.link;
    const field = make("input", { readonly: "", "aria-label": title, focus: (event) => event.target.select() });
    const copy = button(labels.copy, "", () => {
      field.select();
      // The newer clipboard interface is missing on a school's plain-http server.
      if (field.value && document.execCommand("copy")) write(this.status, labels.copied);
    });
    const note = make("p", { class: "note" }, LOCAL.includes(location.hostname) ? labels.local : "");
    const link = make("div", {}, make("h3", {}, title), make("div", { class: "bar" }, field, copy), note);
    const close = button(labels.close, icon("close"), () => this.dialog.close(), true);
    const choices = make(
      "div",
      { class: "choices" },
      make("div", { class: "heading" }, make("h2", {}, labels.share), close),
      link,
      NO_DOWNLOADS.test(navigator.userAgent) ? make("p", { class: "problem" }, labels.noDownloads) : "",
      row(labels.own, show?.downloads.map(([name, label]) => file(label, name)) ?? []),
      row(labels.run, [...scene, file(labels.html, "html"), ...gif]),
      row(
        labels.thisPicture,
        [
          ["PNG", () => this.pictures.savePng()],
          ["SVG", () => this.pictures.saveSvg()],
        ],
        dark,
      ),
      row(labels.addToLecture, [
        [labels.thisBoard, (server) => this.board.adding.add(server, false)],
        ...(card && !card.marks
          ? /** @type {Maker[]} */ ([[labels.wholePart, (server) => this.board.adding.add(server, true)]])
          : []),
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
}
