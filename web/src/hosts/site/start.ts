/** What every page loads first. It is the same in every version, and asks which version to run. */

import { addStyles, run } from "../downloading.ts";
import { cacheName, LIST, type Site } from "./site.ts";

// A file server leads /update to /update/, or is asked for index.html by name. The app's addresses have neither.
const url = new URL(location.href);
const root = new URL(".", import.meta.url);
url.pathname = root.pathname + url.pathname.slice(root.pathname.length).replace(/(^|\/)(index\.html)?$/, "");
history.replaceState(null, "", url);

const list = await fetch(LIST, { cache: "no-cache" });
// A site that has been taken down must not hide whatever takes its place.
if (list.status === 404 && await globalThis.caches?.delete(cacheName(root.href))) location.reload();
else await start(await list.json());

async function start(site: Site) {
  const styled = addStyles(site.styles).then(() => document.fonts.load('1em "Source Sans"').catch(() => {}));
  const canDraw = Promise.all([run(site.plotly), styled]);
  (await run(site.board)).mount(site, canDraw);
}
