/** The editor on a card. Until its bundle is here, the code is shown as plain text. */

import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { host } from "../state/session.ts";
import { t } from "../text/labels.ts";
import type * as Bundle from "./codemirror.ts";

const bundle = signal<typeof Bundle | null>(null);
let loading: Promise<unknown> | undefined;

type Props = Bundle.Options & {
  /** Whether the code is only the starter, which changes with the language. */
  isUntouched: boolean;
  /** The line of an error, or 0. */
  faulty: number;
  onFocus: () => void;
  editor: RefObject<Bundle.Editor | null>;
};

export function Editor(props: Props) {
  const { code, isUntouched, faulty, editor, onFocus } = props;
  const [parent, latest, loaded] = [useRef<HTMLDivElement>(null), useRef(props), bundle.value];
  const label = t("yourCode");
  latest.current = props;

  useLayoutEffect(() => {
    loading ??= host.loadEditor().then((module) => (bundle.value = module));
    if (!loaded || !parent.current) return;
    const made = editor.current = new loaded.Editor(parent.current, {
      ...props,
      onChange: (typed) => latest.current.onChange(typed),
      onRun: () => latest.current.onRun(),
    });
    return () => made.destroy();
  }, [loaded]);
  useLayoutEffect(() => editor.current?.name(label, "editor-keys"), [loaded, label]);
  useLayoutEffect(() => editor.current?.replace(code, !isUntouched), [code]);
  useLayoutEffect(() => editor.current?.mark(faulty), [loaded, faulty]);

  return (
    <div class="code-editor" ref={parent} aria-busy={!loaded} onFocusIn={onFocus}>
      {!loaded && <pre>{code}</pre>}
    </div>
  );
}
