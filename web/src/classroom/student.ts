/** A student's phone in a live class: the question on its board, and the answer that `voting.ts` keeps. */

import { computed, signal } from "@preact/signals";
import { FORMS } from "../cards/forms/index.ts";
import type { News } from "../engine/client.ts";
import { Poll } from "../engine/poll.ts";
import { Task } from "../engine/tasks.ts";
import { decode } from "../engine/wire.ts";
import type { FollowRequest, PhoneView, ViewAnswer } from "../messages.ts";
import { present } from "../state/present.ts";
import { pictured } from "../state/screen.ts";
import { client, host, pageName, prefer } from "../state/session.ts";
import { type SendGesture, sendGesture } from "../state/tools.ts";
import { watcher } from "../state/watch.ts";
import { localStore } from "../storage/store.ts";
import { Voting } from "./voting.ts";

const POLL_MS = 1700;
/** While an answer waits to be counted. */
const EAGER_POLL_MS = 1000;
const { changed, watch } = watcher();

export const voting = new Voting(localStore);
export { watch as watchVoting };
export const inClass = computed(() => pageName.value === "class");
/** The teacher's question, as the server sent it. */
export const view = signal<PhoneView | null>(null);
const question = computed(() => view.value?.card.question);
export const form = computed(() => FORMS[question.value?.form ?? ""]);
export const votingOpen = watch(() => voting.isOpen && Boolean(question.value));
export const ownVote = watch(() => (inClass.value ? voting.currentVote?.numbers : null));

/** What the question's fields hold. Of an earlier answer that still counts, only the numbers are known. */
export const ownAnswer = watch(() => {
  const { given, numbers } = voting.currentVote ?? {};
  return given ?? (numbers && question.value && form.value.fromVote?.(numbers, question.value.fields)) ?? [];
});

/** The page's own answer, which has no picture. */
let blank: ViewAnswer | undefined;

function request(): FollowRequest | null {
  const asked = inClass.value && !document.hidden ? voting.request() : null;
  return asked && { ...asked, language: client.language };
}

const pause = () => (voting.unsettled?.fate === "waiting" ? EAGER_POLL_MS : POLL_MS);

const poll = new Poll(client.serverTasks, pause, request, (asked, { answer, failure }) => {
  if (asked.class !== voting.class) return;
  voting.receive(asked, { ...answer, ...failure });
  if (answer?.bytes?.length) showQuestion(withVerdict(decode<PhoneView>(answer.bytes), answer.verdict));
  else if (!voting.status.round && view.value) showQuestion(null);
  changed();
});

/** All phones get the same view, and each may be told how its own answer did. */
function withVerdict({ card, ...rest }: PhoneView, verdict?: string): PhoneView {
  return { ...rest, card: verdict && card.question ? { ...card, question: { ...card.question, verdict } } : card };
}

document.addEventListener("visibilitychange", () => poll.now());

export function presentClass(answer: ViewAnswer, news: News) {
  blank = answer;
  if (pictured.value?.address.page !== "class") {
    return enterClass(host.takeParameter("class", "join") ?? client.work.preferences.class);
  }
  present({ ...answer, ...view.value }, news);
  poll.now();
}

function showQuestion(asked: PhoneView | null) {
  view.value = asked;
  if (inClass.value && blank) present({ ...blank, ...asked }, { entered: true });
}

/** With no name, it leaves the class. */
export function enterClass(name?: string) {
  prefer({ class: name });
  voting.enter(name);
  showQuestion(null);
  changed();
  poll.now();
}

export async function join(code: string) {
  const asked: FollowRequest = { kind: "follow", code, language: client.language };
  const { answer, failure } = await client.serverTasks.ask(() => asked, new Task());
  if (answer?.class) return enterClass(answer.class);
  voting.status = { problem: failure?.problem };
  changed();
}

/** In a class a gesture is a vote. Anywhere else it goes to Python. */
export const respond: SendGesture = (name, details = {}, drag) => {
  if (!inClass.value) return sendGesture(name, details, drag);
  if (!question.value || (name !== "answer" && name !== "draw")) return;
  const { spot, words = [] } = details;
  voting.give(words, spot ?? form.value.toVote?.(words, question.value.fields) ?? null);
  changed();
  poll.soon();
};

export function togglePoint(point: number) {
  const field = question.value?.fields[point];
  if (field) respond("answer", { words: form.value.afterTap?.(ownAnswer.value, field.name) });
}
