// Written by `python -m scripts.typescript` from `lab/messages/`, which explains the fields. Do not edit it.
// deno-fmt-ignore-file

/** A value that changes as the run plays. */
export type Track<T> = { at(step: number): T };
export type Label = BoardLabel | LectureLabel;
export type Labels = Record<Label, string>;
export type LectureCard = CardSettings & { id: string };

export const SET_FIELDS = ["set", "size", "topics", "own", "distinct", "course", "each", "reveal", "student"] as const;

export type Action = SetAction | ResetAction | GestureAction | EditAction | PasteAction | FitAction | ClearAction | DatasetAction | OpenAction | LoadAction | CopyAction;

/** The page, and the parameters of its URL. */
export type Address = {
  set?: string;
  size?: string;
  topics?: string;
  own?: string;
  distinct?: string;
  course?: string;
  each?: string;
  reveal?: string;
  student?: string;
  page?: string;
  part?: string;
  card?: string;
  who?: string;
  s?: string;
  scene?: string;
  step?: string;
  hide?: string;
  embed?: string;
  lang?: string;
};

export type AddressAnswer = {
  address: Address;
};

export type AnswerStatus = "answered" | "earlier" | "wrong" | "unrun" | "unfinished" | "shown" | "unanswered";

export type Answers = {
  view: ViewAnswer;
  link: LinkAnswer;
  "points for a set": SetPointsAnswer;
  "hand in": HandInAnswer;
  export: ExportAnswer;
  upload: UploadAnswer;
  review: ReviewAnswer;
  source: SourceAnswer;
  capture: CaptureAnswer;
  record: RecordAnswer;
  "read lecture": ReadLectureAnswer;
  player: PieceAnswer;
  results: BytesAnswer;
  "set of a link": AddressAnswer;
  marks: MarksAnswer;
  "grade book": BytesAnswer;
  program: ProgramAnswer;
  judge: JudgeAnswer;
  host: HostAnswer;
  follow: FollowAnswer;
};

/** What a practice set offers besides its cards. */
export type Assignment = {
  choices: Menu[];
  asksName: boolean;
  longestName: number;
  canHandIn: boolean;
};

export type Attempt = {
  given?: string[];
  outcome?: string;
  reached?: string;
  missed?: boolean;
  hinted?: boolean;
  revealed?: boolean;
};

/** Every attempt that can be reached at a question. The first row is the untouched one. */
export type AttemptTable = {
  moves: string[][];
  typed: string[];
  changes: Partial<Question>[];
  rows: RecordedAttempt[];
};

