import { closeDialog, Dialog, DialogHeading } from "../controls/Dialog.tsx";
import type { Summary } from "../storage/recent.ts";
import { t } from "../text/labels.ts";

const PAGES_NAMED = 3;

type Props = {
  summaries: Summary[];
  /** The name of this tab's own. */
  own?: string;
  pageNames: Record<string, string>;
  language: string;
  onOpen: (summary: Summary) => unknown;
};

/** The list of the work of the last tabs. */
export function Recent({ summaries, own, pageNames, language, onOpen }: Props) {
  /** The pages that were worked on, the latest first. */
  const describe = ({ changes, page }: Summary) => {
    const latest = changes.filter((change) => change === changes.find((other) => other.page === change.page));
    const names = (latest.length ? latest : [{ page, points: 0 }]).map(({ page, points }) => {
      const name = pageNames[page] ?? page;
      return points ? t("pageAndPoints", { name, points }) : name;
    });
    return [...names.slice(0, PAGES_NAMED), ...(names.length > PAGES_NAMED ? ["…"] : [])].join(" · ");
  };
  const timeOf = ({ changes, saved }: Summary) =>
    new Date(changes[0]?.time ?? saved).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  return (
    <Dialog title={t("recent")} class="recent">
      <DialogHeading title={t("recent")} />
      <p class="note">{t(summaries.length ? "recentHelp" : "noRecent")}</p>
      <ol>
        {summaries.map((summary) => (
          <li key={summary.name}>
            <button
              type="button"
              onClick={({ detail }) => detail > 1 || (summary.name === own ? closeDialog() : onOpen(summary))}
            >
              <b>{describe(summary)}</b>
              <span>{summary.name === own ? t("thisTab") : timeOf(summary)}</span>
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
