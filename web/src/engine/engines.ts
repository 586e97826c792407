/** Which engine answers: the server's at first, and this browser's own once it is ready. */

import { computed, effect, signal } from "@preact/signals";
import type { Answers, Request } from "../messages.ts";
import { filesNamedIn } from "../storage/files.ts";
import { localStore } from "../storage/store.ts";
import { type Connection, PENDING, type Reply, type RequestOf } from "./connection.ts";
import type { Host } from "./host.ts";
import { type EngineWorker, Local } from "./local.ts";

/** In `localStore`: that some file was read in this browser, and so has never been on the server. */
const HAS_PRIVATE_FILES = "private files";
/** After a download that failed, the next try waits this long. */
const RETRY_MS = 15_000;

/** Whether a request holds a file, names one, or holds points that came from one. */
function concernsFile(request: Request): boolean {
  if (request.kind === "upload") return true;
  const json = JSON.stringify(request);
  return /"origin":"[^"]/.test(json) || filesNamedIn(json).length > 0;
}

export class Engines {
  readonly state = signal<"absent" | "loading" | "ready" | "failed">("absent");
  readonly isReady = computed(() => this.state.value === "ready");
  /** Whether either can be reached. */
  readonly online = computed(() => this.server.online.value || this.isReady.value);
  private local?: Local;
  private loading?: Promise<void>;
  /** It is aborted for as long as the browser's engine has the server's place. */
  private serving = new AbortController();

  /** `warmUp` gives a request like those to come, so that the first of those is as quick as the rest. */
  constructor(private server: Connection, private host: Pick<Host, "newWorker">, private warmUp: () => Request) {
    effect(() => void (this.isReady.value && !server.online.value && this.changeOver()));
  }

  /** Whether a file that is opened now stays in this browser. */
  get keepsFiles(): boolean {
    return this.isReady.value || (this.state.value !== "failed" && localStore.read(HAS_PRIVATE_FILES) === true);
  }

  /** It ends when the browser's engine is ready, or has failed. */
  start(): Promise<void> {
    return this.loading ??= this.load();
  }

  /**
   * Call this when the picture is to change anyway. The two engines can round differently, so the rest of a run, and
   * its exports, come from the one that began it.
   */
  changeOver() {
    if (this.isReady.peek()) this.serving.abort();
  }

  async exchange<Kind extends keyof Answers>(make: () => RequestOf<Kind>, asker: string): Promise<Reply<Kind>> {
    if (this.serving.signal.aborted) return this.askHere(make(), asker);
    let withheld: Request | undefined;
    const withhold = (request: Request) => this.isPrivate(request) && Boolean(withheld = request);
    const reply = await this.server.exchange(make, asker, this.serving.signal, withhold);
    if (!withheld) return reply;
    await this.start();
    return this.askHere(withheld as RequestOf<Kind>, asker);
  }

  abandon(asker: string) {
    this.local?.abandon(asker);
  }

  private isPrivate(request: Request): boolean {
    const isKnownToServer = request.kind !== "upload" && !localStore.read(HAS_PRIVATE_FILES);
    return this.keepsFiles && !isKnownToServer && concernsFile(request);
  }

  private askHere<Kind extends keyof Answers>(request: RequestOf<Kind>, asker: string): Promise<Reply<Kind>> {
    if (!this.local) return Promise.resolve(PENDING);
    if (request.kind === "upload") localStore.write(HAS_PRIVATE_FILES, true);
    return this.local.exchange(request, asker);
  }

  private async load() {
    this.state.value = "loading";
    let worker: EngineWorker;
    try {
      worker = await this.host.newWorker();
    } catch (error) {
      setTimeout(() => (this.loading = undefined), RETRY_MS);
      return this.fail(String(error));
    }
    this.local = new Local(worker, (cause) => this.fail(cause));
    await this.local.exchange(this.warmUp(), "");
    this.abandon("");
    if (this.local) this.state.value = "ready";
  }

  /** The browser has all the work, so the server can go on with it. */
  private fail(cause: string) {
    console.warn("The engine cannot run in this browser.", cause);
    if (this.serving.signal.aborted) this.serving = new AbortController();
    this.local = undefined;
    this.state.value = "failed";
  }
}
