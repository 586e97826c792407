/** Which layers are on show, the key to them, and the switches that hide and reveal them. */

/** @import {Layer} from "./types.js" */
import { button, make } from "./dom.js";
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
   */
  key(host, layers) {
    const listed = layers.filter((layer) => !layer.quiet && this.shows(layer));
    list(host, listed, "key", (layer, swatch) => make("span", {}, swatch, layer.label));
  }

  /**
   * @param {HTMLElement} host
   * @param {Layer[]} layers
   * @param {string} help
   */
  switches(host, layers, help) {
    const listed = list(host, layers, help, (layer, swatch) => {
      const entry = button(layer.label, swatch, () => {
        this.chosen[layer.name] = !this.shows(layer);
        this.changed();
      });
      entry.title = help;
      return entry;
    });
    for (const [index, layer] of listed.entries()) host.children[index].ariaPressed = String(this.shows(layer));
  }
}

/**
 * Fill the host with an entry for each layer that has a label, unless it has just those already.
 * @param {HTMLElement} host
 * @param {Layer[]} layers
 * @param {string} form Anything else that the entries depend on.
 * @param {(layer: Layer, swatch: Element) => HTMLElement} entry
 */
function list(host, layers, form, entry) {
  // Only the first nine have a key on the keyboard, so those that go without saying come last.
  const named = [...new Map(layers.filter(({ label }) => label).map((layer) => [layer.name, layer])).values()].sort(
    (a, b) => Number(a.quiet) - Number(b.quiet),
  );
  const contents = JSON.stringify([form, named.map((layer) => [layer.name, layer.label, layer.swatch])]);
  if (host.dataset.contents !== contents) {
    host.dataset.contents = contents;
    host.replaceChildren(
      ...named.map((layer) => {
        const [shape, colour] = layer.swatch.split(" ");
        return entry(layer, icon(shape, colour));
      }),
    );
  }
  return named;
}
