/** Where we are in the run, and the clock that moves us. */

/** Updates take this long at speed 1: the offending point, then the move, then a rest. */
const UPDATE_MS = 1600;
const MOVE_STARTS = 0.2;
/** Where a vector is added to w, it has the first part of the move to itself. */
const SLIDE_ENDS = 0.45;
const MOVE_ENDS = 0.8;
const FASTEST_WITH_BEATS = 2;

export const SPEEDS = [0.5, 1, 2, 5, 20, 100, 1000];

/**
 * `move` is how far the update into this step has gone: 0 on its first beat, and 1 when it is done.
 * `slide` is the same for the vector that is added to w, which has arrived before anything else moves.
 */
export type Moment = { step: number; move: number; slide?: number; futureHidden: boolean; curvesGrow?: boolean };

export type Pace = {
  chosenSpeed?: number | null;
  /** How long a whole run may take, unless a speed is chosen. */
  watchableMs: number;
  /** Whether a step pauses by itself on its first beat. */
  holds: boolean;
  /** Whether a vector slides onto w in each update. */
  slides: boolean;
};

export class Player {
  step = 0;
  steps = 0;
  /** A lecture's card can start in the middle of a run. */
  first = 0;
  playing = false;
  /** Paused on an update's first beat, for a teacher to ask where the line will go. */
  held = false;
  futureHidden = false;
  /** How much of the update into `step` has been shown, from 0 to 1. */
  private phase = 1;
  private furthest = 0;
  private clock = 0;

  constructor(private pace: () => Pace, private changed: () => void) {}

  get atStart() {
    return this.step === this.first;
  }

  get atEnd() {
    return this.step === this.steps;
  }

  /** How many steps there are to play. */
  get length() {
    return this.steps - this.first;
  }

  /** While the future is hidden, the run is admitted to go only as far as it has been seen. */
  get lastKnown() {
    return this.futureHidden ? Math.max(this.furthest, this.step) : this.steps;
  }

  /** Where to be after a reload, in a link or in the next run: a step, or null for the end. */
  get place() {
    return this.atEnd && !this.futureHidden ? null : this.step;
  }

  get moving() {
    return this.playing || (this.phase < 1 && !this.held);
  }

  /** Until one is chosen, the slowest speed that shows the whole run without a long wait. */
  get speed() {
    const { chosenSpeed, watchableMs } = this.pace();
    const suits = (speed: number) => this.futureHidden || (this.length * UPDATE_MS) / speed <= watchableMs;
    return chosenSpeed ?? SPEEDS.slice(1).find(suits) ?? SPEEDS[SPEEDS.length - 1];
  }

  get fast() {
    return this.playing && this.speed > FASTEST_WITH_BEATS;
  }

  get slide() {
    return this.pace().slides ? this.eased(MOVE_STARTS, SLIDE_ENDS) : 0;
  }

  get move() {
    return this.eased(this.pace().slides ? SLIDE_ENDS : MOVE_STARTS, MOVE_ENDS);
  }

  private eased(starts: number, ends: number) {
    const share = Math.max(0, Math.min(1, (this.phase - starts) / (ends - starts)));
    if (this.fast) return 1;
    return matchMedia("(prefers-reduced-motion: reduce)").matches ? Math.ceil(share) : share * share * (3 - 2 * share);
  }

  /** Take a new run. Someone who was at the end of the old one stays at the end. */
  load(first: number, steps: number, restart: boolean) {
    const step = this.place === null ? steps : restart ? first : Math.max(first, Math.min(this.step, steps));
    if (restart || step !== this.step) this.phase = 1;
    if (restart) this.playing = false;
    this.furthest = restart ? step : Math.min(this.furthest, steps);
    [this.first, this.step, this.steps] = [first, step, steps];
    this.changed();
  }

  /** By default at the end, so that there is something to see. */
  open(step: number | null) {
    this.furthest = 0;
    this.go(this.futureHidden ? 0 : (step ?? this.steps));
  }

  go(step: number, phase = 1, { playing = false, held = false } = {}) {
    this.step = Math.max(this.first, Math.min(this.steps, Math.round(step)));
    this.furthest = Math.max(this.furthest, this.step);
    [this.phase, this.playing, this.held, this.clock] = [phase, playing, held, performance.now()];
    this.changed();
  }

  hold(step: number) {
    this.go(step, 0, { held: true });
  }

  forward() {
    if (this.held && this.phase < 1) this.go(this.step, MOVE_STARTS);
    else if (this.atEnd) this.go(this.step);
    else this.go(this.step + 1, 0, { held: this.pace().holds });
  }

  back() {
    if (this.pace().holds && !this.held && !this.atStart) this.hold(this.step);
    else this.go(this.step - 1);
  }

  play() {
    const playing = this.length > 0;
    // From the end, replay: rest on the start for a moment first.
    if (this.atEnd && this.phase === 1) this.go(0, MOVE_ENDS, { playing });
    else this.go(this.step, this.phase, { playing });
  }

  pause() {
    const phase = this.fast ? 1 : this.phase;
    if (this.playing) this.go(this.step, phase, { held: phase < MOVE_STARTS });
  }

  hideFuture(futureHidden: boolean) {
    this.futureHidden = futureHidden;
    if (futureHidden && this.atEnd) this.go(0);
    this.furthest = this.step;
    this.changed();
  }

  /** Let time pass. `last` is the last step that can be shown yet. */
  tick(last: number) {
    const now = performance.now();
    // A tab that was in the background resumes where it was.
    const elapsed = Math.min(now - this.clock, 250);
    this.clock = now;
    if (!this.moving) return;
    const speed = this.playing ? this.speed : Math.min(this.pace().chosenSpeed ?? 1, 1) * 1.25;
    this.phase += (elapsed * speed) / UPDATE_MS;
    const advance = this.playing ? Math.max(0, Math.min(Math.floor(this.phase), last - this.step)) : 0;
    this.step += advance;
    this.phase = Math.min(1, this.phase - advance);
    this.furthest = Math.max(this.furthest, this.step);
    if (this.atEnd && (this.fast || this.phase >= MOVE_ENDS)) this.go(this.step);
    else this.changed();
  }
}
