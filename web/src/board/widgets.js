/** One widget for each kind of control in `views/controls.py`. It shows a value, and reports a new one. */

/** @import {Control, Labels} from "./types.js" */
import { button, checkbox, make, singly, write } from "./dom.js";
import { icon } from "./icons.js";
import { fill, number, typedNumber } from "../text/text.js";

/**
 * @typedef {{element: HTMLElement, update: (control: Control) => void}} Widget
 * @typedef {(value: any, gesture?: object) => void} Act The values of one drag, or one spell of typing, share a gesture.
 */

/**
 * Act on each change of a field as it is made, with all of them until it is let go as one gesture.
 * @param {HTMLElement} field
 * @param {(gesture: object) => void} act
 */
function continuously(field, act) {
  let gesture = {};
  field.addEventListener("input", () => act(gesture));
  field.addEventListener("change", () => {
    gesture = {};
  });
}

/**
 * A field that acts on Enter, or when it is left. Until then an answer from Python leaves what was typed alone.
 * @param {Control} control
 * @param {HTMLInputElement} field
 * @param {() => void} act
 * @returns {Widget}
 */
function typed({ label }, field, act) {
  let typing = false;
  field.addEventListener("input", () => {
    typing = true;
  });
  field.addEventListener("change", () => {
    typing = false;
    act();
  });
  field.addEventListener("blur", () => {
    typing = false;
  });
  return {
    element: make("label", { class: "field" }, label, field),
    update({ value }) {
      if (!typing) field.value = value ?? "";
    },
  };
}

/**
 * A browser's own number field drops what its language does not expect, so that "0,5" becomes 5.
 * @param {Labels} labels
 */
function numberField(labels) {
  const field = make("input", { type: "text", role: "spinbutton", autocomplete: "off" });
  field.addEventListener("change", () => {
    const detail = fill(labels.badNumber, { text: field.value.slice(0, 40) });
    if (field.value.trim() && Number.isNaN(typedNumber(field.value)))
      field.dispatchEvent(new CustomEvent("refusal", { bubbles: true, detail }));
  });
  field.addEventListener("keydown", (event) => {
    const value = typedNumber(field.value || "0") + ({ ArrowUp: 1, ArrowDown: -1 }[event.key] ?? Number.NaN);
    if (Number.isNaN(value)) return;
    event.preventDefault();
    field.value = String(Number(value.toPrecision(13)));
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  });
  return field;
}

/**
 * Radio buttons or checkboxes.
 * @param {Control} control
 * @param {"radio" | "checkbox"} type
 * @param {(chosen: any[]) => void} act
 * @returns {Widget}
 */
function boxes({ name, label, options, names }, type, act) {
  const inputs = options.map(() => make("input", { type, name }));
  const change = () => act(options.filter((_, index) => inputs[index].checked));
  const rows = inputs.map((input, index) => make("label", { class: "check" }, input, names[index]));
  return {
    element: make("fieldset", { class: type, change }, make("legend", {}, label), make("div", {}, ...rows)),
    update({ value }) {
      for (const [index, input] of inputs.entries()) input.checked = [value].flat().includes(options[index]);
    },
  };
}

