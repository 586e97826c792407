/** The picture on the board as a PNG, an SVG or an animated GIF. */

import { signal } from "@preact/signals";
import type { Job } from "../state/background.ts";
import { player, step } from "../state/playback.ts";
import { dialog, show } from "../state/screen.ts";
import { t } from "../text/labels.ts";
import { framesOf } from "./frames.ts";
import { save, saveBytes } from "./saving.ts";
import { Slide } from "./slide.ts";

const PNG_WIDTH = 2560;
const [GIF_WIDTH, GIF_HEIGHT] = [1120, 630];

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

export async function savePng() {
  save("perceptron.png", await asPng(await withSlide(pictureOf), PNG_WIDTH));
}

export async function saveSvg() {
  save("perceptron.svg", asSvg(await withSlide(pictureOf)));
}

/** Python turns each step's picture into a frame, one at a time. */
export async function saveGif(job: Job) {
  const pictures = await withSlide(
    (slide) => everyStep(slide, () => dialog.value === "share" && !job.cancelled.value),
    true,
  );
  const frames = [];
  for (const [index, png] of pictures.entries()) {
    frames.push((await job.ask({ kind: "frame", png, index, count: pictures.length })).bytes);
    job.status.value = { share: frames.length / pictures.length };
  }
  if (frames.length) saveBytes("perceptron-run.gif", frames);
}

/** Visit each step, and take its picture. */
async function everyStep(slide: Slide, isWanted: () => boolean): Promise<string[]> {
  const [back, { mostFrames, milestones }, pictures] = [player.step, show.value!, [] as string[]];
  const steps = framesOf(player.lastKnown, mostFrames, milestones);
  while (pictures.length < steps.length && isWanted()) {
    shareStatus.value = t("drawing", { done: pictures.length + 1, count: steps.length });
    player.go(steps[pictures.length]);
    do await new Promise(requestAnimationFrame); while (step.value !== player.step && isWanted());
    pictures.push((await asPng(pictureOf(slide), GIF_WIDTH, GIF_HEIGHT)).split(",")[1]);
  }
  shareStatus.value = "";
  player.go(back);
  return isWanted() ? pictures : [];
}

function asSvg(picture: Element): string {
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`;
}

/** The frames of an animation share one height, and the picture is then fitted in. */
async function asPng(picture: Element, width: number, height?: number): Promise<string> {
  const [image, canvas] = [new Image(), document.createElement("canvas")];
  image.src = asSvg(picture);
  await image.decode();
  [canvas.width, canvas.height] = [width, height ?? Math.round((width * image.height) / image.width)];
  const [scale, pen] = [Math.min(width / image.width, canvas.height / image.height), canvas.getContext("2d")!];
  pen.fillStyle = picture.firstElementChild?.getAttribute("fill") ?? "";
  pen.fillRect(0, 0, width, canvas.height);
  pen.drawImage(image, 0, 0, image.width * scale, image.height * scale);
  return canvas.toDataURL("image/png");
}
