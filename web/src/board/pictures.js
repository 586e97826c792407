/** The picture on the board as a PNG, an SVG or an animated GIF. */

/** @import {Board} from "./board.js" */
/** @import {Server} from "./errands.js" */
/** @import {Show} from "./types.js" */
import { write } from "./dom.js";
import { framesOf } from "../share/frames.ts";
import { save, saveBytes } from "./saving.js";
import { asPng, asSvg, Slide } from "./slide.js";
import { fill } from "../text/text.js";

const PNG_WIDTH = 2560;
const [GIF_WIDTH, GIF_HEIGHT] = [1120, 630];

export class Pictures {
  dark = false;
  /** @type {Promise<unknown>} They are taken in turn, since an animation moves the player. */
  last = Promise.resolve();

  /**
   * @param {Board} board
   * @param {HTMLElement} status
   * @param {() => boolean} wanted Whether anyone still waits for an animation.
   */
  constructor(board, status, wanted) {
    this.board = board;
    this.status = status;
    this.wanted = wanted;
  }

  async savePng() {
    save("perceptron.png", await asPng(await this.inTurn((take) => take()), PNG_WIDTH));
  }

  async saveSvg() {
    save("perceptron.svg", asSvg(await this.inTurn((take) => take())));
  }

  /**
   * Python turns each step's picture into a frame, one at a time.
   * @param {Server} server
   */
  async saveGif({ ask, task }) {
    const pictures = await this.inTurn((take) => this.everyStep(take, () => this.wanted() && !task.cancelled), true);
    const frames = [];
    for (const [index, png] of pictures.entries()) {
      frames.push((await ask({ kind: "frame", png, index, count: pictures.length })).bytes.slice());
      task.report({ share: frames.length / pictures.length });
    }
    if (frames.length) saveBytes("perceptron-run.gif", frames);
  }

  /**
   * @template T
   * @param {(take: () => Element) => T | Promise<T>} job It can take pictures of the step on show.
   * @returns {Promise<T>}
   */
  inTurn(job, animated = false) {
    const { board } = this;
    const show = () => /** @type {Show} */ (board.show);
    const done = this.last.then(async () => {
      const slide = new Slide(board, show(), this.dark ? "dark" : "light");
      slide.animated = animated;
      try {
        return await job(() => slide.draw(show(), Number(board.root.dataset.step)));
      } finally {
        slide.close();
      }
    });
    this.last = done.catch(() => {});
    return done;
  }

  /**
   * Visit each step, and take its picture.
   * @param {() => Element} take
   * @param {() => boolean} wanted
   */
  async everyStep(take, wanted) {
    const { player, labels, root, show } = this.board;
    const [back, last] = [player.step, player.futureHidden ? player.seen : player.steps];
    const { mostFrames, milestones } = /** @type {Show} */ (show);
    const steps = framesOf(last, mostFrames, milestones);
    const count = steps.length;
    const pictures = [];
    for (let index = 0; index < count && wanted(); index++) {
      write(this.status, fill(labels.drawing, { done: index + 1, count }));
      player.go(steps[index]);
      do await new Promise(requestAnimationFrame);
      while (root.dataset.step !== String(player.step) && wanted());
      if (wanted()) pictures.push((await asPng(take(), GIF_WIDTH, GIF_HEIGHT)).split(",")[1]);
    }
    write(this.status, "");
    player.go(back);
    return wanted() ? pictures : [];
  }
}
