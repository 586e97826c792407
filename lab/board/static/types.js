/**
 * The shapes that the modules share. Those from Python are explained in `show.py`.
 *
 * @typedef {{plotly: Record<string, any>, only: Track | null, timing: string, glides: boolean, source: string | null}} Trace
 * @typedef {{name: string, label: string, traces: Trace[], swatch: string, shown: boolean, quiet: boolean}} Layer
 * @typedef {{title: string, layout: Record<string, any>, layers: Layer[], kind: "plane" | "curve" | "figure" | "bars" | "scene"}} Panel
 * @typedef {{name: string, label: string, value: any, kind: string, options: any[], names: string[]}} Control
 * @typedef {{title: string, head: string[], rows: (string | Words)[][], marked: Track | number}} Grid
 * @typedef {{variants: string[], values: Record<string, any>, choice: Track | null, style: string}} Words
 * @typedef {{label: string, text: Words, future_hidden: Words | null}} Figure
 * @typedef {{text: string, good: boolean, offer: string, settings: object}} Verdict
 * @typedef {import("./wire.js").Track} Track
 *
 * @typedef {object} Show
 * @property {Panel[]} panels
 * @property {number} steps
 * @property {[number, number]} window The first and last step that tracks cover.
 * @property {number} page Rows of the step table.
 * @property {number} mostFrames In an animation.
 * @property {string} counting
 * @property {number | null} opens_at
 * @property {string} ending
 * @property {Figure[]} readouts
 * @property {Panel[]} curves
 * @property {Words[]} story
 * @property {Verdict | null} verdict
 * @property {Control[]} controls
 * @property {string} caption
 * @property {Figure[]} table
 * @property {Grid | null} sheet
 * @property {Grid | null} grid
 * @property {Record<string, number[]>} handles
 * @property {boolean} picking
 * @property {string} hint
 * @property {[string, string][]} downloads The name and the label of each file that the page offers.
 * @property {boolean} folded
 * @property {boolean} dense
 * @property {boolean} still
 * @property {boolean} unfinished
 * @property {string} footnote
 * @property {string} prompt
 * @property {string} notice
 *
 * @typedef {[number, number, number]} Row Two coordinates and a label.
 * @typedef {{rows: Row[], about: Record<string, any>, scene?: string}} Sheet
 * The points, what Python knows about them, and their packed scene if a link displaced it.
 * @typedef {{most: number, largest: number, decimals: [number, number]}} Editing
 * @typedef {Record<string, string>} Labels
 *
 * @typedef {object} Answer
 * @property {number} revision
 * @property {boolean} partial
 * @property {string} edition
 * @property {string} language
 * @property {Labels} labels
 * @property {Sheet} points
 * @property {Editing | null} editing
 * @property {number} trainedOn
 * @property {boolean} illustration Whether the picture is of other points than the scene's.
 * @property {boolean} example Whether the points are a page's own example, untouched.
 * @property {string} page
 * @property {string} session
 * @property {boolean} pristine
 * @property {string | null} keepsake
 * @property {string} part
 * @property {boolean} veil Whether to open with the future hidden.
 * @property {number | null} goto
 * @property {object | null} reply
 * @property {boolean} [alone] Whether there is no server, as in an offline page.
 * @property {Show} show
 *
 * @typedef {object} Moment What is on show now.
 * @property {number} step
 * @property {number} move How far the update into this step has moved: 0 on its first beat, 1 when it is done.
 * @property {boolean} veiled Whether the future is hidden.
 */

export {};
