/** When a page that has a server starts the engine in the browser. It is a large download, and not all can afford it. */

import { client, pageName } from "./session.ts";

/** The first action's own answer and picture come first. */
const PAUSE_MS = 500;

export function wantsEngine(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  // A class's phones share one room's network, and ask only the server.
  return !connection?.saveData && pageName.peek() !== "class";
}

export function loadEngineOnceUsed() {
  for (const input of ["pointerup", "keyup"]) {
    addEventListener(input, () => setTimeout(() => wantsEngine() && client.engines.start(), PAUSE_MS), true);
  }
}
