"""One decision as the bot sees it: the position, its arrays, and the judge of variations."""

import math
from collections.abc import Collection
from functools import cached_property

import numpy as np

from game.core.title import Budget
from game.titles.micro_mutants.abilities import working_power
from game.titles.micro_mutants.bot.boards import Boards, Counts, Flags, Places, Values
from game.titles.micro_mutants.bot.levels import Skill
from game.titles.micro_mutants.bot.outlook import Force, Outlook
from game.titles.micro_mutants.bot.playouts import Playouts
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import State

EXTRA_SHOT = 0.6  # in bugs; a bot that looks at the shot itself counts only the rest
MOST_TRIES = 3000  # playouts of one move
HASTY_TRIES = 72
CROWDING = 1.3  # the power of the number of enemies with which a playout's time grows
SUPPLY_WORTH = (0.15, 0.9)  # with nothing left to buy, and otherwise


class Decision:
    def __init__(
        self,
        mat: Mat,
        state: State,
        skill: Skill,
        dice: np.random.Generator,
        budget: Budget,
        also: Collection[int],
        playouts: Playouts | None = None,
    ) -> None:
        self.mat, self.state, self.seat = mat, state, state.turn.seat
        self.ground = mat.ground(state)
        self.skill, self.dice, self.budget = skill, dice, budget
        self.outlook = Outlook(mat, state, self.seat, skill.temper, also, skill.hand)
        self.playouts = playouts
        self.boards = Boards.of(state, self.seat)
        self.enemies: Counts = np.array([bug.id for bug in state.enemies_of(self.seat)], np.intp)
        self.friends: Counts = np.array([bug.id for bug in state.bugs_of(self.seat)], np.intp)
        self.extra_shot_worth = EXTRA_SHOT * (1 - 0.7 * skill.temper.follow_up)
        self.falling: dict[str, float] = {}  # what each terrain is worth, once that has been worked out
        self.places: Places = self.boards.place[:, 0]
        self.radii: Values = np.array([mat.shapes[bug.breed].inradius for bug in state.bugs], np.float32)

    def samples(self, wanted: int) -> int:
        return max(1, round(wanted * self.budget.share))

    def tries(self, wanted: float) -> int:
        """Of a playout, which takes longer with more armies. With no time left a rough answer must do."""
        if self.budget.is_spent():
            wanted = min(wanted, HASTY_TRIES)
        return round(wanted / math.pow(max(1, len(self.outlook.enemies)), CROWDING))

    def played_out(self, boards: Boards, tries: int) -> Values:
        """The master's value of variations that come in runs of `tries`. The other levels only look at them."""
        outlooks = self.outlook.value(boards)
        if self.playouts is None:
            return outlooks
        return self.playouts.value(boards, tries) + self.playouts.outlook_weight * outlooks

    def settled(self, boards: Boards) -> Values:
        """The value of variations that no luck leads to. One alone meets the dice of the master's last heat."""
        tries = 2 * self.samples(self.tries(MOST_TRIES / len(boards) ** 0.5) // 2) if self.playouts else 1
        return np.asarray(self.played_out(boards.repeated(tries), tries).reshape(-1, tries).mean(axis=1))

    def earn_extra_shot(self, boards: Boards, *kills: Flags) -> None:
        """Each array of kills has a row for each piece (MM-13)."""
        if self.state.turn.stage == "dice" and not self.mat.truce_left(self.state):
            is_earned = np.concatenate(kills).any(axis=0) & ~boards.extra_shot
            boards.extra_shot |= is_earned
            boards.bonus += self.extra_shot_worth * is_earned
            boards.promise += self.extra_shot_worth * is_earned

    def has_power(self, power: str) -> Flags:
        """For each bug, whether that power of its is working."""
        return np.array([working == power for working in self._powers])

    @cached_property
    def _powers(self) -> list[str | None]:
        return [working_power(self.mat, self.state, bug) for bug in self.state.bugs]

    @cached_property
    def base_worth(self) -> Values:
        """For each base, what one hit on it is worth; nothing for the seat's own."""
        worth = np.zeros(len(self.state.bases), np.float32)
        for side in self.outlook.enemies:
            worth[side.bases] = (
                self.outlook.share * Force(side, self.boards, self.skill.temper).base_worth[:, 0]
            )
        return worth

    @cached_property
    def supply_worth(self) -> float:
        prices, bases = self.mat.content.expert, self.state.bases_of(self.seat)
        to_spend = sum(
            prices.upgrade_price * base.small + prices.card_price * (len(base.cards) < 2)
            for base in bases
            if base.wing
        )
        return self.skill.temper.greed * SUPPLY_WORTH[to_spend > self.state.armies[self.seat].supplies]
