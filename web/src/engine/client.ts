/** Keeps the picture in step with the work: it sends the state and its waiting actions, and takes what comes back. */

import { batch } from "@preact/signals";
import type { Action, Address, Unanswered, ViewAnswer, ViewRequest } from "../messages.ts";
import type { Version } from "../storage/history.ts";
import { Progress } from "../storage/progress.ts";
import { localStore } from "../storage/store.ts";
import { Work } from "../storage/work.ts";
import { addLabels } from "../text/labels.ts";
import { Connection, type Reply } from "./connection.ts";
import { Engines } from "./engines.ts";
import type { Host } from "./host.ts";
import { Prefetch } from "./prefetch.ts";
import { Route } from "./route.ts";
import { explain, Task, Tasks } from "./tasks.ts";

/** After this long with no change, the rest of a run is fetched, so that it plays even if the network fails. */
const RESTING_MS = 5000;
const SAVE_MS = 1000;
/** After one of these the points are other points altogether, so the run is watched from its start. */
const REPLACING: Action["kind"][] = ["dataset", "open", "copy", "reset"];

/** Since the last picture: whether the place is another, the points are others, and they pushed out the person's. */
export type News = { entered?: boolean; replaced?: boolean; displaced?: boolean };
type Wish = Pick<ViewRequest, "brief" | "at" | "patient">;
type Asked = ViewRequest & Version;

export class Client {
  work = new Work();
  readonly route = new Route(() => this.work);
  readonly connection = new Connection((message) => this.host.send(message));
  readonly prefetch = new Prefetch(this);
  readonly engines: Engines;
  readonly tasks: Tasks;
  /** For a live class, which only the server can relay. */
  readonly serverTasks: Tasks;
  /** While an answer is awaited, or after it was cancelled. */
  task: Task | null = null;
  /** Why something was refused. It stays until the next thing is done. */
  notice = "";
  pageKey = "";
  onAnswer = (_answer: ViewAnswer, _news: News) => {};
  /** The answer for the present, if it is known without asking. */
  recorded = (): ViewAnswer | null => null;
  /** What to ask for next, if anything. */
  private due: Wish | null = null;
  private asking = false;
  private news: News = {};
  /** Whether the picture has only a page of its run's steps. */
  private partial = false;
  private timers: { save?: ReturnType<typeof setTimeout>; rest?: ReturnType<typeof setTimeout> } = {};

  constructor(private host: Host, private changed: () => void) {
    this.engines = new Engines(this.connection, host, () => this.request({ brief: true }));
    this.tasks = new Tasks(this.engines, host);
    this.serverTasks = new Tasks(this.connection, host);
  }

  get history() {
    return this.work.history(this.route.shown?.activity ?? "");
  }

  get progress() {
    return new Progress(localStore, this.work.profile);
  }

  get language() {
    return this.work.preferences.language;
  }

  /** Whether the picture is of the present state. */
  get settled() {
    return !this.task && !this.due;
  }

  /** All the actions of one drag have the same `gesture`. */
  do(action: Action, gesture?: object, history = this.history) {
    history.do(action, gesture);
    this.update();
  }

  undo() {
    if (this.history.undo()) this.update();
  }

  redo() {
    if (this.history.redo()) this.update();
  }

  go(address: Address, pushing = true) {
    this.route.headFor(address, pushing);
    this.update();
  }

  speak(language: string) {
    this.work.preferences.language = language;
    this.redraw();
  }

  warn(notice: string) {
    this.notice = notice;
    this.changed();
  }

  /** The work or the place has changed. */
  update() {
    this.engines.changeOver();
    this.redraw();
  }

  private redraw() {
    this.notice = "";
    this.refresh({ brief: true });
    this.saveSoon();
  }

  saveSoon() {
    this.timers.save ??= setTimeout(() => this.save(), SAVE_MS);
  }

  save() {
    clearTimeout(this.timers.save);
    this.timers.save = undefined;
    this.host.shelf?.write(this.work.pack(), this.work.outline);
  }

  /** Go on with other work altogether. */
  switchTo(work: Work, address: Address) {
    // These are about the person at the screen and the class that they are in, and not about the work.
    const { language, teaching, lecture, link, class: joined } = this.work.preferences;
    work.preferences = { ...work.preferences, language, teaching, lecture, link, class: joined };
    this.work = work;
    this.restart(address, address.page !== this.route.wanted.page);
    this.save();
  }

  /** Go to an address as if from elsewhere, even if it is the one on show. */
  restart(address: Address, pushing = true) {
    this.news.entered = true;
    this.go(address, pushing);
  }

  /** Stop waiting. The work stays as it is, and any change asks again. */
  cancel() {
    this.due = null;
    this.route.turnBack();
    (this.task ??= new Task()).cancel();
    this.changed();
  }

  /** An edit is answered with one page of steps. The others weigh ten times as much, and the next edit outdates them. */
  fetchRest() {
    if (this.partial && this.settled) this.refresh({ brief: false });
  }

  async refresh(wish: Wish) {
    clearTimeout(this.timers.rest);
    this.partial = false;
    const answer = this.recorded() ?? this.prefetch.take();
    this.due = answer ? null : wish;
    if (answer) return this.take(this.request({ brief: false }), { answer });
    if (!this.task || this.task.cancelled.peek()) this.task = new Task().restartClock();
    this.changed();
    if (this.asking) return;
    this.asking = true;
    try {
      while (this.due) await this.ask(this.task);
    } finally {
      this.asking = false;
      if (!this.task?.cancelled.peek()) this.task = null;
      this.changed();
    }
  }

