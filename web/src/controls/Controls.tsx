/** The controls that Python declares in `lab/views/controls.py`. */

import { useSignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Control, Tool } from "../messages.ts";
import { Button } from "./Button.tsx";
import { Boxes, Chip, Choice, Gallery, Radio, Select, Slider, Switch, type Widget } from "./choices.tsx";
import { FileField, Line, NumberField, Numbers, Output, TextBox } from "./fields.tsx";
import { Marked } from "./Marked.tsx";
import { type Explanation, Menu } from "./Menu.tsx";
import { Pad } from "./Pad.tsx";

type Shared = {
  onUse: (control: Control, value: unknown, gesture?: object) => unknown;
  /** Whether Python has heard every change. Until then its values are behind the hand's. */
  caughtUp: boolean;
};

const WIDGETS = {
  switch: Switch,
  choice: Choice,
  gallery: Gallery,
  chip: Chip,
  radio: Radio,
  select: Select,
  checks: Boxes,
  slider: Slider,
  number: NumberField,
  numbers: Numbers,
  line: Line,
  text: TextBox,
  output: Output,
  marked: Marked,
  pad: Pad,
  file: FileField,
  progress: ({ label, value }: Widget<number>) => <progress aria-label={label} value={value} />,
  button: ({ label, value, enabled, onChange }: Control & Widget<unknown>) => (
    <Button
      name={label}
      disabled={!enabled}
      onPress={() => onChange(value)}
    />
  ),
  note: ({ label }: Control) => <p class="note">{label}</p>,
  warning: ({ label }: Control) => <p class="caution warning" role="status">{label}</p>,
} satisfies Record<Control["kind"], FunctionComponent<never>>;

function OneControl({ control, onUse, caughtUp }: Shared & { control: Control }) {
  const entered = useSignal<{ value: unknown; into: Control } | null>(null);
  const isAhead = entered.value && (entered.value.into === control || !caughtUp);
  if (!isAhead) entered.value = null;
  const change = (value: unknown, gesture?: object) => {
    // A pressed button of a choice says that its answer is here, and a file shows once it has been sent.
    if (!["choice", "gallery", "file"].includes(control.kind) && !(value instanceof File)) {
      entered.value = { value, into: control };
    }
    onUse(control, value, gesture);
  };
  const Kind = WIDGETS[control.kind] as FunctionComponent<Widget<unknown>>;
  return <Kind {...control} value={entered.value ? entered.value.value : control.value} onChange={change} />;
}

type Props = Shared & { tools: Tool[]; explanation?: Explanation; class?: string };

export function Controls({ tools, explanation, class: look = "", ...shared }: Props) {
  return (
    <div class={`bar controls ${look}`}>
      {tools.map((tool) =>
        tool.kind === "menu"
          ? (
            <Menu key={tool.label} label={tool.label} value={tool.value} explanation={explanation}>
              <Rows rows={tool.rows} {...shared} />
            </Menu>
          )
          : <OneControl key={`${tool.kind} ${tool.name || tool.label}`} control={tool} {...shared} />
      )}
    </div>
  );
}

export function Rows({ rows, ...shared }: Shared & { rows: Control[][] }) {
  return <div class="rows">{rows.map((row, index) => <Controls key={index} tools={row} {...shared} />)}</div>;
}
