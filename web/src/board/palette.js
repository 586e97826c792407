/** The theme's colours, for Plotly, which cannot read CSS variables. */

export class Palette {
  /** @type {Map<string, string>} */
  known = new Map();

  /** @param {() => HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  /** @param {"light" | "dark"} theme */
  use(theme) {
    this.root().dataset.theme = theme;
    this.known.clear();
  }

  /** @param {string} name */
  colour(name) {
    if (!this.known.has(name)) this.known.set(name, getComputedStyle(this.root()).getPropertyValue(`--${name}`).trim());
    return /** @type {string} */ (this.known.get(name));
  }
}