export type BoardLabel =
  | "about"
  | "add"
  | "addToLecture"
  | "added"
  | "afresh"
  | "afterCourse"
  | "again"
  | "allAnswered"
  | "allLessons"
  | "allStudents"
  | "answerShown"
  | "answerUnfinished"
  | "answerUnrun"
  | "answerWrong"
  | "answeredEarlier"
  | "appName"
  | "asTold"
  | "ask"
  | "askHelp"
  | "atFirstTry"
  | "back"
  | "badCell"
  | "badNumber"
  | "beginSet"
  | "bringBack"
  | "cancel"
  | "cancelled"
  | "cardCount"
  | "cardLink"
  | "cardNumber"
  | "cardsFound"
  | "cardsSeen"
  | "carryHelp"
  | "cell"
  | "changeAssignment"
  | "changeName"
  | "check"
  | "choose"
  | "chooseFiles"
  | "chooseFolder"
  | "class"
  | "classAbsent"
  | "classCode"
  | "classEnded"
  | "clear"
  | "close"
  | "codeNotRun"
  | "codeRunning"
  | "codeTooLong"
  | "codeWaits"
  | "collect"
  | "collectHelp"
  | "comesNext"
  | "commonMistakes"
  | "continue"
  | "copied"
  | "copy"
  | "copyCode"
  | "copyText"
  | "crashed"
  | "cursor"
  | "cursorHelp"
  | "curve"
  | "dark"
  | "data"
  | "dismiss"
  | "displaced"
  | "drawing"
  | "dropHandIns"
  | "earlier"
  | "earlierRows"
  | "editorKeys"
  | "embed"
  | "embedTitle"
  | "emptyCell"
  | "end"
  | "endOfLesson"
  | "endOfTour"
  | "endPreview"
  | "erase"
  | "exerciseNumber"
  | "failed"
  | "faultyLine"
  | "filesLeftOut"
  | "findStudent"
  | "finishSet"
  | "fit"
  | "forget"
  | "forgetAsk"
  | "forgetProgressAsk"
  | "full"
  | "getLink"
  | "gettingReady"
  | "gif"
  | "giveLink"
  | "giveLinkEach"
  | "giveLinkHelp"
  | "giveOut"
  | "gradeBook"
  | "grip"
  | "gripAsk"
  | "gripEnd"
  | "gripGuess"
  | "gripHelp"
  | "gripHelpCheck"
  | "gripMove"
  | "gripPoint"
  | "gripStart"
  | "gripTurn"
  | "gripW"
  | "guessed"
  | "handIn"
  | "handInHelp"
  | "handInSaved"
  | "handInText"
  | "handIns"
  | "handInsGoToServer"
  | "handInsMarked"
  | "handInsStayHere"
  | "happened"
  | "hideFuture"
  | "hint"
  | "hold"
  | "html"
  | "indent"
  | "isAnswered"
  | "join"
  | "joinHelp"
  | "kept"
  | "keys"
  | "kinds"
  | "lastRun"
  | "later"
  | "laterRows"
  | "layers"
  | "learnt"
  | "leave"
  | "lectureFull"
  | "lectureNotKept"
  | "legend"
  | "lessonFinished"
  | "lessons"
  | "link"
  | "linkToMark"
  | "loadingPython"
  | "local"
  | "localLecture"
  | "localSite"
  | "lock"
  | "locked"
  | "lookAgain"
  | "lostFile"
  | "makeAssignment"
  | "manyFiles"
  | "markCode"
  | "markNotForExams"
  | "markPromise"
  | "markThem"
  | "markThemHelp"
  | "markTitle"
  | "markedBlank"
  | "markedNot"
  | "markedRight"
  | "markedShown"
  | "markedWrong"
  | "minutes"
  | "mistakeIn"
  | "moreActions"
  | "myLecture"
  | "nameFirst"
  | "newCell"
  | "newHere"
  | "next"
  | "nextStudent"
  | "noDownloads"
  | "noFilesThere"
  | "noLiveClass"
  | "noPython"
  | "noRecent"
  | "noSetYet"
  | "noSuchStudent"
  | "noneMarked"
  | "notAnswered"
  | "notForExams"
  | "notKept"
  | "notLoaded"
  | "nothingFound"
  | "numbersKept"
  | "numbersOf"
  | "offline"
  | "onPaper"
  | "onward"
  | "openMark"
  | "openTitle"
  | "opened"
  | "opening"
  | "orFirstLesson"
  | "orTour"
  | "otherClass"
  | "otherSet"
  | "outdent"
  | "own"
  | "ownLine"
  | "pageAndPoints"
  | "pages"
  | "part"
  | "pastCounted"
  | "pastEarlier"
  | "pastRefused"
  | "pastSending"
  | "pastUnknown"
  | "pastUnsaved"
  | "paste"
  | "pasteFirst"
  | "pasteHelp"
  | "pasted"
  | "pause"
  | "pick"
  | "pickHelp"
  | "plane"
  | "play"
  | "pointHelp"
  | "points"
  | "pointsHelp"
  | "position"
  | "predict"
  | "present"
  | "previewAsStudent"
  | "previous"
  | "previousStudent"
  | "printed"
  | "pseudocode"
  | "qr"
  | "questionMark"
  | "queued"
  | "racing"
  | "readHere"
  | "readIt"
  | "readOnServer"
  | "readOnSite"
  | "readout"
  | "recent"
  | "recentHelp"
  | "redo"
  | "remove"
  | "removeFile"
  | "removeHandIns"
  | "replay"
  | "restShown"
  | "resumed"
  | "revealAsk"
  | "rowsOnShow"
  | "run"
  | "runCode"
  | "runTheirCode"
  | "runningCode"
  | "sandboxFailed"
  | "saveHandIn"
  | "saveScene"
  | "scene"
  | "score"
  | "search"
  | "searchExample"
  | "sending"
  | "setLink"
  | "share"
  | "shareRight"
  | "showAnswer"
  | "showArithmetic"
  | "showMore"
  | "shown"
  | "someAnswered"
  | "someNeedWork"
  | "someoneElse"
  | "source"
  | "space"
  | "speed"
  | "start"
  | "startAgain"
  | "startTour"
  | "startedAfresh"
  | "step"
  | "steps"
  | "stepsHelp"
  | "stoppedAt"
  | "student"
  | "table"
  | "tableBehind"
  | "tables"
  | "theirAnswer"
  | "theirCode"
  | "theirError"
  | "theirFirstTry"
  | "theirOutput"
  | "theirQuestions"
  | "theme"
  | "themeDark"
  | "themeLight"
  | "themeSystem"
  | "thisBoard"
  | "thisPicture"
  | "thisTab"
  | "toCourse"
  | "toDefault"
  | "toLecture"
  | "toMyPoints"
  | "toPicture"
  | "toTheCase"
  | "tooLarge"
  | "tooManyHandIns"
  | "totalRight"
  | "tour"
  | "tourAgain"
  | "tourOffer"
  | "traceCell"
  | "traceUpdate"
  | "train"
  | "turn"
  | "turnTitle"
  | "undo"
  | "unreachable"
  | "unreadableFiles"
  | "useSet"
  | "view"
  | "voteBlanks"
  | "voteChange"
  | "voteClosed"
  | "voteCounted"
  | "voteEarlier"
  | "voteLine"
  | "voteMany"
  | "voteOne"
  | "voteRefused"
  | "voteSending"
  | "voteUnknown"
  | "voteUnsaved"
  | "waitForQuestion"
  | "whole"
  | "wholePart"
  | "workedAnswer"
  | "working"
  | "yourCode"
  | "yourName";

