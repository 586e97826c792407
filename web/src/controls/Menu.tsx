import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button.tsx";
import { Icon, type Shape } from "./Icon.tsx";

/** A menu can cover the board's own words, so it repeats a refusal, and a prompt that has come since it was opened. */
export type Explanation = { refusal: string; prompt: string };
type Props = {
  label: string;
  /** It stands in place of the label. */
  icon?: Shape;
  /** What is chosen in it. */
  value?: string;
  class?: string;
  explanation?: Explanation;
  children: ComponentChildren;
};

const MARGIN = 8;
/** The host page's header covers this much of the window. */
const HEADER = 52;

const openMenu = signal<HTMLElement | null>(null);

export function closeMenu() {
  // A field acts when it is left, and a hidden one never would.
  if (openMenu.peek()?.contains(document.activeElement)) openMenu.peek()?.querySelector("button")?.focus();
  openMenu.value = null;
}

function closeIfOutside(event: Event) {
  const [menu, { target }] = [openMenu.peek(), event];
  if (!menu || !(target instanceof Element) || menu.contains(target)) return;
  // A click that closes a menu must not add a point as well.
  if (menu.isConnected && target.matches(".surface")) event.preventDefault();
  closeMenu();
}

document.addEventListener("pointerdown", closeIfOutside, true);
document.addEventListener("focusin", closeIfOutside, true);
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu(), true);

export function Menu(
  { label, icon, value, class: look = "", explanation = { refusal: "", prompt: "" }, children }: Props,
) {
  const [menu, popup, oldPrompt] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null), useRef("")];
  const isOpen = openMenu.value !== null && openMenu.value === menu.current;
  const { refusal, prompt } = explanation;
  if (!isOpen) oldPrompt.current = prompt;

  useLayoutEffect(function keepOnScreen() {
    if (!isOpen || !popup.current) return;
    const [{ style, classList }, { top, bottom }] = [popup.current, menu.current!.getBoundingClientRect()];
    const [above, below] = [top - HEADER, document.documentElement.clientHeight - bottom - 2 * MARGIN];
    classList.toggle("above", above > below);
    style.maxHeight = `${Math.max(above, below)}px`;
    style.translate = "";
    const spill = popup.current.getBoundingClientRect().right + MARGIN - document.documentElement.clientWidth;
    style.translate = `${-Math.max(0, spill)}px`;
  }, [isOpen]);

  const toggle = () => (openMenu.peek() === menu.current ? closeMenu() : (openMenu.value = menu.current));
  // The popup can take the focus, so that a click on its words is not a move to the board behind it.
  return (
    <div class={`menu ${look}`} ref={menu}>
      <Button name={label} icon={icon} bare={Boolean(icon)} aria-expanded={isOpen} onPress={toggle}>
        {!icon && <Icon shape="down" />}
      </Button>
      {value && <small title={value} onClick={toggle}>{value}</small>}
      <div class="popup" ref={popup} role="group" aria-label={label} tabIndex={-1} hidden={!isOpen}>
        {children}
        <p class="problem">{refusal || (prompt === oldPrompt.current ? "" : prompt)}</p>
      </div>
    </div>
  );
}
