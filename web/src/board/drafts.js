/** Texts that are too long to keep. Each stays in its box until it is shortened. Nothing here touches the page. */

/** @typedef {{text: string, count: number, most: number}} Draft */

export class Drafts {
  /** @type {Map<string, Draft>} */
  drafts = new Map();

  /** @param {() => number} most Characters, counted as Python counts them. */
  constructor(most) {
    this.most = most;
  }

  /**
   * @param {string} box
   * @param {string} text
   * @returns {boolean} Whether it fits.
   */
  admit(box, text) {
    const [count, most] = [[...text].length, this.most()];
    if (count > most) this.drafts.set(box, { text, count, most });
    else this.drafts.delete(box);
    return count <= most;
  }

  /** @param {string} box */
  held(box) {
    return this.drafts.get(box);
  }
}