/** A class that points can be given. */
export type Brush = {
  label: number;
  name: string;
  swatch: string;
  option: string;
};

export type BytesAnswer = {
  bytes: Uint8Array<ArrayBuffer>;
};

/** The code is run from the top, and then one of its functions is called. */
export type Call = {
  function: string;
  arguments: unknown[];
  mostShown: number;
};

export type CaptureAnswer = {
  cards: CardSettings[];
};

/** A lecture's card for what is on show, or cards for the whole part. */
export type CaptureRequest = {
  language?: string | null;
  address: Address;
  state?: State | null;
  actions?: Action[];
  progress?: Record<string, number>;
  step: number | null;
  layers: Record<string, boolean>;
  hideFuture: boolean;
  kind: "capture";
  eye: number[];
  whole?: boolean;
};

/** The card on show. Its words are HTML. */
export type Card = {
  number: number;
  guided: boolean;
  opensOnMistake: boolean;
  title: string;
  words: string;
  question: Question | null;
  previous?: Address | null;
  next?: Address | null;
  marks?: number[];
  assignment?: Assignment;
  steps?: [number, number];
  markdown?: string;
  beside?: Piece[];
  polls?: boolean;
  code?: QrCode | null;
};

export type CardSettings = {
  id?: string;
  page?: string;
  part?: string;
  card?: string;
  state?: State | null;
  first?: number;
  last?: number | null;
  layers?: Record<string, boolean> | null;
  eye?: number[];
  hide?: boolean;
  picture?: "board" | "image" | "code" | "none";
  image?: string;
  alt?: string;
  beside?: Piece[] | null;
  title?: string | null;
  words?: string | null;
  question?: "" | "choice" | "mistakes" | "update" | "line" | null;
  ask?: string;
  options?: string;
  right?: number;
  notes?: string;
  drafts?: Record<string, string> | null;
  ink?: number[][];
};

export type CardTitle = {
  key: string;
  title: string;
};

export type CardWork = {
  state: State | null;
  actions: Action[];
  code?: string;
};

/** A voter's answer, and when it was given: in milliseconds by the server's clock, which every browser follows. */
export type Cast = [at: number, vote: number[]];

export type ClearAction = {
  kind: "clear";
};

/** What a question of code needs beside its words. */
export type Coding = {
  key: string;
  name: string;
  starter: string;
  most: number;
  calls: Call[];
  report: Report | null;
  solution: string;
};

export type CommonMistake = {
  number: number;
  words: string;
  count: number;
  example: string;
};

export type Control = {
  name: string;
  label: string;
  value: unknown;
  kind: ControlKind;
  options: unknown[];
  names: string[];
  does: Does;
  enabled: boolean;
  place: "top" | "data" | "bar" | "rare";
};

export type ControlKind = "switch" | "choice" | "gallery" | "radio" | "select" | "checks" | "slider" | "number" | "numbers" | "line" | "text" | "output" | "marked" | "pad" | "file" | "progress" | "button" | "chip" | "note" | "warning";

export type CopyAction = {
  kind: "copy";
  from: Subject;
};

export type CountedAnswer = {
  name: string;
  count: number;
};

export type CourseOutline = {
  tour: LessonOutline;
  lessons: LessonOutline[];
};

export type DatasetAction = {
  kind: "dataset";
  values: Record<string, unknown>;
};

export type Does = "set" | "dataset" | "gesture" | "reset" | "go" | "visit" | "go with points" | "copy in" | "copy out" | "open file" | "download" | "forget";

