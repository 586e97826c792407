/** The theme's colours, for Plotly, which cannot read CSS variables. */

import { make } from "./dom.js";

export class Palette {
  /** @type {Map<string, string>} */
  known = new Map();
  element = make("span", { class: "palette" });
  probe = this.element.appendChild(make("span"));

  /** @param {() => void} changed */
  constructor(changed) {
    // Streamlit changes theme with no event, but this element's colour then makes a transition.
    this.element.addEventListener("transitionend", () => {
      this.known.clear();
      changed();
    });
  }

  /** @param {string} name */
  colour(name) {
    if (!this.known.has(name)) {
      this.probe.style.color = `var(--${name})`;
      this.known.set(name, getComputedStyle(this.probe).color);
    }
    return /** @type {string} */ (this.known.get(name));
  }
}
