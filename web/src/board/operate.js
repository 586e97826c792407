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
      return board.gesture(name, { words: value === null ? [] : [String(value)] });
    case "go":
      if (name === "part") return client.go({ page: shown.address.page, part: value });
      return changeSet(client, value?.constructor === Object ? value : { [name]: String(value) });
    case "go with points":
      return void board.errands.run(async ({ ask }) => {
        const points = { address: value.address, ...client.work.history(value.activity).snapshot() };
        changeSet(client, { [name]: (await ask({ kind: "points for a set", ...points })).text });
      });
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

/**
 * Go to the first card of another practice set.
 * @param {Board["client"]} client
 * @param {Record<string, string>} settings
 */
function changeSet(client, settings) {
  const { wanted, shown } = client.route;
  // Another of its settings may have been changed just now, and not be on show yet.
  client.go({ ...(wanted.part === shown?.address.part ? wanted : shown?.address), ...settings, card: "1" });
}
