/** Students by questions, a page of rows at a time. */

import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/Button.tsx";
import type { MarksAnswer, StudentRow } from "../messages.ts";
import { latest } from "../state/screen.ts";
import { whenChanged } from "../state/watch.ts";
import { t } from "../text/labels.ts";
import { lastOpened, look, table } from "./marking.ts";
import { MarkButton, MarksKey } from "./marks.tsx";

const PAGE_ROWS = 50;

/** These outlast a look at one student. */
const [sought, firstRow] = [signal(""), signal(0)];
const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export const rowsFound = computed(() => {
  const [rows, words] = [table.value?.rows ?? [], plain(sought.value.trim())];
  return words ? rows.filter(({ name, origin }) => plain(`${name} ${origin}`).includes(words)) : rows;
});

const activity = computed(() => latest.value?.activity);
whenChanged([activity], () => (sought.value = ""));
whenChanged([activity, sought], () => (firstRow.value = 0));

whenChanged([lastOpened], () => {
  const place = rowsFound.value.findIndex(({ key }) => key === lastOpened.value);
  if (place >= 0) firstRow.value = place - place % PAGE_ROWS;
});

function Row({ row: { key, name, origin, notes, marks, right, outOf } }: { row: StudentRow }) {
  const opener = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (lastOpened.peek() !== key) return;
    lastOpened.value = "";
    opener.current?.focus();
  }, []);
  return (
    <tr data-testid="student">
      <th scope="row">
        <button ref={opener} type="button" class="link" onClick={() => look(key)}>
          <span>{name}</span>
        </button>
        <small title={origin}>{origin}</small>
        {notes.map((note) => <small key={note} class="problem">{note}</small>)}
      </th>
      <td class="total">{right} / {outOf}</td>
      {marks.map((mark, index) => (
        // The name leads to every question, so the keyboard need not stop at each.
        <td key={index}>
          <MarkButton mark={mark} number={index + 1} tabIndex={-1} onPress={() => look(key, index + 1)} />
        </td>
      ))}
    </tr>
  );
}

export function Table({ columns }: Pick<MarksAnswer, "columns">) {
  const rows = rowsFound.value;
  const first = firstRow.value < rows.length ? firstRow.value : 0;
  const last = Math.min(first + PAGE_ROWS, rows.length);
  const turn = (by: number) => () => (firstRow.value = first + by * PAGE_ROWS);
  return (
    <>
      <div class="bar">
        <input
          type="text"
          aria-label={t("findStudent")}
          placeholder={t("findStudent")}
          value={sought}
          onInput={({ currentTarget }) => (sought.value = currentTarget.value)}
        />
        <MarksKey />
        {rows.length > PAGE_ROWS && (
          <div class="group paging">
            <Button name={t("earlierRows")} icon="back" bare disabled={!first} onPress={turn(-1)} />
            {t("rowsOnShow", { first: first + 1, last, count: rows.length })}
            <Button name={t("laterRows")} icon="step" bare disabled={last === rows.length} onPress={turn(1)} />
          </div>
        )}
      </div>
      <div key={first} class="scroller" tabIndex={0} role="group" aria-label={t("allStudents")}>
        <table data-testid="marks">
          <thead>
            <tr>
              <th scope="col">{t("student")}</th>
              <th scope="col">{t("totalRight")}</th>
              {columns.map(({ title }, index) => <th key={index} scope="col" title={title}>{index + 1}</th>)}
            </tr>
          </thead>
          <tbody>{rows.slice(first, last).map((row) => <Row key={row.key} row={row} />)}</tbody>
          <tfoot>
            <tr>
              <th scope="row">{t("shareRight")}</th>
              <td />
              {columns.map(({ right, isWhole }, index) => <td key={index}>{isWhole ? right : "?"}</td>)}
            </tr>
          </tfoot>
        </table>
      </div>
      {!rows.length && <p class="note" role="status">{t("noSuchStudent")}</p>}
    </>
  );
}
