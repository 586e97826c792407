/** Where work is kept. Each tab saves under its own name, in a database that outlives it. */

/** @import {Database} from "./database.js" */
/** @import {Files} from "./files.js" */
/** @import {Summary} from "./recent.js" */
/** @import {Store} from "./store.js" */
/** @import {Outline, Packed} from "./work.js" */
import { filesNamedIn } from "./files.js";
import { Progress } from "./progress.js";
import { listed, toGoOnFrom, worthKeeping } from "./recent.js";
import { randomName } from "../engine/tasks.js";

const CLOSING = "closing ";

/** @typedef {{summaries: Summary, works: string}} Entry A row in each of the database's tables. */

export class Shelf {
  name = randomName();
  /** @type {Packed[]} What the tab starts from: its own work, or else the latest. */
  found = [];
  /** Whether that is the tab's own, as after a reload. */
  isOwn = false;
  /** The work as it was last saved or found. Saving the same again must not make it the latest. */
  text = "";
  /** @type {Entry | null} Until the database has it. */
  unconfirmed = null;
  /** Whether the database refused the last that it was given. */
  refused = false;
  /** Called when the database has answered. */
  answered = () => {};

  /**
   * @param {{database: Database, files: Files, lasting: Store, ofTab: Store}} places
   * @param {string} scope An embedded board keeps its work apart, under its address.
   */
  constructor({ database, files, lasting, ofTab }, scope) {
    this.database = database;
    this.files = files;
    this.lasting = lasting;
    this.ofTab = ofTab;
    this.scope = scope;
    this.workKey = `work ${scope}`.trim();
    this.nameKey = `name ${scope}`.trim();
  }

  /** What the browser has refused to keep, in a form that changes when something more is refused. */
  get trouble() {
    const unkept = [...this.lasting.unkept.keys()].filter((name) => !name.startsWith(CLOSING));
    const files = [...this.files.unkept].filter((file) => this.text.includes(file));
    return [...new Set(unkept.map((name) => name.split(" ")[0])), ...files, ...(this.refused ? ["work"] : [])];
  }

  async open() {
    const formerName = this.ofTab.read(this.nameKey);
    this.name = formerName ?? this.name;
    this.return();
    const own = this.ofTab.read(this.workKey) ?? (formerName && (await this.read(formerName)));
    const latest = own ? [] : toGoOnFrom(await this.summaries());
    const copies = (await Promise.all(latest.map(({ name }) => this.read(name)))).flatMap((each) => each ?? []);
    Object.assign(this, { found: own ? [own] : copies, isOwn: Boolean(own) });
    if (formerName && own) this.text = JSON.stringify(own);
    return this;
  }

  /**
   * @param {string} name
   * @returns {Promise<Packed | undefined>}
   */
  async read(name) {
    const text = this.lasting.read(CLOSING + name)?.works ?? (await this.database.read("works", name));
    return text && JSON.parse(text);
  }

  /** @returns {Entry[]} What tabs wrote as they closed. */
  get closed() {
    return this.lasting.names(CLOSING).flatMap((key) => this.lasting.read(key) ?? []);
  }

  /** @returns {Promise<Summary[]>} This scope's, with the newest first. */
  async summaries() {
    const byName = new Map(await this.database.entries("summaries"));
    for (const { summaries } of this.closed) byName.set(summaries.name, summaries);
    return [...byName.values()].filter(({ scope }) => scope === this.scope).sort((a, b) => b.saved - a.saved);
  }

  async recent() {
    return listed(await this.summaries());
  }

  /**
   * @param {Packed} packed
   * @param {Outline} outline
   */
  async write(packed, outline) {
    this.lasting.retry();
    const text = JSON.stringify(packed);
    if (text !== this.text) {
      this.text = text;
      // An older copy must not stand in for this one at a reload.
      if (!this.ofTab.write(this.workKey, packed)) this.ofTab.remove(this.workKey);
      const { name, scope } = this;
      const summary = { ...outline, name, scope, saved: Date.now(), files: filesNamedIn(text) };
      this.unconfirmed = { summaries: summary, works: text };
    }
    const entry = this.unconfirmed;
    const [kept] = await Promise.all([entry && this.store(entry), this.files.retry()]);
    if (entry && entry === this.unconfirmed) Object.assign(this, { refused: !kept, unconfirmed: kept ? null : entry });
    this.answered();
  }

  /** @param {Entry} entry */
  async store(entry) {
    const { name, saved } = entry.summaries;
    const kept = await this.database.write(name, entry);
    if (kept && this.lasting.read(CLOSING + name)?.summaries.saved <= saved) this.lasting.remove(CLOSING + name);
    return kept;
  }

  /** From now on, leave what is saved as it is, and save under another name. */
  rename() {
    this.hide();
    Object.assign(this, { name: randomName(), text: "" });
  }

  /** The tab may be closed before the database has answered. `localStorage` writes at once. */
  hide() {
    if (this.unconfirmed) this.lasting.write(CLOSING + this.unconfirmed.summaries.name, this.unconfirmed);
  }

  /** The name waits in the tab's storage only while the page is away, so that a duplicated tab gets its own. */
  leave() {
    this.ofTab.write(this.nameKey, this.name);
  }

  return() {
    this.ofTab.remove(this.nameKey);
  }

  /** Drop the work that has left the list, with the files and the progress that only it had. */
  async tidy() {
    for (const entry of this.closed) await this.store(entry);
    const summaries = await this.summaries();
    const kept = worthKeeping(summaries);
    const dropped = summaries.filter((summary) => !kept.includes(summary));
    for (const { name } of dropped) {
      this.lasting.remove(CLOSING + name);
      await this.database.remove(name);
    }
    /** @type {Summary[] | undefined} */
    const left = (await this.database.entries("summaries"))?.map(([, summary]) => summary);
    if (!left) return;
    for (const { profile } of dropped)
      if (!left.some((other) => other.profile === profile)) new Progress(this.lasting, profile).forgetAll();
    await this.files.keepOnly([...left.flatMap(({ files }) => files), ...filesNamedIn(JSON.stringify(this.found))]);
  }

  /** This tab's own work. */
  forget() {
    this.database.remove(this.name);
    Object.assign(this, { name: randomName(), text: "", unconfirmed: null, refused: false });
    for (const memory of [this.lasting.unkept, this.files.known, this.files.unkept]) memory.clear();
    this.ofTab.clear();
  }

  forgetAll() {
    this.lasting.clear();
    for (const { database } of [this, this.files]) database.remove();
  }
}
