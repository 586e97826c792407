/** Requests to the engine, one at a time and in order. One that goes unanswered is sent again, which is harmless. */

/** @import {Answer, Message, Request} from "../board/types.js" */

const FIRST_RETRY_MS = 3000;
const LAST_RETRY_MS = 30_000;

export class Connection {
  online = true;
  count = 0;
  /** @type {{message: Message, resolve: (answer: Answer) => void} | null} */
  inFlight = null;
  /** @type {Promise<unknown>} The last in the queue. */
  last = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer = undefined;

  /** @param {(message: Message) => void} send */
  constructor(send) {
    this.send = send;
  }

  /**
   * @param {() => Request} request It is made when its turn comes, so that it holds all that happened meanwhile.
   * @param {string} asker The name under which the server keeps a heavy job for it.
   * @returns {Promise<Answer>}
   */
  exchange(request, asker) {
    /** @type {Promise<Answer>} */
    const answer = this.last.then(
      () =>
        new Promise((resolve) => {
          this.inFlight = { message: { id: ++this.count, asker, request: request() }, resolve };
          this.repeat();
        }),
    );
    this.last = answer.catch(() => {});
    return answer;
  }

  /**
   * @param {number} id
   * @param {() => Answer} answer Only the first answer to the request in flight is read.
   */
  receive(id, answer) {
    const { inFlight } = this;
    if (inFlight?.message.id !== id) return;
    clearTimeout(this.timer);
    this.inFlight = null;
    inFlight.resolve(answer());
  }

  repeat(patience = FIRST_RETRY_MS) {
    clearTimeout(this.timer);
    if (!this.inFlight) return;
    if (this.online) this.send(this.inFlight.message);
    this.timer = setTimeout(() => this.repeat(Math.min(2 * patience, LAST_RETRY_MS)), patience);
  }

  /** @param {boolean} online */
  connect(online) {
    this.online = online;
    if (online) this.repeat();
  }
}
