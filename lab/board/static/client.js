/**
 * Keeps the picture in step with the work: it sends the state and its waiting actions, and takes what comes back.
 * `lab/engine/` is the other end. Nothing here touches the page, so it is tested without a browser.
 */

/** @import {Files} from "./storage.js" */
/** @import {Action, Address, Answer, Host, Listener, Request} from "./types.js" */
/** @import {Work} from "./work.js" */
import { Connection } from "./connection.js";
import { progress } from "./storage.js";
import { Task, Tasks } from "./tasks.js";

const STILL_MS = 150;
const SAVE_MS = 1000;
/** After one of these the points are other points altogether, so the run is watched from its start. */
const REPLACING = ["dataset", "open", "copy", "reset"];

/** @param {Address} address */
export function keyOf({ page, part, set, size, s, scene }) {
  return [page, part, set, size, s, scene].join("/");
}

export class Client {
  /** @type {Address} Where the person wants to be. */
  wanted = { page: "" };
  /** @type {{address: Address, activity: string} | null} What is on the board. Actions go to this activity. */
  shown = null;
  /** @type {Task | null} While an answer is awaited, or after it was cancelled. */
  task = null;
  /** Why something was refused: a sentence, or the name of a label. It stays until the next thing is done. */
  notice = "";
  pageKey = "";
  /** @type {{brief: boolean, at?: number, patient?: boolean} | null} What to ask for next, if anything. */
  due = null;
  asking = false;
  /** What has happened since the last picture. */
  news = { entered: false, replaced: false, displaced: false };
  /** Whether reaching `wanted` makes a new entry in the browser's history. */
  pushing = false;
  /** @type {{step?: number, hideFuture?: boolean}} From the first address. It applies once. */
  once = {};
  /** @type {Record<string, ReturnType<typeof setTimeout> | undefined>} */
  timers = {};

  /**
   * @param {Host} host
   * @param {Work} work
   * @param {Files} files
   * @param {Listener} listener
   */
  constructor(host, work, files, listener) {
    this.host = host;
    this.work = work;
    this.files = files;
    this.listener = listener;
    this.connection = new Connection((message) => host.send(message));
    this.tasks = new Tasks(this.connection, files);
  }

  get history() {
    return this.work.history(this.shown?.activity ?? "");
  }

  /** Whether the picture is of the present state. */
  get settled() {
    return !this.task && !this.due;
  }

  /**
   * @param {Action} action
   * @param {object} [gesture] The same for all the actions of one drag.
   */
  do(action, gesture, history = this.history) {
    history.do(action, gesture);
    this.changed();
  }

  undo() {
    if (this.history.undo()) this.changed();
  }

  redo() {
    if (this.history.redo()) this.changed();
  }

  /** @param {Address} address */
  go(address, pushing = true) {
    this.head(address, pushing);
    this.changed();
  }

  /**
   * Set out for an address, and ask nothing yet.
   * @param {Address} address
   * @param {boolean} pushing
   */
  head(address, pushing) {
    this.wanted = this.work.places[keyOf(address)]?.address ?? address;
    Object.assign(this, { pushing, notice: "" });
  }

  /** @param {string} language */
  speak(language) {
    this.work.preferences.language = language;
    this.changed();
  }

  changed() {
    this.notice = "";
    this.refresh({ brief: true });
    this.listener.changed();
    this.saveSoon();
  }

  saveSoon() {
    this.timers.save ??= setTimeout(() => this.save(), SAVE_MS);
  }

  save() {
    clearTimeout(this.timers.save);
    this.timers.save = undefined;
    this.listener.remember();
    this.work.save();
    this.listener.changed();
  }

  async forget() {
    this.work.forget();
    progress.forget();
    await this.files.forget();
    this.news.entered = true;
    this.go({ page: this.wanted.page, part: this.wanted.part }, false);
  }

  /** Stop waiting. The work stays as it is, and any change asks again. */
  cancel() {
    this.due = null;
    if (this.shown) this.wanted = this.shown.address;
    this.task ??= new Task();
    this.task.cancel();
    this.listener.changed();
  }

  /** @param {NonNullable<Client["due"]>} due */
  async refresh(due) {
    clearTimeout(this.timers.still);
    this.due = due;
    if (!this.task || this.task.cancelled) this.task = new Task(() => this.listener.changed());
    if (this.asking) return;
    this.asking = true;
    try {
      while (this.due) await this.ask(this.task);
    } finally {
      this.asking = false;
      if (!this.task?.cancelled) this.task = null;
      this.listener.changed();
    }
  }

  /** @param {Task} task */
  async ask(task) {
    /** @type {any} */
    let request;
    // A heavy job is asked for in the same words until it is done, unless something has changed meanwhile.
    const answer = await this.tasks.ask(() => {
      if (this.due || !request) request = this.request(this.due ?? { brief: true });
      this.due = null;
      return request;
    }, task);
    if (!answer) return;
    if (!answer.heavy && !answer.show?.unfinished) task.since = performance.now();
    this.take(request, answer);
  }

  /**
   * @param {NonNullable<Client["due"]>} due
   * @returns {Request}
   */
  request(due) {
    this.listener.remember();
    const { work, wanted } = this;
    // Only the engine knows which activity an address names. The first time, it is asked for an untouched one.
    const activity = work.places[keyOf(wanted)]?.activity;
    return {
      kind: "view",
      address: wanted,
      language: work.preferences.language,
      known: this.pageKey,
      ...(activity ? work.history(activity).snapshot() : { state: null, actions: [] }),
      progress: activity ? progress.read(activity) : {},
      at: activity ? work.view(activity).steps[wanted.part ?? ""]?.step : undefined,
      ...due,
    };
  }

