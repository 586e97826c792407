/** Which tabs' work is listed, which is kept, and which a new tab goes on from. Each list has the newest first. */

export type Change = { activity: string; time: number; page: string; points?: number };

/** What is known of one tab's kept work without reading it. */
export interface Summary {
  /** The tab's. */
  name: string;
  /** An embedded board's address, or "". */
  scope: string;
  /** "Start afresh" begins another. */
  profile: string;
  /** When anything in it last changed, even if only the card on show. */
  saved: number;
  /** The activities that hold work. */
  changes: Change[];
  /** The one on show. */
  page: string;
  /** Whether a lesson or a practice set was visited. */
  hasCards: boolean;
  /** The hashes of those that it names. */
  files: string[];
}

export const MOST_RECENT = 20;

/** True when one tab opened a copy of the other's work, and changed nothing. */
function haveSameWork(one: Summary, other: Summary) {
  return one.profile === other.profile && one.changes[0]?.time === other.changes[0]?.time;
}

/** Tabs in which nothing was done do not push work off the list. */
export function listed(summaries: Summary[]): Summary[] {
  // The list is the only way back to a profile, so one that may have progress is listed even with no changes.
  const standsForProfile = ({ profile, hasCards }: Summary) =>
    (hasCards || !profile) && !summaries.some((other) => other.profile === profile && other.changes.length);
  return summaries
    .filter((summary) => summary === summaries.find((other) => haveSameWork(summary, other)))
    .filter((summary) => summary.changes.length || standsForProfile(summary))
    .slice(0, MOST_RECENT);
}

/** The original of each listed copy is kept too, since the tab with the copy may yet change it. */
export function worthKeeping(summaries: Summary[]): Summary[] {
  const kept = listed(summaries).flatMap((each) => [each, summaries.findLast((other) => haveSameWork(each, other))]);
  return summaries.filter((summary, place) => place === 0 || kept.includes(summary));
}

/** The latest tab, and those of its profile that have later work on some activity. */
export function toResume(summaries: Summary[]): Summary[] {
  const latest = new Map<string, { time: number; summary: Summary }>();
  for (const summary of summaries.filter(({ profile }) => profile === summaries[0].profile)) {
    for (const { activity, time } of summary.changes) {
      if (time > (latest.get(activity)?.time ?? 0)) latest.set(activity, { time, summary });
    }
  }
  return [...new Set([...summaries.slice(0, 1), ...[...latest.values()].map(({ summary }) => summary)])];
}
