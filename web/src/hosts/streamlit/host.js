/** Streamlit's page around the board: the way to the engine, the address, the theme and the connection. */

/** @import {Address, Message} from "../../board/types.js" */
import { Board } from "../../board/board.js";
import { keyOf } from "../../engine/route.js";
import { LOCAL } from "../../board/share.js";
import { openShelf } from "../../storage/shelf.ts";
import { lasting } from "../../storage/store.ts";
import { decode, firstLine } from "../../engine/wire.js";
import { Work } from "../../storage/work.ts";
import { openingOf, returning, sharedUrl } from "./address.ts";
import { AddressBar } from "./bar.ts";
import { Following } from "./following.ts";

/** @typedef {{data: Uint8Array, parentElement: HTMLElement, setTriggerValue: (name: string, value: unknown) => void}} Component */

const STATE = "data-test-connection-state";
const WAKE_MS = 2000;

const bar = new AddressBar(window);
const shelf = await openShelf(bar.embedded ? location.href : "");

/** @type {StreamlitHost | undefined} One for the tab, so that the board outlives a change of page. */
let host;

/** @param {Component} component */
export function mount(component) {
  const [envelope, answer] = firstLine(component.data);
  bar.pages ??= envelope.pages;
  host ??= new StreamlitHost(component);
  host.receive(component, envelope, answer);
}

class StreamlitHost {
  bar = bar;
  files = shelf.files;
  lasting = lasting;
  shelf = shelf;

  /** @param {Component} component */
  constructor(component) {
    this.component = component;
    this.firstPage = this.bar.read().page;
    this.unread = new URLSearchParams(this.bar.first.search);
    this.board = new Board(this, shelf.isOwn ? Work.unpack(shelf.found[0]) : Work.goingOnFrom(shelf.found));
    this.board.root.classList.toggle("embedded", this.bar.embedded);
    this.board.turning.staysInPart = this.bar.embedded;
    this.start();
    this.following = new Following(this.board.client);
    bar.onMove = (address, isAnotherPage) => this.following.move(address, isAnotherPage);
    this.watchLeaving();
    this.watchConnection();
    this.watchTheme();
  }

  start() {
    const { client } = this.board;
    const [first, { embedded }] = [this.bar.first.searchParams, this.bar];
    const { preferences, places } = client.work;
    const [s, lang, step] = ["s", "lang", "step"].map((name) => first.get(name));
    const address = this.bar.read();
    if (lang) preferences.language = lang;
    // An outer page keeps its own address, and gives it to the frame again. Its link must not go over the work twice.
    const again = embedded ? shelf.isOwn : Boolean(s) && s === preferences.link && returning();
    const whole = { ...address, ...openingOf(this.bar.first) };
    client.route.wanted = again ? (preferences.address ?? address) : (places[keyOf(whole)]?.address ?? whole);
    if (!again)
      client.route.once = {
        step: /^\d{1,9}$/.test(step ?? "") ? Number(step) : undefined,
        hideFuture: first.get("hide") === "true",
      };
  }

  /**
   * @param {Component} component
   * @param {import("./following.ts").Envelope} envelope
   * @param {Uint8Array} answer
   */
  receive(component, envelope, answer) {
    const { root, languages } = this.board;
    this.component = component;
    if (root.parentNode !== component.parentElement) component.parentElement.append(root);
    // In the flow of Streamlit's toolbar, it makes room for whatever the Cloud adds there.
    if (!languages.isConnected) document.querySelector("[data-testid=stToolbarActions]")?.before(languages);
    this.following.receive(envelope, () => decode(answer));
  }

  /** @param {Message} message */
  send(message) {
    this.component.setTriggerValue("message", message);
  }

  /**
   * @param {Address} address
   * @param {string} language
   * @param {boolean} push
   */
  showAddress(address, language, push) {
    this.board.client.work.preferences.address = address;
    this.bar.write(address, language, push);
  }

  /** @param {string} page */
  pageUrl(page) {
    return sharedUrl(page, this.bar.first);
  }

  /**
   * @param {string} page
   * @param {string} name
   */
  given(page, name) {
    const value = page === this.firstPage ? this.unread.get(name) : null;
    this.unread.delete(name);
    return value;
  }

  /** The button that led here may be far down the page, or in a phone's drawer, which would stay open. */
  turned() {
    document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
    press("[data-testid=stSidebar][data-collapsed=false] [data-testid=stSidebarCollapseButton] button");
  }

  watchLeaving() {
    const save = () => {
      this.board.client.save();
      shelf.hide();
    };
    document.addEventListener("visibilitychange", () => document.hidden && save());
    addEventListener("pagehide", () => {
      save();
      shelf.leave();
    });
    addEventListener("pageshow", () => shelf.return());
    shelf.tidy();
  }

  watchConnection() {
    const app = document.querySelector(`[${STATE}]`);
    if (!app) return;
    const { connection } = this.board.client;
    let woken = -Infinity;
    const check = () => {
      const connected = app.getAttribute(STATE) === "CONNECTED";
      // Streamlit would cover the lecture with a dialog about it. The board's own line is enough.
      if (!connected) press("[data-testid=stDialog] button[aria-label=Close]");
      if (!connected || !(navigator.onLine || LOCAL.includes(location.hostname))) {
        if (connection.online) this.board.redraw();
        connection.connect(false);
        woken = -Infinity;
      } else if (!connection.online && performance.now() > woken + WAKE_MS) {
        // A server that has restarted knows nothing of the board until the whole page has run.
        // The answer that comes with the page puts the board online again.
        woken = performance.now();
        this.bar.runPage();
      }
    };
    new MutationObserver(check).observe(app, { attributeFilter: [STATE] });
    setInterval(check, 200);
  }

  /** Streamlit changes theme with no event, but its root then gets another class. */
  watchTheme() {
    const app = document.querySelector(".stApp") ?? document.body;
    const follow = () => this.board.useTheme(getComputedStyle(app).colorScheme === "dark" ? "dark" : "light");
    new MutationObserver(follow).observe(app, { attributeFilter: ["class"] });
    follow();
  }
}

/** @param {string} selector */
function press(selector) {
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.click();
}
