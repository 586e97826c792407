import { computed, type ReadonlySignal, signal } from "@preact/signals";

/** Makes signals of a plain object that changes in place, such as the client. It calls `changed` when it has. */
export function watcher() {
  const count = signal(0);
  return {
    changed: () => void (count.value = count.peek() + 1),
    watch: <T>(read: () => T): ReadonlySignal<T> => computed(() => (count.value, read())),
  };
}
