"""Practice: seeded exercises that the simulator marks, and challenges on the board."""

from lab.activities.pages import Page, Part
from lab.locale import N_
from lab.practice.challenges import Challenges, challenge
from lab.practice.drills import drill
from lab.practice.sets import PracticeSet, Reasons

PRACTICE = Page(
    "practice",
    N_("Practice"),
    [
        Part("exercises", N_("Exercises"), PracticeSet, drill),
        Part("why", N_("Why?"), Reasons, drill),
        Part("challenges", N_("Challenges"), Challenges, challenge),
    ],
)
