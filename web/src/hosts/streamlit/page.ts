/** Streamlit's page around the board: its theme, its connection, and its toolbar. */

import { isLocal } from "../../engine/host.ts";
import { client, theme } from "../../state/session.ts";

const STATE = "data-test-connection-state";
const DRAWER = "[data-testid=stSidebarNavItems]";
const WAKE_MS = 2000;
const REDRAWN_MS = 500;

function press(selector: string) {
  document.querySelector<HTMLElement>(selector)?.click();
}

/** The button that led here may be far down the page, or in a phone's drawer, which would stay open. */
export function scrollToTop() {
  document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
  press("[data-testid=stSidebar][data-collapsed=false] [data-testid=stSidebarCollapseButton] button");
}

/**
 * At a change of page Streamlit clears its own until the server has run the next, which may be never. A board that has
 * its own engine does not wait for that. Call this each time that Streamlit has given the board a place.
 */
export function keepOnPage(board: Element, onMoved: () => void) {
  const main = board.closest("[data-testid=stMainBlockContainer]");
  const clearing = new MutationObserver(() => {
    if (board.isConnected) return;
    clearing.disconnect();
    if (!client.engines.isReady.value) return;
    document.querySelector("[data-testid=stMainBlockContainer]")?.prepend(board);
    onMoved();
  });
  for (let around = board.parentElement; around && around !== main?.parentElement; around = around.parentElement) {
    clearing.observe(around, { childList: true });
  }
}

/** In the toolbar's flow, it makes room for whatever the Cloud adds there. */
export function keepInToolbar(element: Element) {
  if (!element.isConnected) document.querySelector("[data-testid=stToolbarActions]")?.before(element);
}

/** A restarted server knows nothing of the board until the page has run. That page's answer puts it online again. */
export function watchConnection(runPage: () => void) {
  const app = document.querySelector(`[${STATE}]`);
  if (!app) return;
  let woken = -Infinity;
  const check = () => {
    const connected = app.getAttribute(STATE) === "CONNECTED";
    // Streamlit would cover the lecture with a dialog about it. The board's own line is enough.
    if (!connected) press("[data-testid=stDialog] button[aria-label=Close]");
    if (!connected || !(navigator.onLine || isLocal())) {
      client.connection.connect(false);
      woken = -Infinity;
    } else if (!client.connection.online.value && performance.now() > woken + WAKE_MS) {
      woken = performance.now();
      runPage();
    }
  };
  new MutationObserver(check).observe(app, { attributeFilter: [STATE] });
  setInterval(check, 200);
}

/** Streamlit changes theme with no event, but its root then gets another class. */
export function watchTheme() {
  const app = document.querySelector(".stApp") ?? document.body;
  const follow = () => (theme.value = getComputedStyle(app).colorScheme === "dark" ? "dark" : "light");
  new MutationObserver(follow).observe(app, { attributeFilter: ["class"] });
  follow();
}

/** Streamlit puts other elements between the drawer's list and its items, which screen readers cannot make out. */
export function mendDrawer() {
  for (const part of document.querySelectorAll(`${DRAWER}, ${DRAWER} li`)) part.role = "none";
}

/** Only a narrow window has the drawer, and Streamlit draws it a moment after the window has changed. */
export function watchDrawer() {
  addEventListener("resize", () => setTimeout(mendDrawer, REDRAWN_MS));
}
