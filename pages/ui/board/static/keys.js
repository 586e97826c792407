/** The keyboard, and a presenter's clicker, which sends PageUp and PageDown. */

const TYPING =
  "input:not([type=range], [type=checkbox], [type=radio]), textarea, [contenteditable], dialog *, [role=dialog] *";
const CONTROL = "button, a, input, select, summary, [role=slider], [role=radio], [role=tab]";

/**
 * @param {HTMLElement} root The keys act while this is on the page.
 * @param {Record<string, () => unknown>} actions By key. With Ctrl or ⌘ held, a key is written "Ctrl+z".
 */
export function listenForKeys(root, actions) {
  // A control that was reached with Tab keeps its own keys. One that was only clicked gives them back to the board.
  let tabbed = false;
  const press = () => {
    tabbed = false;
  };
  document.addEventListener("pointerdown", press, true);
  document.addEventListener(
    "keydown",
    (event) => {
      tabbed ||= event.key === "Tab";
      const target = /** @type {Element} */ (event.target);
      const held = event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? "Shift+" : ""}` : "";
      const action = actions[held ? held + event.key.toLowerCase() : event.key];
      if (!action || event.altKey || !root.isConnected || target.matches(TYPING)) return;
      const usesArrows = !(root.contains(target) && target.matches("button, [type=checkbox]"));
      const itsOwn = event.key === " " || (usesArrows && !held && !event.key.startsWith("Page"));
      if (
        (tabbed || (event.key !== " " && target.matches(".controls [type=range]"))) &&
        itsOwn &&
        target.matches(CONTROL)
      )
        return;
      event.preventDefault();
      event.stopPropagation();
      if (!tabbed && target instanceof HTMLElement) target.blur();
      action();
    },
    true,
  );
}
