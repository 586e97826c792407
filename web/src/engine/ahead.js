/** The next card of a lesson, fetched while this one is being read. */

/** @import {Client} from "./client.js" */
/** @import {Address, Answer} from "../board/types.js" */
import { keyOf } from "./route.js";
import { Task } from "./tasks.js";

/** Long enough for this card to have been drawn. */
const PAUSE_MS = 250;

export class Ahead {
  /** @type {Answer | null} To an untouched card. */
  answer = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer = undefined;

  /** @param {Client} client */
  constructor(client) {
    this.client = client;
  }

  /** @param {Address | null | undefined} address */
  fetch(address) {
    const { client } = this;
    clearTimeout(this.timer);
    // Another page has to be run by Streamlit anyway.
    if (!address?.card || address.page !== client.route.shown?.address.page || this.has(address)) return;
    this.timer = setTimeout(async () => {
      if (!client.settled || !client.connection.online) return;
      const { language } = client.work.preferences;
      const request = { kind: "view", address, language, known: client.pageKey, state: null, actions: [] };
      const answer = await client.connection.exchange(() => request, new Task().name);
      this.answer = answer.state && !answer.heavy && !answer.page ? answer : null;
    }, PAUSE_MS);
  }

  /** @param {Address} address */
  has(address) {
    const { answer, client } = this;
    return answer !== null && answer.pageKey === client.pageKey && keyOf(answer.address) === keyOf(address);
  }

  /** @returns {Answer | null} The answer for where the person wants to be, unless they have work there. */
  take() {
    const [{ answer }, { route, work }] = [this, this.client];
    if (!answer || !this.has(route.wanted) || answer.language !== work.preferences.language) return null;
    this.answer = null;
    const { state, actions } = work.history(answer.activity).present;
    return !actions.length && (!state || JSON.stringify(state) === JSON.stringify(answer.state)) ? answer : null;
  }
}
