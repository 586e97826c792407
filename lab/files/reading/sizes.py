"""The limits on a file. Each format checks them before it does the work that they bound."""

from lab import limits
from lab.limits import Refusal
from lab.locale import _

NOT_FEATURES = 2  # columns: a label and an ID
LINES = 3 * limits.ROWS  # leaves room for blank lines and comments
LINE_CHARACTERS = 100 * limits.FEATURES


def check_bytes(count: int) -> None:
    if count > limits.FILE_BYTES:
        message = _("The file is too large: the limit is {most} MB, also once unpacked.")
        raise Refusal(message.format(most=limits.FILE_BYTES // 2**20))


def check_shape(rows: int = 0, features: int = 0) -> None:
    if rows > limits.ROWS:
        raise Refusal(_("The table is too long: the limit is {most} rows.").format(most=f"{limits.ROWS:,}"))
    if features > limits.FEATURES:
        raise Refusal(_("The table is too wide: the limit is {most} features.").format(most=f"{limits.FEATURES:,}"))
    if rows * features > limits.CELLS:
        message = _("The table is too large: the limit is {most} cells (rows × features).")
        raise Refusal(message.format(most=f"{limits.CELLS:,}"))


def check_line(line: int, characters: int) -> None:
    if characters > LINE_CHARACTERS:
        message = _("Row {row} is too long: the limit is {most} features, in {characters} characters.")
        raise Refusal(message.format(row=line, most=f"{limits.FEATURES:,}", characters=f"{LINE_CHARACTERS:,}"))