/** None leaves a choice to the reader. */
export type Draft = {
  file?: Upload | null;
  sheet?: string | null;
  encoding?: string;
  header?: boolean | null;
  totals?: boolean | null;
  label?: number | null;
  features?: number[] | null;
  positive?: string | null;
  negative?: string | null;
  testing?: string;
  test_file?: Upload | null;
  test_sheet?: string | null;
  holdout?: number;
  split_seed?: number;
};

/** Add `new`, remove `old`, or put the one in the other's place. */
export type EditAction = {
  kind: "edit";
  index: number;
  old: Row | null;
  new: Row | null;
};

/** The limits of editing points, their brushes, and the names for their table. */
export type Editing = {
  most: number;
  largest: number;
  decimals: number[];
  features: string[];
  brushes: Brush[];
};

export type ExportAnswer = {
  bytes: Uint8Array<ArrayBuffer>;
  pieces: number;
  name: string;
};

export type ExportRequest = {
  language?: string | null;
  address: Address;
  state?: State | null;
  actions?: Action[];
  progress?: Record<string, number>;
  step: number | null;
  layers: Record<string, boolean>;
  hideFuture: boolean;
  kind: "export";
  what: string;
  piece: number;
};

/** What a phone is told of its answer. */
export type Fate = "waiting" | "unsaved" | "counted" | "refused" | "unknown";

/** An exception that the code did not catch. */
export type Fault = {
  kind: string;
  message: string;
  line: number;
};

export type Field = {
  name: string;
  label: string;
};

export type FileLeftOut = {
  path: string;
  reason: string;
};

export type FitAction = {
  kind: "fit";
};

export type FollowAnswer = {
  class?: string;
  absent?: boolean;
  time?: number;
  ended?: boolean;
  saved?: boolean;
  fate?: Fate;
  hasCounted?: boolean;
  round?: string;
  stage?: Stage;
  version?: string;
  kept?: Cast | null;
  verdict?: string;
  bytes?: Uint8Array<ArrayBuffer>;
};

/** A phone's poll. `round` and `version` name the question that it has. */
export type FollowRequest = {
  language?: string | null;
  code?: string;
  class?: string;
  student?: string;
  kind: "follow";
  round?: string | null;
  version?: string | null;
  vote?: SentVote | null;
};

export type Form = "one" | "point" | "many" | "blanks" | "table" | "line" | "code" | "";

/** A named handle was dragged to a spot, a spot was picked, a button was pressed, or an answer was typed. */
export type GestureAction = {
  kind: "gesture";
  name: string;
  step: number;
  spot?: number[];
  words?: string[];
};

export type GradeBookRequest = {
  language?: string | null;
  address: Address;
  state?: State | null;
  actions?: Action[];
  progress?: Record<string, number>;
  kind: "grade book";
};

/** A small table. One row may be marked. */
export type Grid = {
  title: string;
  head: string[];
  rows: ((string | Text)[])[];
  marked: Track<number> | number;
};

/** A run in plain words, where no card tells its story. The arithmetic then waits behind a button. */
export type Guide = {
  question: string;
  introduction: string;
  headline: Text;
  conclusion: string;
  obstacle: Obstacle | null;
  starts_blank: boolean;
};

export type HandInAnswer = {
  questions: HandedQuestion[];
  text: string;
  fileName: string;
  drawnFor: string;
};

/** A student's work on each card of a set. */
export type HandInRequest = {
  language?: string | null;
  kind: "hand in";
  address: Address;
  name: string;
  cards: CardWork[];
};

export type HandedQuestion = {
  title: string;
  status: AnswerStatus;
};

export type HostAnswer = {
  class?: string;
  code?: string;
  run?: string;
  image?: string;
  rounds?: Record<string, RoundNews>;
  refusals?: Record<string, string>;
  takenAt?: number;
  present?: number;
  time?: number;
};

export type HostRequest = {
  language?: string | null;
  kind: "host";
  secret: string;
  run: string;
  turn: [number, number];
  saved: boolean;
  shown: string | null;
  rounds: HostedRound[];
  ended?: boolean;
  url?: string;
};

/** A round as the teacher's browser has it. The card is sent until the server knows the round. */
export type HostedRound = {
  name: string;
  stage: Stage;
  closedAt: number | null;
  votes: Record<string, Cast>;
  card?: CardSettings;
};

/** A square of pixels, row by row from the top left. `lab/views/images.py` makes them. */
export type Image = {
  pixels: number[] | number[][] | Track<number[]>;
  title: Text | string;
  pick: Track<number> | null;
  signed: boolean;
  blank: number;
  full: Track<number> | number;
  sign: Text | string;
  frame: Track<number> | number;
  marked: Track<number> | number;
  numbered: boolean;
  timing: "jump" | "lead";
  glides: boolean;
};

