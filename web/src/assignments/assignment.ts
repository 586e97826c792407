/** The practice set on show, as an assignment: who does it, and what they have done. */

import { computed } from "@preact/signals";
import type { Command } from "../commands/command.ts";
import { type Address, type HandInRequest, SET_FIELDS } from "../messages.ts";
import { card, dialog, pictured } from "../state/screen.ts";
import { client, prefer, preference } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { draftsOf } from "../writing/drafts.ts";

export const assignment = computed(() => card.value?.assignment);
export const address = computed(() => pictured.value?.address ?? {});

/** The set alone, as its teacher has it. */
export const setAddress = computed((): Address =>
  Object.fromEntries(
    SET_FIELDS.filter((field) => field !== "student" && address.value[field]).map((field) => [
      field,
      address.value[field],
    ]),
  )
);

const names = preference("names");
const previewed = preference("previewed");

/** As it was last corrected. The address keeps the spelling that gave the numbers. */
export const studentName = computed(() => names.value?.[address.value.who ?? ""] ?? address.value.who ?? "");

export function rename(name: string) {
  prefer({ names: { ...names.value, [address.value.who ?? ""]: name } });
}

/** A student who comes back under their corrected name finds the work that they began under the first. */
export function startAs(name: string) {
  const start = (who: string) => ({ ...address.value, who, card: "1" });
  const isTheirs = (who: string) => who && names.value?.[who] === name && client.route.activityAt(start(who));
  client.go(start(Object.keys(names.value ?? {}).find(isTheirs) ?? name));
}

export const isPreview = computed(() =>
  Boolean(address.value.student) && previewed.value === JSON.stringify(setAddress.value)
);

export function preview() {
  prefer({ previewed: JSON.stringify(setAddress.value) });
  dialog.value = null;
  client.go({ ...address.value, student: "true", who: undefined, card: "1" });
}

export const endPreview: Command = {
  label: "endPreview",
  run() {
    client.go({ ...address.value, student: undefined, who: undefined, card: "1" });
    dialog.value = "assignment";
  },
};

export const makeAssignment: Command = { label: "makeAssignment", run: () => (dialog.value = "assignment") };
export const handIn: Command = { label: "handIn", run: () => (dialog.value = "hand in") };

/** Show answer ends a student's work on a question, so they are asked first. */
export const agreesToReveal = () => !(address.value.student && assignment.value?.canHandIn) || confirm(t("revealAsk"));

/** The cards of a set are activities that differ only after the "#". */
export function handInRequest(): HandInRequest {
  const [set] = pictured.value?.activity.split("#") ?? [];
  const cards = (card.value?.marks ?? []).map((_, place) => {
    const activity = `${set}#${place + 1}`;
    return { ...client.work.history(activity).snapshot(), code: draftsOf(client.work, activity) };
  });
  return { kind: "hand in", address: address.value, name: studentName.value, cards };
}
