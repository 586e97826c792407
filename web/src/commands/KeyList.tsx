import { Dialog, DialogHeading } from "../controls/Dialog.tsx";
import { t } from "../text/labels.ts";
import type { Command } from "./command.ts";

function nameOfKeys({ keys = [] }: Command): string {
  const signs: Record<string, string> = { ArrowRight: "→", ArrowLeft: "←", " ": t("space") };
  if (keys.length > 2) return `${keys[0]} … ${keys.at(-1)}`;
  return signs[keys[0]] ?? keys[0].replace(/\b[a-z]$/, (letter) => letter.toUpperCase());
}

export function KeyList({ rows }: { rows: Command[][] }) {
  return (
    <Dialog title={t("keys")} class="keys">
      <DialogHeading title={t("keys")} />
      <table>
        {rows.map((commands, index) => (
          <tr key={index}>
            <th scope="row">{[...new Set(commands.map(nameOfKeys))].join("  ")}</th>
            <td>{[...new Set(commands.map(({ label }) => t(label)))].join(" / ")}</td>
          </tr>
        ))}
      </table>
    </Dialog>
  );
}
