/** The Course page, which stands in the place of the board's parts: the map of the lessons, or one lesson's ending. */

import { computed } from "@preact/signals";
import { card, latest, page } from "../state/screen.ts";
import { Ending } from "./Ending.tsx";
import { Overview } from "./Overview.tsx";

export const onCoursePage = computed(() => latest.value?.address.page === "course");

export function Course() {
  const [course, ended] = [page.value?.course, latest.value?.address.part];
  if (!course) return null;
  return (
    <div class="course">
      {ended && card.value ? <Ending course={course} name={ended} card={card.value} /> : <Overview course={course} />}
    </div>
  );
}
