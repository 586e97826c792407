/** Requests that leave the work as it is, such as an export or the reading of a file. Each shows its own progress. */

/** @import {Board} from "./board.js" */
/** @import {Answer, Request} from "./types.js" */
import { make, write } from "./dom.js";
import { Task } from "../engine/tasks.js";
import { Waiting } from "./waiting.js";

/** It ends an errand. Its message, if it has one, is for the person. */
class Stopped extends Error {}

/**
 * @typedef {object} Server What an errand can do.
 * @property {(request: Request) => Promise<Answer>} ask
 * @property {(file: File) => Promise<[string, string]>} upload It gives the file's hash and its name.
 * @property {Task} task
 */

export class Errands {
  problem = make("p", { class: "problem", role: "alert" });
  element = make("div", { class: "errands" }, this.problem);
  /** @type {Set<Task>} */
  running = new Set();

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {(server: Server) => Promise<unknown>} errand */
  async run(errand) {
    const { client, labels } = this.board;
    const waiting = new Waiting(
      () => task.cancel(),
      () => task.changed(),
    );
    /** @type {Task} */
    const task = new Task(() => waiting.draw(task.cancelled ? null : task, labels, client.connection.online));
    /** @type {Server} */
    const server = {
      task,
      async ask(request) {
        const whole = { ...request, language: client.work.preferences.language };
        const answer = await client.tasks.ask(() => whole, task);
        if (!answer || task.cancelled) throw new Stopped();
        if (answer.problem || answer.missing || answer.failed)
          throw new Stopped(answer.problem ?? (answer.missing ? labels.lostFile : labels.failed));
        return answer;
      },
      upload: async (file) => {
        if (file.size > (this.board.page?.fileBytes ?? 0)) throw new Stopped(labels.tooLarge);
        const hash = await client.tasks.upload(await file.arrayBuffer(), task);
        if (!hash) throw new Stopped();
        return [hash, file.name];
      },
    };
    write(this.problem, "");
    this.element.append(waiting.element);
    this.running.add(task);
    task.changed();
    try {
      await errand(server);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      if (error.message) write(this.problem, error.message);
    } finally {
      task.cancel();
      waiting.element.remove();
      this.running.delete(task);
    }
  }

  draw() {
    for (const task of this.running) task.changed();
  }

  cancel() {
    for (const task of this.running) task.cancel();
  }
}
