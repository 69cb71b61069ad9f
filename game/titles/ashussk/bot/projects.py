"""A thing worth spending points on, and choosing the ones that a turn's points go furthest with."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from game.core.steps import Move
from game.core.words import Message

# What comes first among the chosen: what may end the game, helpers before their fight, and last what can wait.
STORM, PREPARE, FIGHT, SETTLE = range(4)


class Project(NamedTuple):
    move: Move  # its first; the bot plans afresh after each
    cost: int  # of all its moves
    gain: float
    reason: Message
    needs: frozenset[Hashable] = frozenset()  # no two chosen projects share any
    stage: int = SETTLE

    @property
    def rate(self) -> float:
        return self.gain / (self.cost + 0.25)


def choose(projects: Iterable[Project], points: int, tries: int) -> list[Project]:
    """The best rates first. Each further try begins with one of the largest gains instead."""
    worthwhile = [project for project in projects if project.gain > 0 and project.cost <= points]
    by_rate = sorted(worthwhile, key=lambda project: -project.rate)
    largest = sorted(worthwhile, key=lambda project: -project.gain)[: tries - 1]
    baskets = [_filled([*first, *by_rate], points) for first in ([], *([project] for project in largest))]
    best = max(baskets, key=lambda basket: sum(project.gain for project in basket))
    return sorted(best, key=lambda project: (project.stage, -project.rate))


def _filled(projects: list[Project], points: int) -> list[Project]:
    basket: list[Project] = []
    used: set[Hashable] = set()
    for project in projects:
        if project.cost <= points and used.isdisjoint(project.needs) and project not in basket:
            basket.append(project)
            used |= project.needs
            points -= project.cost
    return basket
