/** The picture on the board as a PNG, an SVG or an animated GIF. */

import { signal } from "@preact/signals";
// @ts-types="./gifenc.d.ts"
import { applyPalette, GIFEncoder, quantize } from "gifenc/dist/gifenc.esm.js";
import type { Job } from "../state/background.ts";
import { player, step } from "../state/playback.ts";
import { dialog, show } from "../state/screen.ts";
import { t } from "../text/labels.ts";
import { durationOf, framesOf } from "./frames.ts";
import { asText, Painter } from "./painting.ts";
import { saveBytes } from "./saving.ts";
import { Slide } from "./slide.ts";

const PNG_WIDTH = 2560;
const [GIF_WIDTH, GIF_HEIGHT] = [1120, 630];
const GIF_COLOURS = 128;
/** A frame's colours are chosen from one pixel in this many. It is no factor of the width, so no column is missed. */
const SAMPLED = 11;

export const darkPictures = signal(false);
/** What the Share dialog has to say just now. */
export const shareStatus = signal("");
let queue: Promise<unknown> = Promise.resolve();

/** Slides are made in turn, since an animation moves the player. */
function withSlide<T>(draw: (slide: Slide) => T | Promise<T>, animated = false): Promise<T> {
  const done = queue.then(async () => {
    const slide = new Slide(show.value!, darkPictures.value ? "dark" : "light", animated);
    try {
      return await draw(slide);
    } finally {
      slide.close();
    }
  });
  queue = done.catch(() => {});
  return done;
}

const pictureOf = (slide: Slide) => slide.draw(show.value!, step.value);

export async function makePng(): Promise<Blob> {
  const picture = await withSlide(pictureOf);
  const [width, height] = ["width", "height"].map((side) => Number(picture.getAttribute(side)));
  const { canvas } = await new Painter(PNG_WIDTH, Math.round((PNG_WIDTH * height) / width)).paint(picture);
  return (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)))!;
}

export async function savePng() {
  saveBytes("perceptron.png", [await makePng()]);
}

export async function saveSvg() {
  saveBytes("perceptron.svg", [asText(await withSlide(pictureOf))]);
}

export function saveGif(job: Job) {
  const isWanted = () => dialog.value === "share" && !job.cancelled.value;
  return withSlide(async (slide) => {
    const [back, { mostFrames, milestones }] = [player.step, show.value!];
    const steps = framesOf(player.lastKnown, mostFrames, milestones);
    const [painter, gif] = [new Painter(GIF_WIDTH, GIF_HEIGHT), GIFEncoder()];
    for (const [index, at] of steps.entries()) {
      shareStatus.value = t("drawing", { done: index + 1, count: steps.length });
      job.status.value = { share: index / steps.length };
      await reach(at, isWanted);
      if (!isWanted()) break;
      const { data } = (await painter.paint(slide.draw(show.value!, at))).getImageData(0, 0, GIF_WIDTH, GIF_HEIGHT);
      const [palette, delay] = [quantize(sampleOf(data), GIF_COLOURS), durationOf(index, steps.length)];
      gif.writeFrame(applyPalette(data, palette), GIF_WIDTH, GIF_HEIGHT, { palette, delay });
    }
    shareStatus.value = "";
    player.go(back);
    gif.finish();
    if (isWanted()) saveBytes("perceptron-run.gif", [gif.bytes()]);
  }, true);
}

function sampleOf(rgba: Uint8ClampedArray): Uint8ClampedArray {
  const pixels = new Uint32Array(rgba.buffer);
  const sample = new Uint32Array(Math.floor(pixels.length / SAMPLED)).map((_, index) => pixels[index * SAMPLED]);
  return new Uint8ClampedArray(sample.buffer);
}

/** A long run comes a window at a time, and the player fetches the one that it is in. The page gets a turn meanwhile. */
async function reach(at: number, isWanted: () => boolean) {
  const isHere = () => {
    const [first, last] = show.value!.window;
    return at >= (first && first + 1) && at <= last;
  };
  if (!isHere()) player.go(at);
  do await new Promise(requestAnimationFrame); while (isWanted() && !isHere());
}
