/** Requests to the server, one at a time and in order. One that goes unanswered is sent again, which is harmless. */

import { signal } from "@preact/signals";
import type { Answers, Message, Request, Unanswered } from "../messages.ts";

const FIRST_RETRY_MS = 3000;
const LAST_RETRY_MS = 30_000;

export type RequestOf<Kind> = Request & { kind: Kind };
/** The answer to a request, or the reason why there is none. */
export type Reply<Kind extends keyof Answers> = { answer?: Answers[Kind]; failure?: Unanswered };

/** Whoever gets this asks again. */
export const PENDING = { failure: { pending: { ahead: 0, share: null } } };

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
   * `asker` is the name under which the server keeps a heavy job for it. The reply is `PENDING` for one that
   * is withheld, and once `signal` is aborted.
   */
  exchange<Kind extends keyof Answers>(
    make: () => RequestOf<Kind>,
    asker: string,
    signal?: AbortSignal,
    isWithheld = (_request: Request) => false,
  ): Promise<Reply<Kind>> {
    const { promise: answer, resolve, reject } = Promise.withResolvers<object>();
    const id = ++this.count;
    const giveUp = () => {
      this.receive(id, () => PENDING.failure);
      resolve(PENDING.failure);
    };
    signal?.addEventListener("abort", giveUp);
    this.queue = this.queue.then((): Promise<object> | undefined => {
      const request = !signal?.aborted && make();
      if (!request || isWithheld(request)) return void giveUp();
      this.inFlight = { message: { id, asker, request }, resolve };
      this.repeat();
      return answer;
    }).catch(reject);
    return answer.then(asReply<Kind>).finally(() => signal?.removeEventListener("abort", giveUp));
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
