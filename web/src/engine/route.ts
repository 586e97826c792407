/** Where the person is, and where they want to be. Only the engine knows which activity an address names. */

import type { Address, ViewAnswer } from "../messages.ts";
import type { Work } from "../storage/work.ts";

/** Stored work has these keys, so the fields of the released ones keep their places. Any others follow by name. */
export function keyOf(address: Address) {
  const { page, part, set, size, topics, own, student, card, s, scene, step, hide, embed, lang: _, ...rest } = address;
  const others = Object.entries(rest).filter(([, value]) => value).map((entry) => entry.join("=")).sort();
  return [page, part, set, size, topics, own, student, card, s, scene, step, hide, embed, ...others].join("/");
}

export class Route {
  wanted: Address = { page: "" };
  /** What is on the board. Actions go to this activity. */
  shown: { address: Address; activity: string } | null = null;
  /** Whether reaching `wanted` makes a new entry in the browser's history. */
  pushing = false;
  /** From the first address. It applies once. */
  once: { step?: number; hideFuture?: boolean } = {};

  /** The work keeps the places that were visited. */
  constructor(private work: () => Work) {}

  wants(address: Address): boolean {
    return keyOf(address) === keyOf(this.wanted);
  }

  /** Nothing, if the address has not been visited. */
  activityAt(address: Address): string | undefined {
    return this.work().places[keyOf(address)]?.activity;
  }

  headFor(address: Address, pushing: boolean) {
    this.wanted = this.work().places[keyOf(address)]?.address ?? address;
    this.pushing = pushing;
  }

  turnBack() {
    this.wanted = this.shown?.address ?? this.wanted;
    this.pushing = false;
  }

  /** Note where the wanted address has led. */
  learn({ address, activity, isFirstPart }: ViewAnswer) {
    const { page, part } = address;
    this.wanted = address;
    // An address that leaves out the set or the card leads to the last one seen. One with no part leads to the first.
    const lastSeen = [{ ...address, card: undefined }, { page, part }, ...(isFirstPart ? [{ page }] : [])];
    const names = [address, ...lastSeen];
    // No URL says who the student is, so a student's link leads to the work of the last who gave a name.
    if (address.student) names.push(...names.map((name) => ({ ...name, who: undefined })));
    for (const name of names) this.work().places[keyOf(name)] = { address, activity };
  }

  /** The answer is about to be shown. */
  reach({ address, activity }: ViewAnswer): { moved: boolean; pushed: boolean } {
    const moved = !this.shown || keyOf(this.shown.address) !== keyOf(address);
    const [view, pushed] = [this.work().view(activity), this.pushing];
    if (this.once.step !== undefined) view.steps[address.part ?? ""] = { step: this.once.step };
    view.hideFuture ||= Boolean(this.once.hideFuture);
    this.shown = { address, activity };
    this.once = {};
    this.pushing = false;
    return { moved, pushed };
  }
}
