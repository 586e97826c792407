/** Which tabs' work is listed, which is kept, and which a new tab goes on from. Each list here has the newest first. */

/**
 * @typedef {object} Summary What is known of one tab's kept work without reading it.
 * @property {string} name The tab's.
 * @property {string} scope An embedded board's address, or nothing.
 * @property {string} profile Start afresh begins another.
 * @property {number} saved When anything in it last changed, be it only the card on show.
 * @property {Change[]} changes The activities that hold work.
 * @property {string} page The one on show.
 * @property {boolean} hasCards Whether a lesson or a practice set was visited.
 * @property {string[]} files Those that it names.
 *
 * @typedef {{activity: string, time: number, page: string, points?: number}} Change
 */

export const MOST_RECENT = 20;

/**
 * Whether one tab only looked at a copy of the other's work.
 * @param {Summary} one
 * @param {Summary} other
 */
function areTwins(one, other) {
  return one.profile === other.profile && one.changes[0]?.time === other.changes[0]?.time;
}

/**
 * Tabs in which nothing was done do not push work off the list.
 * @param {Summary[]} summaries
 */
export function listed(summaries) {
  // A profile is reached through its work, so one that may have progress is listed even if it has nothing else.
  const standsForProfile = (/** @type {Summary} */ { profile, hasCards }) =>
    (hasCards || !profile) && !summaries.some((other) => other.profile === profile && other.changes.length);
  return summaries
    .filter((summary) => summary === summaries.find((other) => areTwins(summary, other)))
    .filter((summary) => summary.changes.length || standsForProfile(summary))
    .slice(0, MOST_RECENT);
}

/**
 * The oldest twin is the tab that did the work. It stays, since the others may yet go on to other work.
 * @param {Summary[]} summaries
 */
export function worthKeeping(summaries) {
  const twins = listed(summaries).flatMap((each) => [each, summaries.findLast((other) => areTwins(each, other))]);
  return summaries.filter((summary, place) => place === 0 || twins.includes(summary));
}

/**
 * The latest tab, and those that have later work on some activity than it has.
 * @param {Summary[]} summaries
 */
export function toGoOnFrom(summaries) {
  /** @type {Map<string, {time: number, summary: Summary}>} */
  const latest = new Map();
  for (const summary of summaries.filter(({ profile }) => profile === summaries[0].profile))
    for (const { activity, time } of summary.changes)
      if (time > (latest.get(activity)?.time ?? 0)) latest.set(activity, { time, summary });
  return [...new Set([...summaries.slice(0, 1), ...[...latest.values()].map(({ summary }) => summary)])];
}