export type ImageLimits = {
  count: number;
  bytes: number;
  side: number;
  pixels: number;
};

/** A card, with the words by which a search finds it. */
export type IndexedCard = {
  key: string;
  title: string;
  address: Address;
  part: string;
  terms: string[];
  translations: string[];
};

/** What is worth keeping of a run. The browser gathers these in a file, as a JSON object. */
export type JudgeAnswer = {
  key: string;
  run: string[][];
};

export type JudgeRequest = {
  language?: string | null;
  address: Address;
  state?: State | null;
  actions?: Action[];
  progress?: Record<string, number>;
  kind: "judge";
  student: string;
  outcomes: string[];
};

export type Layer = {
  name: string;
  label: string;
  traces: Trace[];
  swatch: string;
  shown: boolean;
  quiet: boolean;
  tells_ending: boolean;
  handles: Record<string, number[] | number[][]>;
  strip: Strip | null;
};

export type Lecture = {
  id: string;
  title: string;
  cards: LectureCard[];
};

export type LectureLabel =
  | "alt"
  | "answerHidden"
  | "answered"
  | "asImage"
  | "askAgain"
  | "askClass"
  | "askWords"
  | "before"
  | "beside"
  | "binned"
  | "blankHelp"
  | "board"
  | "cards"
  | "cardsOwn"
  | "choice"
  | "classOffline"
  | "clearInk"
  | "closed"
  | "code"
  | "copyCard"
  | "copyLecture"
  | "copyOf"
  | "crowded"
  | "curves"
  | "damagedImage"
  | "deleteAsk"
  | "deleteLecture"
  | "deletedElsewhere"
  | "discard"
  | "down"
  | "drawOnPhone"
  | "empty"
  | "endAsk"
  | "endClass"
  | "fetching"
  | "file"
  | "fileHelp"
  | "first"
  | "goOn"
  | "grid"
  | "hasDraft"
  | "howToBegin"
  | "image"
  | "imageFile"
  | "imageTooLarge"
  | "isReadyMade"
  | "joined"
  | "last"
  | "lastCard"
  | "leavesDrafts"
  | "lectureTitle"
  | "lectureTooLarge"
  | "lectures"
  | "leftOver"
  | "line"
  | "linesKey"
  | "mistakes"
  | "newCard"
  | "newLecture"
  | "nextCard"
  | "noImage"
  | "noNotes"
  | "noPicture"
  | "noTitle"
  | "none"
  | "notAnImage"
  | "notReady"
  | "notes"
  | "notesAway"
  | "notesHelp"
  | "offlineLecture"
  | "offlineWithNotes"
  | "onShow"
  | "onwards"
  | "openLecture"
  | "options"
  | "orType"
  | "outlineHelp"
  | "overLimit"
  | "overflows"
  | "penHint"
  | "picture"
  | "place"
  | "print"
  | "printAnswered"
  | "question"
  | "readouts"
  | "ready"
  | "readyMadeHelp"
  | "removeCard"
  | "restartClock"
  | "restoreLecture"
  | "results"
  | "resumeClass"
  | "right"
  | "saveCopy"
  | "saveLecture"
  | "scan"
  | "setSmaller"
  | "showAnswers"
  | "showCode"
  | "showNotes"
  | "speakerHelp"
  | "speakerNotes"
  | "startBlank"
  | "startClass"
  | "startOwn"
  | "stepOf"
  | "story"
  | "takeReadyMade"
  | "title"
  | "tooLong"
  | "tooManyImages"
  | "undoInk"
  | "up"
  | "update"
  | "votesKey"
  | "windowBlocked"
  | "words"
  | "wordsExample"
  | "wordsHelp";

export type LectureLimits = {
  cards: number;
  characters: number;
  bytes: number;
};

export type LecturePage = {
  readyMade: Lecture;
  translations: Translation[];
  titles: Record<string, string>;
  labels: Record<LectureLabel, string>;
  mostText: number;
  imageLimits: ImageLimits;
};

export type LessonOutline = {
  name: string;
  title: string;
  cover: Thumbnail;
  promise: string;
  terms: Record<string, Address>;
  minutes: number;
  cards: IndexedCard[];
};

/** The link and its QR code, or else why there is none. */
export type LinkAnswer = {
  link?: string;
  code?: string;
  notice?: string;
};

export type LinkRequest = {
  language?: string | null;
  address: Address;
  state?: State | null;
  actions?: Action[];
  progress?: Record<string, number>;
  step: number | null;
  layers: Record<string, boolean>;
  hideFuture: boolean;
  kind: "link";
  url: string;
};

