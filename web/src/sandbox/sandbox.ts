/** Where a student's code runs: a Python of its own, which is thrown away if a call does not end. */

import type { Runtime } from "../engine/runtime.ts";
import type { Call, Outcome } from "../messages.ts";
import { host } from "../state/session.ts";
import { Frame } from "./frame.ts";
import { Outcomes } from "./outcomes.ts";

/** For one call. They are counted one by one, so that a stalled page or a sleeping laptop uses up only one. */
const MOST_SECONDS = 3;
/** For all the calls of a run. A slow device, known by how long Python took to start, gets that many starts' time. */
const [MOST_SECONDS_IN_ALL, MOST_STARTS] = [5, 2];

let runtime: Promise<Runtime> | undefined;

/** It serves one author. Another's code gets a new one, so that nothing of the first's is left. */
export class Sandbox {
  private frame?: Frame;
  private started?: Promise<Frame>;
  private lastRun: Promise<unknown> = Promise.resolve();
  private secondsToStart = 0;
  private closing = new AbortController();

  /** Starts Python ahead of a run. It rejects if Python cannot be loaded, and may then be called again. */
  async warm(): Promise<void> {
    await this.python();
  }

  /** An outcome for each call that was made. It rejects if Python cannot be loaded, or if the sandbox is closed. */
  run(code: string, calls: Call[]): Promise<Outcome[]> {
    const outcomes = this.lastRun.then(async () => this.runIn(await this.python(), code, calls));
    this.lastRun = outcomes.catch(() => {});
    return outcomes;
  }

  close() {
    this.closing.abort();
    this.discard();
  }

  private python(): Promise<Frame> {
    return this.started ??= this.whileOpen(this.start()).catch((error) => {
      this.discard();
      throw error;
    });
  }

  private async start(): Promise<Frame> {
    const files = await (runtime ??= host.runtime().catch((error) => {
      runtime = undefined;
      throw error;
    }));
    this.closing.signal.throwIfAborted();
    const [frame, began] = [this.frame = new Frame(), performance.now()];
    const firstLine = new Promise((resolve) => (frame.onMessage = resolve));
    await frame.start(files);
    const { failure } = JSON.parse(String(await firstLine));
    if (failure) throw new Error(failure);
    this.secondsToStart = (performance.now() - began) / 1000;
    return frame;
  }

  private runIn(frame: Frame, code: string, calls: Call[]): Promise<Outcome[]> {
    const outcomes = new Outcomes(calls);
    const { promise, resolve } = Promise.withResolvers<Outcome[]>();
    let clock: ReturnType<typeof setTimeout> | undefined;
    const stop = (reason: "time" | "crash") => {
      this.discard();
      outcomes.end(reason);
      resolve(outcomes.ended);
    };
    let secondsLeft = Math.max(MOST_SECONDS_IN_ALL, MOST_STARTS * this.secondsToStart);
    const clockOfAll = setInterval(() => --secondsLeft <= 0 && stop("time"), 1000);
    const wait = (seconds: number) => {
      clock = setTimeout(() => seconds > 1 ? wait(seconds - 1) : stop("time"), 1000);
    };
    const awaitCall = () => {
      clearTimeout(clock);
      if (!outcomes.isWhole) return wait(MOST_SECONDS);
      frame.onMessage = () => this.discard(); // The code is still at work.
      resolve(outcomes.ended);
    };
    frame.onMessage = (sent) => {
      const before = outcomes.ended.length;
      try {
        outcomes.hear(sent);
      } catch {
        return stop("crash");
      }
      if (outcomes.ended.length > before) awaitCall();
    };
    frame.send(JSON.stringify([code, calls]));
    awaitCall();
    return this.whileOpen(promise).finally(() => (clearTimeout(clock), clearInterval(clockOfAll)));
  }

  private whileOpen<T>(work: Promise<T>): Promise<T> {
    const { signal } = this.closing;
    return new Promise((resolve, reject) => {
      work.then(resolve, reject);
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(signal.reason));
    });
  }

  private discard() {
    this.frame?.remove();
    this.frame = this.started = undefined;
  }
}
