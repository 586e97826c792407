import { batch } from "@preact/signals";
import type { News } from "../engine/client.ts";
import type { ViewAnswer } from "../messages.ts";
import { advice } from "./advice.ts";
import { litLayer } from "./layers.ts";
import { interrupt, losesLine, placePlayer } from "./playback.ts";
import { latest, pictured, visit } from "./screen.ts";
import { client, host } from "./session.ts";

/** Put an answer on the board. All else is derived from these signals. */
export function present(answer: ViewAnswer, news: News) {
  batch(() => {
    latest.value = answer;
    // Until a heavy job is done, the last picture stays, unless it is of something else.
    if (answer.heavy && !news.entered) return;
    const before = pictured.peek();
    if (losesLine(answer, before, news)) {
      interrupt();
      // The answer may cover only the end of the run.
      if (answer.show.window[0] > 0) return client.refresh({ brief: true, at: 0 });
    }
    pictured.value = answer;
    placePlayer(answer, before, news);
    if (news.entered || news.replaced) advice.value = news.displaced ? "displaced" : null;
    if (!news.entered) return;
    visit.value++;
    litLayer.value = "";
    if (before) host.scrollToTop();
  });
}
