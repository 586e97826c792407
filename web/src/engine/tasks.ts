/** Requests that may take several turns: a heavy job is asked for until it is done, and a file is sent in pieces. */

import { signal } from "@preact/signals";
import type { Answers, Unanswered, UploadRequest } from "../messages.ts";
import { randomName } from "../storage/names.ts";
import { addLabels, t } from "../text/labels.ts";
import type { Reply, RequestOf } from "./connection.ts";
import type { Host } from "./host.ts";
import { toBase64 } from "./wire.ts";

const PIECE_BYTES = 512 * 1024;
const NO_ROOM_MS = 1000;
/** A wait that is over by then is never seen. */
const UNSEEN_MS = 700;

/** One thing that a person waits for, and may cancel. */
export class Task {
  readonly name = randomName();
  readonly cancelled = signal(false);
  /** Whether the person has waited long enough to be told why. */
  readonly slow = signal(false);
  readonly status = signal<{ ahead?: number; share?: number | null; sending?: boolean }>({});
  private timer?: ReturnType<typeof setTimeout>;

  restartClock() {
    clearTimeout(this.timer);
    this.slow.value = false;
    this.timer = setTimeout(() => (this.slow.value = true), UNSEEN_MS);
    return this;
  }

  cancel() {
    this.cancelled.value = true;
  }
}

export function explain({ problem, missing }: Unanswered): string {
  return problem ?? t(missing ? "lostFile" : "failed");
}

type Engine = {
  exchange<Kind extends keyof Answers>(make: () => RequestOf<Kind>, asker: string): Promise<Reply<Kind>>;
  /** Stop the asker's job at once. A server stops one that is no longer asked for. */
  abandon?(asker: string): void;
};

export class Tasks {
  /** A file that is sent again goes on from where it stopped. */
  private uploads = new WeakMap<ArrayBuffer, string>();

  constructor(
    private engine: Engine,
    private host: Pick<Host, "files">,
  ) {}

  /** The request is made anew for each turn. The reply is empty if the task was cancelled. */
  async ask<Kind extends keyof Answers>(request: () => RequestOf<Kind>, task: Task): Promise<Reply<Kind>> {
    while (!task.cancelled.peek()) {
      const reply = await this.engine.exchange(request, task.name);
      const { labels, failed, pending, missing } = reply.failure ?? {};
      if (labels) addLabels(labels);
      if (failed) reportError(new Error("The engine failed. The console or the server's log has the cause."));
      const bytes = missing && (await this.host.files.get(missing));
      if (pending) task.status.value = pending;
      else if (bytes) await this.upload(bytes, task);
      else return reply;
    }
    this.engine.abandon?.(task.name);
    return {};
  }

  /** It gives the file's hash, or nothing if it was cancelled. */
  async upload(bytes: ArrayBuffer, task: Task): Promise<string | undefined> {
    const [upload, size] = [this.uploads.get(bytes) ?? randomName(), bytes.byteLength];
    this.uploads.set(bytes, upload);
    for (let start = 0; !task.cancelled.peek();) {
      const piece = toBase64(new Uint8Array(bytes, start, Math.min(PIECE_BYTES, size - start)));
      const request: UploadRequest = { kind: "upload", upload, size, start, piece };
      const { answer, failure } = await this.engine.exchange(() => request, task.name);
      if (answer?.file) {
        await this.host.files.put(answer.file, bytes);
        task.status.value = {};
        return answer.file;
      }
      start = answer?.next ?? 0;
      task.status.value = failure?.pending ?? { sending: true, share: start / size };
      if (failure) await new Promise((resolve) => setTimeout(resolve, NO_ROOM_MS));
    }
  }
}
