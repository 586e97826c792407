import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";

/** Makes signals of a plain object that changes in place, such as the client. It calls `changed` when it has. */
export function watcher() {
  const count = signal(0);
  return {
    changed: () => void (count.value = count.peek() + 1),
    watch: <T>(read: () => T): ReadonlySignal<T> => computed(() => (count.value, read())),
  };
}

/** React now, and whenever one of these signals changes, whatever others the reaction reads. It returns a way to stop. */
export function whenChanged(signals: ReadonlySignal<unknown>[], react: () => unknown): () => void {
  return effect(() => {
    for (const each of signals) each.value;
    untracked(react);
  });
}
