/** Where we are in the run, and the clock that moves us. */

/** Updates take this long at speed 1: the offending point, then the move, then a rest. */
const UPDATE_MS = 1600;
const MOVE_STARTS = 0.35;
const MOVE_ENDS = 0.7;
const FASTEST_WITH_BEATS = 2;

export const SPEEDS = [0.5, 1, 2, 5, 20, 100, 1000];

export class Player {
  step = 0;
  steps = 0;
  /** A lecture's card can start in the middle of a run. */
  first = 0;
  /** How much of the update into `step` has been shown, from 0 to 1. */
  phase = 1;
  playing = false;
  /** Paused on an update's first beat, for a teacher to ask where the line will go. */
  held = false;
  /** Whether a step stops there by itself. */
  holding = false;
  /** While a card's question is open, the run would give its answer away. */
  locked = false;
  /** How long a whole run may take, unless a speed is chosen. */
  watchableMs = 45_000;
  futureHidden = false;
  /** The furthest step seen, which is all that the scrubber admits to while the future is hidden. */
  seen = 0;
  /** @type {number | null} */
  chosenSpeed = null;
  clock = 0;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  get atStart() {
    return this.step === this.first;
  }

  /** How many steps there are to play. */
  get length() {
    return this.steps - this.first;
  }

  get atEnd() {
    return this.step === this.steps;
  }

  /** Whether the next run should open at its end. */
  get staysAtEnd() {
    return this.atEnd && !this.futureHidden;
  }

  /** Where to be after a reload, or in a link: a step, or null for the end. */
  get place() {
    return this.staysAtEnd ? null : this.step;
  }

  get moving() {
    return this.playing || (this.phase < 1 && !this.held);
  }

  /** Until one is chosen, the slowest speed that shows the whole run without a long wait. */
  get speed() {
    const suits = (/** @type {number} */ speed) =>
      this.futureHidden || (this.length * UPDATE_MS) / speed <= this.watchableMs;
    return this.chosenSpeed ?? SPEEDS.slice(1).find(suits) ?? SPEEDS[SPEEDS.length - 1];
  }

  /** @returns {import("./types.js").Moment} */
  get moment() {
    const share = Math.max(0, Math.min(1, (this.phase - MOVE_STARTS) / (MOVE_ENDS - MOVE_STARTS)));
    const eased = matchMedia("(prefers-reduced-motion: reduce)").matches
      ? Math.ceil(share)
      : share * share * (3 - 2 * share);
    return { step: this.step, move: this.fast ? 1 : eased, futureHidden: this.futureHidden };
  }

  get fast() {
    return this.playing && this.speed > FASTEST_WITH_BEATS;
  }

  /**
   * Take a new run. Someone who was at the end of the old one stays at the end.
   * @param {number} steps
   * @param {boolean} restart Whether these are other points altogether.
   */
  load(steps, restart, first = 0) {
    this.first = first;
    const step = this.staysAtEnd ? steps : restart ? first : Math.max(first, Math.min(this.step, steps));
    if (restart || step !== this.step) this.phase = 1;
    if (restart) this.playing = false;
    this.seen = restart ? step : Math.min(this.seen, steps);
    this.steps = steps;
    this.step = step;
  }

  /** @param {number | null} step By default the end, so that there is something to see. */
  open(step) {
    this.seen = 0;
    this.go(this.futureHidden ? 0 : (step ?? this.steps));
  }

  /** @param {number} step */
  go(step, phase = 1) {
    this.playing = this.held = false;
    this.step = Math.max(this.first, Math.min(this.steps, Math.round(step)));
    this.seen = Math.max(this.seen, this.step);
    this.phase = phase;
    this.clock = performance.now();
    this.changed();
  }

  forward() {
    if (this.held && this.phase < 1) this.go(this.step, MOVE_STARTS);
    else if (this.atEnd) this.go(this.step);
    else if (this.holding) this.hold(this.step + 1);
    else this.go(this.step + 1, 0);
  }

  back() {
    if (this.holding && !this.held && !this.atStart) this.hold(this.step);
    else this.go(this.step - 1);
  }

  /** @param {number} step */
  hold(step) {
    this.go(step, 0);
    this.held = true;
  }

  toggle() {
    const { playing } = this;
    // From the end, replay: rest on the start for a moment first.
    if (!playing && this.atEnd && this.phase === 1) this.go(0, MOVE_ENDS);
    else this.go(this.step, this.fast ? 1 : this.phase);
    this.playing = !playing && this.length > 0;
    this.held = playing && this.phase < MOVE_STARTS;
  }

  /** @param {boolean} futureHidden */
  hideFuture(futureHidden) {
    this.futureHidden = futureHidden;
    if (futureHidden && this.atEnd) this.go(0);
    this.seen = this.step;
    this.changed();
  }

  /**
   * Let time pass.
   * @param {number} last The last step that can be shown yet.
   */
  tick(last) {
    const now = performance.now();
    // A tab that was in the background resumes where it was.
    const elapsed = Math.min(now - this.clock, 250);
    this.clock = now;
    if (!this.moving) return;
    this.phase += (elapsed * (this.playing ? this.speed : Math.min(this.chosenSpeed ?? 1, 1) * 1.25)) / UPDATE_MS;
    const advance = this.playing ? Math.max(0, Math.min(Math.floor(this.phase), last - this.step)) : 0;
    this.step += advance;
    this.phase = Math.min(1, this.phase - advance);
    this.seen = Math.max(this.seen, this.step);
    if (this.atEnd && (this.fast || this.phase >= MOVE_ENDS)) this.go(this.step);
  }
}
