import type { Action, State } from "../messages.ts";

/**
 * The last state that Python gave, and the actions done since. Python is a pure function, so that pair is as good as
 * the state that it leads to. Undo, redo and a reload therefore work while the server is away.
 */
export interface Version {
  state: State | null;
  actions: Action[];
  /** The one that made this version, and may add to it. */
  gesture?: object;
  /** What could be redone before this version, in case it turns out to change nothing. */
  redo?: Version[];
}

export const UNDO_DEPTH = 200;

/** Actions that a request has carried. They are never merged, since the answer must still match them. */
const sent = new WeakSet<Action>();

/** One activity's state, with undo and redo. */
export class History {
  past: Version[] = [];
  present: Version = { state: null, actions: [] };
  future: Version[] = [];
  /** Whether anything was ever done here. If not, there is nothing to keep. */
  touched = false;
  undoable = true;
  /** When the person last changed it. Of two tabs' work on an activity, a new tab takes the later. */
  changed = 0;

  /** Actions with the same gesture, such as the moves of a drag, are undone together. */
  do(action: Action, gesture?: object) {
    const { present } = this;
    if (gesture && gesture === present.gesture) {
      const last = present.actions.at(-1);
      const both = last && !sent.has(last) && merged(last, action);
      present.actions = both ? present.actions.with(-1, both) : [...present.actions, action];
    } else {
      // A new visitor's work starts from what their link opened, so that cannot be undone.
      const remembered = this.undoable && (this.touched || action.kind !== "load");
      this.past = remembered ? [...this.past.slice(1 - UNDO_DEPTH), present] : [];
      this.present = { state: present.state, actions: [...present.actions, action], gesture, redo: this.future };
      this.future = [];
    }
    this.touched = true;
    this.changed = Date.now();
  }

  reset() {
    this.present = { state: null, actions: [] };
    this.changed &&= Date.now();
  }

  undo() {
    return this.travel(this.past, this.future);
  }

  redo() {
    return this.travel(this.future, this.past);
  }

  travel(from: Version[], to: Version[]): boolean {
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

  /** Record Python's answer that `asked` leads to `state`. Returns whether the present is `asked` or goes on from it. */
  settle(asked: Version, state: State): boolean {
    if (!this.touched) this.present = { state: asked.state, actions: [] };
    const leadsHere = startsWith(this.present, asked);
    for (const version of [...this.past, this.present, ...this.future]) {
      if (!startsWith(version, asked)) continue;
      version.state = state;
      version.actions = version.actions.slice(asked.actions.length);
    }
    if (leadsHere && asked.actions.length && !this.present.actions.length) this.dropIfUnchanged();
    return leadsHere;
  }

  /** An action that was refused, or changed nothing, leaves nothing to undo, and redo as it was. */
  private dropIfUnchanged() {
    const [before, { state, redo }] = [this.past.at(-1), this.present];
    this.present.redo = undefined;
    if (!before || before.actions.length || JSON.stringify(before.state) !== JSON.stringify(state)) return;
    this.past.pop();
    this.present = { state, actions: [] };
    this.future = redo ?? this.future;
  }

  /** Remove from the present all that names a lost file. An earlier version is mended when undo reaches it. */
  dropFile(hash: string) {
    const lacksFile = (value: unknown) => !JSON.stringify(value).includes(hash);
    const without = <T extends object>(record: T) => Object.fromEntries(Object.entries(record).filter(lacksFile)) as T;
    const { state, actions } = this.present;
    this.present = {
      state: state && { ...without(state), settings: without(state.settings ?? {}) },
      actions: actions.filter(lacksFile),
    };
  }
}

function startsWith(version: Version, start: Version) {
  return version.state === start.state && start.actions.every((action, index) => action === version.actions[index]);
}

/** One action that does the work of two from the same gesture, if there is one. Only a drag's last place matters. */
function merged(first: Action, second: Action): Action | null {
  if (first.kind !== "edit") return second;
  const goesOn = second.kind === "edit" && first.new && String(first.new) === String(second.old);
  return goesOn ? { ...second, old: first.old } : null;
}
