/** The picture on the stage as a file, with the step's numbers written under it. */

/** @import {Stage} from "./stage.js" */
import { plotly } from "./chart.js";
import { make } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {Stage} stage
 * @param {string} caption
 * @param {(name: string) => string} colour
 * @returns {Promise<SVGElement>}
 */
export async function snapshot(stage, caption, colour) {
  const frame = stage.element.getBoundingClientRect();
  const [width, line] = [Math.round(frame.width), Math.round(frame.height / 32)];
  const height = Math.round(frame.height) + 2 * line;
  const picture = shape("svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  picture.append(shape("rect", { width, height, fill: colour("paper") }));
  for (const chart of stage.charts) {
    const box = chart.element.getBoundingClientRect();
    const address = await plotly().toImage(chart.canvas, { format: "svg", ...chart.size });
    const markup = decodeURIComponent(address.slice(address.indexOf(",") + 1));
    const drawn = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
    picture.appendChild(shape("g", { transform: `translate(${box.x - frame.x} ${box.y - frame.y})` })).append(drawn);
  }
  const style = { fill: colour("ink"), "font-family": "sans-serif", "text-anchor": "middle" };
  for (const title of stage.titles) {
    const { x, y, width: room, height: tall } = title.getBoundingClientRect();
    const place = { x: x - frame.x + room / 2, y: y - frame.y + 0.8 * tall, "font-size": line };
    picture.appendChild(shape("text", { ...place, ...style })).append(title.textContent);
  }
  const words = [caption, stage.caption.textContent].join(" ").trim();
  const size = Math.min(line, (1.6 * width) / words.length);
  picture
    .appendChild(shape("text", { x: width / 2, y: height - 0.7 * line, "font-size": size, ...style }))
    .append(words);
  return picture;
}

/** @param {SVGElement} picture */
export function asSvg(picture) {
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`;
}

/**
 * @param {SVGElement} picture
 * @param {number} longest Its longer side, in pixels.
 */
export async function asPng(picture, longest) {
  const image = make("img", { src: asSvg(picture) });
  await image.decode();
  const scale = longest / Math.max(image.width, image.height);
  const canvas = make("canvas", { width: Math.round(image.width * scale), height: Math.round(image.height * scale) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}
