// @ts-nocheck: tests have no annotations.
/** A page for components, with no browser. A test imports this first. */

import { Window } from "happy-dom";

export const page = new Window({ url: "http://localhost/" });
const names = ["document", "Node", "Element", "HTMLElement", "HTMLInputElement", "HTMLButtonElement", "FormData"];
names.push("HTMLTextAreaElement", "IntersectionObserver", "ResizeObserver", "MutationObserver", "location");
names.push("window", "innerHeight");
for (const name of names) Object.defineProperty(globalThis, name, { value: page[name], configurable: true });
for (const name of ["matchMedia", "getComputedStyle", "addEventListener"]) globalThis[name] = page[name].bind(page);
globalThis.requestAnimationFrame = (callback) => setTimeout(callback);
