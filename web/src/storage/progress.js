/** Scores and the cards seen. All tabs share them, and each is written once, so no tab can overwrite another's. */

/** @import {Store} from "./store.js" */

export class Progress {
  /**
   * @param {Store} store
   * @param {string} profile Whose it is. A browser's first profile has no name.
   */
  constructor(store, profile) {
    this.store = store;
    this.prefix = profile && `profile ${profile} `;
  }

  /**
   * The cards of a practice set share their progress.
   * @param {string} activity
   */
  startOf(activity) {
    return `${this.prefix}${activity.split("#")[0]} `;
  }

  /**
   * @param {string} activity
   * @returns {Record<string, number>}
   */
  read(activity) {
    const start = this.startOf(activity);
    return Object.fromEntries(this.store.names(start).map((name) => [name.slice(start.length), this.store.read(name)]));
  }

  /**
   * @param {string} activity
   * @param {Record<string, number>} entries
   */
  add(activity, entries) {
    for (const [entry, value] of Object.entries(entries)) {
      const name = this.startOf(activity) + entry;
      if (this.store.read(name) === undefined) this.store.write(name, value);
    }
  }

  /** @param {string} activity */
  forget(activity) {
    this.store.clear(this.startOf(activity));
  }

  /** The first profile's has no prefix to be found by, and stays. */
  forgetAll() {
    if (this.prefix) this.store.clear(this.prefix);
  }
}
