/** The table of points: every edit of the plane, by keyboard. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/Button.tsx";
import { Input } from "../controls/fields.tsx";
import type { Action, Editing, Row } from "../messages.ts";
import { t } from "../text/labels.ts";
import { typedNumber } from "../text/numerals.ts";
import { Head } from "./Grid.tsx";

const PAGE = 50;

type Props = {
  rows: Row[];
  editing: Editing;
  /** Why Python refused the last action. After a paste it is said here too, where the person is looking. */
  refusal: string;
  onAdd: (row: Row) => boolean;
  onSet: (index: number, row: Row | null) => void;
  onAction: (action: Action) => void;
};

export function PointTable({ rows, editing: { features, brushes, largest }, refusal, onAdd, onSet, onAction }: Props) {
  const [wanted, problem, pasted] = [useSignal(0), useSignal(""), useSignal(false)];
  const newRow = useRef<HTMLTableRowElement>(null);
  const first = Math.max(0, Math.min(wanted.value, Math.floor((rows.length - 1) / PAGE) * PAGE));
  const fieldsOf = (within?: Element | null) => [...within?.querySelectorAll<HTMLInputElement>("input, select") ?? []];

  const page = rows.slice(first, first + PAGE);
  useLayoutEffect(() => void (problem.value = ""), [String(page)]);
  useLayoutEffect(function dropOnceThePersonMovesOn() {
    const drop = () => ([problem.value, pasted.value] = ["", false]);
    document.addEventListener("pointerdown", drop);
    return () => document.removeEventListener("pointerdown", drop);
  }, []);
  const [alert, said] = [useRef<HTMLParagraphElement>(null), pasted.value ? refusal : problem.value];
  useLayoutEffect(() => void (said && alert.current?.scrollIntoView({ block: "nearest" })), [said]);
  const complain = (sentence: string) => ([problem.value, pasted.value] = [sentence, false]);

  /** What a row's fields say or, with a sentence on why, nothing. */
  function read(row: Element | null): Row | undefined {
    const texts = fieldsOf(row).map((field) => field.value.trim());
    const bad = texts.find((text) => !(Math.abs(typedNumber(text)) <= largest));
    complain(bad === undefined ? "" : t(bad ? "badCell" : "emptyCell", { text: bad.slice(0, 40) }));
    return bad === undefined ? (texts.map(typedNumber) as Row) : undefined;
  }

  function add() {
    const [row, [across, up]] = [read(newRow.current), fieldsOf(newRow.current)];
    if (!row || !onAdd(row)) return;
    across.value = up.value = "";
    across.focus();
    wanted.value = rows.length;
    requestAnimationFrame(() => newRow.current?.closest(".scroller")?.scrollTo({ top: 1e6 }));
  }

  function addOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    const [across, up] = fieldsOf(newRow.current);
    if (event.target === across && !up.value) up.focus();
    else add();
  }

  function remove(index: number) {
    // The last row is about to go, and the focus must not go with it.
    if (index === Math.min(first + PAGE, rows.length) - 1) fieldsOf(newRow.current)[0].focus();
    onSet(index, null);
  }

  /** Pasted rows overwrite the points from `at`. In the last row they are added. */
  function paste(event: ClipboardEvent & { currentTarget: Element }, at: number | null) {
    const [text, [, second, label]] = [event.clipboardData?.getData("text") ?? "", fieldsOf(event.currentTarget)];
    // Rows begin with the first coordinate. In the second, "0,5" is a number, and no row may overwrite the first.
    const isSecond = event.target === second;
    if (!/[\s,;，；]/.test(text.trim()) || (isSecond && !Number.isNaN(typedNumber(text)))) return;
    event.preventDefault();
    if (isSecond && at !== null) return complain(t("pasteFirst", { column: features[0] }));
    [problem.value, pasted.value] = ["", true];
    onAction({ kind: "paste", text, at, label: Number(label.value) });
  }

  const options = brushes.map(({ label, option }) => <option key={label} value={String(label)}>{option}</option>);

  const pointRow = (row: Row, index: number) => {
    const name = (column: string) => t("cell", { point: index + 1, column });
    const change = ({ currentTarget }: { currentTarget: Element }) => {
      const typed = read(currentTarget);
      if (typed) onSet(index, typed);
    };
    return (
      <tr key={index} onChange={change} onPaste={(event) => paste(event, index)}>
        <td>{index + 1}</td>
        {features.map((column, axis) => (
          <td key={axis}>
            <Input text={String(row[axis])} data-value={row[axis]} aria-label={name(column)} />
          </td>
        ))}
        <td>
          <select aria-label={name(t("class"))} value={String(row[2])}>{options}</select>
        </td>
        <td>
          <Button name={t("remove", { point: index + 1 })} icon="close" bare single onPress={() => remove(index)} />
        </td>
      </tr>
    );
  };

  return (
    <section class="listing" data-testid="points">
      <div class="heading">
        <h2>{t("points")}</h2>
        <div class="group" hidden={rows.length <= PAGE}>
          <Button name={t("earlier")} icon="back" bare onPress={() => (wanted.value = first - PAGE)} />
          <Button name={t("later")} icon="step" bare onPress={() => (wanted.value = first + PAGE)} />
        </div>
        <Button name={t("fit")} onPress={() => onAction({ kind: "fit" })} />
      </div>
      <div class="scroller">
        <table>
          <Head names={["#", ...features, t("class"), ""]} />
          <tbody>{page.map((row, offset) => pointRow(row, first + offset))}</tbody>
          <tfoot>
            <tr ref={newRow} onKeyDown={addOnEnter} onPaste={(event) => paste(event, null)}>
              <td />
              {features.map((column, axis) => (
                <td key={axis}>
                  <input type="text" autocomplete="off" data-value="" aria-label={t("newCell", { column })} />
                </td>
              ))}
              <td>
                <select aria-label={t("newCell", { column: t("class") })}>{options}</select>
              </td>
              <td>
                <Button name={t("add")} onPress={add} />
              </td>
            </tr>
          </tfoot>
        </table>
      </div>
      <p class="problem" role="alert" ref={alert}>{said}</p>
      <p class="note">{t("pointsHelp")}</p>
    </section>
  );
}
