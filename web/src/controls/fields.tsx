/** The widgets in which one types, or gives a file. */

import { useSignal } from "@preact/signals";
import type { InputHTMLAttributes, TextareaHTMLAttributes } from "preact";
import { useRef } from "preact/hooks";
import { client } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { typedNumber } from "../text/numerals.ts";
import { Button } from "./Button.tsx";
import { type Options, useGesture, type Widget } from "./choices.tsx";

type InputProps = Omit<InputHTMLAttributes<HTMLInputElement>, "value" | "type" | "role"> & {
  text: string;
  /** On Enter, or when the field is left. Until then, or if this gives false, the field keeps what was typed. */
  onCommit?: (typed: string) => unknown;
  onType?: (typed: string) => unknown;
  /** The arrow keys then count up and down. */
  numeric?: boolean;
};

export function Input({ text, onCommit, onType, numeric, ...rest }: InputProps) {
  const typed = useSignal<string | null>(null);
  const type = (value: string) => {
    typed.value = value;
    onType?.(value);
  };
  const commit = (value: string) => {
    typed.value = onCommit?.(value) === false ? value : null;
  };
  const count = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    const value = typedNumber(event.currentTarget.value || "0") + ({ ArrowUp: 1, ArrowDown: -1 }[event.key] ?? NaN);
    if (Number.isNaN(value)) return;
    event.preventDefault();
    type(event.currentTarget.value = String(Number(value.toPrecision(13))));
    commit(event.currentTarget.value);
  };
  // A browser's own number field drops what its language does not expect, so that "0,5" becomes 5.
  return (
    <input
      type="text"
      autocomplete="off"
      value={typed.value ?? text}
      onInput={({ currentTarget }) => type(currentTarget.value)}
      onChange={({ currentTarget }) => commit(currentTarget.value)}
      onBlur={() => (typed.value = null)}
      {...(numeric && { role: "spinbutton", onKeyDown: count })}
      {...rest}
    />
  );
}

/** Null for an empty field. What is no number is refused in words, and gives undefined. */
function readNumber(text: string): number | null | undefined {
  const value = text.trim() ? typedNumber(text) : null;
  if (!Number.isNaN(value)) return value;
  client.warn(t("badNumber", { text: text.slice(0, 40) }));
}

type Named = { names?: readonly string[] };

export function NumberField({ label, value, names, onChange }: Widget<number | null> & Named) {
  const commit = (text: string) => {
    const typed = readNumber(text);
    if (typed !== undefined) onChange(typed);
    return typed !== undefined;
  };
  return (
    <label class="field">
      {label}
      <Input numeric inputMode="decimal" placeholder={names?.[0]} text={String(value ?? "")} onCommit={commit} />
    </label>
  );
}

/** Several named numbers, which act as they are typed. */
export function Numbers({ value, names = [], onChange }: Widget<number[]> & Named) {
  const [bar, gesture] = [useRef<HTMLDivElement>(null), useRef({})];
  const type = () => {
    const values = [...bar.current?.querySelectorAll("input") ?? []].map((field) => typedNumber(field.value));
    if (!values.some(Number.isNaN)) onChange(values, gesture.current);
  };
  const commit = (text: string) => {
    gesture.current = {};
    return readNumber(text) !== undefined;
  };
  return (
    <div class="bar numbers" ref={bar}>
      {names.map((name, index) => (
        <label key={name} class="group">
          {name}
          <Input numeric text={String(value[index])} onType={type} onCommit={commit} />
        </label>
      ))}
    </div>
  );
}

export function Line({ label, value, names, onChange }: Widget<string> & Named) {
  return (
    <label class="field">
      {label}
      <Input placeholder={names?.[0]} text={value ?? ""} onCommit={onChange} />
    </label>
  );
}

type TextProps = Widget<string> & {
  kind?: "text" | "output";
  /** Whether it shows its value even while it has the focus. Another tab may have changed that. */
  follows?: boolean;
  area?: TextareaHTMLAttributes<HTMLTextAreaElement>;
};

export function TextBox({ label, value, onChange, kind = "text", follows, area }: TextProps) {
  const handlers = useGesture<HTMLTextAreaElement>((field, gesture) => onChange(field.value, gesture));
  // Python may tidy a text, which must not move the caret of someone who is typing it.
  const fill = (field: HTMLTextAreaElement | null) => {
    if (field && field.value !== value && (follows || !field.matches(":focus"))) field.value = value;
  };
  return (
    <label class={`field ${kind}`}>
      <span>{label}</span>
      <textarea ref={fill} rows={2} placeholder={label} {...area} {...handlers} />
    </label>
  );
}

/** What a program printed. A text that is longer than its one option is reported as a `File`. */
export function Output({ label, value, names, options: [longest], onChange }: Widget<string | File> & Options<number>) {
  const report = (text: string, gesture?: object) => {
    if (text.length <= longest) return onChange(text, gesture);
    if (document.activeElement instanceof HTMLTextAreaElement) document.activeElement.value = "";
    onChange(textFile(text, names[1]));
  };
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text") ?? "";
    // Several lines are a new run of the program, and take the place of the last. Less may mend a row.
    if (text.trim().includes("\n")) (event.currentTarget as HTMLTextAreaElement).select();
    if (text.length <= longest) return;
    event.preventDefault(); // The box would be slow to lay it out.
    report(text);
  };
  const area = { rows: 3, wrap: "off", spellcheck: false, placeholder: names[0], onPaste };
  return <TextBox kind="output" label={label} value={String(value)} area={area} onChange={report} />;
}

/** Typed text is known to be Unicode, and the byte-order mark tells the reader so. */
export function textFile(text: string, name: string): File {
  return new File(["\ufeff", text], name);
}

/** Its value is the hash and the name of the file that it has. */
type FileProps = { label: string; value?: readonly string[] | null; onChange: (file: File | null) => unknown };

export function FileField({ label, value, onChange }: FileProps) {
  const input = useRef<HTMLInputElement>(null);
  const choose = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    if (currentTarget.files?.length) onChange(currentTarget.files[0]);
    currentTarget.value = "";
  };
  const drop = (event: DragEvent) => {
    event.preventDefault();
    if (event.type === "drop" && event.dataTransfer?.files.length) onChange(event.dataTransfer.files[0]);
  };
  return (
    <div class="field file" role="group" aria-label={label} onDragOver={drop} onDrop={drop}>
      {label}
      <div class="group">
        <Button name={t("choose")} onPress={() => input.current?.click()} />
        <b>{value?.[1]}</b>
        {value && <Button name={t("removeFile")} icon="close" bare onPress={() => onChange(null)} />}
        <input ref={input} type="file" hidden aria-label={label} onChange={choose} />
      </div>
    </div>
  );
}
