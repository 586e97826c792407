import type { CardSettings } from "../messages.ts";

/** A card's texts that are over the limit, and so are not in use. Its notes are private unless they are asked for. */
export function draftsOf({ drafts }: CardSettings, withNotes = false): string[] {
  return Object.entries(drafts ?? {}).flatMap(([field, text]) => (withNotes || field !== "notes" ? text : []));
}
