/** Takes the engine's client to wherever the address moves, in as few runs of Streamlit's script as will do. */

import { asReply, type Connection, type Reply } from "../../engine/connection.ts";
import type { Address } from "../../messages.ts";

/** What comes before each answer. With no `id`, the whole page has run, and has answered for its own address. */
export type Envelope = { run: string } & ({ id: number } | { address: Address; language: string; pages: string[] });

/** As much of the engine's client as this needs. */
export interface Follower {
  route: { wanted: Address; pushing: boolean; headFor(address: Address, pushing: boolean): void };
  connection: Pick<Connection, "online" | "connect" | "receive">;
  engines: { isReady: { value: boolean } };
  warn(notice: string): void;
  go(address: Address, pushing: boolean): void;
  arrive(address: Address, language: string, reply: Reply<"view">): void;
}

export class Following {
  /** Whether the client has asked for nothing, because the answer that comes with a page is on its way. */
  private awaitsPage = true;
  private lastRun = "";

  constructor(private readonly client: Follower) {}

  move(address: Address, isAnotherPage: boolean) {
    const { client } = this;
    const isSoonestWithPage = isAnotherPage && client.connection.online.value && !client.engines.isReady.value;
    if (!isSoonestWithPage) return client.go(address, false);
    this.awaitsPage = true;
    client.route.headFor(address, false);
    client.warn("");
  }

  receive(envelope: Envelope, answer: () => object) {
    const { client, awaitsPage } = this;
    if (envelope.run === this.lastRun) return;
    this.lastRun = envelope.run;
    this.awaitsPage = false;
    if ("id" in envelope) {
      client.connection.receive(envelope.id, answer);
      // Streamlit passes on only the latest of two answers that come together, so the page's may never be seen.
      if (awaitsPage) client.go(client.route.wanted, client.route.pushing);
    } else if (awaitsPage || !client.connection.online.value) {
      client.arrive(envelope.address, envelope.language, asReply(answer()));
    } else {
      // The page has only caught up with the board. That loses a request in flight, which this sends again.
      client.connection.connect(true);
    }
  }
}
