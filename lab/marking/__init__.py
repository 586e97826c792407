"""Mark: a class's hand-ins, from the files of a course's platform to a grade book. The page and the command share it.

files ──► archives ──► finding ──► papers ──► marks ──► the table, one answer on the board, or the grade book
"""

from lab.activities.pages import Page, Part
from lab.locale import N_
from lab.marking.state import Marking
from lab.views.show import Show

MARK = Page("mark", N_("Mark"), [Part("", "", Marking, lambda _state, _focus: Show([], still=True))])
