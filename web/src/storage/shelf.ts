import { Database } from "./database.ts";
import { Files, filesNamedIn } from "./files.ts";
import { randomName } from "./names.ts";
import { Progress } from "./progress.ts";
import { listed, type Summary, toResume, worthKeeping } from "./recent.ts";
import { localStore, PREFIX, sessionStore, type Store } from "./store.ts";
import type { Outline, Packed } from "./work.ts";

/** In `localStore`: the work of tabs that were hidden or closed before the database had it. */
const UNCONFIRMED = "unconfirmed ";

type Entry = { summary: Summary; text: string };

/** An embedded board gives its address as the scope, which keeps its work apart. The app itself gives "". */
export function openShelf(scope: string): Promise<Shelf> {
  const files = new Files(new Database(PREFIX, "contents"));
  return new Shelf(new Database(`${PREFIX} work`, "works"), files, localStore, sessionStore, scope).open();
}

/** Where work is kept. Each tab saves under its own name, in a database that outlives it. */
export class Shelf {
  name = randomName();
  /** What the tab starts from: its own work, or else other tabs' latest. */
  found: Packed[] = [];
  /** Whether that is the tab's own, as after a reload. */
  isOwn = false;
  /** Called when the database has answered a write. */
  onWritten = () => {};
  /** The work as it was last saved or found. Saving the same again must not make it the latest. */
  private text = "";
  /** The last that was saved, until the database has it. */
  private unconfirmed?: Entry;
  /** When it last saved. Work is set aside and other work begun within a millisecond, and the later must win. */
  private saved = 0;
  private refused = false;
  private workKey: string;
  private nameKey: string;

  constructor(
    private database: Database<string, Summary>,
    readonly files: Files,
    readonly localStore: Store,
    private sessionStore: Store,
    readonly scope: string,
  ) {
    this.workKey = `work ${scope}`.trim();
    this.nameKey = `name ${scope}`.trim();
  }

  /** A word for each kind of thing that the browser has refused to keep, so that a new failure can be told. */
  get failures(): string[] {
    const unsaved = [...this.localStore.unsaved.keys()].filter((name) => !name.startsWith(UNCONFIRMED));
    const files = [...this.files.unsaved].filter((file) => this.text.includes(file));
    return [...new Set(unsaved.map((name) => name.split(" ")[0])), ...files, ...(this.refused ? ["work"] : [])];
  }

  async open() {
    const formerName = this.sessionStore.read<string>(this.nameKey);
    this.name = formerName ?? this.name;
    this.onPageShow();
    const own = this.sessionStore.read<Packed>(this.workKey) ?? (formerName ? await this.read(formerName) : undefined);
    const works = own ? [own] : await Promise.all(toResume(await this.summaries()).map(({ name }) => this.read(name)));
    this.found = works.filter((work) => work !== undefined);
    this.isOwn = Boolean(own);
    if (formerName && own) this.text = JSON.stringify(own);
    return this;
  }

  async read(name: string): Promise<Packed | undefined> {
    const text = this.localStore.read<Entry>(UNCONFIRMED + name)?.text ?? await this.database.read(name);
    return text ? JSON.parse(text) : undefined;
  }

  /** This scope's, with the newest first. */
  async summaries(): Promise<Summary[]> {
    // In this order, work that another tab is moving into the database is seen in one place or the other.
    const unconfirmed = this.localStore.readAll<Entry>(UNCONFIRMED).map(({ summary }) => summary);
    const stored = (await this.database.notes() ?? []).flatMap(({ note }) => note ?? []);
    const oldestFirst = [...stored, ...unconfirmed].sort((a, b) => a.saved - b.saved);
    const byName = new Map(oldestFirst.map((summary) => [summary.name, summary]));
    return [...byName.values()].filter(({ scope }) => scope === this.scope).sort((a, b) => b.saved - a.saved);
  }

  async recent() {
    return listed(await this.summaries());
  }

  async write(packed: Packed, outline: Outline) {
    this.localStore.retry();
    const text = JSON.stringify(packed);
    if (text !== this.text) {
      this.text = text;
      // An older copy must not stand in for this one at a reload.
      if (!this.sessionStore.writeJson(this.workKey, text)) this.sessionStore.remove(this.workKey);
      this.saved = Math.max(Date.now(), this.saved + 1);
      const { name, scope, saved } = this;
      this.unconfirmed = { summary: { ...outline, name, scope, saved, files: filesNamedIn(text) }, text };
    }
    const entry = this.unconfirmed;
    const [kept] = await Promise.all([entry && this.store(entry), this.files.retry()]);
    if (entry && entry === this.unconfirmed) {
      this.refused = !kept;
      if (kept) this.unconfirmed = undefined;
    }
    this.onWritten();
  }

  private async store({ summary, text }: Entry) {
    const kept = await this.database.write(summary.name, text, summary);
    const copy = this.localStore.read<Entry>(UNCONFIRMED + summary.name);
    if (kept && copy && copy.summary.saved <= summary.saved) this.localStore.remove(UNCONFIRMED + summary.name);
    return kept;
  }

  /** From now on, leave what is saved as it is, and save under another name. */
  rename() {
    this.onHidden();
    this.name = randomName();
    this.text = "";
  }

  /** A hidden tab may be closed before the database has answered. `localStorage` writes at once. */
  onHidden() {
    if (this.unconfirmed) this.localStore.write(UNCONFIRMED + this.unconfirmed.summary.name, this.unconfirmed);
  }

  /** The name is in the tab's storage only between leaving the page and returning, so a duplicated tab gets its own. */
  onPageHide() {
    this.sessionStore.write(this.nameKey, this.name);
  }

  onPageShow() {
    this.sessionStore.remove(this.nameKey);
  }

  /** Drop the work that has left the list, with the files and the progress that only it had. */
  async tidy() {
    for (const entry of this.localStore.readAll<Entry>(UNCONFIRMED)) await this.store(entry);
    const summaries = await this.summaries();
    const kept = worthKeeping(summaries);
    const dropped = summaries.filter((summary) => !kept.includes(summary));
    for (const { name } of dropped) {
      this.localStore.remove(UNCONFIRMED + name);
      await this.database.remove(name);
    }
    const left = (await this.database.notes())?.flatMap(({ note }) => note ?? []);
    if (!left) return;
    for (const { profile } of dropped) {
      if (!left.some((other) => other.profile === profile)) new Progress(this.localStore, profile).forgetAll();
    }
    await this.files.keepOnly([...left.flatMap(({ files }) => files), ...filesNamedIn(JSON.stringify(this.found))]);
  }

  /** Forget this tab's own work. */
  forget() {
    this.database.remove(this.name);
    this.unconfirmed = undefined;
    this.refused = false;
    this.rename();
    for (const memory of [this.localStore.unsaved, this.files.known, this.files.unsaved, this.sessionStore]) {
      memory.clear();
    }
  }

  forgetAll() {
    for (const place of [this.localStore, this.database, this.files.database]) place.clear();
  }
}
