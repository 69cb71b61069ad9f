"""What an army's bugs can hit from how far: by a flick, by the power that follows it, and by both together."""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.titles.micro_mutants.abilities import (
    BOOST,
    WARHEAD,
    has_card,
    landing_of,
    only_webs,
    power_of,
    reach,
    shot_force,
)
from game.titles.micro_mutants.bot.boards import Counts, Values
from game.titles.micro_mutants.bot.tables import TABLE_STEP, hit_chances
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import Bug, State
from physics.hand import Hand

AT_BUG, AT_BASE, AT_SUPPLY = range(3)  # the kinds of target
ENTRIES = 640  # of a table, which is longer than any shot
# Of a full pull: how far a chip gets onto a bug, onto what lies flat, and with its star up.
STRIDES = (0.96, 1.15, 1.15)
STAR_STRIDE = 1.05
SURENESS = (0.94, 0.88, 0.9)  # what is left of a chance, since chips skid off and get in the way
STAR_CHANCE = 0.8  # for whoever chooses the loft


class Weapon(NamedTuple):
    """What a breed can do, in numbers that tables can be kept under. Lengths are in mm."""

    pull: float
    radii: tuple[float, float, float]  # round each kind of target, within which a chip hits it
    hand: Hand | None
    shot: float = 0.0  # the range of a projectile or a dash
    ruler: float = 0.0  # or that of a power which cannot miss, from centre to centre
    harms: tuple[float, float, float] = (0.0, 0.0, 0.0)  # how well the power does against each kind

    @property
    def star_chance(self) -> float:
        return STAR_CHANCE if self.hand else 0.5


class Gunnery:
    """The tables are by bug, kind of target and distance."""

    def __init__(self, mat: Mat, state: State, bugs: list[Bug], hand: Hand) -> None:
        by_breed = {bug.breed: bug for bug in bugs}
        weapons = {breed: _weapon(mat, state, bug, hand) for breed, bug in by_breed.items()}
        own = [weapons[bug.breed] for bug in bugs]
        tables = np.array([_tables(weapon) for weapon in own], np.float32).reshape(-1, 3, 3, ENTRIES)
        self.by_flick: Values = tables[:, 0].ravel()
        self.by_power: Values = tables[:, 1].ravel()
        self.by_either: Values = tables[:, 2].ravel()
        self.pull = np.array([weapon.pull for weapon in own], np.float32)
        self.star_chance = np.array([weapon.star_chance for weapon in own], np.float32)
        self.harms_bugs = np.array([weapon.harms[AT_BUG] > 0 for weapon in own], bool)
        self.is_armed = np.array([any(weapon.harms) for weapon in own], bool)

    @staticmethod
    def entries(bug: Counts, kind: Counts | int, distance: Values) -> Counts:
        """Where a table has that shot. `bug` counts among those that it was made for."""
        steps = np.minimum(distance * np.float32(1 / TABLE_STEP), np.float32(ENTRIES - 1))
        entries: Counts = steps.astype(np.intp)
        entries += (bug * 3 + kind) * ENTRIES
        return entries


def _weapon(mat: Mat, state: State, bug: Bug, hand: Hand) -> Weapon:
    content = mat.content
    sizes = content.sizes
    chip = (mat.shapes[bug.breed].radius + mat.shapes[bug.breed].inradius) / 2
    radii = chip + sizes.small * 0.55, chip + sizes.large_base * 0.45, chip + sizes.token / 2
    pull = mat.full_pull(state) * (BOOST if has_card(mat, state, bug, "boost") else 1)
    plain = Weapon(pull, radii, hand if mat.is_skill else None)
    power = power_of(mat, bug)
    if power in ("sting", "blast"):
        return plain._replace(ruler=reach(mat, state, bug) + radii[AT_BUG], harms=(1.0, 0.0, 0.0))
    if landing_of(mat, state, bug, star=True).sabotage is not None:
        return plain._replace(ruler=reach(mat, state, bug) + radii[AT_BASE], harms=(0.0, 1.0, 0.0))
    if power is None or power not in content.powers.range or only_webs(mat, state, bug):
        return plain
    shot = content.powers.range[power] * content.full_pull(len(state.armies))
    if has_card(mat, state, bug, "warhead"):
        shot *= WARHEAD
    hits_bases = power == "dash" or shot_force(mat, state, bug) > 0
    return plain._replace(shot=shot, harms=(1.0, float(hits_bases), float(power == "dash")))


@cache
def _tables(weapon: Weapon) -> Values:
    distances = np.arange(ENTRIES) * TABLE_STEP

    def chances(pull: float, kind: int) -> Values:
        stride = STRIDES[kind] if weapon.hand else 1.0
        known = hit_chances(pull * stride, weapon.radii[kind], weapon.hand)
        return SURENESS[kind] * known.take(np.arange(ENTRIES), mode="clip")

    tables = np.zeros((3, 3, ENTRIES), np.float32)
    for kind, harm in enumerate(weapon.harms):
        by_flick = chances(weapon.pull, kind)
        by_power = harm * (chances(weapon.shot, kind) if weapon.shot else distances < weapon.ruler)
        after_flick = np.interp(distances - weapon.pull * STAR_STRIDE, distances, by_power)
        by_either = 1 - (1 - by_flick) * (1 - weapon.star_chance * after_flick)
        tables[:, kind] = by_flick, by_power, by_either
    tables[..., -1] = 0.0
    return tables
