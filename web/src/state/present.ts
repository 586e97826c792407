import { batch } from "@preact/signals";
import type { News } from "../engine/client.ts";
import type { ViewAnswer } from "../messages.ts";
import { advice } from "./advice.ts";
import { litLayer } from "./layers.ts";
import { placePlayer } from "./playback.ts";
import { latest, pictured, visit } from "./screen.ts";
import { host } from "./session.ts";

/** Put an answer on the board. All else is derived from these signals. */
export function present(answer: ViewAnswer, news: News) {
  batch(() => {
    latest.value = answer;
    // Until a heavy job is done, the last picture stays, unless it is of something else.
    if (answer.heavy && !news.entered) return;
    const before = pictured.peek();
    pictured.value = answer;
    placePlayer(answer, before, news);
    if (news.entered || news.replaced) advice.value = news.displaced ? "displaced" : "opening";
    if (!news.entered) return;
    visit.value++;
    litLayer.value = "";
    if (before) host.scrollToTop();
  });
}
