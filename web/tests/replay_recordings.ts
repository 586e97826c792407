/** Plays what `tests/app/test_recordings.py` sends through the browser's own `Recordings`, with no server. */

import type { Action, CardSettings, State } from "../src/messages.ts";
import { Recordings } from "../src/lecture/recordings.ts";

type Case = { card: CardSettings; sizes: number[]; bytes: number[]; versions: { state: State; actions: Action[] }[] };

const cases: Case[] = await new Response(Deno.stdin.readable).json();
const results = cases.map(({ card, sizes, bytes, versions }) => {
  const recordings = new Recordings();
  recordings.known.set(recordings.key(card), { sizes, bytes: Uint8Array.from(bytes) });
  return versions.map((version) => {
    const { state, card, notice, show } = recordings.answer(version, false)!;
    return { state, card, notice, show: { picking: show.picking, steps: show.steps } };
  });
});
console.log(JSON.stringify(results));
