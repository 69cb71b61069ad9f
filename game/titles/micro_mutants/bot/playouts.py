"""The master's judgement of a variation: the next turns are played out, and what is left standing is counted."""

from collections.abc import Collection, Iterator, Mapping
from itertools import cycle, islice

import numpy as np

from game.core.tuning import Weights
from game.titles.micro_mutants.bot.boards import Boards, Flags, Values
from game.titles.micro_mutants.bot.outlook import Force, Outlook, Temper
from game.titles.micro_mutants.bot.skirmish import Luck, Skirmish, Troop
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import Bug, State
from physics.hand import Hand

HORIZONS = (
    "first_turn",
    "second_turn",
    "third_turn",
    "fourth_turn",
)  # the weights of the turns after its own
BATCH = 1500  # variations, whose arrays fit a processor's cache
ROLLS = 10  # in a turn: the dice, and three for each of three flicks


class Playouts:
    def __init__(
        self,
        mat: Mat,
        state: State,
        hands: Mapping[int, Hand],
        weights: Weights,
        also: Collection[int],
        seed: int,
    ) -> None:
        self._mat = mat
        self._state = state
        self._weights = weights
        self.outlook_weight = weights["outlook"]
        self._seed = seed
        self._seat = state.turn.seat
        cast = _cast(state, also)
        self._troops = {seat: Troop(mat, state, seat, cast, hands[seat]) for seat in state.seats_in()}
        temper = Temper(0, 0, 0, bases=weights["bases"], lead=weights["lead"])
        self._outlook = Outlook(mat, state, self._seat, temper, [bug.id for bug in cast])

    def value(self, boards: Boards, tries: int) -> Values:
        """The variations come in runs of `tries`, and every run meets the same dice and the same luck."""
        luck = self._luck(tries)
        values = [
            self._play(boards.part(first, first + BATCH), luck, first)
            for first in range(0, len(boards), BATCH)
        ]
        return np.concatenate(values)

    def _luck(self, tries: int) -> Values:
        """Each roll is spread evenly over the tries, so that few of them give a fair mean."""
        dice = np.random.default_rng([self._seed, tries])
        shape = len(HORIZONS) + 1, ROLLS, tries
        strata = dice.permuted(np.broadcast_to(np.arange(tries), shape), axis=-1)
        return np.asarray((strata + dice.random(shape)) / tries, np.float32)

    def _play(self, boards: Boards, rolls: Values, first: int) -> Values:
        rolls = rolls.take(np.arange(first, first + len(boards)) % rolls.shape[-1], axis=-1)
        own, *later = (Luck(turn[0], turn[1:].reshape(3, 3, -1)) for turn in rolls)
        weights = self._weights
        gained = boards.bonus - boards.promise
        skirmish = self._skirmish(self._seat, boards, self._forces(boards), self._state.round)
        skirmish.finish_turn(own, may_earn=self._state.turn.stage != "extra")
        gained += weights["supply"] * skirmish.supplies_taken
        forces = self._forces(boards)
        total = weights["own_turn"] * self._standing(boards, forces, gained)
        for (seat, number), luck, horizon in zip(self._turns(), later, HORIZONS, strict=False):
            skirmish = self._skirmish(seat, boards, forces, number)
            skirmish.play_turn(luck)
            gained += (
                weights["supply"]
                * skirmish.supplies_taken
                * (1 if seat == self._seat else -self._outlook.share)
            )
            forces = self._forces(boards)
            total += weights[horizon] * self._standing(boards, forces, gained)
        return np.asarray(total / sum(weights[name] for name in ("own_turn", *HORIZONS)), np.float32)

    def _turns(self) -> Iterator[tuple[int, int]]:
        """The seats that come next, each with its round."""
        state = self._state
        number = state.round
        for seat in islice(cycle(range(len(state.armies))), self._seat + 1, None):
            if seat == state.starter:
                number += 1
            if seat in self._troops:
                yield seat, number

    def _forces(self, boards: Boards) -> dict[int, Force]:
        outlook = self._outlook
        return {side.seat: Force(side, boards, outlook.temper) for side in (outlook.own, *outlook.enemies)}

    def _skirmish(self, seat: int, boards: Boards, forces: dict[int, Force], number: int) -> Skirmish:
        for force in forces.values():
            boards.alive[force.side.bugs] = force.alive
        playing: Flags = ~forces[seat].is_out & (sum(~force.is_out for force in forces.values()) > 1)
        if self._state.supplies:
            playing &= boards.supplies.any(axis=0)
        is_truce = self._mat.truce_left(self._state) > number - self._state.round
        return Skirmish(self._troops[seat], boards, playing, self._weights["bases"], is_truce=is_truce)

    def _standing(self, boards: Boards, forces: dict[int, Force], gained: Values) -> Values:
        """A game is won only once, so a lead counts for less the larger it is."""
        own, *enemies = forces.values()
        lead = self._outlook.material(boards, own, enemies) + gained
        most = self._weights["clear_lead"]
        return np.asarray(most * np.tanh(lead / most), np.float32)


def _cast(state: State, also: Collection[int]) -> list[Bug]:
    """The bugs on the mat, those that may be put there now, and one of each breed that a die may bring back."""
    present = {(bug.seat, bug.breed) for bug in state.bugs if bug.pose}
    reserve = {(bug.seat, bug.breed): bug.id for bug in state.bugs if (bug.seat, bug.breed) not in present}
    coming = {*also, *reserve.values()}
    return [bug for bug in state.bugs if (bug.pose or bug.id in coming) and not state.armies[bug.seat].out]