  /**
   * The answer that comes with the page, unasked. If it is not for where we are or what we have, we ask again.
   * @param {Address} address
   * @param {string} language
   * @param {Answer} answer
   */
  arrive(address, language, answer) {
    const { preferences } = this.work;
    preferences.language ??= language;
    const suits = keyOf(address) === keyOf(this.wanted) && (address.lang ?? language) === preferences.language;
    // A request that was in flight while the whole page ran is lost.
    this.connection.connect(true);
    this.listener.changed();
    if (suits && answer.state && this.settled)
      this.take({ address, language: preferences.language, state: null, actions: [] }, answer);
    else this.refresh(this.due ?? { brief: false });
    // The page around the board learns the language from a request.
    if (preferences.language !== language && this.settled) this.refresh({ brief: false });
  }

  /**
   * @param {any} request
   * @param {Answer} answer
   */
  take(request, answer) {
    if (!answer.state) return this.recover(request, answer);
    const { work } = this;
    const [history, current] = [work.history(answer.activity), keyOf(request.address) === keyOf(this.wanted)];
    history.undoable = answer.undoable;
    if (answer.opened && !current) return;
    const asked = answer.opened ? this.open(request, answer) : request;
    const leadsHere = history.settle(asked, answer.state);
    progress.add(answer.activity, answer.progress);
    this.saveSoon();
    if (!current) return;

    this.notice = answer.notice || this.notice;
    // An address that was asked for on the board, such as a set's number, has been refused.
    if (answer.notice && this.pushing && this.shown && !asked.actions.length) {
      Object.assign(this, { wanted: this.shown.address, pushing: false });
      return void this.refresh({ brief: true });
    }
    for (const { kind } of asked.actions) {
      this.news.replaced ||= REPLACING.includes(kind);
      this.news.displaced ||= kind === "copy";
    }
    if (answer.opened || request.language === work.preferences.language) work.preferences.language = answer.language;
    this.wanted = answer.address;
    const { page, part } = answer.address;
    const place = { address: answer.address, activity: answer.activity };
    // An address that leaves out the set leads to the last one. One that leaves out the part leads to the first.
    for (const name of [answer.address, { page, part }, ...(answer.isFirstPart ? [{ page }] : [])])
      work.places[keyOf(name)] = place;
    const scores = Object.keys(progress.read(answer.activity)).length;
    if (!leadsHere || scores > Object.keys(answer.progress).length) return void this.refresh({ brief: true });
    this.show(place, answer);
    this.followUp(request, answer);
  }

  /**
   * A link or a scene file becomes one more action, so that Undo brings back what was there.
   * @param {any} request
   * @param {Answer} answer
   */
  open(request, { opened, activity, address }) {
    const history = this.work.history(activity);
    const { action, step, layers, hideFuture = false } = /** @type {NonNullable<Answer["opened"]>} */ (opened);
    this.listener.remember();
    this.work.views[activity] = { steps: { [address.part ?? ""]: { step } }, layers, hideFuture };
    this.work.preferences.link = request.address.s ?? this.work.preferences.link;
    Object.assign(this.news, { entered: true, displaced: history.touched && history.undoable });
    if (!action) return request;
    if (!history.touched) history.present = { state: null, actions: [] };
    history.do(action);
    return { state: null, actions: [action] };
  }

  /**
   * @param {{address: Address, activity: string}} place
   * @param {Answer} answer
   */
  show(place, answer) {
    const { shown, news, once } = this;
    const moved = !shown || keyOf(shown.address) !== keyOf(place.address);
    if (!news.entered) this.listener.remember();
    const view = this.work.view(place.activity);
    if (once.step !== undefined) view.steps[place.address.part ?? ""] = { step: once.step };
    view.hideFuture ||= Boolean(once.hideFuture);
    news.entered ||= moved;
    Object.assign(this, { shown: place, once: {}, pageKey: answer.pageKey });
    this.host.showAddress(place.address, answer.language, this.pushing && moved);
    this.pushing = false;
    this.listener.present(answer, news);
    if (!answer.heavy) this.news = { entered: false, replaced: false, displaced: false };
  }

  /**
   * @param {any} request
   * @param {Answer} answer
   */
  followUp(request, { heavy, show }) {
    if (this.due || this.task?.cancelled) return;
    if (this.history.present.actions.length) this.refresh({ brief: true });
    else if (heavy || show.unfinished) this.refresh({ brief: request.brief, at: request.at, patient: true });
    // An edit is answered with one page of steps. The rest follows when the hand is still.
    else if (request.brief && (show.window[0] > 0 || show.window[1] < show.steps))
      this.timers.still = setTimeout(() => this.refresh({ brief: false }), STILL_MS);
  }

  /**
   * @param {any} request
   * @param {Answer} answer One that has no state.
   */
  recover(request, answer) {
    const history = this.work.history(this.work.places[keyOf(request.address)]?.activity ?? "");
    const before = JSON.stringify(history.snapshot());
    if (answer.missing) history.dropFile(answer.missing);
    // An action that the engine fails on would be sent again with every later one.
    else
      history.present = {
        state: history.present.state,
        actions: history.present.actions.filter((action) => !request.actions.includes(action)),
      };
    if (JSON.stringify(history.snapshot()) !== before) this.refresh({ brief: true });
    else this.cancel();
    this.notice = answer.problem ?? (answer.missing ? "lostFile" : "failed");
  }
}
