/** Whether Streamlit's page can reach its server. It says so in an attribute of its own root. */

const STATE = "data-test-connection-state";
export const LOCAL = ["localhost", "127.0.0.1", "[::1]"];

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
    if (online) /** @type {HTMLElement | null} */ (document.querySelector(".st-key-wake button"))?.click();
  };
  new MutationObserver(report).observe(app, { attributeFilter: [STATE] });
  for (const name of ["online", "offline"]) addEventListener(name, report);
  // Streamlit would cover the lecture with a dialog about it. The board's own line is enough.
  setInterval(() => {
    const close = !connected() && document.querySelector("[data-testid=stDialog] button[aria-label=Close]");
    if (close instanceof HTMLElement) close.click();
  }, 200);
}