/** Open the link or the scene file that the address holds. */
export type LoadAction = {
  kind: "load";
  address: Address;
};

export type MarkingView = {
  set: string;
  address: Address;
  files: [string, string][];
  mostFiles: number;
  mostBytes: number;
  paper: PaperOnShow | null;
};

export type MarksAnswer = {
  columns: QuestionColumn[];
  rows: StudentRow[];
  mistakes: CommonMistake[];
  leftOut: FileLeftOut[];
};

export type MarksRequest = {
  language?: string | null;
  address: Address;
  state?: State | null;
  actions?: Action[];
  progress?: Record<string, number>;
  kind: "marks";
};

export type Menu = {
  label: string;
  rows: Control[][];
  kind: "menu";
  value: string;
  place: "top" | "data" | "bar" | "rare";
};

/** `asker` is any name that the browser repeats while it waits for a heavy job. */
export type Message = {
  id: number;
  asker: string;
  request: Request;
};

/** Why a run cannot succeed. It comes with the verdict's button. */
export type Obstacle = {
  title: string;
  paragraphs: string[];
};

/** Take the points of a table. */
export type OpenAction = {
  kind: "open";
  draft: Draft;
};

/** For a link or a scene file: the action that opens it, and how it was being looked at. */
export type Opened = {
  action?: LoadAction;
  step: number | null;
  layers: Record<string, boolean>;
  hideFuture?: boolean;
};

/** Of one call. The code can put anything in it, so only its types can be relied on. */
export type Outcome = {
  returned: unknown;
  shown: unknown[];
  printed: string;
  fault: Fault | null;
  stopped: "" | "time" | "printing" | "showing" | "crash";
};

/** An SVG path. Its colours are the theme's, by name. */
export type Outline = {
  path: string;
  stroke: string;
  fill: string;
  width: number;
};

/** All that depends only on the page and the language. */
export type Page = {
  labels: Record<BoardLabel, string>;
  languages: Record<string, string>;
  pageNames: Record<string, string>;
  thumbnails: Record<string, Thumbnail>;
  fileBytes: number;
  lectureLimits: LectureLimits;
  title: string;
  parts: Part[];
  course?: CourseOutline;
  lectures?: LecturePage;
};

export type Panel = {
  title: string;
  layout: Record<string, unknown>;
  layers: Layer[];
  kind: "plane" | "weights" | "sketch" | "curve" | "figure" | "bars" | "scene" | "images";
  equation: Text | null;
  pointable: number[][] | null;
};

/** One student's answer to one question. */
export type PaperOnShow = {
  key: string;
  name: string;
  origin: string;
  notes: string[];
  marks: ("right" | "wrong" | "blank" | "shown" | "unmarked")[];
  number: number;
  title: string;
  ask: string;
  solution: string;
  given: string;
  first: string;
  reply: string;
  code: string;
  report: Report | null;
};

export type Part = {
  name: string;
  label: string;
  cards: CardTitle[];
};

export type PasteAction = {
  kind: "paste";
  text: string;
  at: number | null;
  label: number;
};

/** A question as phones get it, encoded in the `bytes` of a `FollowAnswer`. */
export type PhoneView = {
  show: Show;
  card: Card;
};

export type Piece = "readouts" | "story" | "curves" | "grid";

export type PieceAnswer = {
  bytes: Uint8Array<ArrayBuffer>;
  pieces: number;
};

/** A lecture's offline page, without its cards. */
export type PlayerRequest = {
  language?: string | null;
  kind: "player";
  piece: number;
};

export type ProgramAnswer = {
  steps: ProgramStep[];
};

/** One student's code, and the calls to make of it. */
export type ProgramRequest = {
  language?: string | null;
  address: Address;
  state?: State | null;
  actions?: Action[];
  progress?: Record<string, number>;
  kind: "program";
  student: string;
};

export type ProgramStep = {
  code: string;
  calls: Call[];
};

/** An algorithm as numbered lines. */
export type Pseudocode = {
  lines: string[];
  lit: Track<number[]>;
  beside: boolean;
};

export type QrCode = {
  link: string;
  image: string;
};

/** It holds no more than the person may see yet. Its words are HTML. */
export type Question = {
  ask: string;
  form: Form;
  fields: Field[];
  prediction: boolean;
  truth: string;
  given: string[];
  done: boolean;
  right: boolean;
  verdict: string;
  reply: string;
  hasHint: boolean;
  hint: string;
  canReveal?: boolean;
  coding?: Coding;
};

