/** The next card of a lesson, fetched while this one is being read. */

import type { Address, ViewAnswer, ViewRequest } from "../messages.ts";
import type { Client } from "./client.ts";
import { keyOf } from "./route.ts";
import { Task } from "./tasks.ts";

/** Long enough for this card to have been drawn. */
const PAUSE_MS = 250;

export class Prefetch {
  /** To an untouched card. */
  private answer?: ViewAnswer;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private client: Client) {}

  fetch(address?: Address | null) {
    const { client } = this;
    clearTimeout(this.timer);
    // Another page has to be run by the host anyway.
    if (!address?.card || address.page !== client.route.shown?.address.page || this.has(address)) return;
    this.timer = setTimeout(async () => {
      if (!client.settled || !client.engines.online.peek()) return;
      const request: ViewRequest = { kind: "view", address, language: client.language, known: client.pageKey };
      const { answer } = await client.tasks.ask(() => request, new Task());
      this.answer = answer?.heavy || answer?.page ? undefined : answer;
    }, PAUSE_MS);
  }

  /** The answer for where the person wants to be, unless they have work there. */
  take(): ViewAnswer | null {
    const [{ answer }, { route, work, language }] = [this, this.client];
    if (!answer || !this.has(route.wanted) || answer.language !== language) return null;
    this.answer = undefined;
    const { state, actions } = work.history(answer.activity).present;
    return !actions.length && (!state || JSON.stringify(state) === JSON.stringify(answer.state)) ? answer : null;
  }

  private has(address: Address): boolean {
    const { answer, client } = this;
    return !!answer && answer.pageKey === client.pageKey && keyOf(answer.address) === keyOf(address);
  }
}
