/** What a URL says. The history records the page, the part and the set, and nothing that could change work. */

import { type Address, SET_FIELDS } from "../messages.ts";

const KEPT = ["part", ...SET_FIELDS];
/** These apply once, and then leave the address. */
const ONCE = ["card", "s", "step", "hide"];

/** Streamlit's own rule, which ignores case in the name and in the value. */
export function isEmbedded(url: URL): boolean {
  return [...url.searchParams].some(([name, value]) => `${name}=${value}`.toLowerCase() === "embed=true");
}

/** Every page is directly under one path, so its name is the last segment. */
export function addressOf(url: URL): Address {
  return { page: url.pathname.split("/").at(-1), ...parameters(url, KEPT) };
}

/** What else the URL that opened the tab says. A link's scene is opened in the link's language. */
export function openingOf(url: URL): Address {
  const once = parameters(url, url.searchParams.get("s") ? [...ONCE, "lang"] : ONCE);
  return isEmbedded(url) ? { ...once, embed: "true" } : once;
}

/** `url`, changed to name an address. The language is written only over a `lang` that is there already. */
export function urlOf({ page, ...rest }: Address, language: string, url: URL): URL {
  const query = new URLSearchParams(url.search);
  for (const name of [...KEPT, ...ONCE]) query.delete(name);
  for (const [name, value] of Object.entries(rest)) if (KEPT.includes(name)) query.set(name, value);
  if (query.has("lang")) query.set("lang", language);
  return Object.assign(new URL(`./${page ?? ""}`, url), { search: String(query) });
}

/** On the Cloud the app is in a frame under /~/+/. Only the address outside it can wake a sleeping app. */
export function sharedUrl(page: string, url: URL): string {
  const { href } = new URL(`./${page}`, url);
  return url.hostname.endsWith(".streamlit.app") ? href.replace("/~/+", "") : href;
}

/** Whether the person reloaded the window or went back to it, as opposed to following a link. */
export function returning(): boolean {
  const type = (view: Window) =>
    (view.performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)?.type;
  try {
    return type(top ?? self) !== "navigate";
  } catch {
    return type(self) !== "navigate"; // The outer page is another site's.
  }
}

function parameters(url: URL, names: string[]): Address {
  return Object.fromEntries([...url.searchParams].filter(([name]) => names.includes(name)));
}
