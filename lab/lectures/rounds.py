"""One asking of a question, as the server relays it between the phones and the teacher's browser."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf

from cachetools import LRUCache

from lab import limits
from lab.lectures.ballots import Ballot
from lab.messages.classes import Cast, Fate, Stage, Tally


def voter_of(student: str, round_name: str) -> str:
    """Whoever knows a phone's name can change its vote, so the teacher gets a hash, which differs in each round."""
    return hashlib.sha256(f"{round_name} {student}".encode(errors="replace")).hexdigest()[:16]


@dataclass
class Round:
    ballot: Ballot | None = None  # None in a class that has ended
    # All that a phone is sent: by language, and by whether the answer is revealed.
    views: Mapping[tuple[str, bool], bytes] = field(default_factory=dict)
    stage: Stage = Stage.CLOSED
    closed_at: float = inf
    kept: dict[str, Cast] = field(default_factory=dict)  # what the teacher's browser says that it has, by voter
    offered: dict[str, Cast] = field(default_factory=dict)  # what it has yet to get
    # A request can arrive twice, and an answer that was turned down must stay so when the round is opened again.
    refused: LRUCache[str, float] = field(default_factory=lambda: LRUCache(limits.STUDENTS))

    def update(self, stage: Stage, closed_at: float, kept: dict[str, Cast]) -> None:
        """Adopt what the teacher's browser has, and stop offering the answers that it has stored."""
        self.stage, self.closed_at, self.kept = stage, closed_at, kept
        self.offered = {voter: cast for voter, cast in self.offered.items() if self._is_news(voter, cast)}

    def offer(self, voter: str, at: float, numbers: object) -> Fate:
        """An answer that was given before the round closed counts, even if an outage made it arrive later."""
        if voter in self.kept and self.kept[voter].at == at:
            return Fate.COUNTED
        has_room = len(self.kept.keys() | self.offered.keys() | {voter}) <= limits.STUDENTS
        vote = self.ballot and self.ballot.vote_in(numbers)
        cast = Cast(at, vote or ())
        if vote is None or self.refused.get(voter) == at or not has_room or not self._is_news(voter, cast):
            self.refused[voter] = at
            return Fate.REFUSED
        self.offered[voter] = max(cast, self.offered.get(voter, cast))
        return Fate.WAITING

    def tally(self) -> Tally:
        """Of the answers that the teacher's browser will have, once it has taken those on offer."""
        assert self.ballot
        return self.ballot.tally([cast.vote for cast in (self.kept | self.offered).values()])

    def _is_news(self, voter: str, cast: Cast) -> bool:
        return cast.at <= self.closed_at and (voter not in self.kept or cast.at > self.kept[voter].at)
