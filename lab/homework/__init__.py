"""Check my PLA: a student's own run, followed update by update."""

from lab.activities.pages import Page, Part
from lab.homework.state import Homework
from lab.homework.view import check_show
from lab.locale import N_

CHECK = Page("check", N_("Check my PLA"), [Part("", "", Homework, check_show)])
