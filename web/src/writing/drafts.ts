/**
 * What stands in an editor. Each draft is kept as an activity of its own, which the engine never sees. So typing waits
 * for nothing, Undo of the points leaves it alone, and a new tab takes each draft from the tab that changed it last.
 */

import type { Address } from "../messages.ts";
import type { Work } from "../storage/work.ts";

/** `aside` is what "Start again" has replaced, the latest first. */
export type Draft = { code?: string; aside?: string[] };

const MOST_ASIDE = 20;

export const draftName = (activity: string, name: string) => `code/${activity}/${name}`;

export function readDraft(work: Work, name: string): Draft {
  return work.history(name).present.state?.settings ?? {};
}

/** The code on a card that is an activity of its own, as a set's cards are. */
export function draftsOf(work: Work, activity: string): string | undefined {
  const name = [...work.histories.keys()].find((name) => name.startsWith(draftName(activity, "")));
  return name && readDraft(work, name).code;
}

export function startedAgain({ code, aside = [] }: Draft, starter: string): Draft {
  return { code: starter, aside: [...new Set([code ?? starter, ...aside])].slice(0, MOST_ASIDE) };
}

/** What it replaces goes to the back, so that each of them comes round. */
export function broughtBack({ code = "", aside: [latest, ...rest] = [] }: Draft, starter: string): Draft {
  return { code: latest, aside: code === starter || code === latest ? rest : [...rest, code] };
}

export function writeDraft(work: Work, name: string, { page }: Address, draft: Draft) {
  const present = { state: { settings: draft }, actions: [] };
  Object.assign(work.history(name), { present, touched: true, undoable: false, changed: Date.now() });
  work.places[name] = { address: { page }, activity: name }; // The list of recent work names its page.
}
