/** A card as a slide of 16 by 9. The editor, the projector, the thumbnails and the printer all show this one layout. */

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, HTMLAttributes, Ref } from "preact";
import { TERM_HANDLERS } from "../../cards/terms.ts";
import { operate } from "../../commands/operate.ts";
import { Controls } from "../../controls/Controls.tsx";
import { Prose } from "../../controls/Prose.tsx";
import type { Card, CardSettings, Layer, Show } from "../../messages.ts";
import { areTiles } from "../../plot/layout.ts";
import { Key } from "../../run/Legend.tsx";
import { Pseudocode, Readouts, Story, Verdict } from "../../run/Story.tsx";
import type { Moment } from "../../state/player.ts";
import { Grid } from "../../tables/Grid.tsx";
import { t } from "../../text/labels.ts";
import { imageAddresses } from "../images.ts";

type Props = Omit<HTMLAttributes<HTMLDivElement>, "ref"> & {
  settings: CardSettings;
  card: Card;
  show: Show;
  layers: Layer[];
  moment: ReadonlySignal<Moment>;
  completedStep: ReadonlySignal<number>;
  fast?: boolean;
  caughtUp?: boolean;
  /** These differ between a slide that plays and a still one. */
  parts: Record<"pictures" | "question" | "curves" | "ink", ComponentChildren>;
  slideRef?: Ref<HTMLDivElement>;
};

function layoutOf({ picture }: CardSettings, { words, question, code }: Card, { panels }: Show) {
  if (picture === "image") return words || question ? "beside" : "image";
  if (!panels.length && !code) return "words";
  const titled = panels.filter(({ title }) => title).length;
  return areTiles(titled) ? "tiles" : titled > 1 ? "above" : "beside";
}

function TeachersImage({ image = "", alt = "" }: CardSettings) {
  const address = image ? imageAddresses.value[image] : null;
  return (
    <div class="slide-image">
      {address && <img src={address} alt={alt} draggable={false} />}
      {address === null && <p class="note">{alt || t("noImage")}</p>}
    </div>
  );
}

export function Slide(props: Props) {
  const { settings, card, show, layers, moment, completedStep, fast, caughtUp, parts, slideRef, ...rest } = props;
  const layout = layoutOf(settings, card, show);
  const form = card.question ? card.question.form || "goal" : undefined;
  return (
    <div class="slide" data-layout={layout} data-question={form} ref={slideRef} {...rest}>
      {settings.picture === "image" ? <TeachersImage {...settings} /> : layout !== "words" && parts.pictures}
      <Key layers={layers} />
      <div class="slide-words">
        <h2 class="slide-title" hidden={!card.title} aria-live="polite">{card.title}</h2>
        <Prose class="card words" html={card.words} {...TERM_HANDLERS} />
        <Controls key={settings.id} tools={show.controls} caughtUp={caughtUp ?? true} onUse={operate} />
        {parts.question}
        <Pseudocode pseudocode={show.pseudocode} moment={moment} />
        <Readouts readouts={show.readouts} moment={moment} />
        {parts.curves}
        <Grid grid={show.grid} step={completedStep} />
        <Story story={show.story} prompt={show.prompt} moment={moment} fast={fast ?? false} />
        <Verdict verdict={show.verdict} steps={show.steps} moment={moment} onAccept={() => {}} />
      </div>
      {parts.ink}
    </div>
  );
}
