/** What the projector shows of a live class: how to join it, how many have answered, and their answers. */

import { computed } from "@preact/signals";
import { Button } from "../controls/Button.tsx";
import { isLocal } from "../engine/host.ts";
import { card } from "../state/screen.ts";
import { host, serverOnline } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { codeShown, currentRound, isTeaching, shownTally, status } from "./hosting.ts";
import { Tally } from "./Tally.tsx";

const problem = computed(
  () => (serverOnline.value ? status.value.problem || currentRound.value.refusal : t("classOffline")),
);

export function ClassAnswers() {
  const [{ stage, tally, before }, { present, code }] = [currentRound.value, status.value];
  if (!stage && !shownTally.value) return null;
  const count = tally?.answered ?? 0;
  const answered = t("answered", { count, present: Math.max(count, present), code });
  const line = [answered, stage === "closed" && t("closed"), problem.value].filter(Boolean).join(" · ");
  return <Tally tally={shownTally.value} before={before} question={card.value?.question} count={line} />;
}

export function Joining() {
  if (!isTeaching.value || !codeShown.value) return null;
  const [address, { class: name, image, code, present }] = [host.pageUrl("class"), status.value];
  return (
    <div class="joining" data-testid="joining" data-link={name && `${address}?join=${name}`}>
      {image ? <img src={image} alt={t("qr")} /> : <span />}
      <div>
        <h2>{t("scan")}</h2>
        <p>{t("orType", { address: address.replace(/^https?:\/\//, "") })}</p>
        <p class="short-code" data-testid="short-code">{code || "…"}</p>
        <p>{t("joined", { count: present })}</p>
        <p class="problem">{problem.value || (isLocal() ? `${t("local")} ${t("localLecture")}` : "")}</p>
        <Button name={t("goOn")} class="primary" onPress={() => (codeShown.value = false)} />
      </div>
    </div>
  );
}
