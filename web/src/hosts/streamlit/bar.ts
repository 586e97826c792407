/**
 * The browser's address and history. Only a person's press moves the address, and Streamlit follows it.
 *
 * Left alone, Streamlit does the opposite: whenever a run of the script reaches it, it pushes that run's page, even if
 * the person has gone Back again since. That adds an entry that nobody asked for, and destroys those ahead of it.
 */

import type { Address } from "../../messages.ts";
import { addressOf, isEmbedded, urlOf } from "../address.ts";

/** All that changes Streamlit's page when it is pressed. The logo has no `href`, and leads to the first page. */
const MENU = "a[data-testid^=stTopNav], a[data-testid=stSidebarNavLink], [data-testid=stLogoLink]";

export class AddressBar {
  /** The URL that opened the tab. */
  readonly first: URL;
  /** A board in a course page belongs to the address that it was given, and leaves that alone. */
  readonly embedded: boolean;
  /** The names of the pages, once the server has told them. */
  pages?: string[];
  /** Called after Back, Forward or Streamlit's menu, each of which makes Streamlit run the page. */
  onMove = (_address: Address, _isAnotherPage: boolean) => {};

  private page: Address["page"];
  private readonly push: History["pushState"];
  private readonly rerun = new Event("popstate");

  constructor(private readonly view: Window) {
    this.first = this.url;
    this.embedded = isEmbedded(this.first);
    this.page = this.read().page;
    this.push = view.history.pushState.bind(view.history);
    // Streamlit calls this just when the page that it has run is not the address's.
    view.history.pushState = () => this.runPage();
    view.addEventListener("popstate", (event) => event !== this.rerun && this.onMove(this.read(), this.noteMove()));
    view.addEventListener("click", (event) => this.clicked(event.target as Element), { capture: true });
  }

  /** For a page that does not exist, Streamlit runs the first. */
  read(): Address {
    const address = addressOf(this.url);
    return !this.pages || this.pages.includes(address.page ?? "") ? address : { ...address, page: "" };
  }

  /** Show where the board has gone. */
  write(address: Address, language: string, push: boolean) {
    const url = urlOf(address, language, this.url);
    if (this.embedded || url.href === this.url.href.split("#")[0]) return;
    if (push) this.push({}, "", url);
    else this.view.history.replaceState({}, "", url);
    if (this.noteMove()) this.runPage();
  }

  /** Streamlit runs the address's page when it hears that the history has moved, unless that may be to an anchor. */
  runPage() {
    const url = new URL(`./${this.read().page}${this.url.search}`, this.url);
    if (url.href !== this.url.href) this.view.history.replaceState({}, "", url);
    this.view.dispatchEvent(this.rerun);
  }

  private get url(): URL {
    return new URL(this.view.location.href);
  }

  /** The entry is made at the press. Streamlit hears the press next, and runs the page. */
  private clicked(target: Element) {
    const link = target.closest(MENU);
    if (!link) return;
    const { page } = addressOf(new URL(link.getAttribute("href") ?? "./", this.url));
    // A lesson's ending is a part of the Course page, from which the menu leads to the map.
    if (page === this.page && !(page === "course" && this.read().part)) return;
    this.push({}, "", new URL(`./${page}`, this.url));
    this.onMove(this.read(), this.noteMove());
  }

  /** Returns whether the page has changed. */
  private noteMove(): boolean {
    const { origin, search } = this.url;
    // Streamlit's Cloud shows the app in a frame, and copies this message to the address that people see.
    this.view.parent.postMessage({ stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams: search }, origin);
    const before = this.page;
    this.page = this.read().page;
    return this.page !== before;
  }
}
