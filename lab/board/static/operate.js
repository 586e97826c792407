/** What using a control does. `Does` in `views/controls.py` lists the cases. */

/** @import {Board} from "./board.js" */
/** @import {Control} from "./types.js" */

/**
 * @param {Board} board
 * @param {Control} control
 * @param {any} value
 * @param {object} [gesture]
 */
export function operate(board, { name, does }, value, gesture) {
  const { client } = board;
  const [{ history }, { shown }] = [client, client.route];
  if (!shown) return;
  if (value instanceof File) {
    // The person may be elsewhere by the time that the file has arrived.
    board.errands.run(async ({ upload }) =>
      client.do({ kind: "set", values: { [name]: await upload(value) } }, {}, history),
    );
    return;
  }
  switch (does) {
    case "gesture":
      return board.gesture(name, { words: value ?? [] });
    case "go": {
      // Another number of the address may have been changed just now, and not be on show yet.
      const numbers = client.route.wanted.part === shown.address.part ? client.route.wanted : shown.address;
      return client.go({ ...(name === "part" ? { page: shown.address.page } : numbers), [name]: String(value) });
    }
    case "copy in":
      return client.do({
        kind: "copy",
        from: { address: value.address, ...client.work.history(value.activity).snapshot() },
      });
    case "copy out":
      client.work.history(value.activity).do({ kind: "copy", from: { address: shown.address, ...history.snapshot() } });
      return client.go(value.address);
    case "forget":
      return confirm(board.labels.forgetProgressAsk) && board.turning.forget();
    case "open file":
      return board.opening.open();
    case "download":
      return void board.errands.run((server) => board.share.download(server, name));
    default:
      return client.do({ kind: does, values: { [name]: value } }, gesture);
  }
}
