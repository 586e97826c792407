import type { Answers } from "../messages.ts";
import type { Reply, RequestOf } from "./connection.ts";
import { Task, type Tasks } from "./tasks.ts";

const TYPING_MS = 200;

/** A request that is made again and again, for as long as there is one to make. */
export class Poll<Kind extends keyof Answers> {
  private task = new Task();
  private asking = false;
  /** Whether something has changed since the request in flight was made. */
  private due = false;
  private timer?: ReturnType<typeof setTimeout>;

  /** `pause` gives the milliseconds from an answer to the next request. */
  constructor(
    private tasks: Tasks,
    private pause: () => number,
    private request: () => RequestOf<Kind> | null,
    private take: (request: RequestOf<Kind>, reply: Reply<Kind>) => void,
  ) {}

  /** By default after a moment, in which more may be typed. */
  soon(delay = TYPING_MS) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.now(), delay);
  }

  async now() {
    this.due = this.asking;
    const request = this.asking ? null : this.request();
    if (!request) return;
    clearTimeout(this.timer);
    this.asking = true;
    this.take(request, await this.tasks.ask(() => request, this.task));
    this.asking = false;
    this.soon(this.due ? 0 : this.pause());
  }
}
