/** What a tab begins with: the work that the browser has kept, and the URL that opened it. */

import type { Host } from "../engine/host.ts";
import { keyOf } from "../engine/route.ts";
import type { Address } from "../messages.ts";
import { client } from "../state/session.ts";
import type { Shelf } from "../storage/shelf.ts";
import { Work } from "../storage/work.ts";
import { addressOf, isEmbedded, openingOf, returning } from "./address.ts";

export function workOn(shelf: Shelf): Work {
  return shelf.isOwn ? Work.unpack(shelf.found[0]) : Work.resume(shelf.found);
}

export function parametersOf(first: URL): Host["takeParameter"] {
  const unread = new URLSearchParams(first.search);
  return (page, name) => {
    const value = page === addressOf(first).page ? unread.get(name) : null;
    unread.delete(name);
    return value;
  };
}

export function headForFirstAddress(first: URL, address: Address, shelf: Shelf) {
  const { preferences, places } = client.work;
  const [s, lang, step, hide] = ["s", "lang", "step", "hide"].map((name) => first.searchParams.get(name));
  if (lang) preferences.language = lang;
  // An outer page keeps its own address, and gives it to the frame again. Its link must not go over the work twice.
  const again = isEmbedded(first) ? shelf.isOwn : Boolean(s) && s === preferences.link && returning();
  const whole = { ...address, ...openingOf(first) };
  client.route.wanted = again ? (preferences.address ?? address) : (places[keyOf(whole)]?.address ?? whole);
  if (again) return;
  client.route.once = { step: /^\d{1,9}$/.test(step ?? "") ? Number(step) : undefined, hideFuture: hide === "true" };
}
