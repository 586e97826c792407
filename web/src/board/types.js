/**
 * The shapes that the modules share. Those from Python are explained in `views/show.py`.
 *
 * @typedef {{plotly: Record<string, any>, only: Track | null, timing: string, glides: boolean, source: string | null, by_point: boolean}} Trace
 * @typedef {{name: string, label: string, traces: Trace[], swatch: string, shown: boolean, quiet: boolean, handles: Record<string, number[] | number[][]>}} Layer
 * @typedef {{title: string, layout: Record<string, any>, layers: Layer[], kind: Kind, equation: Words | null, pointable: number[][] | null}} Panel
 * @typedef {"plane" | "weights" | "sketch" | "curve" | "figure" | "bars" | "scene"} Kind
 * @typedef {{name: string, label: string, value: any, kind: string, options: any[], names: string[], does: string, enabled: boolean, single?: boolean, rows?: Control[][]}} Control
 * @typedef {{title: string, head: string[], rows: (string | Words)[][], marked: Track | number}} Grid
 * @typedef {{variants: string[], values: Record<string, any>, choice: Track | null, style: string}} Words
 * @typedef {{label: string, text: Words, future_hidden: Words | null}} Readout
 * @typedef {{text: string, good: boolean, offer: string, settings: object}} Verdict
 * @typedef {import("../engine/wire.js").Track} Track
 *
 * @typedef {object} Show
 * @property {Panel[]} panels
 * @property {number} steps
 * @property {[number, number]} window The first and last step that tracks cover.
 * @property {number} page Rows of the step table.
 * @property {number} mostFrames In an animation.
 * @property {number[]} milestones The steps that an animation must not skip.
 * @property {string} counting
 * @property {number | null} opens_at
 * @property {string} ending
 * @property {Readout[]} readouts
 * @property {Panel[]} curves
 * @property {Words[]} story
 * @property {Verdict | null} verdict
 * @property {Control[]} controls
 * @property {string} title
 * @property {string} caption
 * @property {Readout[]} table
 * @property {Grid | null} result
 * @property {Grid | null} grid
 * @property {{lines: string[], beside: boolean, lit: Track} | null} pseudocode
 * @property {{shares: number[][], scores?: Track} | null} spots
 * @property {boolean} picking
 * @property {boolean} asking
 * @property {boolean} welcome
 * @property {string} hint
 * @property {[string, string][]} downloads The name and the label of each file that the page offers.
 * @property {string[]} source The simulator's functions that ran.
 * @property {boolean} hasPoints
 * @property {boolean} folded
 * @property {boolean} dense
 * @property {boolean} still
 * @property {boolean} unfinished
 * @property {string} footnote
 * @property {string} prompt
 * @property {string} notice
 *
 * @typedef {[number, number, number]} Row Two coordinates and a label.
 * @typedef {{most: number, largest: number, decimals: [number, number], features: string[], classes: string[]}} Editing
 * @typedef {Record<string, string>} Labels
 *
 * @typedef {{settings: Record<string, any>, points?: any, test?: any, attempt?: object, card?: LectureCard}} State One activity's, as `stored.py` writes it.
 * @typedef {{kind: string} & Record<string, any>} Action
 * @typedef {{state: State | null, actions: Action[], gesture?: object, redo?: Version[]}} Version
 * @typedef {{page?: string, part?: string, set?: string, size?: string, topics?: string, own?: string, student?: string, card?: string, s?: string, scene?: string, step?: string, hide?: string, embed?: string, lang?: string}} Address
 *
 * @typedef {object} View How an activity is being looked at. Undo leaves this alone.
 * @property {Record<string, {step: number | null, counting?: string}>} steps By part. Null is the end of the run.
 * @property {Record<string, boolean>} layers
 * @property {boolean} hideFuture
 * @property {number} [points] How many it was trained on, for the list of recent work.
 *
 * @typedef {{kind: string} & Record<string, any>} Request `KINDS` in `lab/engine/` lists them.
 * @typedef {{id: number, asker: string, request: Request}} Message
 * @typedef {{labels: Labels, languages: Labels, pageNames: Labels, fileBytes: number, title: string, parts: Part[], firstLesson: Address, lectureLimits: {cards: number, characters: number, bytes: number}, lectures?: {readyMade: Lecture, titles: Labels, labels: Labels, mostText: number}}} Page
 * @typedef {{name: string, label: string, cards: {key: string, title: string}[]}} Part
 * @typedef {{reading: Control[][], preview: Grid | null, choices: Control[][], problem: string, answers: Control[]}} Review
 *
 * @typedef {object} Card Its words, and those of its question, are HTML from `views/prose.py`.
 * @property {number} number From 1.
 * @property {boolean} guided False for a part's last card, which is free play.
 * @property {boolean} held Whether it opens on the first beat of an update.
 * @property {string} title
 * @property {string} words
 * @property {Question | null} question
 * @property {Address | null} previous
 * @property {Address | null} next
 * @property {number[]} [marks] In a practice set, each card's first try: +1, −1, or 0 before one.
 * @property {[number, number]} [steps] In a lecture: the first and the last that it plays.
 * @property {boolean} [polls] Whether phones can answer its question.
 * @property {{link: string, image: string} | null} [code] A QR code, in place of the picture.
 *
 * @typedef {{id: string, ink?: number[][]} & Record<string, any>} LectureCard As in `lectures/cards.py`.
 * @typedef {{id: string, title: string, cards: LectureCard[]}} Lecture
 *
 * @typedef {object} Question
 * @property {string} ask
 * @property {"one" | "many" | "blanks" | "line" | ""} form With none, it is answered on the board.
 * @property {{name: string, label: string}[]} fields
 * @property {boolean} prediction
 * @property {string[]} given
 * @property {string} truth The right option, once the question is done.
 * @property {boolean} done Whether it was answered rightly, predicted, or shown.
 * @property {boolean} right
 * @property {string} verdict
 * @property {string} reply
 * @property {boolean} hasHint
 * @property {string} hint
 *
 * @typedef {object} ViewAnswer
 * @property {Address} address The full one, without a link.
 * @property {boolean} isFirstPart
 * @property {string} activity
 * @property {string} language
 * @property {State} state
 * @property {Record<string, number>} progress
 * @property {boolean} undoable
 * @property {string} notice Why an action was refused.
 * @property {{action?: Action, step: number | null, layers: View["layers"], hideFuture?: boolean} | null} opened
 * @property {Control[]} tools
 * @property {Card | null} card
 * @property {string} pageKey
 * @property {Page | null} page Null if the request said that it is known.
 * @property {Show} show
 * @property {boolean} [heavy] Whether the show only stands in for one that takes a heavy job.
 * @property {Editing | null} editing
 * @property {number} trainedOn
 * @property {boolean} illustration Whether the picture is of other points than the activity's own.
 *
 * @typedef {object} NoAnswer
 * @property {{ahead: number, share: number | null}} [pending] Ask again.
 * @property {string} [missing] Send this file, and ask again.
 * @property {string} [problem] The request was refused.
 * @property {boolean} [failed]
 *
 * @typedef {ViewAnswer & NoAnswer & Record<string, any>} Answer The other kinds of request have answers of their own.
 *
 * @typedef {object} Host The page around the board.
 * @property {(message: Message) => void} send To the engine.
 * @property {import("../storage/shelf.ts").Shelf} [shelf] An offline page keeps nothing.
 * @property {import("../engine/tasks.js").Tasks["files"]} files
 * @property {(address: Address, language: string, push: boolean) => void} showAddress
 * @property {(page: string) => string} pageUrl For links.
 * @property {import("../storage/store.ts").Store} lasting
 * @property {(page: string, name: string) => string | null} given A parameter of the first address, if that was this page's. It is given once.
 * @property {() => void} turned Another part has come on show.
 *
 * @typedef {object} Listener What the client needs of the board.
 * @property {(answer: Answer, news: {entered: boolean, replaced: boolean, displaced: boolean}) => void} present
 * @property {() => void} remember Note the step and the switches in the work.
 * @property {() => void} changed
 *
 * @typedef {object} Moment What is on show now.
 * @property {number} step
 * @property {number} move How far the update into this step has moved: 0 on its first beat, 1 when it is done.
 * @property {boolean} futureHidden Whether the future is hidden.
 */

export {};
