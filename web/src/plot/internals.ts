/**
 * The only user of Plotly's inner names. It moves or replaces the scatter traces of a chart, and touches nothing else.
 *
 * `Plotly.animate` ends in the same calls, but first checks every trace and axis again, which takes most of a frame.
 * A browser test compares the picture with a full draw.
 */

import { joinedPaths, relativePath } from "./paths.ts";
import type { Arrays } from "./traces.ts";

// deno-lint-ignore no-explicit-any -- Plotly's inner objects have no published types.
type Inner = any;
export type Camera = { eye: { x: number; y: number; z: number } };

/** A trace with more points than this is a crowd. */
const CROWD = { rings: 40, others: 200 };

let traceCount = 0;

/** `changes` has new arrays, by the trace's place in the chart. */
export function repaint(canvas: Inner, changes: Map<number, Arrays>) {
  const left = [];
  for (const [index, arrays] of changes) {
    const trace = canvas._fullData[index];
    const { t, node3 } = canvas.calcdata[index][0];
    Object.assign(canvas.data[index], arrays);
    Object.assign(trace, arrays, { _length: arrays.x.length });
    canvas.calcdata[index] = trace._module.calc(canvas, trace);
    Object.assign(canvas.calcdata[index][0], { t, node3, trace });
    const markers = Object.keys(arrays).length === 2 && plainMarkers(node3, trace);
    if (!markers) left.push(index);
    else if (isCrowd(trace)) joinMarkers(markers, trace, canvas._fullLayout);
    else if (markers.firstChild.hasAttribute("transform")) moveMarkers(markers, spotsOf(trace, canvas._fullLayout));
    else left.push(index);
  }
  drawTraces(canvas, left);
}

/**
 * Other scatter traces on the same axes. `Plotly.react` would also search its schema, and draw the axes again.
 * A number among them is the place of a trace that is drawn already, and stays as it is.
 */
export function replaceTraces(canvas: Inner, traces: (Record<string, unknown> | number)[]) {
  const [{ _module: scatter, type, xaxis, yaxis }, old] = [canvas._fullData[0], canvas.calcdata];
  old.forEach((points: Inner, place: number) => traces.includes(place) || points[0].node3?.remove());
  canvas.data = traces.map((given) => (typeof given === "number" ? canvas.data[given] : given));
  canvas._fullData = traces.map((given, index) => {
    if (typeof given === "number") return Object.assign(old[given][0].trace, { index });
    const common = { type, xaxis, yaxis, index, uid: `t${++traceCount}`, visible: true, opacity: given.opacity ?? 1 };
    const trace = { ...common, _module: scatter, _input: given, _extremes: {} };
    scatter.supplyDefaults(given, trace, "#000", canvas._fullLayout);
    return trace;
  });
  canvas.calcdata = traces.map((given, index) => {
    if (typeof given === "number") return old[given];
    const points = scatter.calc(canvas, canvas._fullData[index]);
    Object.assign(points[0], { t: {}, trace: canvas._fullData[index] });
    return points;
  });
  const fresh = [...traces.keys()].filter((index) => typeof traces[index] !== "number");
  drawTraces(canvas, fresh);
  for (const [{ node3, trace }] of fresh.map((index) => canvas.calcdata[index])) node3?.style("opacity", trace.opacity);
}

function drawTraces(canvas: Inner, places: number[]) {
  if (places.length) canvas._fullData[0]._module.basePlotModule.plot(canvas, places, { duration: 0 });
  // That gathers the traces which it drew, and so would lift a tint over any marks that were between them.
  const groups: Element[] = canvas.calcdata.flatMap(([{ node3 }]: Inner) => node3?.node() ?? []);
  for (const [place, group] of groups.entries()) {
    const there = group.parentNode?.children[place] ?? null;
    if (there !== group) group.parentNode?.insertBefore(group, there);
  }
}

/** Markers that all look alike need only be counted and placed. Plotly would style each of them anew. */
function moveMarkers(group: Inner, spots: number[][]) {
  const places = new Set(spots.map((spot) => `translate(${spot})`));
  const spare = [...group.children].filter((marker) => !places.delete(marker.getAttribute("transform")));
  const model = group.firstChild;
  for (const place of places) (spare.pop() ?? group.appendChild(model.cloneNode())).setAttribute("transform", place);
  for (const marker of spare) marker.remove();
}

function isRing({ marker }: Inner): boolean {
  return marker?.symbol === "circle-open";
}

