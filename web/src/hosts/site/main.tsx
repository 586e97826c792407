/** The board on a static site. There is no server: the browser's own engine answers everything. */

import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { startBoard } from "../../board/start.tsx";
import type { Host } from "../../engine/host.ts";
import { downloadRuntime } from "../../engine/runtime.ts";
import type { Address } from "../../messages.ts";
import { language } from "../../state/screen.ts";
import { client, pageName, prefer, preference } from "../../state/session.ts";
import { openShelf, type Shelf } from "../../storage/shelf.ts";
import { addLabels } from "../../text/labels.ts";
import { addressOf, isEmbedded, sharedUrl, urlOf } from "../address.ts";
import { headForFirstAddress, parametersOf, workOn } from "../arriving.ts";
import { run } from "../downloading.ts";
import { keepCopy } from "./copy.ts";
import { Header } from "./Header.tsx";
import { FirstPictures } from "./pictures.ts";
import type { Site } from "./site.ts";
import { followTheme } from "./theme.ts";

const here = () => new URL(location.href);
const first = here();
/** A board in a course page belongs to the address that it was given, and leaves that alone. */
const embedded = isEmbedded(first);

export async function mount(site: Site, canDraw: Promise<unknown>) {
  const shelf = await openShelf(embedded ? first.href : "");
  const [work, pictures] = [workOn(shelf), new FirstPictures(site.pictures)];
  const wanted = languageOf(site, [first.searchParams.get("lang"), work.preferences.language, navigator.language]);
  pictures.fetch(addressOf(first).page, wanted);
  await canDraw;

  const main = Object.assign(document.createElement("main"), { className: "site-main" });
  document.body.replaceChildren();
  followTheme(first);
  startBoard(hostOf(site, shelf, pictures), work, main);
  headForFirstAddress(first, addressOf(first), shelf);
  prefer({ language: wanted });
  showHeader(site);
  document.body.append(main);
  addEventListener("popstate", () => client.go(addressOf(here()), false));
  client.refresh({ brief: false });
  client.engines.start();
  keepCopyOnceReady(site);
}

/** The first of these tags, such as zh-CN, that the site speaks. */
function languageOf(site: Site, tags: (string | null | undefined)[]): string {
  const codes = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? "");
  return codes.find((code) => Object.hasOwn(site.words, code)) ?? "en";
}

function hostOf(site: Site, shelf: Shelf, pictures: FirstPictures): Host {
  return {
    mode: embedded ? "embedded" : "app",
    shelf,
    files: shelf.files,
    send() {},
    standIn: (request) => pictures.answer(request),
    runtime: () => downloadRuntime(new URL(site.runtime, first)),
    loadEditor: () => run(site.editor),
    pageUrl: (page) => sharedUrl(page, first),
    takeParameter: parametersOf(first),
    scrollToTop: () => scrollTo(0, 0),
    showAddress,
  };
}

function showAddress(address: Address, language: string, push: boolean) {
  client.work.preferences.address = address;
  const url = urlOf(address, language, here());
  if (!embedded && url.href !== location.href.split("#")[0]) {
    history[push ? "pushState" : "replaceState"](null, "", url);
  }
}

/** The header and the title go with what is on the board or, until something is, with what has been asked for. */
function showHeader(site: Site) {
  const asked = preference("language");
  const spoken = computed(() => language.value ?? asked.value ?? "en");
  const page = computed(() => pageName.value ?? addressOf(first).page ?? "");
  effect(() => {
    const { labels, titles } = site.words[spoken.value];
    addLabels(labels);
    document.documentElement.lang = spoken.value;
    document.title = `${titles[page.value]} · ${labels.appName}`;
  });
  const Live = () => <Header site={site} language={spoken.value} page={page.value} />;
  render(<Live />, document.body);
}

/** By then the browser's cache has the large files. Tests read `data-kept`. */
function keepCopyOnceReady(site: Site) {
  effect(() => {
    if (!client.engines.isReady.value) return;
    keepCopy(site, new URL(".", first)).then(
      () => (document.documentElement.dataset.kept = site.version),
      (cause) => console.warn("This browser cannot keep the site for use with no network.", cause),
    );
  });
}
