/** What follows the board: the tables, the algorithm and its source, and the footer. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Prose } from "../controls/Prose.tsx";
import { JobsProgress } from "../controls/Waiting.tsx";
import { Footer } from "../keeping/Keeping.tsx";
import { Pseudocode } from "../run/Story.tsx";
import { Jobs } from "../state/background.ts";
import { moment } from "../state/playback.ts";
import { guided, show } from "../state/screen.ts";
import { Tables } from "../tables/Tables.tsx";
import { t } from "../text/labels.ts";

const jobs = new Jobs();

/** The code of the simulator's functions that ran. It is fetched when it is opened. */
function Source({ names }: { names: string[] }) {
  const [isOpen, html] = [useSignal(false), useSignal("")];
  useLayoutEffect(() => {
    if (isOpen.value && names.length) {
      jobs.run(async (job) => (html.value = (await job.ask({ kind: "source", names })).html));
    }
  }, [isOpen.value, String(names)]);
  return (
    <details
      class="source"
      hidden={!names.length}
      onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}
    >
      <summary>{t("source")}</summary>
      <JobsProgress jobs={jobs} />
      <Prose as="pre" tabIndex={0} html={html.value} />
    </details>
  );
}

export function Details() {
  if (!show.value) return null;
  const { folded, pseudocode, source } = show.value;
  return (
    <div class="details panel">
      <Tables folded={folded} />
      {!guided.value && !pseudocode?.beside && <Pseudocode pseudocode={pseudocode} moment={moment} />}
      <Source names={source} />
      <Footer />
    </div>
  );
}