function isCrowd(trace: Inner): boolean {
  return trace.type === "scatter" && trace._length > (isRing(trace) ? CROWD.rings : CROWD.others);
}

/** The group of a trace's markers, if it has nothing else, they all look alike, and some have been drawn. */
function plainMarkers(node3: Inner, { mode, marker, x, y }: Inner): Inner {
  if (mode !== "markers" || [marker, marker.line ?? {}].flatMap(Object.values).some(Array.isArray)) return;
  const group = x.every(Number.isFinite) && y.every(Number.isFinite) && node3?.select(".points").node();
  return group?.firstChild ? group : undefined;
}

function spotsOf({ x, y }: Inner, { xaxis, yaxis }: Inner): number[][] {
  return x.map((across: number, index: number) => [xaxis.c2p(across), yaxis.c2p(y[index])]);
}

/** A crowd's markers become a few paths, with no `transform`. The browser would spend most of a frame on one for each. */
function joinMarkers(group: Inner, trace: Inner, layout: Inner) {
  const [model, { size, line }, { xaxis, yaxis, layerClipId }] = [group.firstChild, trace.marker, layout._plots.xy];
  const drawn = model.getAttribute("d");
  const shape = model.hasAttribute("transform") ? relativePath(drawn) : drawn.match(/m[^M]*/)[0];
  if (model.hasAttribute("transform")) group.replaceChildren(model);
  for (const attribute of ["transform", "display"]) model.removeAttribute(attribute);
  // Where Plotly does not clip markers at the edge, it leaves out those beyond it.
  const isShown = ([x, y]: number[]) => !layerClipId || (x >= 0 && x <= xaxis._length && y >= 0 && y <= yaxis._length);
  // Rings cover nothing. Another marker may reach half again as far as its size says, as a star does.
  const paths = joinedPaths(
    shape,
    spotsOf(trace, layout).filter(isShown),
    isRing(trace) ? 0 : 1.5 * size + (line?.width ?? 0),
  );
  for (const [index, path] of paths.entries()) {
    const element = group.children[index] ?? group.appendChild(model.cloneNode());
    if (element.getAttribute("d") !== path) element.setAttribute("d", path);
  }
  while (group.children.length > paths.length) group.lastChild.remove();
}

/** Unless it is of rings, a crowd seldom moves. In a layer of its own, it is not painted again with what is under it. */
export function layerCrowds(canvas: Inner) {
  for (const [{ node3, trace }] of canvas.calcdata) {
    const [group, isLayer] = [node3?.node(), isCrowd(trace) && !isRing(trace)];
    const markers = isLayer && group?.querySelector("[transform]") && plainMarkers(node3, trace);
    if (markers) joinMarkers(markers, trace, canvas._fullLayout);
    // A layer of many small shapes costs more than it saves.
    group?.classList.toggle("crowd", isLayer && !group.querySelector("[transform], text"));
  }
}

/** Plotly leaves an empty group for a blank label, and would never write in it again. */
export function dropBlankLabels(canvas: HTMLElement) {
  for (const group of canvas.querySelectorAll(".textpoint:empty")) group.remove();
}

/** For each number along the x axis and then along the y axis, whether to hide it. */
export function hideNumbers(canvas: HTMLElement, hidden: boolean[]) {
  if (!hidden.length) return;
  const numbers = ["x", "y"].flatMap((axis) => [...canvas.querySelectorAll<SVGElement>(`.${axis}tick > text`)]);
  for (const [index, number] of numbers.entries()) {
    if (hidden[index] !== (number.getAttribute("opacity") === "0")) {
      number.setAttribute("opacity", hidden[index] ? "0" : "1");
    }
  }
}

/** Where a 3-D scene is seen from at this moment, even in the middle of a turn. */
export function cameraOf(canvas: Inner): Camera | undefined {
  return canvas._fullLayout?.scene?._scene?.getCamera();
}

/** A PNG, as a data address. */
export function sceneImage(canvas: Inner): string {
  return canvas._fullLayout.scene._scene.toImage("png");
}

/** A copy of what a flat chart has drawn, without its frame, and the labels of its points among that. */
export function copyDrawing(canvas: HTMLElement) {
  const parts = [...canvas.querySelectorAll(".main-svg > *")].map((part) => part.cloneNode(true) as Element);
  const texts = parts.flatMap((part) => [...part.querySelectorAll("text")]);
  return { parts, texts, labels: texts.filter((text) => text.closest(".textpoint")) };
}
