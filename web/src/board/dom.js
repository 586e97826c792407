/** Building elements. Strings always become text nodes, never markup. */

/** @type {WeakMap<HTMLElement, string>} */
const written = new WeakMap();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | ((event: any) => unknown)>} attributes Functions become listeners.
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * For what must not happen twice at a double click, such as removing a row whose neighbour then takes its place.
 * @param {() => unknown} act
 */
export function singly(act) {
  return (/** @type {MouseEvent} */ { detail }) => detail > 1 || act();
}

/**
 * A button whose name is read out, and shown unless it is `bare`.
 * @param {string} name
 * @param {Node | string} icon
 * @param {(event: MouseEvent) => unknown} click
 */
export function button(name, icon, click, bare = false) {
  const element = make("button", { type: "button", "aria-label": name, click }, icon);
  if (bare) element.title = name;
  else element.append(make("span", {}, name));
  return element;
}

/**
 * @param {string} name
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export function checkbox(name, checked, change) {
  const input = make("input", { type: "checkbox", change: (event) => change(event.target.checked) });
  input.checked = checked;
  return make("label", { class: "check" }, input, name);
}

/**
 * Write only what changed, so that a screen reader does not repeat itself and a selection survives.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * The one place where text becomes markup.
 * @template {HTMLElement} Host
 * @param {Host} element
 * @param {string} html From `views/prose.py`.
 */
export function writeHtml(element, html) {
  if (written.get(element) !== html) element.innerHTML = html;
  written.set(element, html);
  return element;
}

/**
 * Scroll a table to a row. `scrollIntoView` would move the page too.
 * @param {HTMLElement} row
 * @param {HTMLElement} scroller
 */
export function reveal({ offsetTop, offsetHeight }, scroller) {
  const { scrollTop, clientHeight } = scroller;
  const hidden = offsetTop < scrollTop + offsetHeight || offsetTop + offsetHeight > scrollTop + clientHeight;
  if (hidden) scroller.scrollTop = offsetTop - clientHeight / 2;
}
