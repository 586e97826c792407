/** The browser's address. Its history records the page, the part and the set, and nothing that could change work. */

/** @import {Address} from "../../board/types.js" */

const KEPT = ["part", "set", "size", "topics", "own", "student"];
/** These apply once, and then leave the address. */
export const ONCE = ["card", "s", "step", "hide"];

export class AddressBar {
  /** A board in a course page belongs to the address that it was given, and leaves that alone. */
  embedded = new URLSearchParams(location.search).get("embed") === "true";
  /** Every page is directly under this path. */
  base = new URL(".", location.href).pathname;
  first = new URLSearchParams(location.search);

  /** @returns {Address} */
  read() {
    const given = [...new URLSearchParams(location.search)].filter(([name]) => KEPT.includes(name));
    return { page: location.pathname.slice(this.base.length).replace(/\/$/, ""), ...Object.fromEntries(given) };
  }

  /**
   * @param {Address} address
   * @param {string} language It is written only over a `lang` that is there already.
   * @param {boolean} push
   */
  write({ page, ...rest }, language, push) {
    const [query, turning] = [new URLSearchParams(location.search), page !== this.read().page];
    for (const name of [...KEPT, ...ONCE]) query.delete(name);
    for (const [name, value] of Object.entries(rest)) if (KEPT.includes(name)) query.set(name, value);
    if (query.has("lang")) query.set("lang", language);
    const search = String(query) && `?${query}`;
    if (this.embedded || (!turning && search === location.search)) return;
    history[push ? "pushState" : "replaceState"]({}, "", (turning ? this.base + page : location.pathname) + search);
    // Streamlit's Cloud shows the app in a frame, and copies this message to the address that people see.
    parent.postMessage({ stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams: search }, location.origin);
    if (turning) this.runPage();
  }

  /** Streamlit runs the page that the address names when the history moves, unless it takes that for a move to an anchor. */
  runPage() {
    if (location.href.includes("#")) history.replaceState({}, "", location.pathname + location.search);
    dispatchEvent(new PopStateEvent("popstate"));
  }

  /** @param {string} page */
  shared(page) {
    // On the Cloud the frame is under /~/+/. Only the address outside it can wake a sleeping app.
    return (
      location.origin +
      (location.hostname.endsWith(".streamlit.app") ? this.base.replace("/~/+", "") : this.base) +
      page
    );
  }
}

/** Whether the person reloaded the window or went back to it, as opposed to following a link. */
export function returning() {
  const type = (/** @type {Window} */ view) =>
    /** @type {any} */ (view.performance.getEntriesByType("navigation")[0])?.type;
  try {
    return type(top ?? window) !== "navigate";
  } catch {
    return type(window) !== "navigate"; // The outer page is another site's.
  }
}
