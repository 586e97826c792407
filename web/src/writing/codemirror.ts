/** The editor itself. It is a bundle of its own, which is fetched when a card first needs it, so import only its types. */

import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import {
  Annotation,
  Compartment,
  EditorState,
  RangeSet,
  StateEffect,
  StateField,
  Transaction,
} from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export type Options = {
  code: string;
  /** Characters. A change that would make it longer is not made. */
  most: number;
  onChange(code: string): void;
  onTooLong(): void;
  onRun(): void;
};

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--violet)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "var(--accent)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--accent)", fontWeight: "700" },
  { tag: tags.number, color: "var(--amber-text)" },
  { tag: tags.string, color: "var(--green-text)" },
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
]);

/** CodeMirror's own styles are in no layer, so the board's style sheets could not change them. */
const THEME = EditorView.theme({
  "&": { flex: "1", minWidth: "0" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "inherit", scrollbarWidth: "thin" },
  ".cm-content": { padding: "var(--space-2) 0", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", background: "var(--well)", color: "var(--soft)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.2em" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--halo)" },
  ".cm-line.faulty": { background: "var(--red-tint)", boxShadow: "inset var(--space-1) 0 var(--red)" },
});

const replacing = Annotation.define<boolean>();
const markLine = StateEffect.define<number | null>();
/** The mark moves with its line, as others are typed above it. */
const faultyLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { changes, effects }) {
    const at = effects.find((effect) => effect.is(markLine))?.value;
    if (at === undefined) return marks.map(changes);
    return at === null ? Decoration.none : RangeSet.of(Decoration.line({ class: "faulty" }).range(at));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  private view: EditorView;
  private naming = new Compartment();

  constructor(parent: HTMLElement, { code, most, onChange, onTooLong, onRun }: Options) {
    const keys = [
      { key: "Mod-Enter", run: () => (onRun(), true) },
      { key: "Tab", run: indentMore, shift: indentLess }, // After Escape, CodeMirror lets Tab move the focus.
    ];
    const extensions = [
      [lineNumbers(), history(), bracketMatching(), indentOnInput(), indentUnit.of("    "), faultyLine],
      [pythonLanguage, syntaxHighlighting(COLOURS), THEME, this.naming.of([])],
      keymap.of([...keys, ...defaultKeymap, ...historyKeymap]),
      EditorState.changeFilter.of(({ docChanged, newDoc }) =>
        !docChanged || newDoc.length <= most || (onTooLong(), false)
      ),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((each) => each.docChanged && !each.annotation(replacing))) onChange(state.doc.toString());
      }),
    ];
    this.view = new EditorView({ parent, doc: code, extensions });
  }

  /** `help` is the id of the words on its keys. */
  name(label: string, help: string) {
    const attributes = EditorView.contentAttributes.of({
      "aria-label": label,
      "aria-describedby": help,
      tabindex: "0",
    });
    this.view.dispatch({ effects: this.naming.reconfigure(attributes) });
  }

  /** Undo brings back what was there, unless that was nobody's work. */
  replace(code: string, isUndoable: boolean) {
    const { doc } = this.view.state;
    if (code === doc.toString()) return;
    const annotations = [replacing.of(true), isolateHistory.of("full"), Transaction.addToHistory.of(isUndoable)];
    this.view.dispatch({ changes: { from: 0, to: doc.length, insert: code }, annotations });
  }

  /** From 1. With 0, no line is marked. */
  mark(line: number) {
    const { doc } = this.view.state;
    const at = line > 0 ? doc.line(Math.min(line, doc.lines)).from : null;
    const scrolling = at === null ? [] : [EditorView.scrollIntoView(at)];
    this.view.dispatch({ effects: [markLine.of(at), ...scrolling] });
  }

  /** For a keyboard with no Tab. */
  indent(isMore: boolean) {
    (isMore ? indentMore : indentLess)(this.view);
    this.view.focus();
  }

  /** On an iPhone a button does not take the focus. */
  putKeyboardAway() {
    this.view.contentDOM.blur();
  }

  destroy() {
    this.view.destroy();
  }
}
