import type { Store } from "./store.ts";

/** Scores and the cards seen. All tabs share them, and each is written once, so no tab can overwrite another's. */
export class Progress {
  private prefix: string;

  /** A browser's first profile is "". */
  constructor(private store: Store, profile: string) {
    this.prefix = profile && `profile ${profile} `;
  }

  read(activity: string): Record<string, number> {
    const start = this.startOf(activity);
    const entries = this.store.names(start).map((name) => [name.slice(start.length), this.store.read<number>(name)]);
    return Object.fromEntries(entries);
  }

  add(activity: string, entries: Record<string, number>) {
    for (const [entry, value] of Object.entries(entries)) {
      const name = this.startOf(activity) + entry;
      if (this.store.read(name) === undefined) this.store.write(name, value);
    }
  }

  forget(activity: string) {
    this.store.clear(this.startOf(activity));
  }

  /** The first profile's progress stays, since its empty prefix would match everything in the store. */
  forgetAll() {
    if (this.prefix) this.store.clear(this.prefix);
  }

  /** The cards of a practice set differ only after the "#", and share their progress. */
  private startOf(activity: string) {
    return `${this.prefix}${activity.split("#")[0]} `;
  }
}
