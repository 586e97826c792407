import type { Shape } from "../controls/Icon.tsx";
import type { Label } from "../messages.ts";

/** Something that a person can do. Its button, its key and the list of keys all read this one record. */
export type Command = {
  label: Label;
  icon?: Shape;
  /** As `KeyboardEvent.key` has them, letters in lower case. With Ctrl or ⌘ held, one is written "Ctrl+z". */
  keys?: string[];
  /** Whether a double click counts as one press. */
  single?: boolean;
  enabled?: () => unknown;
  run: (key?: string) => unknown;
};

export function isEnabled({ enabled = () => true }: Command): boolean {
  return Boolean(enabled());
}
