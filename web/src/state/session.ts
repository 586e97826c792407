/** The page's one client, and the signals of what it holds. */

import { computed, signal } from "@preact/signals";
import { Client } from "../engine/client.ts";
import { type Host, OFFLINE } from "../engine/host.ts";
import type { Preferences, Work } from "../storage/work.ts";
import { watcher } from "./watch.ts";

const { changed, watch } = watcher();

export const host: Host = { ...OFFLINE };
export const client = new Client(host, changed);
export const theme = signal<"light" | "dark">("light");

/** Whether some engine can be reached. A live class needs the server itself. */
export const online = client.engines.online;
export const serverOnline = client.connection.online;
export const work = watch(() => client.work);
export const task = watch(() => client.task);
export const settled = watch(() => client.settled);
export const cancelled = computed(() => Boolean(task.value?.cancelled.value));
export const notice = watch(() => client.notice);
export const pageName = watch(() => client.route.shown?.address.page);

/** The activity's last state from Python, and the actions done since. */
export const state = watch(() => client.history.present.state);
export const actions = watch(() => client.history.present.actions);
export const caughtUp = computed(() => !actions.value.length);
export const undoable = watch(() => client.history.undoable);
export const canUndo = watch(() => client.history.past.length > 0);
export const canRedo = watch(() => client.history.future.length > 0);

export function preference<Name extends keyof Preferences>(name: Name) {
  return watch(() => client.work.preferences[name]);
}

export function prefer(preferences: Preferences) {
  Object.assign(client.work.preferences, preferences);
  client.saveSoon();
  changed();
}

export function connect(page: Host, found: Work) {
  Object.assign(host, page);
  client.work = found;
  changed();
}
