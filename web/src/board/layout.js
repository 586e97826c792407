/** Where the board's parts stand, and the classes by which the style sheets arrange them. */

/** @import {Board} from "./board.js" */
/** @import {Answer} from "./types.js" */
import { make } from "./dom.js";

/**
 * @param {Board} board
 * @returns {HTMLElement}
 */
export function assemble(board) {
  const buttons = make(
    "div",
    { class: "group" },
    board.status.again,
    board.viewMenu.element,
    board.adding.opener,
    board.presenter.buttons,
    board.share.opener,
  );
  board.side.append(
    make("div", { class: "heading" }, board.status.line, buttons),
    board.welcome,
    board.card.words,
    board.controls.element,
    board.card.question.element,
    board.lecture.classView.element,
    board.student.element,
    board.story.readouts,
    board.curves.element,
    board.grid.element,
    board.story.lines,
    make("div", { class: "closing" }, board.story.verdict),
    board.key,
    board.turning.element,
  );
  const { editor, classView } = board.lecture;
  board.toolbar.title.after(editor.bar.element);
  board.below.element.prepend(editor.form.element, editor.outline);
  return make(
    "div",
    { class: "board", "data-testid": "board", tabindex: -1 },
    board.toolbar.element,
    board.stage.element,
    board.side,
    board.brushes.element,
    board.playback.element,
    board.below.element,
    make(
      "div",
      { class: "notices" },
      board.status.waiting.element,
      board.errands.element,
      board.adding.notice,
      board.keeping.notice,
    ),
    classView.screen,
    board.share.dialog,
    board.opening.dialog,
    board.keeping.dialog,
    board.presenter.help,
  );
}

/**
 * @param {Board} board
 * @param {Answer} answer
 */
export function arrange({ root, page, story, key, below, pseudocode }, answer) {
  const { show } = answer;
  const { dense, still } = show;
  const modes = {
    dense,
    still,
    fixed: !answer.editing,
    illustration: answer.illustration,
    crowded: ((answer.tools.length > 3 || !!answer.card) && !!page?.parts.length) || !!page?.title,
    carded: !!answer.card,
    guided: !!answer.card?.guided,
    pictureless: !show.panels.length && !answer.card?.code,
  };
  for (const [name, on] of Object.entries(modes)) root.classList.toggle(name, on);
  root.dataset.abreast = String(show.panels.filter((panel) => panel.title).length || 1);
  (modes.guided ? story.readouts : show.pseudocode?.beside ? key : below.source).before(pseudocode.element);
}
