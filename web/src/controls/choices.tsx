/** The widgets with which one chooses. Each shows a value, and reports a new one. */

import { useId, useRef } from "preact/hooks";
import { page } from "../state/screen.ts";
import { t } from "../text/labels.ts";
import { number } from "../text/numerals.ts";
import { Button } from "./Button.tsx";
import { Thumbnail } from "./Thumbnail.tsx";

/** The values of one drag, or one spell of typing, share a gesture. */
export type Widget<Value> = { label: string; value: Value; onChange: (value: Value, gesture?: object) => unknown };
export type Options<Option> = { options: readonly Option[]; names: readonly string[] };

/** The handlers by which a field reports each change as it is made, with all until it is let go as one gesture. */
export function useGesture<Field extends HTMLElement>(report: (field: Field, gesture: object) => unknown) {
  const gesture = useRef({});
  return {
    onInput: ({ currentTarget }: { currentTarget: Field }) => report(currentTarget, gesture.current),
    onChange: () => (gesture.current = {}),
  };
}

export function Switch({ label, value, onChange, class: more = "" }: Widget<boolean> & { class?: string }) {
  return (
    <label class={`check ${more}`}>
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}

/** `shares` fill a line under each button, from 0 to 1. */
export function Choice<T>({ label, value, options, names, shares, onChange }: Widget<T> & Options<T> & Shares) {
  return (
    <div class="group choice" role="group" aria-label={label}>
      {label && <span>{label}</span>}
      <div class="segments">
        {options.map((option, index) => (
          <Button
            key={index}
            name={names[index]}
            aria-pressed={option === value}
            style={shares && { "--seen": `${100 * shares[index]}%` }}
            onPress={() => onChange(option)}
          />
        ))}
      </div>
    </div>
  );
}
type Shares = { shares?: number[] };

export function Boxes<T>(props: Widget<T[]> & Options<T> & { type?: "checkbox" | "radio" }) {
  const [{ label, value, options, names, onChange, type = "checkbox" }, name] = [props, useId()];
  const change = ({ currentTarget }: { currentTarget: HTMLFieldSetElement }) =>
    onChange(options.filter((_, index) => currentTarget.querySelectorAll("input")[index].checked));
  return (
    <fieldset class={type} onChange={change}>
      <legend>{label}</legend>
      <div>
        {options.map((option, index) => (
          <label key={index} class="check">
            <input type={type as "radio"} name={name} checked={value.includes(option)} />
            {names[index]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Radio<T>({ value, onChange, ...rest }: Widget<T> & Options<T>) {
  return <Boxes {...rest} type="radio" value={[value]} onChange={([chosen]) => onChange(chosen)} />;
}

export function Select<T>({ label, value, options, names, onChange }: Widget<T> & Options<T>) {
  const change = ({ currentTarget }: { currentTarget: HTMLSelectElement }) =>
    onChange(options[currentTarget.selectedIndex]);
  // Two options may have one name, so it is chosen by its place.
  const select = (menu: HTMLSelectElement | null) => void (menu && (menu.selectedIndex = options.indexOf(value)));
  return (
    <label class="field">
      <span>{label}</span>
      <select ref={select} aria-label={label} onChange={change}>
        {names.map((name, index) => <option key={index}>{name}</option>)}
      </select>
    </label>
  );
}

export function Slider({ label, value, options, names, onChange }: Widget<number> & Options<number>) {
  const handlers = useGesture<HTMLInputElement>((field, gesture) => onChange(options[field.valueAsNumber], gesture));
  const place = options.includes(value) ? options.indexOf(value) : options.findIndex((option) => option > value);
  const [text, max] = [names[options.indexOf(value)] ?? number(value), options.length - 1];
  return (
    <label class="group slider">
      {label}
      <input
        type="range"
        style={{ "--done": Math.max(0, place) / max }}
        min={0}
        max={max}
        value={place}
        aria-label={label}
        aria-valuetext={text}
        {...handlers}
      />
      <b>{text}</b>
    </label>
  );
}

export function Gallery({ label, value, options, names, onChange }: Widget<string> & Options<string>) {
  const thumbnails = page.value?.thumbnails;
  return (
    <div class="gallery" role="group" aria-label={label}>
      {options.map((option, index) => (
        <Button
          key={index}
          name={names[index]}
          title={names[index]}
          aria-pressed={option === value}
          onPress={() => onChange(option)}
        >
          {thumbnails && <Thumbnail {...thumbnails[option]} />}
        </Button>
      ))}
    </div>
  );
}

/** A setting that has been changed. Its value is the default. */
export function Chip({ label, value, onChange }: Widget<unknown>) {
  const id = useId();
  return (
    <span class="chip" data-testid="chip">
      <span id={id}>{label}</span>
      <Button name={t("toDefault")} aria-describedby={id} icon="close" bare single onPress={() => onChange(value)} />
    </span>
  );
}
