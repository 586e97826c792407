/** What a person sees while they wait: why, how far it is, and a way to cancel it. */

import type { Task } from "../engine/tasks.ts";
import type { Jobs } from "../state/background.ts";
import { client, online } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { classes } from "./classes.ts";

/** The button cancels the task, or tries a cancelled one again. */
export function Waiting({ task, onPress }: { task: Task; onPress: () => void }) {
  const [{ ahead, share, sending }, stopped] = [task.status.value, task.cancelled.value];
  if (!stopped && !task.slow.value) return null;
  const doing = ahead
    ? t("queued", { count: ahead })
    : t(sending && !client.engines.keepsFiles ? "sending" : "working");
  return (
    <div class={classes({ waiting: true, stopped })}>
      <span role="status">{stopped ? t("cancelled") : online.value ? doing : t("unreachable")}</span>
      <progress key={!share} aria-label={t("working")} {...(share && { value: share })} />
      <button type="button" onClick={onPress}>{t(stopped ? "again" : "cancel")}</button>
    </div>
  );
}

export function JobsProgress({ jobs }: { jobs: Jobs }) {
  const running = jobs.running.value.filter((job) => !job.cancelled.value);
  return (
    <div class="jobs">
      <p class="problem" role="alert">{jobs.problem.value}</p>
      {running.map((job) => <Waiting key={job.name} task={job} onPress={() => job.cancel()} />)}
    </div>
  );
}
