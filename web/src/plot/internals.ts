/**
 * The only user of Plotly's inner names. It moves or replaces the scatter traces of a chart, and touches nothing else.
 *
 * `Plotly.animate` ends in the same calls, but first checks every trace and axis again, which takes most of a frame.
 * A browser test compares the picture with a full draw.
 */

import type { Arrays } from "./traces.ts";

// deno-lint-ignore no-explicit-any -- Plotly's inner objects have no published types.
type Inner = any;
export type Camera = { eye: { x: number; y: number; z: number } };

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
    const gapless = arrays.x.every(Number.isFinite) && arrays.y.every(Number.isFinite);
    const plain = trace.mode === "markers" && Object.keys(arrays).length === 2 && gapless;
    const markers = plain && node3?.select(".points").node();
    if (markers?.firstChild) moveMarkers(markers, arrays, canvas._fullLayout);
    else left.push(index);
  }
  if (!left.length) return;
  const groups = left.map((index) => canvas.calcdata[index][0].node3?.node()).filter(Boolean);
  const followers = groups.map((group) => group.nextSibling);
  canvas._fullData[left[0]]._module.basePlotModule.plot(canvas, left, { duration: 0 });
  // That gathers the traces which it drew, and so lifts a tint over any marks that were between them.
  for (const [place, group] of [...groups.entries()].reverse()) {
    if (group.nextSibling !== followers[place]) group.parentNode.insertBefore(group, followers[place]);
  }
}

/** Other scatter traces on the same axes. `Plotly.react` would also search its schema, and draw the axes again. */
export function replaceTraces(canvas: Inner, traces: Record<string, unknown>[]) {
  const { _module: scatter, type, xaxis, yaxis } = canvas._fullData[0];
  canvas.data = traces;
  canvas._fullData = traces.map((given, index) => {
    const common = { type, xaxis, yaxis, index, uid: `t${++traceCount}`, visible: true, opacity: given.opacity ?? 1 };
    const trace = { ...common, _module: scatter, _input: given, _extremes: {} };
    scatter.supplyDefaults(given, trace, "#000", canvas._fullLayout);
    return trace;
  });
  canvas.calcdata = canvas._fullData.map((trace: Inner) => {
    const points = scatter.calc(canvas, trace);
    Object.assign(points[0], { t: {}, trace });
    return points;
  });
  scatter.basePlotModule.plot(canvas);
  scatter.style(canvas);
}

/** Markers that all look alike need only be counted and placed. Plotly would style each of a thousand rings anew. */
function moveMarkers(group: Inner, { x, y }: Arrays, { xaxis, yaxis }: Inner) {
  const places = new Set(x.map((_, index) => `translate(${xaxis.c2p(x[index])},${yaxis.c2p(y[index])})`));
  const spare = [...group.children].filter((marker) => !places.delete(marker.getAttribute("transform")));
  const model = group.firstChild;
  for (const place of places) (spare.pop() ?? group.appendChild(model.cloneNode())).setAttribute("transform", place);
  for (const marker of spare) marker.remove();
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
