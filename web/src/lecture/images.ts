/** A teacher's images. A card only names one. Its bytes are in IndexedDB, and never go to the server. */

import { signal } from "@preact/signals";
import { fromBase64, toBase64 } from "../engine/wire.ts";
import type { CardSettings, ImageLimits } from "../messages.ts";
import { Stopped } from "../state/background.ts";
import { Database } from "../storage/database.ts";
import { Files, filesNamedIn } from "../storage/files.ts";
import { PREFIX } from "../storage/store.ts";
import { t } from "../text/labels.ts";

/** By their names, in base64, as a lecture's file and an offline page hold them. */
export type PackedImages = Record<string, string>;

const SHRINK = 0.8;

const stored = new Files(new Database(`${PREFIX} images`, "images"));
/** Each image that has been looked for: its address in this tab, or null if the browser lacks it. */
export const imageAddresses = signal<Record<string, string | null | undefined>>({});

export function imagesOf(cards: CardSettings[]): string[] {
  return [...new Set(cards.flatMap(({ image }) => image || []))];
}

/** Told that bytes are a PNG, a browser finds their true raster format, but never takes them for SVG or for a page. */
function rasterAddress(bytes: BlobPart): string {
  return URL.createObjectURL(new Blob([bytes], { type: "image/png" }));
}

function noteAddress(name: string, bytes?: ArrayBuffer) {
  imageAddresses.value = { ...imageAddresses.peek(), [name]: bytes ? rasterAddress(bytes) : null };
}

export async function loadImages(cards: CardSettings[]) {
  const isNew = (name: string) => imageAddresses.peek()[name] === undefined;
  for (const name of imagesOf(cards).filter(isNew)) {
    const bytes = await stored.get(name);
    if (isNew(name)) noteAddress(name, bytes);
  }
}

/** An offline page stores nothing. */
export function holdImages(images: PackedImages) {
  for (const [name, text] of Object.entries(images)) noteAddress(name, fromBase64(text).buffer);
}

/** The size is known from the header, before the pixels are unpacked. */
async function read(file: Blob, { pixels }: ImageLimits): Promise<HTMLImageElement> {
  const image = Object.assign(document.createElement("img"), { src: rasterAddress(file) });
  await new Promise((resolve) => (image.onload = image.onerror = resolve));
  URL.revokeObjectURL(image.src);
  if (!image.naturalWidth) throw new Stopped(t("notAnImage"));
  if (image.naturalWidth * image.naturalHeight > pixels) throw new Stopped(t("imageTooLarge", { most: pixels / 1e6 }));
  return image;
}

/** Drawing it anew also drops what a camera wrote into it, such as the place. A diagram stays a sharp PNG. */
async function scaledDown(image: HTMLImageElement, { side, bytes }: ImageLimits): Promise<Blob> {
  const [canvas, { naturalWidth, naturalHeight }] = [document.createElement("canvas"), image];
  for (let scale = Math.min(1, side / Math.max(naturalWidth, naturalHeight));; scale *= SHRINK) {
    [canvas.width, canvas.height] = [naturalWidth, naturalHeight].map((length) => Math.round(scale * length) || 1);
    const pen = Object.assign(canvas.getContext("2d")!, { fillStyle: "white", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, canvas.width, canvas.height); // Black lines on nothing would vanish in dark mode.
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    for (const type of ["image/png", "image/jpeg"]) {
      const made = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, 0.85));
      if (!made) throw new Stopped(t("notAnImage"));
      if (made.size <= bytes) return made;
    }
  }
}

async function keep(image: Blob): Promise<string> {
  const name = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
  const bytes = await image.arrayBuffer();
  await stored.put(name, bytes);
  noteAddress(name, bytes);
  return name;
}

/** It gives the name for the card. */
export async function addImage(file: Blob, limits: ImageLimits): Promise<string> {
  return keep(await scaledDown(await read(file, limits), limits));
}

/** Whether the browser has stored every image that these cards were given in this tab. */
export function areImagesKept(cards: CardSettings[]): boolean {
  return !imagesOf(cards).some((name) => stored.unsaved.has(name));
}

export async function packImages(cards: CardSettings[]): Promise<PackedImages> {
  const packed: PackedImages = {};
  for (const name of imagesOf(cards)) {
    const bytes = await stored.get(name);
    if (bytes) packed[name] = toBase64(new Uint8Array(bytes));
  }
  return packed;
}

/** A file's images get new names, so that it can neither replace nor show another lecture's. All are checked first. */
export async function unpackImages(cards: CardSettings[], packed: Record<string, unknown>, limits: ImageLimits) {
  if (imagesOf(cards).length > limits.count) throw new Stopped(t("tooManyImages", limits));
  const [checked, names] = [new Map<string, Blob>(), new Map<string, string>()];
  for (const name of imagesOf(cards).filter((name) => name in packed)) {
    try {
      const file = new Blob([fromBase64(String(packed[name]))]);
      const image = await read(file, limits);
      const fits = file.size <= limits.bytes && Math.max(image.naturalWidth, image.naturalHeight) <= limits.side;
      checked.set(name, fits ? file : await scaledDown(image, limits));
    } catch {
      throw new Stopped(t("damagedImage", { number: cards.findIndex(({ image }) => image === name) + 1 }));
    }
  }
  for (const [name, image] of checked) names.set(name, await keep(image));
  return cards.map((card) => (card.image ? { ...card, image: names.get(card.image) ?? "" } : card));
}

/** `kept` is the JSON of all that may still name an image. */
export function tidyImages(kept: string) {
  return stored.keepOnly(filesNamedIn(kept));
}

export function forgetImages() {
  for (const address of Object.values(imageAddresses.peek())) if (address) URL.revokeObjectURL(address);
  imageAddresses.value = {};
  for (const place of [stored.known, stored.unsaved, stored.database]) place.clear();
}
