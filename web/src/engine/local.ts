/** The engine in this browser. To its askers it is like the server: a long job is pending until it is done. */

import type { Answers } from "../messages.ts";
import { asReply, type Reply, type RequestOf } from "./connection.ts";
import { decode } from "./wire.ts";
import type { FromWorker, ToWorker } from "./worker/main.ts";

type Job = { request: string; wanted: string; answer?: Uint8Array; share?: number; wake(): void };
export type EngineWorker = Pick<Worker, "onmessage" | "onerror" | "terminate"> & { postMessage(sent: ToWorker): void };

const newAddress = () => URL.createObjectURL(new Blob());

export class Local {
  /** Those that the worker has yet to answer, in order. */
  private queue: Job[] = [];
  private byAsker = new Map<string, Job>();
  private wanted = newAddress();

  constructor(private worker: EngineWorker, private onFailure: (cause: string) => void) {
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.hear(data);
    worker.onerror = ({ message }) => this.hear({ failure: message ?? "The worker could not start." });
  }

  async exchange<Kind extends keyof Answers>(asked: RequestOf<Kind>, asker: string): Promise<Reply<Kind>> {
    const request = JSON.stringify(asked);
    if (this.byAsker.get(asker)?.request !== request) this.abandon(asker);
    const job = this.byAsker.get(asker) ?? this.post(request, asker);
    if (!job.answer) await new Promise<void>((resolve) => (job.wake = resolve));
    if (!job.answer) return { failure: { pending: { ahead: 0, share: job.share ?? null } } };
    this.byAsker.delete(asker);
    return asReply(decode(job.answer));
  }

  /** Any other long job that is waiting stops too. Its asker is told that it is pending, and so asks again. */
  abandon(asker: string) {
    const job = this.byAsker.get(asker);
    this.byAsker.delete(asker);
    if (!job || job.answer) return;
    URL.revokeObjectURL(this.wanted);
    this.wanted = newAddress();
  }

  private post(request: string, asker: string): Job {
    const job = { request, wanted: this.wanted, wake() {} };
    this.queue.push(job);
    this.byAsker.set(asker, job);
    this.worker.postMessage({ request, wanted: this.wanted });
    return job;
  }

  private hear({ answer, share, failure }: FromWorker) {
    if (failure) {
      this.worker.terminate();
      this.onFailure(failure);
    } else Object.assign(this.queue[0], { answer, share });
    // If an address is revoked while the worker is reading it, WebKit goes on serving it until it is revoked again.
    for (const { wanted } of this.queue) if (wanted !== this.wanted) URL.revokeObjectURL(wanted);
    for (const job of answer ? this.queue.splice(0, 1) : this.queue) job.wake();
  }
}
