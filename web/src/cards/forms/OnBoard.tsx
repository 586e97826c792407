/** An answer that is given in the picture. The keyboard gets a short way there. */

import { Button } from "../../controls/Button.tsx";
import { gripsOf } from "../../plot/layout.ts";
import { board } from "../../state/presenting.ts";
import { show } from "../../state/screen.ts";
import { t } from "../../text/labels.ts";
import type { FieldsProps, Form } from "./form.ts";

function ToPicture({ done }: FieldsProps) {
  const go = () => board.current?.querySelector<HTMLElement>(".stage .grip")?.focus();
  return !done && <Button name={t("toPicture")} class="to-picture" onPress={go} />;
}

const hasGrips = () => show.value?.picking || show.value?.panels.some(({ layers }) => gripsOf(layers).length);

export const goal: Form = { Fields: (props) => hasGrips() && <ToPicture {...props} />, votesKey: "linesKey" };
export const line: Form = { Fields: ToPicture, pen: "line", instruction: "voteLine", votesKey: "linesKey" };