/** @type {Record<string, (control: Control, act: Act, labels: Labels) => Widget>} */
export const WIDGETS = {
  switch({ label, value }, act) {
    const element = checkbox(label, value, act);
    const [input, words] = /** @type {[HTMLInputElement, Text]} */ (/** @type {unknown} */ (element.childNodes));
    return {
      element,
      update(control) {
        input.checked = control.value;
        words.data = control.label;
      },
    };
  },

  choice({ label, options, names }, act) {
    const buttons = options.map((option, index) => button(names[index], "", () => act(option)));
    const title = label && make("span", {}, label);
    return {
      element: make("div", { class: "group choice", role: "group", "aria-label": label }, title, ...buttons),
      update({ value }) {
        for (const [index, entry] of buttons.entries()) entry.ariaPressed = String(options[index] === value);
      },
    };
  },

  radio: (control, act) => boxes(control, "radio", ([chosen]) => act(chosen)),
  checks: (control, act) => boxes(control, "checkbox", act),

  select({ label, options, names }, act) {
    const change = () => act(options[menu.selectedIndex]);
    /** @type {HTMLSelectElement} */
    const menu = make("select", { change, "aria-label": label }, ...names.map((name) => make("option", {}, name)));
    return {
      element: make("label", { class: "field" }, label, menu),
      update({ value }) {
        menu.selectedIndex = options.indexOf(value);
      },
    };
  },

  slider({ label, options, names }, act) {
    const input = make("input", { type: "range", min: 0, max: options.length - 1, "aria-label": label });
    const output = make("b");
    const show = (/** @type {number} */ value) => {
      input.ariaValueText = names[options.indexOf(value)] ?? number(value);
      write(output, input.ariaValueText);
    };
    continuously(input, (gesture) => {
      show(options[input.valueAsNumber]);
      act(options[input.valueAsNumber], gesture);
    });
    return {
      element: make("label", { class: "group slider" }, label, input, output),
      update({ value }) {
        const place = options.includes(value) ? options.indexOf(value) : options.findIndex((option) => option > value);
        input.value = String(place);
        show(value);
      },
    };
  },

  number(control, act, labels) {
    const field = Object.assign(numberField(labels), { inputMode: "decimal", placeholder: control.names[0] ?? "" });
    return typed(control, field, () => {
      const value = field.value.trim() ? typedNumber(field.value) : null;
      if (!Number.isNaN(value)) act(value);
    });
  },

  line(control, act) {
    const field = make("input", { type: "text", autocomplete: "off", placeholder: control.names[0] });
    return typed(control, field, () => act(field.value));
  },

  numbers({ names }, act, labels) {
    const inputs = names.map(() => numberField(labels));
    const fields = inputs.map((field, index) => make("label", { class: "group" }, names[index], field));
    const element = make("div", { class: "bar numbers" }, ...fields);
    continuously(element, (gesture) => {
      const values = inputs.map((field) => typedNumber(field.value));
      if (!values.some(Number.isNaN)) act(values, gesture);
    });
    return {
      element,
      update({ value }) {
        for (const [index, field] of inputs.entries()) {
          const typing = field.matches(":focus") && [Number.NaN, value[index]].includes(typedNumber(field.value));
          if (!typing) field.value = value[index];
        }
      },
    };
  },

  text({ label }, act) {
    const field = make("textarea", { rows: 2, placeholder: label });
    continuously(field, (gesture) => act(field.value, gesture));
    return {
      element: make("label", { class: "field text" }, make("span", {}, label), field),
      update({ value }) {
        if (!field.matches(":focus")) field.value = value;
      },
    };
  },

  /** A text that is longer than its one option is reported as a `File`. */
  output({ label, names, options: [longest] }, act) {
    const field = make("textarea", { rows: 3, wrap: "off", spellcheck: "false", placeholder: names[0] });
    /** @param {string} text */
    const asFile = (text) => {
      field.value = "";
      act(new File(["\ufeff", text], names[1]));
    };
    continuously(field, (gesture) => (field.value.length > longest ? asFile(field.value) : act(field.value, gesture)));
    field.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= longest) return;
      event.preventDefault(); // The box would be slow to lay it out.
      asFile(text);
    });
    return {
      element: make("label", { class: "field output" }, make("span", {}, label), field),
      update({ value }) {
        if (!field.matches(":focus")) field.value = value;
      },
    };
  },

  /** It reports a `File`, or null. Its value is the hash and the name of the file that it has. */
  file({ label }, act, labels) {
    const change = () => {
      if (input.files?.length) act(input.files[0]);
      input.value = "";
    };
    /** @type {HTMLInputElement} */
    const input = make("input", { type: "file", hidden: "", "aria-label": label, change });
    const [name, remove] = [make("b"), button(labels.removeFile, icon("close"), () => act(null), true)];
    const row = make(
      "div",
      { class: "group" },
      button(labels.choose, "", () => input.click()),
      name,
      remove,
      input,
    );
    const element = make("div", { class: "field file", role: "group", "aria-label": label }, label, row);
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      if (event.dataTransfer?.files.length) act(event.dataTransfer.files[0]);
    });
    return {
      element,
      update({ value }) {
        write(name, value?.[1] ?? "");
        remove.hidden = !value;
      },
    };
  },

  progress({ label }) {
    const element = make("progress", { "aria-label": label });
    return { element, update: ({ value }) => element.setAttribute("value", value) };
  },

  button({ label, value, single }, act) {
    const click = () => act(value);
    const element = button(label, "", single ? singly(click) : click);
    return {
      element,
      update({ enabled }) {
        element.disabled = !enabled;
      },
    };
  },

  note: ({ label }) => ({ element: make("p", { class: "note" }, label), update() {} }),
};
