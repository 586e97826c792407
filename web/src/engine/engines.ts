/** Which engine answers: the server's at first, and this browser's own once it is ready. A site has only its own. */

import { computed, effect, signal } from "@preact/signals";
import type { Answers, Request } from "../messages.ts";
import { filesNamedIn } from "../storage/files.ts";
import { localStore } from "../storage/store.ts";
import { type Connection, PENDING, type Reply, type RequestOf } from "./connection.ts";
import type { Host } from "./host.ts";
import { type EngineWorker, Local } from "./local.ts";
import { newEngineWorker, type Runtime } from "./runtime.ts";

/** In `localStore`: that some file was read in this browser, and so has never been on the server. */
const HAS_PRIVATE_FILES = "private files";
/** After a download that failed, the next try waits this long. */
const RETRY_MS = 15_000;
/** With no engine yet, a request is made anew this often, since it may have changed or been cancelled. */
const WAITING_MS = 100;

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
  /** Why it has failed: its files did not come, or it stopped. */
  failure: "notLoaded" | "crashed" = "notLoaded";
  private local?: Local;
  private loading?: Promise<void>;
  private retry?: ReturnType<typeof setTimeout>;
  /** It is aborted for as long as the browser's engine has the server's place. */
  private serving = new AbortController();

  /** `warmUp` gives a request like those to come, so that the first of those is as quick as the rest. */
  constructor(
    private server: Connection,
    private host: Pick<Host, "runtime" | "standIn">,
    private warmUp: () => Request,
    private newWorker: (runtime: Runtime) => Promise<EngineWorker> = newEngineWorker,
  ) {
    effect(() => void (this.isReady.value && !server.online.value && this.changeOver()));
  }

  /** Whether there is no server. */
  get isAlone(): boolean {
    return Boolean(this.host.standIn);
  }

  /** Whether a file that is opened now stays in this browser. */
  get keepsFiles(): boolean {
    if (this.isAlone) return true;
    return this.isReady.value || (this.state.value !== "failed" && localStore.read(HAS_PRIVATE_FILES) === true);
  }

  /** It ends when the browser's engine is ready, or has failed. */
  start(): Promise<void> {
    return this.loading ??= this.load();
  }

  /** After a failure. An engine that has crashed waits for this, since the same request may crash it again. */
  restart() {
    if (this.state.peek() === "failed") this.loading = this.load();
  }

  /**
   * Call this when the picture is to change anyway. The two engines can round differently, so the rest of a run, and
   * its exports, come from the one that began it.
   */
  changeOver() {
    if (this.isReady.peek()) this.serving.abort();
  }

  async exchange<Kind extends keyof Answers>(make: () => RequestOf<Kind>, asker: string): Promise<Reply<Kind>> {
    if (this.isAlone) return this.askAlone(make(), asker);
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

  private async askAlone<Kind extends keyof Answers>(request: RequestOf<Kind>, asker: string): Promise<Reply<Kind>> {
    if (this.isReady.peek()) return this.askHere(request, asker);
    const answer = await this.host.standIn?.(request);
    if (answer) return { answer } as Reply<Kind>;
    this.start();
    await new Promise((resolve) => setTimeout(resolve, WAITING_MS));
    return PENDING;
  }

  private askHere<Kind extends keyof Answers>(request: RequestOf<Kind>, asker: string): Promise<Reply<Kind>> {
    if (!this.local) return Promise.resolve(PENDING);
    if (request.kind === "upload") localStore.write(HAS_PRIVATE_FILES, true);
    return this.local.exchange(request, asker);
  }

  private async load() {
    clearTimeout(this.retry);
    this.state.value = "loading";
    let worker: EngineWorker;
    try {
      worker = await this.newWorker(await this.host.runtime());
    } catch (error) {
      this.retry = setTimeout(() => (this.loading = undefined), RETRY_MS);
      return this.fail("notLoaded", String(error));
    }
    this.local = new Local(worker, (cause) => this.fail("crashed", cause));
    await this.local.exchange(this.warmUp(), "");
    this.abandon("");
    if (this.local) this.state.value = "ready";
  }

  /** The browser has all the work, so the server, or another worker, can go on with it. */
  private fail(failure: Engines["failure"], cause: string) {
    console.warn("The engine cannot run in this browser.", cause);
    if (this.serving.signal.aborted) this.serving = new AbortController();
    this.local = undefined;
    this.failure = failure;
    this.state.value = "failed";
  }
}
