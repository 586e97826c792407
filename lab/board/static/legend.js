/** The legend. Each entry also hides and reveals its layer. */

/** @import {Layer} from "./types.js" */
import { button } from "./dom.js";
import { icon } from "./icons.js";

export class Legend {
  /** @type {Record<string, boolean>} What the person chose in this activity, by layer. */
  chosen = {};

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** @param {Layer} layer */
  shows(layer) {
    return this.chosen[layer.name] ?? layer.shown;
  }

  /**
   * @param {HTMLElement} host
   * @param {Layer[]} layers
   * @param {string} help
   * @param {boolean} [all] Whether to list the layers that go without saying, too.
   */
  list(host, layers, help, all = false) {
    const listed = layers.filter((layer) => layer.label && (all || !layer.quiet));
    // Only the first nine have a key, so those that go without saying come last.
    const named = [...new Map(listed.map((layer) => [layer.name, layer])).values()].sort(
      (a, b) => Number(a.quiet) - Number(b.quiet),
    );
    const contents = JSON.stringify(named.map((layer) => [layer.name, layer.label, layer.swatch]));
    if (host.dataset.contents === contents) {
      for (const [index, layer] of named.entries()) host.children[index].ariaPressed = String(this.shows(layer));
      return;
    }
    host.dataset.contents = contents;
    const entries = named.map((layer) => {
      const [shape, colour] = layer.swatch.split(" ");
      const entry = button(layer.label, icon(shape, colour), () => {
        this.chosen[layer.name] = !this.shows(layer);
        entry.ariaPressed = String(this.shows(layer));
        this.changed();
      });
      entry.ariaPressed = String(this.shows(layer));
      entry.title = help;
      return entry;
    });
    host.replaceChildren(...entries);
  }
}
