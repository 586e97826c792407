/** The View menu: how the run is played and drawn. None of it is work, so none of it is undone. */

/** @import {Board} from "./board.js" */
/** @import {Labels} from "./types.js" */
import { Menu } from "./controls.js";
import { button, checkbox, make } from "./dom.js";
import { SPEEDS } from "./player.js";

export class ViewMenu {
  element = make("span", { class: "view" });
  layers = make("div", { class: "legend", role: "group" });
  speed = make("select", {}, ...SPEEDS.map((value) => make("option", { value }, `${value}×`)));
  hiding = make("label");

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.speed.addEventListener("change", () => {
      board.player.chosenSpeed = Number(this.speed.value);
    });
  }

  /** @param {Labels} labels */
  build(labels) {
    const { player, presenter, client } = this.board;
    /** @param {"hold" | "whole"} name */
    const preference = (name) => {
      const box = checkbox(labels[name], Boolean(client.work.preferences[name]), (on) => {
        client.work.preferences[name] = on;
        this.board.looked();
      });
      box.classList.add(name);
      return box;
    };
    const menu = new Menu(labels.view, () => {});
    this.hiding = checkbox(labels.hideFuture, player.futureHidden, (hidden) => player.hideFuture(hidden));
    this.speed.ariaLabel = labels.speed;
    this.layers.ariaLabel = labels.shown;
    menu.popup.replaceChildren(
      make("label", { class: "group" }, labels.speed, this.speed),
      preference("hold"),
      this.hiding,
      preference("whole"),
      make("h3", {}, labels.shown),
      this.layers,
      button(labels.keys, "", () => presenter.help.showModal()),
    );
    this.element.replaceChildren(menu.element);
  }

  draw() {
    const { player } = this.board;
    Object.assign(this.hiding.firstChild ?? {}, { checked: player.futureHidden });
    if (this.speed.value !== String(player.speed)) this.speed.value = String(player.speed);
  }
}
