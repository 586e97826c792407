/** What the board needs of the page around it. */

import type { Address, Message, Request, ViewAnswer } from "../messages.ts";
import type { Files } from "../storage/files.ts";
import type { Shelf } from "../storage/shelf.ts";
import type { Runtime } from "./runtime.ts";

export type Host = {
  /** To the server. Its answer goes to `Connection.receive`. */
  send(message: Message): void;
  /** Only a host with no server has this. It gives what it can answer before the browser's engine is ready. */
  standIn?(request: Request): Promise<ViewAnswer | undefined>;
  /** Downloads the files with which the browser runs Python. */
  runtime(): Promise<Runtime>;
  loadEditor(): Promise<typeof import("../writing/codemirror.ts")>;
  files: Pick<Files, "get" | "put">;
  shelf?: Shelf;
  showAddress(address: Address, language: string, push: boolean): void;
  /** A page's address, for links. */
  pageUrl(page: string): string;
  /** A parameter of the first address, if that was this page's. It is given once. */
  takeParameter(page: string, name: string): string | null;
  /** Another part or card has come on show. */
  scrollToTop(): void;
  /** A board in a course's page keeps to its part, and an offline one has no engine. */
  mode: "app" | "embedded" | "offline";
};

/** A page with no engine and no address, which keeps nothing. */
export const OFFLINE: Host = {
  send() {},
  runtime: () => Promise.reject(new Error("This page has no engine.")),
  loadEditor: () => new Promise(() => {}), // Code then stays plain text.
  files: { get: () => Promise.resolve(undefined), put: () => Promise.resolve() },
  showAddress() {},
  pageUrl: () => "",
  takeParameter: () => null,
  scrollToTop() {},
  mode: "offline",
};

export function isLocal(): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
}
