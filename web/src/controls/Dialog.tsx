import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dialog } from "../state/screen.ts";
import { t } from "../text/labels.ts";
import { Button } from "./Button.tsx";

export function closeDialog() {
  dialog.value = null;
}

/** A modal dialog, which is open for as long as it is rendered. */
export function Dialog({ title, ...rest }: { title: string; class?: string; children: ComponentChildren }) {
  const [element, pressedOutside] = [useRef<HTMLDialogElement>(null), useRef(false)];
  useLayoutEffect(() => {
    const { current } = element;
    current?.showModal();
    return () => current?.close(); // This gives the focus back.
  }, []);

  // Safari has no `closedby`. A drag that only ends on the backdrop, as in selecting text, must not close it.
  const isOutside = ({ target, clientX: x, clientY: y }: MouseEvent) => {
    const box = target === element.current && element.current?.getBoundingClientRect();
    return Boolean(box && (x < box.left || x > box.right || y < box.top || y > box.bottom));
  };
  return (
    <dialog
      ref={element}
      aria-label={title}
      onCancel={({ target }) => target === element.current && closeDialog()}
      onPointerDown={(event) => (pressedOutside.current = isOutside(event))}
      onClick={(event) => pressedOutside.current && isOutside(event) && closeDialog()}
      {...rest}
    />
  );
}

export function DialogHeading({ title }: { title: string }) {
  return (
    <div class="heading">
      <h2>{title}</h2>
      <Button name={t("close")} icon="close" bare onPress={closeDialog} />
    </div>
  );
}
