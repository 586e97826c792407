/** What a person sees while they wait for a task: why, how far it is, and a way to cancel it. */

/** @import {Task} from "../engine/tasks.js" */
/** @import {Labels} from "./types.js" */
import { make, write } from "./dom.js";
import { fill } from "../text/text.js";

/** A wait that is over by then is never seen. */
const UNSEEN_MS = 700;

export class Waiting {
  words = make("span", { role: "status" });
  bar = make("progress");
  button = make("button", { type: "button", click: () => this.press() });
  element = make("div", { class: "waiting", hidden: "" }, this.words, this.bar, this.button);

  timer = 0;

  /**
   * @param {() => void} press Cancels the task, or tries a cancelled one again.
   * @param {() => void} changed
   */
  constructor(press, changed) {
    this.changed = changed;
    this.press = press;
  }

  /**
   * @param {Task | null} task
   * @param {Labels} labels
   * @param {boolean} online
   */
  draw(task, labels, online) {
    clearTimeout(this.timer);
    const early = task && !task.cancelled && performance.now() < task.since + UNSEEN_MS;
    if (early) this.timer = window.setTimeout(this.changed, UNSEEN_MS / 4);
    this.element.hidden = !task || Boolean(early);
    this.element.classList.toggle("stopped", Boolean(task?.cancelled));
    if (!task || early) return;
    const { ahead, share, sending } = task.status;
    const doing = ahead ? fill(labels.queued ?? "", { count: ahead }) : sending ? labels.sending : labels.working;
    write(this.words, (task.cancelled ? labels.cancelled : online ? doing : labels.unreachable) ?? "");
    write(this.button, (task.cancelled ? labels.again : labels.cancel) ?? "");
    this.bar.ariaLabel = labels.working;
    if (share) this.bar.value = share;
    else this.bar.removeAttribute("value");
  }
}
