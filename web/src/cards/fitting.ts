/** A card's words are set as large as their panel allows, with room kept for what is still to come. */

const ZOOMS = [1.2, 1.1, 1, 0.92];
/** In lines of type: for a hint and a reply, and for a curve to be worth looking at. */
const ROOM = { ".question .bar:not([hidden])": 8, ".curves:not([hidden])": 4 };
/** The share of what is left over that goes above the words. */
const ABOVE = 0.3;

export function fitWords(panel: HTMLElement) {
  const lines = Object.entries(ROOM).reduce((sum, [part, room]) => sum + (panel.querySelector(part) ? room : 0), 0);
  const { style } = panel;
  style.cssText = `padding-bottom: ${lines}em`;
  ZOOMS.some((zoom) => {
    style.setProperty("--zoom", String(zoom));
    return panel.scrollHeight <= panel.clientHeight;
  });
  const end = Math.max(...[...panel.children].map((child) => child.getBoundingClientRect().bottom));
  const spare = panel.getBoundingClientRect().bottom - end - parseFloat(getComputedStyle(panel).paddingBottom);
  style.paddingBottom = "";
  style.setProperty("--drop", `${Math.round(ABOVE * Math.max(0, spare))}px`);
}
