/** What using one of Python's controls does. */

import { forgetProgress } from "../cards/progress.ts";
import { closeMenu } from "../controls/Menu.tsx";
import type { Address, Control, Does, Subject } from "../messages.ts";
import { download } from "../share/exports.ts";
import { background } from "../state/background.ts";
import { dialog } from "../state/screen.ts";
import { client } from "../state/session.ts";
import { sendGesture } from "../state/tools.ts";
import { t } from "../text/labels.ts";

/** The value of a control that reaches into another activity. */
type Elsewhere = { address: Address; activity: string };
type Use = { name: string; value: unknown; gesture?: object; here: Elsewhere };

const EFFECTS: Record<Does, (use: Use) => unknown> = {
  set: ({ name, value, gesture }) => client.do({ kind: "set", values: { [name]: value } }, gesture),
  dataset: ({ name, value, gesture }) => client.do({ kind: "dataset", values: { [name]: value } }, gesture),
  reset: () => client.do({ kind: "reset" }),
  gesture: ({ name, value }) => sendGesture(name, { words: value === null ? [] : [String(value)] }),
  go: ({ name, value }) => changeSet(value?.constructor === Object ? value : { [name]: String(value) }),
  visit: ({ value }) => client.go(value as Address),
  "go with points": ({ name, value }) =>
    background.run(async (job) => {
      const { text } = await job.ask({ kind: "points for a set", ...subjectOf(value as Elsewhere) });
      changeSet({ [name]: text });
    }),
  "copy in": ({ value }) => client.do({ kind: "copy", from: subjectOf(value as Elsewhere) }),
  "copy out"({ value, here }) {
    const { activity, address } = value as Elsewhere;
    client.work.history(activity).do({ kind: "copy", from: subjectOf(here) });
    client.go(address);
  },
  forget: () => confirm(t("forgetProgressAsk")) && forgetProgress(),
  "open file"() {
    closeMenu(); // The dialog then gives the focus back to the menu's button.
    dialog.value = "file";
  },
  download: ({ name }) => background.run((job) => download(job, name)),
};

export function operate({ name, does }: Control, value: unknown, gesture?: object) {
  const { history, route: { shown: here } } = client;
  if (!(value instanceof File)) return here && EFFECTS[does]({ name, value, gesture, here });
  // The person may be elsewhere by the time that the file has arrived.
  background.run(async (job) => client.do({ kind: "set", values: { [name]: await job.upload(value) } }, {}, history));
}

function subjectOf({ address, activity }: Elsewhere): Subject {
  return { address, ...client.work.history(activity).snapshot() };
}

/** Go to the first card of another practice set. */
function changeSet(settings: Address) {
  const { wanted, shown } = client.route;
  // Another of its settings may have been changed just now, and not be on show yet.
  const address = wanted.part === shown?.address.part ? wanted : shown?.address;
  // Only a link that was given out before may still repeat an exercise.
  client.go({ ...address, ...settings, distinct: "true", card: "1" });
}
