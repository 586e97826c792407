/** The form in which a teacher edits the card on show. */

/** @import {Lecture} from "./lecture.js" */
/** @import {Answer, Control, Labels, LectureCard} from "./types.js" */
import { Rows } from "./controls.js";
import { make } from "./dom.js";
import { Drafts } from "./drafts.js";
import { optionsIn, rightAmong } from "../lecture/options.ts";
import { fill } from "../text/text.js";

const PIECES = ["readouts", "story", "curves", "grid"];
const QUESTIONS = ["choice", "mistakes", "update", "line"];

/**
 * A control whose label has its name.
 * @param {Labels} labels
 * @param {string} name
 * @param {string} kind
 * @param {Partial<Control>} more
 * @returns {Control}
 */
export function control(labels, name, kind, more = {}) {
  return { name, kind, label: labels[name], value: null, options: [], names: [], does: "", enabled: true, ...more };
}

/**
 * A box of text. One that holds a draft says why that is not kept.
 * @param {Labels} labels
 * @param {string} name
 * @param {string | undefined} kept
 * @param {import("./drafts.js").Draft} [draft]
 */
export function textRow(labels, name, kept, draft) {
  const box = control(labels, name, "text", { value: draft?.text ?? kept });
  return draft ? [box, control(labels, "overLimit", "note", { label: fill(labels.overLimit, draft) })] : [box];
}

export class CardForm {
  /** @type {Answer | null} The last one for the card on show. */
  answer = null;
  /** @type {{gesture?: object, card?: LectureCard}} The card as it was before this spell of typing. */
  typing = {};
  drafts = new Drafts(() => this.lecture.about?.mostText ?? Infinity);

  /** @param {Lecture} lecture */
  constructor(lecture) {
    this.lecture = lecture;
    /** @type {import("./controls.js").Act} */
    const edit = ({ name }, value, gesture) => this.edit(name, value, gesture);
    this.columns = [new Rows(edit), new Rows(edit), new Rows(edit)];
    this.element = make("div", { class: "editor of-lecture" }, ...this.columns.map(({ element }) => element));
  }

  /** @param {Answer} [answer] */
  load(answer) {
    const { library, labels } = this.lecture;
    this.answer = answer ?? this.answer;
    this.element.hidden = !library.current.cards.length;
    for (const [place, rows] of this.fields().entries()) this.columns[place].load(rows, labels, true);
  }

  /**
   * @param {string} name
   * @param {any} value
   * @param {object} [gesture]
   */
  edit(name, value, gesture) {
    const step = Math.max(0, Math.min(Math.round(value ?? 0), this.answer?.show.steps ?? 0));
    const { card } = this.lecture;
    if (gesture !== this.typing.gesture || card.id !== this.typing.card?.id) this.typing = { gesture, card };
    if (typeof value === "string" && !this.drafts.admit(`${card.id} ${name}`, value)) return this.load();
    const changes = {
      options: name === "options" && { options: value, right: rightAmong(value, this.typing.card ?? card) },
      first: { first: step },
      last: { last: value === null || step === this.answer?.show.steps ? null : step },
      askWords: { ask: value },
      // These ask about one step, so the card ends there unless the teacher then says otherwise.
      question: {
        question: value,
        ...(["mistakes", "update"].includes(value) && { last: card.first ?? 0 }),
      },
    };
    this.lecture.edit(Object(changes)[name] ?? { [name]: value }, gesture);
  }

  /** @returns {Control[][][]} The form's three columns. */
  fields() {
    const { card, labels, waiting } = this.lecture;
    const told = /** @type {any} */ (this.answer?.card ?? {});
    /** @type {(name: string, kind: string, value: unknown, options: any[], names?: string[]) => Control} */
    const among = (name, kind, value, options, names = options.map((option) => labels[option])) =>
      control(labels, name, kind, { value, options, names });
    /** @type {(name: string, value: string | undefined) => Control[]} */
    const field = (name, value) => textRow(labels, name, value, this.drafts.held(`${card.id} ${name}`));
    const picture = card.picture ?? "board";
    const hasOwn = card.card || (card.page === "practice" && card.part !== "challenges");
    const question = card.question ?? (hasOwn ? null : "");
    const kinds = [...(hasOwn ? [null] : []), "", ...(picture === "board" ? QUESTIONS : ["choice"])];
    const steps = [
      control(labels, "first", "number", { value: card.first ?? 0 }),
      control(labels, "last", "number", { value: this.answer?.card?.steps?.[1] }),
    ];
    const rights = [labels.none, ...optionsIn(card.options).map((line) => line.slice(0, 40))];
    return [
      [field("title", this.lecture.editor.titleOf(card)), field("words", card.words ?? (waiting ? "" : told.markdown))],
      [
        [among("picture", "select", picture, ["board", "code", "none"]), ...(picture === "board" ? steps : [])],
        picture === "board" ? [among("beside", "checks", card.beside ?? told.beside ?? [], PIECES)] : [],
        [
          among(
            "question",
            "select",
            question,
            kinds,
            kinds.map((kind) => labels[(kind ?? "lessons") || "none"]),
          ),
          ...(question === "choice"
            ? [among("right", "select", rights[card.right ?? 0] ? (card.right ?? 0) : 0, [...rights.keys()], rights)]
            : []),
        ],
      ],
      [
        question ? field("askWords", card.ask ?? "") : [],
        question === "choice" ? field("options", card.options ?? "") : [],
      ],
    ];
  }
}