export type QuestionColumn = {
  title: string;
  right: number;
  isWhole: boolean;
};

export type ReadLectureAnswer = {
  title: string;
  cards: CardSettings[];
};

export type ReadLectureRequest = {
  language?: string | null;
  kind: "read lecture";
  file: string;
};

/** A number with its name, beside the picture or as a column of the step table. */
export type Readout = {
  label: string;
  text: Text;
  future_hidden: Text | null;
  meaning: string;
};

/** A `RecordedView` of the card as it opens and, if it asks something, one with the answer revealed. */
export type RecordAnswer = {
  bytes: Uint8Array<ArrayBuffer>;
  sizes: number[];
};

export type RecordRequest = {
  language?: string | null;
  kind: "record";
  state: State;
  known?: string | null;
};

export type RecordedAttempt = {
  attempt: Attempt;
  changes: number[];
  next: (number | string)[];
};

export type RecordedView = {
  address: Address;
  isFirstPart: boolean;
  activity: string;
  language: string;
  state: State;
  progress: Record<string, number>;
  undoable: boolean;
  notice: string;
  opened: Opened | null;
  tools: Tool[];
  card: Card | null;
  pageKey: string;
  page: Page | null;
  show: Show;
  editing: Editing | null;
  illustration: boolean;
  trainedOn: number;
  heavy?: boolean;
  marking?: MarkingView;
  attempts?: AttemptTable;
};

/** Of the last run. All of it is plain text. */
export type Report = {
  ok: boolean;
  details: string;
  advice: string;
  error: string;
  line: number;
  printed: string;
  looking: "" | "own" | "case";
};

export type Request = ViewRequest | LinkRequest | SetPointsRequest | HandInRequest | ExportRequest | UploadRequest | ReviewRequest | SourceRequest | CaptureRequest | RecordRequest | ReadLectureRequest | PlayerRequest | ResultsRequest | SetOfLinkRequest | MarksRequest | GradeBookRequest | ProgramRequest | JudgeRequest | HostRequest | FollowRequest;

export type ResetAction = {
  kind: "reset";
};

export type ResultsRequest = {
  language?: string | null;
  kind: "results";
  rounds: RoundResult[];
};

/** What was understood of a table, and the controls that change it. */
export type Review = {
  reading: Control[][];
  preview: Grid | null;
  choices: Control[][];
  problem: string;
  answers: Control[];
};

export type ReviewAnswer = TableReview | SceneReview;

export type ReviewRequest = {
  language?: string | null;
  kind: "review";
  draft: Draft;
  changes: Record<string, unknown>;
  page?: string;
};

/** The votes that the teacher's browser lacks, if there are any, and the tally with them. */
export type RoundNews = {
  votes?: Record<string, Cast>;
  tally?: Tally;
};

export type RoundResult = {
  time: string;
  lecture: string;
  number: number;
  title: string;
  round: number;
  answered: number;
  rows: CountedAnswer[];
  truth: string;
  class: string;
};

export type Row = [number, number, number];

export type SceneReview = {
  scene: string;
};

/** Words and a table that stand below the board. */
export type Section = {
  title: string;
  paragraphs: string[];
  grid: Grid | null;
  offer: string;
  step: number;
  tells_ending: boolean;
};

export type SentVote = {
  round: string;
  at: number;
  numbers: number[] | null;
};

export type SetAction = {
  kind: "set";
  values: Record<string, unknown>;
};

export type SetOfLinkRequest = {
  language?: string | null;
  kind: "set of a link";
  link: string;
};

export type SetPointsAnswer = {
  text: string;
};

/** An activity's points, as the address of a practice set writes them. */
export type SetPointsRequest = {
  language?: string | null;
  address: Address;
  state?: State | null;
  actions?: Action[];
  progress?: Record<string, number>;
  kind: "points for a set";
};

export type Show = {
  panels: Panel[];
  steps: number;
  window: [number, number];
  milestones: number[];
  counting: string;
  opens_at: number | null;
  ending: string;
  readouts: Readout[];
  curves: Panel[];
  story: Text[];
  verdict: Verdict | null;
  guide: Guide | null;
  controls: Control[];
  title: string;
  caption: string;
  trained_on: number | null;
  table: Readout[];
  footnote: string;
  prompt: string;
  notice: string;
  result: Grid | null;
  sections: Section[];
  grid: Grid | null;
  pseudocode: Pseudocode | null;
  spots: Spots | null;
  picking: boolean;
  asking: boolean;
  hint: string;
  folded: boolean;
  dense: boolean;
  still: boolean;
  unfinished: boolean;
  points: null;
  downloads: [string, string][];
  source: string[];
  page: number;
  mostFrames: number;
  hasPoints: boolean;
};

