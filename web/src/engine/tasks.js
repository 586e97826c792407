/** Requests that may take several turns: a heavy job is asked for until it is done, and a file is sent in pieces. */

/** @import {Connection} from "./connection.js" */
/** @import {Answer, Request} from "../board/types.js" */
import { randomName } from "../storage/names.ts";
import { toBase64 } from "./wire.js";

const PIECE_BYTES = 512 * 1024;
const NO_ROOM_MS = 1000;
const TYPING_MS = 200;

/** One thing that a person waits for, and may cancel. */
export class Task {
  name = randomName();
  cancelled = false;
  /** When the person last got something for their waiting. */
  since = performance.now();
  /** @type {{ahead?: number, share?: number | null, sending?: boolean}} */
  status = {};
  /** @type {Record<string, string> | undefined} The board's words, if they came before any page did. */
  labels = undefined;

  constructor(changed = () => {}) {
    this.changed = changed;
  }

  /** @param {Task["status"]} status */
  report(status) {
    this.status = status;
    this.changed();
  }

  cancel() {
    this.cancelled = true;
    this.changed();
  }
}

export class Tasks {
  /** @type {WeakMap<ArrayBuffer, string>} A file that is sent again goes on from where it stopped. */
  uploads = new WeakMap();

  /**
   * @param {Connection} connection
   * @param {{get: (file: string) => Promise<ArrayBuffer | undefined>, put: (file: string, bytes: ArrayBuffer) => Promise<void>}} files
   */
  constructor(connection, files) {
    this.connection = connection;
    this.files = files;
  }

  /**
   * @param {() => Request} request It is made anew for each turn.
   * @param {Task} task
   * @returns {Promise<Answer | null>} Null if it was cancelled. It has `missing` if this browser lacks a file too.
   */
  async ask(request, task) {
    while (!task.cancelled) {
      const answer = await this.connection.exchange(request, task.name);
      if (answer.labels) task.labels = answer.labels;
      if (answer.failed) reportError(new Error("The engine failed. The server's log has the cause."));
      if (answer.pending) task.report(answer.pending);
      else if (!answer.missing) return answer;
      else {
        const bytes = await this.files.get(answer.missing);
        if (!bytes) return answer;
        await this.upload(bytes, task);
      }
    }
    return null;
  }

  /**
   * @param {ArrayBuffer} bytes
   * @param {Task} task
   * @returns {Promise<string | null>} The file's hash, or null if it was cancelled.
   */
  async upload(bytes, task) {
    const [upload, size] = [this.uploads.get(bytes) ?? randomName(), bytes.byteLength];
    this.uploads.set(bytes, upload);
    for (let start = 0; !task.cancelled; ) {
      const piece = toBase64(new Uint8Array(bytes, start, Math.min(PIECE_BYTES, size - start)));
      const answer = await this.connection.exchange(() => ({ kind: "upload", upload, size, start, piece }), task.name);
      if (answer.file) {
        await this.files.put(answer.file, bytes);
        task.report({});
        return answer.file;
      }
      start = answer.next ?? 0;
      task.report(answer.pending ?? { sending: true, share: start / size });
      if (answer.next === undefined) await new Promise((resolve) => setTimeout(resolve, NO_ROOM_MS));
    }
    return null;
  }
}

/** A request that is made again and again, for as long as there is one to make. */
export class Poll {
  task = new Task();
  asking = false;
  /** Whether something has changed since the request in flight was made. */
  due = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer = undefined;

  /**
   * @param {Tasks} tasks
   * @param {number} pause In milliseconds, from an answer to the next request.
   * @param {() => Request | null} request
   * @param {(request: Request, answer: Answer) => void} take
   */
  constructor(tasks, pause, request, take) {
    this.tasks = tasks;
    this.pause = pause;
    this.request = request;
    this.take = take;
  }

  /** After a moment, in which more may be typed. */
  soon() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.now(), TYPING_MS);
  }

  async now() {
    this.due = this.asking;
    const request = this.asking ? null : this.request();
    if (!request) return;
    clearTimeout(this.timer);
    this.asking = true;
    const answer = await this.tasks.ask(() => request, this.task);
    if (answer) this.take(request, answer);
    this.asking = false;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.now(), this.due ? 0 : this.pause);
  }
}
