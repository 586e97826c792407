/** The Share dialog: the link with its QR code, the embed code, and the downloads. Nothing is made until it is asked for. */

import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Command } from "../commands/command.ts";
import { Button } from "../controls/Button.tsx";
import { Switch } from "../controls/choices.tsx";
import { Dialog, DialogHeading } from "../controls/Dialog.tsx";
import { JobsProgress } from "../controls/Waiting.tsx";
import { isLocal } from "../engine/host.ts";
import { addToLecture } from "../lecture/Adding.tsx";
import type { Card, LinkAnswer, LinkRequest, Show } from "../messages.ts";
import { type Job, Jobs } from "../state/background.ts";
import { player } from "../state/playback.ts";
import { dialog } from "../state/screen.ts";
import { client, host, pageName } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { embedCode } from "./embedding.ts";
import { download, subject } from "./exports.ts";
import { darkPictures, saveGif, savePng, saveSvg, shareStatus } from "./pictures.ts";

/** The browsers inside these apps drop a download without a word. */
const NO_DOWNLOADS = /MicroMessenger|\bQQ\/|DingTalk|Weibo|FBA[NV]|Instagram/;

const jobs = new Jobs();

export const share: Command = {
  label: "share",
  icon: "share",
  run() {
    player.pause();
    [shareStatus.value, dialog.value] = ["", "share"];
  },
};

type Maker = [name: string, make: (job: Job) => unknown];
const file = (name: string, what: string): Maker => [name, (job) => download(job, what)];

/** It returns a way to stop asking. */
export function askForLink(among: Jobs, answer: Signal<LinkAnswer>) {
  let asking: Job;
  const request: LinkRequest = { kind: "link", url: host.pageUrl(pageName.value ?? ""), ...subject() };
  among.run(async (job) => (answer.value = await (asking = job).ask(request)));
  return () => asking.cancel();
}

export const LocalNote = () => isLocal() && <p class="note">{t(client.engines.isAlone ? "localSite" : "local")}</p>;
export const NoDownloads = () => NO_DOWNLOADS.test(navigator.userAgent) && <p class="problem">{t("noDownloads")}</p>;

export function Share({ show, card }: { show: Show; card: Card | null }) {
  const answer = useSignal<LinkAnswer>({});
  useLayoutEffect(() => askForLink(jobs, answer), []);

  const { link, code, notice } = answer.value;
  const run: (Maker | false)[] = [
    !card?.guided && file(t("scene"), "scene"),
    file(t("html"), "html"),
    show.steps > 0 && [t("gif"), saveGif],
  ];
  const wholePart: Maker | false = !!card && !card.marks && [t("wholePart"), (job) => addToLecture(job, true)];
  const tables = [file("CSV", "csv"), file("Markdown", "md"), file("LaTeX", "tex")];
  return (
    <Dialog title={t("share")}>
      <div class="code">{link ? <img src={code} alt={t("qr")} /> : notice && <p class="problem">{notice}</p>}</div>
      <div class="choices">
        <DialogHeading title={t("share")} />
        {!notice && (
          <>
            <Copyable title={t(!card?.guided ? "link" : card.marks ? "setLink" : "cardLink")} text={link}>
              <LocalNote />
            </Copyable>
            <Copyable title={t("embed")} text={link && embedCode(link, t("embedTitle"))} isCode />
          </>
        )}
        <NoDownloads />
        <div class="downloads">
          <Row title={t("own")} makers={show.downloads.map(([what, name]) => file(name, what))} />
          <Row title={t("thisPicture")} makers={[["PNG", savePng], ["SVG", saveSvg]]}>
            <Switch label={t("dark")} value={darkPictures.value} onChange={(dark) => (darkPictures.value = dark)} />
          </Row>
          <Row title={t("run")} makers={run} />
          {show.hasPoints && <Row title={t("data")} makers={[file("CSV", "points")]} />}
          {show.table.length > 0 && <Row title={t("table")} makers={tables} />}
          <Row title={t("addToLecture")} makers={[[t("thisBoard"), addToLecture], wholePart]} />
        </div>
        <p class="status" role="status">{shareStatus}</p>
        <JobsProgress jobs={jobs} />
      </div>
    </Dialog>
  );
}

type CopyableProps = { title: string; text?: string; isCode?: boolean; button?: string; children?: ComponentChildren };

export function Copyable(
  { title, text = "", isCode, button, children }: CopyableProps,
) {
  const [field, Field] = [useRef<HTMLInputElement>(null), (isCode ? "textarea" : "input") as "input"];
  const copy = () => {
    field.current?.select();
    // The newer clipboard interface is missing on a school's plain-http server.
    if (text && document.execCommand("copy")) shareStatus.value = t("copied");
  };
  return (
    <div class="copyable">
      <h3>{title}</h3>
      <Field ref={field} readOnly aria-label={title} value={text} onFocus={() => field.current?.select()} />
      <Button
        name={button ?? t(isCode ? "copyCode" : "copy")}
        disabled={!text}
        class={isCode ? undefined : "primary"}
        onPress={copy}
      />
      {children}
    </div>
  );
}

function Row({ title, makers, children }: { title: string; makers: (Maker | false)[]; children?: ComponentChildren }) {
  return makers.length > 0 && (
    <div role="group" aria-label={title}>
      <h3>{title}</h3>
      <div class="bar">
        {makers.map((maker) => maker && <Button key={maker[0]} name={maker[0]} onPress={() => jobs.run(maker[1])} />)}
        {children}
      </div>
    </div>
  );
}
