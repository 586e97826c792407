/** A run in plain words: its question, a headline for each step, and its conclusion. */

import { computed } from "@preact/signals";
import { Button } from "../controls/Button.tsx";
import { atEnd, fast, futureHidden, played, position, step } from "../state/playback.ts";
import { card, show } from "../state/screen.ts";
import { client, host } from "../state/session.ts";
import { canEdit } from "../state/tools.ts";
import { t } from "../text/labels.ts";
import { joinSentences, textAt } from "../text/sentences.ts";
import { keepVectorsWhole } from "./Story.tsx";

/** A card has words of its own. */
export const guide = computed(() => (card.value ? null : show.value?.guide));
export const unstarted = computed(() => Boolean(guide.value) && position.value.step === 0 && !atEnd.value);
export const isBlank = computed(() => unstarted.value && guide.value?.starts_blank);
const obstacle = computed(() => (unstarted.value && !futureHidden.value ? guide.value?.obstacle : null));

const title = computed(() => {
  if (!guide.value) return card.value?.title ?? show.value?.hint;
  if (unstarted.value) return obstacle.value?.title ?? guide.value.question;
  if (played.value) return guide.value.conclusion;
  return fast.value ? t("racing") : textAt(guide.value.headline, step.value);
});

export function Title() {
  const look = guide.value && !unstarted.value ? "title headline" : "title";
  return (
    <h2 class={look} id="title" aria-live={guide.value ? "polite" : undefined} hidden={!title.value}>
      {keepVectorsWhole(title.value ?? "")}
    </h2>
  );
}

export function Introduction({ onAccept }: { onAccept: (settings: Record<string, unknown>) => void }) {
  if (!guide.value || !unstarted.value) return null;
  const { offer, settings = {} } = show.value?.verdict ?? {};
  return (
    <div class="introduction" data-testid="introduction">
      {obstacle.value
        ? (
          <>
            {obstacle.value.paragraphs.map((words) => <p key={words}>{words}</p>)}
            {offer && <Button name={offer} onPress={() => onAccept(settings)} />}
          </>
        )
        : (
          <>
            <p>{joinSentences([guide.value.introduction, canEdit.value && t("opening")])}</p>
            {host.mode === "app" && (
              <Button
                name={t("tour")}
                icon="arrow"
                class="link"
                onPress={() => client.go({ page: "tour" })}
              />
            )}
          </>
        )}
    </div>
  );
}
