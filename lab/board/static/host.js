/** Streamlit's page around the board: whether it can reach its server, and how it turns to another part. */

const STATE = "data-test-connection-state";
export const LOCAL = ["localhost", "127.0.0.1", "[::1]"];

/** The button that led here may be far down the page, or in a phone's drawer, which would stay open. */
export function turnPage() {
  document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
  press("[data-testid=stSidebar][data-collapsed=false] [data-testid=stSidebarCollapseButton] button");
}

/** @param {string} selector */
function press(selector) {
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.click();
}

/** @param {(online: boolean) => void} changed */
export function watchConnection(changed) {
  const app = document.querySelector(`[${STATE}]`);
  if (!app) return;
  const connected = () => app.getAttribute(STATE) === "CONNECTED";
  let online = true;
  const report = () => {
    if (online === (connected() && (navigator.onLine || LOCAL.includes(location.hostname)))) return;
    online = !online;
    changed(online);
    // A server that has restarted knows nothing of the board until the whole page has run. This button runs it.
    if (online) press(".st-key-wake button");
  };
  new MutationObserver(report).observe(app, { attributeFilter: [STATE] });
  for (const name of ["online", "offline"]) addEventListener(name, report);
  // Streamlit would cover the lecture with a dialog about it. The board's own line is enough.
  setInterval(() => connected() || press("[data-testid=stDialog] button[aria-label=Close]"), 200);
}
