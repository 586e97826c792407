/**
 * One activity's state, with undo and redo.
 *
 * A version is the last state that Python gave, and the actions done since. Python is a pure function, so that pair is
 * as good as the state that it leads to. Undo, redo and a reload therefore work while the server is away.
 */

/** @import {Action, State, Version} from "../board/types.js" */

export const UNDO_DEPTH = 200;

/** @type {WeakSet<Action>} Actions that a request has carried. Its answer would not fit if they changed. */
const sent = new WeakSet();

export class History {
  /** @type {Version[]} */
  past = [];
  /** @type {Version} */
  present = { state: null, actions: [] };
  /** @type {Version[]} */
  future = [];
  /** Whether anything was ever done here. If not, there is nothing to keep. */
  touched = false;
  undoable = true;
  /** When the person last changed it. Of two tabs' work on an activity, a new tab takes the later. */
  changed = 0;

  /**
   * @param {Action} action
   * @param {object} [gesture] Actions with the same one, such as the moves of a drag, are undone together.
   */
  do(action, gesture) {
    const { present } = this;
    const last = present.actions.at(-1);
    if (gesture && gesture === present.gesture) {
      const both = last && !sent.has(last) && merged(last, action);
      present.actions = both ? [...present.actions.slice(0, -1), both] : [...present.actions, action];
    } else {
      // What a link opens is where a new visitor's work starts.
      const remembered = this.undoable && (this.touched || action.kind !== "load");
      this.past = remembered ? [...this.past.slice(1 - UNDO_DEPTH), present] : [];
      this.present = { state: present.state, actions: [...present.actions, action], gesture, redo: this.future };
      this.future = [];
    }
    Object.assign(this, { touched: true, changed: Date.now() });
  }

  reset() {
    Object.assign(this, { present: { state: null, actions: [] }, changed: this.changed && Date.now() });
  }

  undo() {
    return this.travel(this.past, this.future);
  }

  redo() {
    return this.travel(this.future, this.past);
  }

  /**
   * @param {Version[]} from
   * @param {Version[]} to
   */
  travel(from, to) {
    const version = from.pop();
    if (!version) return false;
    to.push({ state: this.present.state, actions: this.present.actions });
    this.present = { state: version.state, actions: version.actions };
    this.changed = Date.now();
    return true;
  }

  /** The present, for a request. */
  snapshot() {
    const { state, actions } = this.present;
    for (const action of actions) sent.add(action);
    return { state, actions };
  }

  /**
   * Take Python's word that `asked` leads to `state`.
   * @param {Version} asked
   * @param {State} state
   * @returns {boolean} Whether the present is that version, or goes on from it.
   */
  settle(asked, state) {
    if (!this.touched) this.present = { state: asked.state, actions: [] };
    const leadsHere = startsWith(this.present, asked);
    for (const version of [...this.past, this.present, ...this.future]) {
      if (startsWith(version, asked))
        Object.assign(version, { state, actions: version.actions.slice(asked.actions.length) });
    }
    if (leadsHere && asked.actions.length && !this.present.actions.length) this.dropIfUnchanged();
    return leadsHere;
  }

  /** An action that was refused, or changed nothing, leaves nothing to undo and spoils no redo. */
  dropIfUnchanged() {
    const [before, { state, redo }] = [this.past.at(-1), this.present];
    this.present.redo = undefined;
    if (!before || before.actions.length || JSON.stringify(before.state) !== JSON.stringify(state)) return;
    this.past.pop();
    this.present = { state, actions: [] };
    this.future = redo ?? this.future;
  }

  /**
   * Leave out of the present all that names a file. Earlier versions may name it too, and are mended in their turn.
   * @param {string} file Its hash.
   */
  dropFile(file) {
    const clear = (/** @type {unknown} */ value) => !JSON.stringify(value).includes(file);
    const without = (/** @type {object} */ record) => Object.fromEntries(Object.entries(record).filter(clear));
    const { state, actions } = this.present;
    this.present = {
      state: state && { ...without(state), settings: without(state.settings) },
      actions: actions.filter(clear),
    };
  }
}

/**
 * @param {Version} version
 * @param {Version} start
 */
function startsWith(version, start) {
  return version.state === start.state && start.actions.every((action, index) => action === version.actions[index]);
}

/**
 * One action that does the work of two from the same gesture, if there is one. Only a drag's last place matters.
 * @param {Action} first
 * @param {Action} second
 * @returns {Action | null}
 */
function merged(first, second) {
  if (first.kind !== "edit") return second;
  return first.new && String(first.new) === String(second.old) ? { ...second, old: first.old } : null;
}
