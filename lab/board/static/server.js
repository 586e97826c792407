/** Requests to Python: one in flight, and all that happened meanwhile in the next. `component.py` is the other end. */

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 16_000;

export class Server {
  /** Above any revision that an earlier board in this tab has used. */
  revision = Date.now();
  /** @type {Record<string, any> | null} */
  inFlight = null;
  /** @type {Record<string, any> | null} */
  waiting = null;
  /** @type {object[]} Gestures that must each arrive, where a drag needs only its last place. */
  queue = [];
  timer = 0;
  online = true;
  /** @type {(request: object) => void} */
  post = () => {};
  /** @type {(reply: object | null) => void} */
  deliver = () => {};

  /** @param {() => object} context What every request says, as of the moment that it leaves. */
  constructor(context) {
    this.context = context;
  }

  get idle() {
    return !this.inFlight && !this.waiting;
  }

  /** @param {Record<string, unknown>} request */
  ask(request) {
    this.waiting = { ...this.waiting, ...request };
    if (!this.inFlight) this.send(FIRST_RETRY_MS);
  }

  /** @param {object} gesture */
  enqueue(gesture) {
    if (this.inFlight) this.queue.push(gesture);
    else this.ask({ gesture });
  }

  /**
   * Ask for an export, and wait for it.
   * @param {Record<string, unknown>} request
   * @returns {Promise<any>}
   */
  fetch(request) {
    return new Promise((resolve) => {
      this.deliver = resolve;
      this.ask(request);
    });
  }

  /**
   * Ask now: the server that had the request in flight is gone.
   * @param {Record<string, unknown>} request
   */
  insist(request) {
    this.waiting = { ...this.waiting, ...request };
    this.send(FIRST_RETRY_MS);
  }

  /**
   * @param {number} revision
   * @param {object | null} reply
   */
  answered(revision, reply) {
    if (revision !== this.revision) return;
    clearTimeout(this.timer);
    if (this.inFlight?.export) this.deliver(reply);
    this.inFlight = null;
    if (this.queue.length) this.waiting = { ...this.waiting, gesture: this.queue.shift() };
    if (this.waiting) this.send(FIRST_RETRY_MS);
  }

  /** Python has replaced the points, so edits of the old ones are void. */
  dropEdits() {
    delete this.inFlight?.points;
    delete this.waiting?.points;
  }

  /**
   * A request or its answer can be lost, so one that goes unanswered is sent again.
   * @param {number} patience
   */
  send(patience) {
    // A plain repeat keeps its revision, so that Python does not act on it twice.
    if (this.waiting) this.revision += 1;
    this.inFlight = { ...this.inFlight, ...this.waiting };
    this.waiting = null;
    if (this.online) this.post({ ...this.context(), ...this.inFlight, revision: this.revision, sent: Date.now() });
    this.retryAfter(patience);
  }

  /** @param {boolean} online */
  connect(online) {
    this.online = online;
    if (this.inFlight) this.retryAfter(FIRST_RETRY_MS);
  }

  /** @param {number} patience */
  retryAfter(patience) {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.send(Math.min(2 * patience, LAST_RETRY_MS)), patience);
  }
}
