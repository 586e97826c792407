/** The board in a Streamlit page. `pages/frame/component.py` is the other end. */

import { h, render } from "preact";
import { startBoard } from "../../board/start.tsx";
import { Languages } from "../../board/Toolbar.tsx";
import { rescueFocus } from "../../cards/focus.ts";
import type { Host } from "../../engine/host.ts";
import { keyOf } from "../../engine/route.ts";
import { newEngineWorker } from "../../engine/runtime.ts";
import { decode, firstLine } from "../../engine/wire.ts";
import type { Message } from "../../messages.ts";
import { loadEngineOnceUsed } from "../../state/loading.ts";
import { client } from "../../state/session.ts";
import { openShelf } from "../../storage/shelf.ts";
import { Work } from "../../storage/work.ts";
import { addressOf, openingOf, returning, sharedUrl } from "./address.ts";
import { AddressBar } from "./bar.ts";
import { type Envelope, Following } from "./following.ts";
import { keepInToolbar, mendDrawer, scrollToTop, watchConnection, watchDrawer, watchTheme } from "./page.ts";

type Component = { data: Uint8Array; parentElement: HTMLElement; setTriggerValue(name: string, value: Message): void };

const bar = new AddressBar(window);
const shelf = await openShelf(bar.embedded ? location.href : "");
const following = new Following(client);
const unread = new URLSearchParams(bar.first.search);
/** The board outlives a change of page, and moves into each page's component. */
const [container, languages] = [document.createElement("div"), document.createElement("span")];
let component: Component | undefined;
let runtimeList = "";
/** The language of Streamlit's own part of the page. */
let pageLanguage = "";

const host: Host = {
  mode: bar.embedded ? "embedded" : "app",
  shelf,
  files: shelf.files,
  send: (message) => component?.setTriggerValue("message", message),
  newWorker: () => newEngineWorker(new URL(runtimeList, bar.first)),
  pageUrl: (page) => sharedUrl(page, bar.first),
  scrollToTop,
  showAddress(address, language, push) {
    client.work.preferences.address = address;
    bar.write(address, language, push);
    if (client.engines.isReady.peek()) tellLanguage(language);
  },
  takeParameter(page, name) {
    const value = page === addressOf(bar.first).page ? unread.get(name) : null;
    unread.delete(name);
    return value;
  },
};

/** The server learns the language from any request, but gets none while this browser's engine answers. */
function tellLanguage(language: string) {
  if (language === pageLanguage) return;
  pageLanguage = language;
  client.connection.exchange(() => ({ kind: "source", names: [], language }), "");
}

export function mount(given: Component, runtime: string) {
  runtimeList = runtime;
  const [envelope, answer] = firstLine<Envelope>(given.data);
  if ("pages" in envelope) [bar.pages, pageLanguage] = [bar.pages ?? envelope.pages, envelope.language];
  if (container.parentNode !== given.parentElement) given.parentElement.append(container);
  rescueFocus();
  keepInToolbar(languages);
  if ("pages" in envelope) mendDrawer();
  if (!component) start();
  component = given;
  following.receive(envelope, () => decode(answer));
}

function start() {
  startBoard(host, shelf.isOwn ? Work.unpack(shelf.found[0]) : Work.resume(shelf.found), container);
  languages.className = "board-languages";
  render(h(Languages, null), languages);
  headForFirstAddress();
  bar.onMove = (address, isAnotherPage) => following.move(address, isAnotherPage);
  watchConnection(() => bar.runPage());
  watchDrawer();
  loadEngineOnceUsed();
  watchTheme();
}

function headForFirstAddress() {
  const [first, address, { preferences, places }] = [bar.first.searchParams, bar.read(), client.work];
  const [s, lang, step] = ["s", "lang", "step"].map((name) => first.get(name));
  if (lang) preferences.language = lang;
  // An outer page keeps its own address, and gives it to the frame again. Its link must not go over the work twice.
  const again = bar.embedded ? shelf.isOwn : Boolean(s) && s === preferences.link && returning();
  const whole = { ...address, ...openingOf(bar.first) };
  client.route.wanted = again ? (preferences.address ?? address) : (places[keyOf(whole)]?.address ?? whole);
  if (again) return;
  const hideFuture = first.get("hide") === "true";
  client.route.once = { step: /^\d{1,9}$/.test(step ?? "") ? Number(step) : undefined, hideFuture };
}
