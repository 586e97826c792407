/** The files that Python makes of what is on show. */

import type { Job } from "../state/background.ts";
import { chosenLayers } from "../state/layers.ts";
import { player } from "../state/playback.ts";
import { client } from "../state/session.ts";
import { saveBytes } from "./saving.ts";

/** What a link or an export is made from: the activity on show, as it is being looked at. */
export function subject() {
  const viewed = { step: player.place, layers: chosenLayers.peek(), hideFuture: player.futureHidden };
  return { address: client.route.shown?.address ?? {}, ...client.history.snapshot(), ...viewed };
}

export async function download(job: Job, what: string) {
  const shown = subject();
  const pieces = await job.collect((piece) => job.ask({ kind: "export", what, piece, ...shown }));
  saveBytes(pieces[0].name, pieces.map(({ bytes }) => bytes));
}
