/** Where the teacher gives their set and the files. */

import { useRef } from "preact/hooks";
import { Button } from "../controls/Button.tsx";
import type { MarkingView } from "../messages.ts";
import { client } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { chosenFiles } from "./files.ts";
import { addFiles, record, staysHere, takeSet } from "./marking.ts";

export function SetForm({ primary }: { primary?: boolean }) {
  const submit = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    takeSet(String(new FormData(event.currentTarget).get("link")));
  };
  return (
    <form onSubmit={submit}>
      <label>
        {t("linkToMark")}
        <input type="text" name="link" autocomplete="off" spellcheck={false} required />
      </label>
      <button type="submit" class={primary ? "primary" : undefined}>{t("useSet")}</button>
    </form>
  );
}

export function HandIns({ files }: Pick<MarkingView, "files">) {
  const [loose, folder] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const choose = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    addFiles(chosenFiles(currentTarget.files ?? []));
    currentTarget.value = "";
  };
  return (
    <section class="panel hand-ins" aria-label={t("handIns")}>
      <p>{t("dropHandIns")}</p>
      <div class="bar">
        <Button name={t("chooseFiles")} class={files.length ? "" : "primary"} onPress={() => loose.current?.click()} />
        <Button name={t("chooseFolder")} icon="folder" onPress={() => folder.current?.click()} />
      </div>
      <input ref={loose} type="file" multiple hidden aria-label={t("chooseFiles")} onChange={choose} />
      <input
        ref={folder}
        type="file"
        {...{ webkitdirectory: true }}
        hidden
        aria-label={t("chooseFolder")}
        onChange={choose}
      />
      <ul>
        {files.map(([hash, name]) => (
          <li key={hash}>
            <span>{name}</span>
            <Button
              name={t("removeHandIns", { name })}
              icon="close"
              bare
              single
              onPress={() => record(client.history, "remove", hash)}
            />
          </li>
        ))}
      </ul>
      <p class="note" data-testid="whereRead">{t(staysHere() ? "handInsStayHere" : "handInsGoToServer")}</p>
    </section>
  );
}
