/** A table with a row for each update. It always ends in one empty row, so it does not tell how many are needed. */

import type { Form } from "../cards/forms/form.ts";
import { t } from "../text/labels.ts";

/** More than any run that is asked for. */
const MOST_ROWS = 12;

export const table: Form = {
  Fields({ fields, given, done }) {
    const filled = Math.ceil((given.findLastIndex((cell) => cell.trim()) + 1) / fields.length);
    const rows = Array.from({ length: done ? filled : Math.min(filled + 1, MOST_ROWS) }, (_, row) => row);
    return (
      <table class="updates">
        <thead>
          <tr>
            <th scope="col">{t("traceUpdate")}</th>
            {fields.map(({ name, label }) => <th key={name} scope="col">{label}</th>)}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row}>
              <th scope="row">{row + 1}</th>
              {fields.map(({ name, label }, column) => (
                <td key={name}>
                  <input
                    type="text"
                    name="answer"
                    autocomplete="off"
                    maxLength={40}
                    aria-label={t("traceCell", { update: row + 1, column: label })}
                    value={given[row * fields.length + column] ?? ""}
                    disabled={done}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    );
  },
};
