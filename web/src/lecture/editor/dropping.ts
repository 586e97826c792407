/** A file that is dropped or pasted anywhere on the lecture's page. Left to the browser, it would replace the page. */

import { background } from "../../state/background.ts";
import { presenting } from "../../state/presenting.ts";
import { host } from "../../state/session.ts";
import { showCard } from "../commands.ts";
import { openLecture, setImage } from "../files.ts";
import { currentCard } from "../lecture.ts";

function take(event: Event, transfer: DataTransfer | null) {
  const [file] = transfer?.files ?? [];
  if (!file || event.defaultPrevented) return;
  event.preventDefault();
  if (presenting.value || host.mode === "offline") return;
  const row = event.type === "drop" && (event.target as Element).closest(".outline li");
  if (row) showCard([...row.parentElement!.children].indexOf(row));
  background.run((job) => (file.name.endsWith(".json") ? openLecture(job, file) : setImage(currentCard.value, file)));
}

/** It returns a way to stop. */
export function listenForFiles() {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const allow = (event: DragEvent) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
  // A word processor copies a picture of its text along with the text.
  const paste = (event: ClipboardEvent) => event.clipboardData?.getData("text") || take(event, event.clipboardData);
  document.addEventListener("dragover", allow, options);
  document.addEventListener("drop", (event) => take(event, event.dataTransfer), options);
  document.addEventListener("paste", paste, options);
  return () => listening.abort();
}
