"""The characters' styles: what each likes beyond what is good for it. Worths are in bugs."""

import numpy as np
from msgspec import Struct

from game.titles.micro_mutants.bot.boards import Boards, Values
from game.titles.micro_mutants.state import State

COMPANY = 110.0  # mm within which two bugs keep each other company
WILDEST = 1.5  # the most spread that a gambler is drawn by


class Style(Struct, frozen=True):
    base_hits: float = 0.0  # for each hit on an enemy base
    advance: float = 0.0  # for each 100 mm by which a bug gets nearer to one
    stars: float = 0.0  # for each of its bugs that shows its star
    company: float = 0.0  # for each that has a friend close by
    daring: float = 0.0  # for the standard deviation of what a shot brings
    diving: float = 0.0  # for a bug that is given up for meteors or the wormhole

    def liking(self, state: State, now: Boards, boards: Boards) -> Values:
        """For each variation, beside the position as it is."""
        return self._delight(state, now, boards) - self._delight(state, now, now)

    def thrill(self, values: Values) -> Values:
        """`values` has a row for each aim, and a column for each try of it."""
        return np.asarray(self.daring * np.minimum(values.std(axis=1), WILDEST))

    def _delight(self, state: State, now: Boards, boards: Boards) -> Values:
        seat = state.turn.seat
        own = [bug.id for bug in state.bugs_of(seat)]
        bases = [base for base in state.bases if base.seat != seat and now.health[base.id, 0]]
        places = boards.place[own]
        total = self.stars * boards.star[own].sum(axis=0)
        if self.base_hits and bases:
            spots = np.array([complex(base.x, base.y) for base in bases], np.complex64)
            total -= self.base_hits * boards.health[[base.id for base in bases]].sum(axis=0)
            total -= self.advance * np.abs(places[:, None] - spots[:, None]).min(axis=1).sum(axis=0) / 100
        if self.company:
            total += self.company * ((np.abs(places[:, None] - places) < COMPANY).sum(axis=1) > 1).sum(axis=0)
        return np.asarray(total, np.float32)


STYLES = {
    "raider": Style(base_hits=1.0, advance=0.25),
    "builder": Style(stars=0.25, company=0.25),
    "gambler": Style(daring=0.6, diving=1.05),
}
