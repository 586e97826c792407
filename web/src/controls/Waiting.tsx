/** What a person sees while they wait: why, how far it is, and a way to cancel it. */

import type { Task } from "../engine/tasks.ts";
import type { Jobs } from "../state/background.ts";
import { client, online } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { classes } from "./classes.ts";

function reason({ ahead, sending }: Task["status"]["value"]): string {
  const { engines } = client;
  if (engines.isAlone && !engines.isReady.value) return t(hasFailed() ? engines.failure : "gettingReady");
  if (!online.value) return t("unreachable");
  return ahead ? t("queued", { count: ahead }) : t(sending && !engines.keepsFiles ? "sending" : "working");
}

/** Where there is a server, that goes on, and nobody needs to be told. */
const hasFailed = () => client.engines.isAlone && client.engines.state.value === "failed";

/** The last button cancels the task, or tries a cancelled one again. */
export function Waiting({ task, onPress }: { task: Task; onPress: () => void }) {
  const [status, cancelled] = [task.status.value, task.cancelled.value];
  if (!cancelled && !task.slow.value) return null;
  const [{ share }, isStuck] = [status, !cancelled && hasFailed()];
  return (
    <div class={classes({ waiting: true, stopped: cancelled || isStuck })}>
      <span role="status">{cancelled ? t("cancelled") : reason(status)}</span>
      <progress key={!share} aria-label={t("working")} {...(share && { value: share })} />
      {isStuck && <button type="button" onClick={() => client.engines.restart()}>{t("again")}</button>}
      <button type="button" onClick={onPress}>{t(cancelled ? "again" : "cancel")}</button>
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
