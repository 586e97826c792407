// @ts-nocheck: tests have no annotations.
/** What stands below the board once there is test data. */

import { all, fill, goToEnd, id, inMenu, load, press, reads, says, shows, test, tick, until } from "../board.ts";

test(
  "the confusion matrix follows the step, and the best stop can be gone to until the future is hidden",
  "",
  async () => {
    await load("Overlapping clouds");
    await inMenu("Settings", () => fill("Share held out for testing", 0.3));
    await goToEnd();
    const offer = await until(() => all(`${id("section")} button`)[0].textContent);
    await press(offer);
    await shows({ step: offer.match(/\d+/)[0] });
    await press("Start");
    await says(`${id("section")} td`, "Truly red 0 0 9 Truly green 0 0 3");
    await inMenu("View", () => tick("Hide the future"));
    await reads(`${id("section")} h2`, ["Confusion matrix"]);
  },
);
