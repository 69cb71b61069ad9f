"""The characters' styles: what each likes about an action, beyond what it is worth."""

from msgspec import Struct

from game.core.steps import Move
from game.titles.crash_by_crash.moves import Play
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.scoring import BLACK


class Style(Struct, frozen=True):
    """In points."""

    knock_off: float = 0.0  # for an action that sends an enemy off the floor
    black: float = 0.0  # for each more of its scooters on a black cell
    card: float = 0.0  # for playing one

    def liking(self, before: Floor, move: Move, after: Floor) -> float:
        liking = self.card if isinstance(move, Play) else 0.0
        if after.knocked[after.side] > before.knocked[after.side]:
            liking += self.knock_off
        if self.black:
            liking += self.black * (_on_black(after) - _on_black(before))
        return liking


STYLES = {"raider": Style(knock_off=2.0), "builder": Style(black=1.5), "gambler": Style(card=2.5)}


def _on_black(floor: Floor) -> int:
    return sum(floor.values[floor.cells[scooter]] == BLACK for scooter in floor.on_floor(floor.side))
