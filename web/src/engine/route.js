/** Where the person is, and where they want to be. Only the engine knows which activity an address names. */

/** @import {Address, Answer} from "../board/types.js" */
/** @import {Work} from "../storage/work.ts" */

/** @param {Address} address */
export function keyOf({ page, part, set, size, topics, own, student, card, s, scene, step, hide, embed }) {
  return [page, part, set, size, topics, own, student, card, s, scene, step, hide, embed].join("/");
}

export class Route {
  /** @type {Address} */
  wanted = { page: "" };
  /** @type {{address: Address, activity: string} | null} What is on the board. Actions go to this activity. */
  shown = null;
  /** Whether reaching `wanted` makes a new entry in the browser's history. */
  pushing = false;
  /** @type {{step?: number, hideFuture?: boolean}} From the first address. It applies once. */
  once = {};

  /** @param {Work} work It keeps the places that were visited. */
  constructor(work) {
    this.work = work;
  }

  /** @param {Address} address */
  wants(address) {
    return keyOf(address) === keyOf(this.wanted);
  }

  /**
   * @param {Address} address
   * @returns {string | undefined} Nothing, if the address has not been visited.
   */
  activityAt(address) {
    return this.work.places[keyOf(address)]?.activity;
  }

  /**
   * @param {Address} address
   * @param {boolean} pushing
   */
  headFor(address, pushing) {
    this.wanted = this.work.places[keyOf(address)]?.address ?? address;
    this.pushing = pushing;
  }

  turnBack() {
    this.wanted = this.shown?.address ?? this.wanted;
    this.pushing = false;
  }

  /**
   * Note where the wanted address has led.
   * @param {Answer} answer
   */
  learn({ address, activity, isFirstPart }) {
    const { page, part } = address;
    this.wanted = address;
    // An address that leaves out the set or the card leads to the last one seen.
    // One that leaves out the part leads to the first.
    for (const name of [address, { ...address, card: undefined }, { page, part }, ...(isFirstPart ? [{ page }] : [])])
      this.work.places[keyOf(name)] = { address, activity };
  }

  /**
   * @param {Answer} answer It is about to be shown.
   * @returns {{moved: boolean, pushed: boolean}}
   */
  reach({ address, activity }) {
    const moved = !this.shown || keyOf(this.shown.address) !== keyOf(address);
    const [view, pushed] = [this.work.view(activity), this.pushing];
    if (this.once.step !== undefined) view.steps[address.part ?? ""] = { step: this.once.step };
    view.hideFuture ||= Boolean(this.once.hideFuture);
    Object.assign(this, { shown: { address, activity }, once: {}, pushing: false });
    return { moved, pushed };
  }
}
