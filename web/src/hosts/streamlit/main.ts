/** The board in a Streamlit page. `pages/frame/component.py` is the other end. */

import { h, render } from "preact";
import { startBoard } from "../../board/start.tsx";
import { Languages } from "../../board/Toolbar.tsx";
import { rescueFocus } from "../../cards/focus.ts";
import type { Host } from "../../engine/host.ts";
import { downloadRuntime } from "../../engine/runtime.ts";
import { decode, firstLine } from "../../engine/wire.ts";
import type { Message } from "../../messages.ts";
import { loadEngineOnceUsed } from "../../state/loading.ts";
import { client } from "../../state/session.ts";
import { openShelf } from "../../storage/shelf.ts";
import { sharedUrl } from "../address.ts";
import { headForFirstAddress, parametersOf, workOn } from "../arriving.ts";
import { run } from "../downloading.ts";
import { AddressBar } from "./bar.ts";
import { type Envelope, Following } from "./following.ts";
import {
  keepInToolbar,
  keepOnPage,
  mendDrawer,
  scrollToTop,
  watchConnection,
  watchDrawer,
  watchTheme,
} from "./page.ts";

type Component = { data: Uint8Array; parentElement: HTMLElement; setTriggerValue(name: string, value: Message): void };

const bar = new AddressBar(window);
const shelf = await openShelf(bar.embedded ? location.href : "");
const following = new Following(client);
/** The board outlives a change of page, and moves into each page's component. */
const [container, languages] = [document.createElement("div"), document.createElement("span")];
let component: Component | undefined;
let files = { runtime: "", editor: "" };
/** The language of Streamlit's own part of the page. */
let pageLanguage = "";

const host: Host = {
  mode: bar.embedded ? "embedded" : "app",
  shelf,
  files: shelf.files,
  send: (message) => component?.setTriggerValue("message", message),
  runtime: () => downloadRuntime(new URL(files.runtime, bar.first)),
  loadEditor: () => run(new URL(files.editor, bar.first).href),
  pageUrl: (page) => sharedUrl(page, bar.first),
  scrollToTop,
  showAddress(address, language, push) {
    client.work.preferences.address = address;
    bar.write(address, language, push);
    if (client.engines.isReady.peek()) tellLanguage(language);
  },
  takeParameter: parametersOf(bar.first),
};

/** The server learns the language from any request, but gets none while this browser's engine answers. */
function tellLanguage(language: string) {
  if (language === pageLanguage) return;
  pageLanguage = language;
  client.connection.exchange(() => ({ kind: "source", names: [], language }), "");
}

export function mount(given: Component, addresses: typeof files) {
  files = addresses;
  const [envelope, answer] = firstLine<Envelope>(given.data);
  if ("pages" in envelope) [bar.pages, pageLanguage] = [bar.pages ?? envelope.pages, envelope.language];
  if (container.parentNode !== given.parentElement) {
    given.parentElement.append(container);
    keepOnPage(container, rescueFocus);
  }
  rescueFocus();
  keepInToolbar(languages);
  if ("pages" in envelope) mendDrawer();
  if (!component) start();
  component = given;
  following.receive(envelope, () => decode(answer));
}

function start() {
  startBoard(host, workOn(shelf), container);
  languages.className = "board-languages";
  render(h(Languages, null), languages);
  headForFirstAddress(bar.first, bar.read(), shelf);
  bar.onMove = (address, isAnotherPage) => following.move(address, isAnotherPage);
  watchConnection(() => bar.runPage());
  watchDrawer();
  loadEngineOnceUsed();
  watchTheme();
}
