import { computed } from "@preact/signals";
import type { Command } from "../commands/command.ts";
import { cardAnswer } from "../lecture/lecture.ts";
import { background } from "../state/background.ts";
import { client, host } from "../state/session.ts";
import { t } from "../text/labels.ts";
import {
  askAgain,
  classExists,
  classOnward,
  codeShown,
  currentRound,
  endClass,
  isTeaching,
  startClass,
  teaching,
} from "./hosting.ts";

const showCode: Command = { label: "showCode", run: () => (codeShown.value = true) };
const showAnswers: Command = { label: "showAnswers", run: classOnward };
const end: Command = { label: "endClass", run: () => (!teaching.expectsAnswers || confirm(t("endAsk"))) && endClass() };

function suitable(): Command[] {
  if (host.mode === "offline") return [];
  if (client.engines.isAlone) {
    return [{ label: "startClass", run: () => (background.problem.value = t("noLiveClass")) }];
  }
  if (!isTeaching.value) return [{ label: classExists.value ? "resumeClass" : "startClass", run: startClass }];
  const { stage } = currentRound.value;
  const asking: Command = stage === "open" ? showAnswers : { label: stage ? "askAgain" : "askClass", run: askAgain };
  return [showCode, ...(cardAnswer.value?.card?.polls ? [asking] : []), end];
}

/** Those that make sense now. */
export const classCommands = computed(() => suitable().map((command) => ({ ...command, single: true })));
