import type { Store } from "./store.ts";

/** Scores and the cards seen. All tabs share them, and a score is written once, so no tab can overwrite another's. */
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

  /** Note the time. It is the one kind of entry that is written again, since the later time is the one to keep. */
  stamp(activity: string, entry: string) {
    this.store.write(this.startOf(activity) + entry, Date.now());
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
