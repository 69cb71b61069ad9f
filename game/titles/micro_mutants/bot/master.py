"""The master's choice of an aim: heats in which ever fewer aims are played out ever more often."""

from collections.abc import Iterator

from game.titles.micro_mutants.bot.decision import MOST_TRIES
from game.titles.micro_mutants.bot.planner import Planner, Valued, neighbours
from game.titles.micro_mutants.bot.shooters import Aim, Shooter
from physics.constants import LOFTS

ATTACKS = 14  # that go into the first heat
STROLLS = 56
NEAR = 45.0  # mm within which two strolls of one bug count as one
# In each heat: the aims that go on to it, how many of those bring their neighbours, and the tries of each.
HEATS = ((ATTACKS + STROLLS, 0, 200), (20, 0, 600), (6, 3, 900), (4, 0, MOST_TRIES))


class MasterPlanner(Planner):
    def best_aims(self, shooters: list[Shooter]) -> list[Valued]:
        decision = self._decision
        field = self._entrants(shooters)
        for finalists, varied, tries in HEATS:
            aims = [aim for _, aim in field[:finalists]]
            aims += [near for aim in aims[:varied] for near in _variants(aim)]
            aims = list({_key(aim): aim for aim in aims}.values())
            luck = self._luck(decision.tries(tries))
            field = self._best(aims, luck, plays_out=True)
            if decision.budget.is_spent():
                break
        return field

    def _entrants(self, shooters: list[Shooter]) -> list[Valued]:
        """Those that look best without playing on, each at the loft that suits it."""
        skill = self._skill
        turn = self._decision.dice.random()
        attacks = [aim for shooter in shooters for aim in shooter.attacks()]
        strolls = [aim for shooter in shooters for aim in shooter.strolls(skill.headings, turn)]
        aims = [aim for _, aim in self._best(attacks, self._luck(skill.first_look))[:ATTACKS]]
        aims += _spread_out([aim for _, aim in self._best(strolls, self._luck(skill.first_look // 4))])
        return self._best_lofts(aims)


def _spread_out(strolls: list[Aim]) -> list[Aim]:
    chosen: list[Aim] = []
    for aim in strolls:
        if len(chosen) == STROLLS:
            break
        if all(aim.shooter is not other.shooter or abs(aim.offset - other.offset) > NEAR for other in chosen):
            chosen.append(aim)
    return chosen


def _variants(aim: Aim) -> Iterator[Aim]:
    yield from neighbours(aim)
    yield from (other for other in aim.shooter.lofted(aim) if abs(other.loft - aim.loft) == LOFTS.step)


def _key(aim: Aim) -> tuple[Shooter, int, int, int]:
    """The same for aims that a full pull has cut down to one."""
    return aim.shooter, round(aim.offset.real), round(aim.offset.imag), aim.loft
