"""The shots that each side would have in its next turn, as a coach names them: threats, and what is prepared."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from game.titles.micro_mutants.abilities import has_card, star_power
from game.titles.micro_mutants.bot.boards import Boards, Counts, Places, Values
from game.titles.micro_mutants.bot.gunnery import AT_BASE, AT_BUG, AT_SUPPLY, Gunnery
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import Bug, State
from physics.hand import Hand


class Threat(NamedTuple):
    chance: float  # that a die of somebody's next turn shows a bug that then hits, if it is sent there
    by: Bug | None  # the likeliest to do it


class Prospects:
    """Chances are means over the variations of the boards."""

    def __init__(self, mat: Mat, state: State, hands: Mapping[int, Hand]) -> None:
        self._mat = mat
        self._state = state
        self._bugs = {
            seat: [bug for bug in state.bugs if bug.seat == seat]
            for seat in state.seats_in()
            if seat in hands
        }
        self._gunnery = {seat: Gunnery(mat, state, bugs, hands[seat]) for seat, bugs in self._bugs.items()}

    def army(self, seat: int) -> list[Bug]:
        """With its reserve, in the order of the rows of `chances`."""
        return self._bugs[seat]

    def threat_to(self, bug: Bug, boards: Boards) -> Threat:
        is_hidden = boards.star[bug.id] & (star_power(self._mat, self._state, bug) == "camouflage")
        escapes = np.ones(len(boards))
        likeliest = Threat(0.0, None)
        for seat, bugs in self._bugs.items():
            if seat == bug.seat or not bugs:
                continue
            chances = self.chances(seat, boards, boards.place[bug.id], AT_BUG) * boards.alive[bug.id]
            chances *= np.where(is_hidden, self._gunnery[seat].harms_bugs[:, None], True)
            escapes *= 1 - self.in_a_turn(seat, chances)
            means = chances.mean(axis=1)
            if means.max() > likeliest.chance:
                likeliest = Threat(float(means.max()), bugs[int(means.argmax())])
        return Threat(float(1 - escapes.mean()), likeliest.by)

    def shot_of(self, bug: Bug, boards: Boards, place: Places | complex, kind: int) -> float:
        """Its chance to hit, with the power that may follow its flick."""
        row = self._bugs[bug.seat].index(bug)
        return float(self.chances(bug.seat, boards, place, kind)[row].mean())

    def power_shots(self, bug: Bug, boards: Boards, place: Places | complex, kind: int) -> Values:
        """In each variation, the chance that its power hits from where it lies, if that works."""
        row = np.array([self._bugs[bug.seat].index(bug)])
        entries = Gunnery.entries(row, kind, np.abs(boards.place[bug.id] - place))
        works = boards.star[bug.id] | has_card(self._mat, self._state, bug, "awakened")
        return np.asarray(self._gunnery[bug.seat].by_power.take(entries) * (works & boards.alive[bug.id]))

    def chances(self, seat: int, boards: Boards, place: Places | complex, kind: int) -> Values:
        """Of each of a seat's bugs, in each variation."""
        ids: Counts = np.array([bug.id for bug in self._bugs[seat]], np.intp)
        entries = Gunnery.entries(np.arange(len(ids))[:, None], kind, np.abs(boards.place[ids] - place))
        return self._gunnery[seat].by_either.take(entries) * (boards.alive[ids] & ~boards.webbed[ids])

    def in_a_turn(self, seat: int, chances: Values) -> Values:
        """The chance that one of two dice shows a breed whose best bug then hits."""
        faces = self._mat.content.die_faces(self._state.armies[seat].name)
        breeds = np.array([bug.breed for bug in self._bugs[seat]])
        by_die = np.mean([chances[breeds == face].max(axis=0, initial=0) for face in faces], axis=0)
        return np.asarray(1 - (1 - by_die) ** 2)

    def targets(
        self, seat: int, boards: Boards, *, with_hidden: bool = False
    ) -> list[tuple[Bug | None, Places | complex, int]]:
        """What a seat may shoot at, each with its place and kind: bases, then bugs, then supplies."""
        state = self._state
        bases = [base for other in state.seats_in() if other != seat for base in state.bases_of(other)]
        prey = [bug for bug in state.enemies_of(seat) if with_hidden or not self._is_hidden(bug)]
        return [
            *((None, complex(base.x, base.y), AT_BASE) for base in bases),
            *((bug, boards.place[bug.id], AT_BUG) for bug in prey),
            *((None, complex(*spot), AT_SUPPLY) for spot in state.supplies),
        ]

    def _is_hidden(self, bug: Bug) -> bool:
        return bool(bug.pose and bug.pose.star) and star_power(self._mat, self._state, bug) == "camouflage"
