/** The keyboard, and a presenter's clicker, which sends PageUp and PageDown. */

const TYPING =
  "input:not([type=range], [type=checkbox], [type=radio]), textarea, .listing select, .controls select, [contenteditable], dialog *, [role=dialog] *";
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
      const action = actions[held + (event.key.length === 1 ? event.key.toLowerCase() : event.key)];
      const clicker = event.key.startsWith("Page") && target.matches(".controls input, .question input");
      // In the table of points, undo belongs to a cell only while it is being typed in.
      const undoing = held && target instanceof HTMLInputElement && target.dataset.value === target.value;
      const typing = target.matches(TYPING) && !clicker && !undoing && !(held && target.matches(".listing select"));
      if (!action || event.altKey || !root.isConnected || typing) return;
      const usesArrows = !(root.contains(target) && target.matches("button, [type=checkbox]"));
      const itsOwn = event.key === " " || (usesArrows && /^(Arrow|Home|End)/.test(event.key));
      if (
        (tabbed || (event.key !== " " && target.matches(".controls [type=range], .question input"))) &&
        itsOwn &&
        target.matches(CONTROL)
      )
        return;
      event.preventDefault();
      event.stopPropagation();
      if (!tabbed && !held && target instanceof HTMLElement) target.blur();
      action();
    },
    true,
  );
}

/**
 * `presenter.js` lists these for `?`.
 * @param {import("./board.js").Board} board
 * @returns {Record<string, () => unknown>}
 */
export function shortcuts(board) {
  const { player, client, brushes, presenter, turning, viewMenu } = board;
  // Where a page has buttons to turn it, the clicker presses those.
  /** @type {(name: string, otherwise: () => void) => () => void} */
  const turn = (name, otherwise) => () =>
    board.show?.controls.some((control) => control.name === name) ? board.gesture(name) : otherwise();
  const layers = Array.from("123456789", (digit, index) => [
    digit,
    () => board.card.guided || viewMenu.layers.querySelectorAll("button")[index]?.click(),
  ]);
  /** @type {(way: "past" | "future") => () => unknown} */
  const travel = (way) => () =>
    board.lecture.on ? board.lecture.travel(way) : brushes.locked || (way === "past" ? client.undo() : client.redo());
  return {
    ArrowRight: () => (board.card.guided ? turning.onward() : player.forward()),
    PageDown: turn("next", () => turning.onward()),
    ArrowLeft: () => (board.card.guided ? turning.backward() : player.back()),
    PageUp: turn("previous", () => turning.backward()),
    " ": () => player.locked || player.toggle(),
    Home: () => player.locked || player.go(0),
    End: () => player.locked || player.go(player.steps),
    f: () => presenter.set(!presenter.on),
    l: () => presenter.lock(),
    h: () => board.card.guided || player.hideFuture(!player.futureHidden),
    "?": () => presenter.help.showModal(),
    "Ctrl+z": travel("past"),
    "Ctrl+y": travel("future"),
    "Ctrl+Shift+z": travel("future"),
    ...Object.fromEntries(layers),
  };
}
