/** Requests to the engine, one at a time and in order. One that goes unanswered is sent again, which is harmless. */

import { signal } from "@preact/signals";
import type { Answers, Message, Request, Unanswered } from "../messages.ts";

const FIRST_RETRY_MS = 3000;
const LAST_RETRY_MS = 30_000;

export type RequestOf<Kind> = Request & { kind: Kind };
/** The answer to a request, or the reason why there is none. */
export type Reply<Kind extends keyof Answers> = { answer?: Answers[Kind]; failure?: Unanswered };

export function asReply<Kind extends keyof Answers>(message: object): Reply<Kind> {
  const { pending, missing, problem, failed }: Unanswered = message;
  return pending || missing || problem || failed ? { failure: message } : { answer: message as Answers[Kind] };
}

export class Connection {
  readonly online = signal(true);
  private count = 0;
  private inFlight: { message: Message; resolve: (answer: object) => void } | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private send: (message: Message) => void) {}

  /**
   * The request is made when its turn comes, so that it holds all that happened meanwhile.
   * `asker` is the name under which the server keeps a heavy job for it.
   */
  exchange<Kind extends keyof Answers>(request: () => RequestOf<Kind>, asker: string): Promise<Reply<Kind>> {
    const answer = this.queue.then(() =>
      new Promise<object>((resolve) => {
        this.inFlight = { message: { id: ++this.count, asker, request: request() }, resolve };
        this.repeat();
      })
    );
    this.queue = answer.catch(() => {});
    return answer.then(asReply<Kind>);
  }

  /** Only the first answer to the request in flight is decoded. */
  receive(id: number, answer: () => object) {
    const { inFlight } = this;
    if (inFlight?.message.id !== id) return;
    clearTimeout(this.timer);
    this.inFlight = null;
    inFlight.resolve(answer());
  }

  connect(online: boolean) {
    this.online.value = online;
    if (online) this.repeat();
  }

  private repeat(patience = FIRST_RETRY_MS) {
    clearTimeout(this.timer);
    if (!this.inFlight) return;
    if (this.online.peek()) this.send(this.inFlight.message);
    this.timer = setTimeout(() => this.repeat(Math.min(2 * patience, LAST_RETRY_MS)), patience);
  }
}
