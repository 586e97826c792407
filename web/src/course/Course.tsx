/** The Course page, which stands in the place of the board's parts. */

import { computed } from "@preact/signals";
import { latest } from "../state/screen.ts";

export const onCoursePage = computed(() => latest.value?.address.page === "course");

export function Course() {
  return <div class="course" />;
}
