import { Database } from "./database.ts";
import { Files, filesNamedIn } from "./files.ts";
import { randomName } from "./names.ts";
import { Progress } from "./progress.ts";
import { listed, type Summary, toGoOnFrom, worthKeeping } from "./recent.ts";
import { lasting, ofTab, PREFIX, type Store } from "./store.ts";
import type { Outline, Packed } from "./work.ts";

/** In `lasting`: the work of tabs that were hidden or closed before the database had it. */
const UNCONFIRMED = "unconfirmed ";

type Entry = { summary: Summary; text: string };

/** An embedded board gives its address as the scope, which keeps its work apart. The app itself gives "". */
export function openShelf(scope: string): Promise<Shelf> {
  const files = new Files(new Database(PREFIX, "contents"));
  return new Shelf(new Database(`${PREFIX} work`, "works"), files, lasting, ofTab, scope).open();
}

/** Where work is kept. Each tab saves under its own name, in a database that outlives it. */
export class Shelf {
  name = randomName();
  /** What the tab starts from: its own work, or else other tabs' latest. */
  found: Packed[] = [];
  /** Whether that is the tab's own, as after a reload. */
  isOwn = false;
  /** Called when the database has answered a write. */
  answered = () => {};
  /** The work as it was last saved or found. Saving the same again must not make it the latest. */
  private text = "";
  /** The last that was saved, until the database has it. */
  private unconfirmed?: Entry;
  private refused = false;
  private workKey: string;
  private nameKey: string;

  constructor(
    private database: Database<string, Summary>,
    readonly files: Files,
    readonly lasting: Store,
    private ofTab: Store,
    readonly scope: string,
  ) {
    this.workKey = `work ${scope}`.trim();
    this.nameKey = `name ${scope}`.trim();
  }

  /** A word for each kind of thing that the browser has refused to keep, so that a new failure can be told. */
  get trouble(): string[] {
    const unkept = [...this.lasting.unkept.keys()].filter((name) => !name.startsWith(UNCONFIRMED));
    const files = [...this.files.unkept].filter((file) => this.text.includes(file));
    return [...new Set(unkept.map((name) => name.split(" ")[0])), ...files, ...(this.refused ? ["work"] : [])];
  }

  async open() {
    const formerName = this.ofTab.read<string>(this.nameKey);
    this.name = formerName ?? this.name;
    this.return();
    const own = this.ofTab.read<Packed>(this.workKey) ?? (formerName ? await this.read(formerName) : undefined);
    const works = own
      ? [own]
      : await Promise.all(toGoOnFrom(await this.summaries()).map(({ name }) => this.read(name)));
    this.found = works.filter((work) => work !== undefined);
    this.isOwn = Boolean(own);
    if (formerName && own) this.text = JSON.stringify(own);
    return this;
  }

  async read(name: string): Promise<Packed | undefined> {
    const text = this.lasting.read<Entry>(UNCONFIRMED + name)?.text ?? await this.database.read(name);
    return text ? JSON.parse(text) : undefined;
  }

  /** This scope's, with the newest first. */
  async summaries(): Promise<Summary[]> {
    const stored = (await this.database.notes() ?? []).flatMap(({ note }) => note ?? []);
    const unconfirmed = this.lasting.readAll<Entry>(UNCONFIRMED).map(({ summary }) => summary);
    const byName = new Map([...stored, ...unconfirmed].map((summary) => [summary.name, summary]));
    return [...byName.values()].filter(({ scope }) => scope === this.scope).sort((a, b) => b.saved - a.saved);
  }

  async recent() {
    return listed(await this.summaries());
  }

  async write(packed: Packed, outline: Outline) {
    this.lasting.retry();
    const text = JSON.stringify(packed);
    if (text !== this.text) {
      this.text = text;
      // An older copy must not stand in for this one at a reload.
      if (!this.ofTab.writeJson(this.workKey, text)) this.ofTab.remove(this.workKey);
      const { name, scope } = this;
      this.unconfirmed = { summary: { ...outline, name, scope, saved: Date.now(), files: filesNamedIn(text) }, text };
    }
    const entry = this.unconfirmed;
    const [kept] = await Promise.all([entry && this.store(entry), this.files.retry()]);
    if (entry && entry === this.unconfirmed) {
      this.refused = !kept;
      if (kept) this.unconfirmed = undefined;
    }
    this.answered();
  }

  private async store({ summary, text }: Entry) {
    const kept = await this.database.write(summary.name, text, summary);
    const copy = this.lasting.read<Entry>(UNCONFIRMED + summary.name);
    if (kept && copy && copy.summary.saved <= summary.saved) this.lasting.remove(UNCONFIRMED + summary.name);
    return kept;
  }

  /** From now on, leave what is saved as it is, and save under another name. */
  rename() {
    this.hide();
    this.name = randomName();
    this.text = "";
  }

  /** A hidden tab may be closed before the database has answered. `localStorage` writes at once. */
  hide() {
    if (this.unconfirmed) this.lasting.write(UNCONFIRMED + this.unconfirmed.summary.name, this.unconfirmed);
  }

  /** The name is in the tab's storage only between leaving the page and returning, so a duplicated tab gets its own. */
  leave() {
    this.ofTab.write(this.nameKey, this.name);
  }

  return() {
    this.ofTab.remove(this.nameKey);
  }

  /** Drop the work that has left the list, with the files and the progress that only it had. */
  async tidy() {
    for (const entry of this.lasting.readAll<Entry>(UNCONFIRMED)) await this.store(entry);
    const summaries = await this.summaries();
    const kept = worthKeeping(summaries);
    const dropped = summaries.filter((summary) => !kept.includes(summary));
    for (const { name } of dropped) {
      this.lasting.remove(UNCONFIRMED + name);
      await this.database.remove(name);
    }
    const left = (await this.database.notes())?.flatMap(({ note }) => note ?? []);
    if (!left) return;
    for (const { profile } of dropped) {
      if (!left.some((other) => other.profile === profile)) new Progress(this.lasting, profile).forgetAll();
    }
    await this.files.keepOnly([...left.flatMap(({ files }) => files), ...filesNamedIn(JSON.stringify(this.found))]);
  }

  /** Forget this tab's own work. */
  forget() {
    this.database.remove(this.name);
    this.unconfirmed = undefined;
    this.refused = false;
    this.rename();
    for (const memory of [this.lasting.unkept, this.files.known, this.files.unkept, this.ofTab]) memory.clear();
  }

  forgetAll() {
    for (const place of [this.lasting, this.database, this.files.database]) place.clear();
  }
}
