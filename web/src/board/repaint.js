/**
 * Move or replace the scatter traces of a drawn chart, and touch nothing else.
 *
 * `Plotly.animate` ends in the same calls, but first checks every trace and axis again, which takes most of a frame.
 * This file is the only user of Plotly's inner names. A browser test compares its picture with a full draw.
 */

let traceCount = 0;

/**
 * @param {any} canvas
 * @param {Map<number, Record<string, any[]>>} changes New arrays, by the trace's place in the chart.
 */
export function repaint(canvas, changes) {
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

/**
 * Put other scatter traces on the same axes. `Plotly.react` would also search its schema for each, and draw the axes again.
 * @param {any} canvas
 * @param {any[]} traces
 */
export function replaceTraces(canvas, traces) {
  const layout = canvas._fullLayout;
  const { _module: scatter, type, xaxis, yaxis } = canvas._fullData[0];
  canvas.data = traces;
  canvas._fullData = traces.map((given, index) => {
    const trace = { type, xaxis, yaxis, index, uid: `t${++traceCount}`, visible: true, opacity: given.opacity ?? 1 };
    scatter.supplyDefaults(
      given,
      Object.assign(trace, { _module: scatter, _input: given, _extremes: {} }),
      "#000",
      layout,
    );
    return trace;
  });
  canvas.calcdata = canvas._fullData.map((/** @type {any} */ trace) => {
    const points = scatter.calc(canvas, trace);
    Object.assign(points[0], { t: {}, trace });
    return points;
  });
  scatter.basePlotModule.plot(canvas);
  scatter.style(canvas);
}

/**
 * Markers that all look alike need only be counted and placed. Plotly would style each of a thousand rings anew.
 * @param {any} group
 * @param {Record<string, number[]>} arrays
 * @param {any} axes
 */
function moveMarkers(group, { x, y }, { xaxis, yaxis }) {
  const places = new Set(x.map((_, index) => `translate(${xaxis.c2p(x[index])},${yaxis.c2p(y[index])})`));
  const spare = [...group.children].filter((marker) => !places.delete(marker.getAttribute("transform")));
  const model = group.firstChild;
  for (const place of places) (spare.pop() ?? group.appendChild(model.cloneNode())).setAttribute("transform", place);
  for (const marker of spare) marker.remove();
}

/**
 * Where a 3-D scene is seen from at this moment, even in the middle of a turn.
 * @param {any} canvas
 */
export function cameraOf(canvas) {
  return canvas._fullLayout?.scene?._scene?.getCamera();
}

/**
 * @param {any} canvas
 * @returns {string} A PNG, as a data address.
 */
export function sceneImage(canvas) {
  return canvas._fullLayout.scene._scene.toImage("png");
}