/** Where large points are read from: a link's code, a scene file's hash, or a table with the choices made. */
export type Source = {
  s?: string;
  scene?: string;
  draft?: Draft;
  which?: "points" | "test";
};

export type SourceAnswer = {
  html: string;
};

/** The code of some of the simulator's functions. */
export type SourceRequest = {
  language?: string | null;
  kind: "source";
  names: string[];
};

/** In a lecture, what the board needs to spotlight a point that is clicked. */
export type Spots = {
  shares: number[][];
  scores?: Track<number[]>;
};

export type Stage = "open" | "closed" | "revealed";

/** One activity's. On the lecture's page it also has the card on show, and the address of the app. */
export type State = {
  settings?: Record<string, unknown>;
  points?: StoredPoints;
  test?: StoredPoints;
  labels?: number[];
  attempt?: Attempt;
  card?: CardSettings;
  site?: string;
};

/** It has either `columns` and `y`, or a `source`. */
export type StoredPoints = {
  columns?: number[][];
  y?: number[];
  source?: Source;
  view?: number[] | null;
  features?: string[];
  classes?: string[];
  target?: number[];
  loaded?: number;
  origin?: string;
  one_hot?: number[];
  texts?: string[];
  dataset?: Record<string, unknown>;
};

/** Images of one size. The board wraps them into rows, unless there are signs between them. */
export type Strip = {
  images: Image[];
  heading: Text | string;
  small: boolean;
  until: string;
};

export type StudentRow = {
  key: string;
  name: string;
  origin: string;
  notes: string[];
  marks: ("right" | "wrong" | "blank" | "shown" | "unmarked")[];
  right: number;
  outOf: number;
  program: string;
};

/** An activity as it is now. With no state, it is untouched. */
export type Subject = {
  address: Address;
  state?: State | null;
  actions?: Action[];
  progress?: Record<string, number>;
};

export type TableReview = {
  draft: Draft;
  review: Review;
  notice: string;
};

export type Tally = {
  answered: number;
  rows: TallyRow[];
  truth: string;
  layer: Layer | null;
};

export type TallyRow = {
  name: string;
  count: number;
  right: boolean;
};

/** Words with {placeholders}, which the board fills at each step. Values are always shown as plain text. */
export type Text = {
  variants: string[];
  values: Record<string, unknown>;
  choice: Track<number> | null;
  style: string;
};

export type Thumbnail = {
  outlines: Outline[];
  width: number;
};

export type Tool = Control | Menu;

/** A Plotly trace. Any of its top-level attributes may be `Moving`. */
export type Trace = {
  plotly: Record<string, unknown>;
  only: Track<number[]> | null;
  timing: "jump" | "lead" | "past";
  glides: boolean;
  source: number | "numbers" | null;
  by_point: boolean;
};

/** A card that has all of the old texts gets the new ones. */
export type Translation = {
  old: CardSettings;
  new: CardSettings;
};

/** What any request may get in place of its answer. */
export type Unanswered = {
  pending?: Waiting;
  missing?: string;
  problem?: string;
  failed?: boolean;
  labels?: Record<BoardLabel, string>;
};

/** A file that the browser keeps. */
export type Upload = [hash: string, name: string];

/** The file's hash once it is whole, and until then where its next piece starts. */
export type UploadAnswer = {
  file?: string;
  next?: number;
};

/** One piece of a file, in base64. */
export type UploadRequest = {
  language?: string | null;
  kind: "upload";
  upload: string;
  size: number;
  start: number;
  piece: string;
};

/** How the run ended, and perhaps a button that changes settings. */
export type Verdict = {
  text: string;
  good: boolean;
  offer: string;
  settings: Record<string, unknown>;
};

export type ViewAnswer = {
  address: Address;
  isFirstPart: boolean;
  activity: string;
  language: string;
  state: State;
  progress: Record<string, number>;
  undoable: boolean;
  notice: string;
  opened: Opened | null;
  tools: Tool[];
  card: Card | null;
  pageKey: string;
  page: Page | null;
  show: Show;
  editing: Editing | null;
  illustration: boolean;
  trainedOn: number;
  heavy?: boolean;
  marking?: MarkingView;
};

export type ViewRequest = {
  language?: string | null;
  address: Address;
  state?: State | null;
  actions?: Action[];
  progress?: Record<string, number>;
  kind: "view";
  known?: string | null;
  at?: number | null;
  brief?: boolean;
  patient?: boolean;
};

export type Waiting = {
  ahead: number;
  share: number | null;
};
