/** Settings that are changed on the board itself. They are updated in place, so that a drag or typing goes on. */

/** @import {Control} from "./types.js" */
import { button, checkbox, make, write } from "./dom.js";
import { number } from "./text.js";

/**
 * @typedef {{element: HTMLElement, update: (control: Control) => void}} Widget
 * @typedef {{set: (value: unknown) => void, press: (words?: string[]) => void, download: () => void}} Actions
 */

/** @type {Record<string, (control: Control, actions: Actions) => Widget>} */
const KINDS = {
  switch({ label, value }, { set }) {
    const element = checkbox(label, value, set);
    const [input, words] = /** @type {[HTMLInputElement, Text]} */ (/** @type {unknown} */ (element.childNodes));
    return {
      element,
      update(control) {
        input.checked = control.value;
        words.data = control.label;
      },
    };
  },

  choice({ label, options, names }, { set }) {
    const buttons = options.map((option, index) => button(names[index], "", () => set(option)));
    return {
      element: make("div", { class: "group choice", role: "group", "aria-label": label }, label, ...buttons),
      update({ value }) {
        for (const [index, entry] of buttons.entries()) entry.ariaPressed = String(options[index] === value);
      },
    };
  },

  slider({ label, options, names }, { set }) {
    const input = make("input", { type: "range", min: 0, max: options.length - 1, "aria-label": label });
    const output = make("b");
    const show = (/** @type {number} */ value) => {
      input.ariaValueText = names[options.indexOf(value)] ?? number(value);
      write(output, input.ariaValueText);
    };
    input.addEventListener("input", () => {
      show(options[input.valueAsNumber]);
      set(options[input.valueAsNumber]);
    });
    return {
      element: make("label", { class: "group slider" }, label, input, output),
      update({ value }) {
        input.value = String(
          options.includes(value) ? options.indexOf(value) : options.findIndex((option) => option > value),
        );
        show(value);
      },
    };
  },

  numbers({ names }, { set }) {
    const inputs = names.map(() => make("input", { type: "number", step: "any" }));
    const input = () => inputs.every((field) => field.value) && set(inputs.map((field) => field.valueAsNumber));
    const fields = inputs.map((field, index) => make("label", { class: "group" }, names[index], field));
    return {
      element: make("div", { class: "bar numbers", input }, ...fields),
      update({ value }) {
        for (const [index, field] of inputs.entries()) {
          const typing = field.matches(":focus") && (!field.value || field.valueAsNumber === value[index]);
          if (!typing) field.value = value[index];
        }
      },
    };
  },

  answer({ label, names }, { press }) {
    const inputs = names.map(() => make("input", { type: "text", autocomplete: "off", maxlength: 40 }));
    const fields = inputs.map((field, index) => make("label", { class: "group" }, names[index], field));
    /** @param {Event} event */
    const submit = (event) => {
      event.preventDefault();
      press(inputs.map((field) => field.value));
    };
    let known = "";
    return {
      element: make("form", { class: "bar numbers", submit }, ...fields, make("button", { class: "play" }, label)),
      update({ value }) {
        // What is being typed stays until Python has something new to put there.
        if (known !== String(value)) for (const [index, field] of inputs.entries()) field.value = value[index];
        known = String(value);
      },
    };
  },

  text({ label }, { set }) {
    const field = make("textarea", { rows: 2, "aria-label": label, placeholder: label });
    field.addEventListener("input", () => set(field.value));
    return {
      element: field,
      update({ value }) {
        if (!field.matches(":focus")) field.value = value;
      },
    };
  },

  progress({ label }) {
    const element = make("progress", { "aria-label": label });
    return { element, update: ({ value }) => element.setAttribute("value", value) };
  },

  button: ({ label }, { press }) => ({ element: button(label, "", () => press()), update() {} }),
  download: ({ label }, { download }) => ({ element: button(label, "", download), update() {} }),
};

export class Controls {
  element = make("div", { class: "bar controls" });
  /** @type {Map<string, Widget>} */
  widgets = new Map();

  /** @param {(name: string) => Actions} actions */
  constructor(actions) {
    this.actions = actions;
  }

  /**
   * @param {Control[]} controls
   * @param {boolean} settled Whether Python has heard every change. Until then its values are behind the hand's.
   */
  load(controls, settled) {
    const old = this.widgets;
    this.widgets = new Map(
      controls.map((control) => {
        const { name, kind, label, options, names } = control;
        const form = JSON.stringify([name, kind, kind === "switch" || label, options, names]);
        const widget = old.get(form) ?? KINDS[kind](control, this.actions(name));
        if (settled || kind === "progress" || !old.has(form)) widget.update(control);
        return [form, widget];
      }),
    );
    for (const [form, { element }] of old) if (!this.widgets.has(form)) element.remove();
    for (const [index, { element }] of [...this.widgets.values()].entries()) {
      const there = this.element.children[index];
      if (there !== element) this.element.insertBefore(element, there ?? null);
    }
  }
}
