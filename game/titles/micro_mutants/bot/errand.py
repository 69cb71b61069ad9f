"""How far a position is from a challenge's goal, as a guess at the flicks that it will still take."""

from typing import NamedTuple

from game.core.scenario import SCORE, VICTORY, Scenario
from game.core.title import Setup
from game.titles.micro_mutants.abilities import working_power
from game.titles.micro_mutants.content import Content
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.measures import MEASURES, at_home
from game.titles.micro_mutants.model import is_solo
from game.titles.micro_mutants.state import Base, Bug, State, pose_of

HOPELESS = 8.0  # flicks, for each part of the goal that can no longer be had
EVEN_WAY = 260.0  # mm from which a shot takes two flicks
BASES_TO_WIN = 2  # MM-14
SPARE_BUG = 0.15  # flicks that each further bug saves


class Quarry(NamedTuple):
    at: complex
    hits: float = 1.0
    bug: Bug | None = None


def place_of(bug: Bug) -> complex:
    pose = pose_of(bug)
    return complex(pose.x, pose.y)


class Errand:
    def __init__(self, setup: Setup[Content], mat: Mat) -> None:
        scenario = setup.scenario or Scenario("none")
        self._setup = setup
        self._mat = mat
        self._wanted = scenario.start + (scenario.goal or 1)
        self.measure = scenario.measure
        if scenario.measure == SCORE and is_solo(setup):
            self.measure = "bugs"
        elif scenario.measure in (SCORE, VICTORY):
            self.measure = "bases"
            self._wanted = BASES_TO_WIN
        self.leads_home = self.measure in ("home", "stars")

    def quarries(self, state: State) -> list[Quarry]:
        """What the goal counts."""
        if self.leads_home:
            return [Quarry(complex(base.x, base.y)) for base in state.bases_of(0)]
        if self.measure == "supplies":
            return [Quarry(complex(*supply)) for supply in state.supplies]
        if self.measure == "bases":
            return [Quarry(complex(base.x, base.y), self._hits(state, base)) for base in state.bases_of(1)]
        return [Quarry(place_of(bug), self._trouble(state, bug), bug) for bug in state.bugs_of(1)]

    def runners(self, state: State) -> list[Bug]:
        """The bugs that still have something to do."""
        if not self.leads_home:
            return state.bugs_of(0)
        arrived = at_home(self._mat, state, needs_star=self.measure == "stars")
        return [bug for bug in state.bugs_of(0) if bug not in arrived]

    def flicks_left(self, state: State) -> float:
        needed = self._wanted - MEASURES[self.measure](self._setup, state)
        if needed <= 0:
            return -1.0
        if state.outcome:
            return 2 * HOPELESS * needed
        quarries = self.quarries(state)
        starts = [place_of(bug) for bug in self.runners(state)]
        if state.tees:
            flicks = sorted(quarry.hits for quarry in quarries)[:needed]
        elif self.leads_home:
            flicks = sorted(min(_flicks_over(abs(home.at - at)) for home in quarries) for at in starts)[
                :needed
            ]
        else:
            flicks = _tour(starts, quarries, needed)
        return sum(flicks) + HOPELESS * (needed - len(flicks)) - SPARE_BUG * len(starts) * (not state.tees)

    def _hits(self, state: State, base: Base) -> float:
        guards = (bug for bug in state.bugs_of(1) if working_power(self._mat, state, bug) == "guard")
        return base.health + 0.8 * sum(abs(place_of(bug) - complex(base.x, base.y)) < 95 for bug in guards)

    def _trouble(self, state: State, bug: Bug) -> float:
        """One that cannot be landed on is the easier, the nearer it lies to terrain."""
        if not state.terrain or working_power(self._mat, state, bug) != "camouflage":
            return 1.0
        way = min(abs(complex(marker.x, marker.y) - place_of(bug)) for marker in state.terrain)
        return 1.0 + min(way, EVEN_WAY) / 400


def _flicks_over(way: float) -> float:
    share = way / EVEN_WAY
    return 1 + share**2 if share < 1 else 0.8 + 1.2 * share


def _tour(starts: list[complex], quarries: list[Quarry], needed: int) -> list[float]:
    """Always on to the nearest, with whichever bug is nearest to it."""
    flicks: list[float] = []
    while starts and quarries and len(flicks) < needed:
        cost, runner, nearest = min(
            (_flicks_over(abs(quarry.at - at)) + quarry.hits - 1, runner, number)
            for runner, at in enumerate(starts)
            for number, quarry in enumerate(quarries)
        )
        starts[runner] = quarries.pop(nearest).at
        flicks.append(cost)
    return flicks