  /** The answer that comes with the page, unasked. If it is not for where we are or what we have, we ask again. */
  arrive(address: Address, pageLanguage: string, { answer }: Reply<"view">) {
    const language = (this.work.preferences.language ??= pageLanguage);
    const suits = this.route.wants(address) && (address.lang ?? pageLanguage) === language;
    if (answer?.page) addLabels(answer.page.labels); // A wait for another answer needs words too.
    // A request that was in flight while the whole page ran is lost.
    this.connection.connect(true);
    const request: Asked = { kind: "view", address, language, state: null, actions: [] };
    if (suits && answer && this.settled) this.take(request, { answer });
    else this.refresh(this.due ?? { brief: false });
    // The page around the board learns the language from a request.
    if (this.language !== pageLanguage && this.settled) this.refresh({ brief: false });
  }

  private async ask(task: Task) {
    let last: { request: Asked; work: Work } | undefined;
    // A heavy job is asked for in the same words until it is done, unless something has changed meanwhile.
    const reply = await this.tasks.ask(() => {
      if (this.due || !last) last = { request: this.request(this.due ?? { brief: true }), work: this.work };
      this.due = null;
      return last.request;
    }, task);
    if (last?.work !== this.work) return;
    if (reply.answer && !reply.answer.heavy && !reply.answer.show.unfinished) task.restartClock();
    this.take(last.request, reply);
  }

  private request(wish: Wish): Asked {
    const [{ work, progress, language }, { wanted }] = [this, this.route];
    // The first time that an address is visited, the engine is asked for an untouched activity.
    const activity = this.route.activityAt(wanted);
    return {
      kind: "view",
      address: wanted,
      language,
      known: this.pageKey,
      ...(activity ? work.history(activity).snapshot() : { state: null, actions: [] }),
      progress: activity ? progress.read(activity) : {},
      at: activity ? work.view(activity).steps[wanted.part ?? ""]?.step : undefined,
      ...wish,
    };
  }

  private take(request: Asked, { answer, failure }: Reply<"view">) {
    batch(() => {
      if (failure) this.recover(request, failure);
      if (answer) this.accept(request, answer);
      this.changed();
    });
  }

  private accept(request: Asked, answer: ViewAnswer) {
    const { work, route, progress, news } = this;
    const [history, current] = [work.history(answer.activity), route.wants(request.address)];
    history.undoable = answer.undoable;
    if (answer.opened && !current) return;
    const asked = answer.opened ? this.open(request, answer, answer.opened) : request;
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
    news.replaced ||= asked.actions.some(({ kind }) => REPLACING.includes(kind));
    news.displaced ||= asked.actions.some(({ kind }) => kind === "copy");
    if (answer.opened || request.language === this.language) work.preferences.language = answer.language;
    route.learn(answer);
    const scores = Object.keys(progress.read(answer.activity)).length;
    if (!leadsHere || scores > Object.keys(answer.progress).length) return void this.refresh({ brief: true });

    const { moved, pushed } = route.reach(answer);
    news.entered ||= moved;
    if (!answer.heavy) this.news = {};
    this.pageKey = answer.pageKey;
    this.host.showAddress(answer.address, answer.language, pushed);
    this.changed();
    this.onAnswer(answer, news);
    this.followUp(request, answer);
  }

  /** A link or a scene file becomes one more action, so that Undo brings back what was there. */
  private open(request: Asked, { activity, address }: ViewAnswer, opened: NonNullable<ViewAnswer["opened"]>): Version {
    const history = this.work.history(activity);
    const { action, step, layers, hideFuture = false } = opened;
    this.work.views[activity] = { steps: { [address.part ?? ""]: { step } }, layers, hideFuture };
    this.work.preferences.link = request.address.s ?? this.work.preferences.link;
    this.news.entered = true;
    this.news.displaced = history.touched && history.undoable;
    if (!action) return request;
    if (!history.touched) history.present = { state: null, actions: [] };
    history.do(action);
    return { state: null, actions: [action] };
  }

  private followUp({ brief, at, language }: Asked, { heavy, show }: ViewAnswer) {
    if (this.due || this.task?.cancelled.peek()) return;
    // A link may have changed the language, which the page around the board learns only from a request.
    if (this.history.present.actions.length || language !== this.language) this.refresh({ brief: true });
    else if (heavy || show.unfinished) this.refresh({ brief, at, patient: true });
    else if (brief && (show.window[0] > 0 || show.window[1] < show.steps)) {
      this.partial = true;
      this.timers.rest = setTimeout(() => this.fetchRest(), RESTING_MS);
    }
  }

  private recover(request: Asked, failure: Unanswered) {
    const history = this.work.history(this.route.activityAt(request.address) ?? "");
    const { state, actions } = history.snapshot();
    if (failure.missing) history.dropFile(failure.missing);
    // An action that the engine fails on would be sent again with every later one.
    else history.present = { state, actions: actions.filter((action) => !request.actions.includes(action)) };
    if (JSON.stringify(history.snapshot()) === JSON.stringify({ state, actions })) this.cancel();
    else this.refresh({ brief: true });
    this.notice = explain(failure);
  }
}
