"""What a visitor may ask for, so that nobody can stall a class. `docs/limits.md` states these."""

FILE_BYTES = 20 * 2**20  # also once unpacked
ROWS = 50_000
FEATURES = 1_000
CELLS = 2_000_000  # rows × features
HAND_POINTS = 1_000
DRAWN_POINTS = 5_000
COORDINATE = 1e15
UPDATES = 100_000
WORK = 4 * 10**9  # rows × features × updates
PATH = 5 * 10**6  # features × updates
WINDOW_BYTES = 2_000_000
LINK_CHARACTERS = 2_000
OFFLINE_BYTES = 40_000_000  # of the run in an offline page
INLINE_CELLS = 5_000  # Points that cannot be edited and have more stay in their file, which the state names.
DEGREE = 10
LEAST_SQUARES = 500  # features or rows, whichever are fewer. Its last step takes their cube, and cannot be cancelled.
FOLDS = 100
FOLDS_WORK = 4 * 10**10  # rows × features × updates, over all the folds
CURVE_STEPS = 10_000  # at which the test error is measured
CLASSES_OF_POINTS = 30  # that the multiclass perceptron takes
NAME = 200  # characters of the name of a feature or a class
RUNS = 2_000
EXPERIMENT_WORK = 4 * 10**10  # rows × features × updates, over all the runs
GRAM_POINTS = 1_000
SWEPT_POINTS = 2_000
WEIGHT_SPACE_POINTS = 500
TEXT = 100_000  # characters of a typed text. A longer trace is sent as a file.
TRACE_BYTES = 10 * 2**20
TRACE_NUMBERS = 1_000_000  # and as many words
TRACE_LINE = 1_000_000  # characters. A program may print its whole history as one list.
TRACE_ROWS = 200_000  # A program may print at every check, and not only after an update.
TRACE_LINES = 1_000_000  # of text, since a row may be spread over several
CODE = 10_000  # characters of a student's program
OUTCOMES = 4_000_000  # characters of all that one run of it showed, printed and returned
PRACTICE_POINTS = 30
EXERCISES = 36  # of a set
NAME_CHARACTERS = 100  # of a student's name or ID
HAND_IN_BYTES = 1_000_000  # once unpacked
MARKED_FILES = 20_000  # in one zip, or given to Mark at once
MARKED_BYTES = 100 * 2**20  # likewise, once unpacked
ZIP_DEPTH = 3
HAND_INS = 5_000  # given at once
ANSWERS_BYTES = 25 * 2**20  # in those
GIF_FRAMES = 60
LECTURE_CARDS = 300
LECTURE_CHARACTERS = 2_000_000  # as JSON. A browser keeps about five million for a whole site.
LECTURE_IMAGES = 50
IMAGE_BYTES = 400_000  # as the browser keeps it, once it is scaled down
IMAGE_SIDE = 1920  # pixels, likewise
IMAGE_PIXELS = 50_000_000  # of the file that is chosen
CARD_TEXT = 2_000
CARD_CELLS = 10_000
CARD_STEPS = 1_000
OPTIONS = 6  # of a teacher's question
ASKED_POINTS = 1_000  # for a question that asks for a line

# For the whole process, however many people use it.
CACHE_BYTES = 100 * 2**20  # files, tables and runs that can be made again
ARRIVING_BYTES = 40 * 2**20  # files that are being sent, or wait to be read
JOBS_AT_ONCE = 1  # Python has one interpreter, so a second job would add memory and little speed.
QUICK_WORK = 3e7  # multiplications, about 30 ms. Anything longer is a heavy job.
QUICK_SECONDS = 0.06
CLASSES = 40
STUDENTS = 500  # in all classes
ROUND_BYTES = 600_000  # of a question's pictures for phones
CODE_GUESSES = 60  # at once


class Refusal(ValueError):
    """Input that the app does not take. The message is plain text for the visitor, in their language."""
