/**
 * Keeps the picture in step with the work: it sends the state and its waiting actions, and takes what comes back.
 * `lab/engine/` is the other end. Nothing here touches the page, so it is tested without a browser.
 */

/** @import {Action, Address, Answer, Host, Listener, Request} from "../board/types.js" */
/** @import {Work} from "../storage/work.ts" */
import { Ahead } from "./ahead.js";
import { Connection } from "./connection.js";
import { Progress } from "../storage/progress.ts";
import { Route } from "./route.js";
import { Task, Tasks } from "./tasks.js";

/** After this long with no change, the rest of a run is fetched, so that it plays even if the network fails. */
const RESTING_MS = 5000;
const SAVE_MS = 1000;
/** After one of these the points are other points altogether, so the run is watched from its start. */
const REPLACING = ["dataset", "open", "copy", "reset"];

export class Client {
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
  /** Whether the picture has only a page of its run's steps. */
  partial = false;
  /** @type {Record<string, ReturnType<typeof setTimeout> | undefined>} */
  timers = {};
  /** @type {(() => Answer | null) | null} The answer for the present, if it was fetched ahead. */
  recorded = null;

  /**
   * @param {Host} host
   * @param {Work} work
   * @param {Tasks["files"]} files
   * @param {Listener} listener
   */
  constructor(host, work, files, listener) {
    this.host = host;
    this.work = work;
    this.route = new Route(work);
    this.listener = listener;
    this.connection = new Connection((message) => host.send(message));
    /** @type {Ahead} */
    this.ahead = new Ahead(this);
    this.tasks = new Tasks(this.connection, files);
  }

  get history() {
    return this.work.history(this.route.shown?.activity ?? "");
  }

  get progress() {
    return new Progress(this.host.lasting, this.work.profile);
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
    this.route.headFor(address, pushing);
    this.changed();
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
    this.host.shelf?.write(this.work.pack(), this.work.outline);
    this.listener.changed();
  }

  /**
   * Go on with other work altogether.
   * @param {Work} work
   * @param {Address} address
   */
  use(work, address) {
    // These are about the person at the screen and the class that they are in, and not about the work.
    const { language, teaching, lecture, link, class: joined } = this.work.preferences;
    Object.assign(work.preferences, { language, teaching, lecture, link, class: joined });
    this.work = this.route.work = work;
    this.news.entered = true;
    this.go(address, address.page !== this.route.wanted.page);
    this.save();
  }

  /** Stop waiting. The work stays as it is, and any change asks again. */
  cancel() {
    this.due = null;
    this.route.turnBack();
    this.task ??= new Task();
    this.task.cancel();
    this.listener.changed();
  }

  /** @param {NonNullable<Client["due"]>} due */
  async refresh(due) {
    clearTimeout(this.timers.rest);
    this.partial = false;
    const recorded = this.recorded ? this.recorded() : this.ahead.take();
    this.due = recorded ? null : due;
    if (recorded) return this.take(this.request({ brief: false }), recorded);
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
    let { work } = this;
    // A heavy job is asked for in the same words until it is done, unless something has changed meanwhile.
    const answer = await this.tasks.ask(() => {
      if (this.due || !request) [request, work] = [this.request(this.due ?? { brief: true }), this.work];
      this.due = null;
      return request;
    }, task);
    if (!answer || work !== this.work) return;
    if (!answer.heavy && !answer.show?.unfinished) task.since = performance.now();
    this.take(request, answer);
  }

  /**
   * @param {NonNullable<Client["due"]>} due
   * @returns {Request}
   */
  request(due) {
    this.listener.remember();
    const [{ work, progress }, { wanted }] = [this, this.route];
    // The first time that an address is visited, the engine is asked for an untouched activity.
    const activity = this.route.activityAt(wanted);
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
    const suits = this.route.wants(address) && (address.lang ?? language) === preferences.language;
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
    const { work, route, progress } = this;
    const [history, current] = [work.history(answer.activity), route.wants(request.address)];
    history.undoable = answer.undoable;
    if (answer.opened && !current) return;
    const asked = answer.opened ? this.open(request, answer) : request;
    const leadsHere = history.settle(asked, answer.state);
    progress.add(answer.activity, answer.progress);
    this.saveSoon();
    if (!current) return;

    this.notice = answer.notice || this.notice;
    // An address that was asked for on the board, such as a set's number, has been refused.
    if (answer.notice && route.pushing && route.shown && !asked.actions.length) {
      route.turnBack();
      return void this.refresh({ brief: true });
    }
    for (const { kind } of asked.actions) {
      this.news.replaced ||= REPLACING.includes(kind);
      this.news.displaced ||= kind === "copy";
    }
    if (answer.opened || request.language === work.preferences.language) work.preferences.language = answer.language;
    route.learn(answer);
    const scores = Object.keys(progress.read(answer.activity)).length;
    if (!leadsHere || scores > Object.keys(answer.progress).length) return void this.refresh({ brief: true });
    this.show(answer);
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

  /** @param {Answer} answer */
  show(answer) {
    const { news } = this;
    if (!news.entered) this.listener.remember();
    const { moved, pushed } = this.route.reach(answer);
    news.entered ||= moved;
    this.pageKey = answer.pageKey;
    this.host.showAddress(answer.address, answer.language, pushed);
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
    else if (request.brief && (show.window[0] > 0 || show.window[1] < show.steps)) {
      this.partial = true;
      this.timers.rest = setTimeout(() => this.fetchRest(), RESTING_MS);
    }
  }

  /** An edit is answered with one page of steps. The others weigh ten times as much, and the next edit outdates them. */
  fetchRest() {
    if (this.partial && this.settled) this.refresh({ brief: false });
  }

  /**
   * @param {any} request
   * @param {Answer} answer One that has no state.
   */
  recover(request, answer) {
    const history = this.work.history(this.route.activityAt(request.address) ?? "");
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
