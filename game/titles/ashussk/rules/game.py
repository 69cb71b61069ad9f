"""The Rules of Ashussk: turns, rounds and goals (AS-1, AS-5, AS-14 to AS-19)."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from game.core.outcomes import Physics
from game.core.steps import Event, Move, Result, ScorePart
from game.core.title import Setup
from game.core.words import Message
from game.titles.ashussk.board import HOME_FIELDS, board_for
from game.titles.ashussk.content import Content
from game.titles.ashussk.events import Rolled, TurnEnded
from game.titles.ashussk.moves import EndTurn
from game.titles.ashussk.rules.deeds import Deed
from game.titles.ashussk.rules.legality import Market
from game.titles.ashussk.state import Clan, Ending, Field, Outcome, State, army_cost, income
from game.titles.ashussk.terms import Terms

FIRST_FIELDS = 2


class Game:
    def __init__(self, setup: Setup) -> None:
        self._content: Content = setup.content
        self._terms, self._seats = Terms.of(setup), range(len(setup.seats))

    def start(self, chance: Random) -> State:
        clan, starter = (
            Clan((1,) * FIRST_FIELDS + (0,) * (HOME_FIELDS - FIRST_FIELDS)),
            chance.choice(self._seats),
        )
        fields = (Field(),) * board_for(len(self._seats)).tunnels
        deed = Deed(self._content, State((clan,) * len(self._seats), fields, (), starter, starter), chance)
        for seat in self._seats:
            for _ in range(self._content.limits.fair_guards * self._terms.is_fair):  # AS-19
                deed.train(seat, "spear")
        self._roll(deed, starter)
        return deed.state

    def to_move(self, state: State) -> int | None:
        return None if state.outcome else state.seat

    def moves(self, state: State) -> Sequence[Move]:
        return [] if state.outcome else list(Market(self._content, state).moves())

    def sample_move(self, state: State, chance: Random) -> Move:
        """First a kind of move, or the many walks would drown all else."""
        kinds: dict[type, list[Move]] = {}
        for move in self.moves(state):
            kinds.setdefault(type(move), []).append(move)
        return chance.choice(chance.choice(list(kinds.values())))

    def refusal(self, state: State, move: Move) -> Message | None:
        return Market(self._content, state).refusal(move)

    def apply(
        self, state: State, move: Move, chance: Random, physics: Physics
    ) -> tuple[State, Sequence[Event]]:
        deed = Deed(self._content, state, chance)
        if isinstance(move, EndTurn):
            self._pass_turn(deed)
        else:
            deed.carry_out(move)
            if len(deed.state.seats_in()) == 1:  # AS-14, AS-17
                deed.state = replace(deed.state, outcome=Outcome("conquest", (state.seat,)))
        return deed.state, deed.events

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(int(income(self._content, state, seat)) for seat in self._seats)

    def result(self, state: State) -> Result | None:
        if state.outcome is None:
            return None
        parts = {
            "last-roll": [clan.last_roll for clan in state.clans],
            "income": [round(2 * income(self._content, state, seat)) for seat in self._seats],
            "fields": [state.outer_fields(seat) for seat in self._seats],
            "army": [army_cost(self._content, state, seat) for seat in self._seats],
        }
        return Result(
            state.outcome.winners,
            state.outcome.ending,
            tuple(ScorePart(key, tuple(row)) for key, row in parts.items()),
        )

    def sample(self, observation: State, chance: Random) -> State:
        return observation

    def _pass_turn(self, deed: Deed) -> None:
        seat = deed.state.seat
        deed.tell(TurnEnded(min(deed.state.points, self._terms.savings)))  # AS-5, AS-18
        while True:
            seat = (seat + 1) % len(self._seats)
            if seat == deed.state.starter:
                deed.state = self._after_round(deed.state)
            if deed.state.outcome or not deed.state.clans[seat].is_out:
                break
        if deed.state.outcome:
            return
        if self._terms.fields and deed.state.outer_fields(seat) >= self._terms.fields:  # AS-16
            deed.state = replace(deed.state, outcome=Outcome("dominion", (seat,)))
        else:
            self._roll(deed, seat)

    def _after_round(self, state: State) -> State:
        if high := [
            seat for seat in state.seats_in() if state.clans[seat].streak >= self._terms.turns
        ]:  # AS-15
            return _won(state, "highest-score", high, lambda seat: (state.clans[seat].last_roll,))
        if state.round < self._content.limits.rounds:
            return replace(state, round=state.round + 1)
        return _won(
            state,
            "round-limit",
            state.seats_in(),
            lambda seat: (income(self._content, state, seat), army_cost(self._content, state, seat)),
        )

    def _roll(self, deed: Deed, seat: int) -> None:
        ranks, terms = self._content.field.levels, self._terms
        faces = tuple(
            (site, ranks[level - 1].sides, deed.roll(ranks[level - 1]))
            for site, level in deed.state.levels_of(seat).items()
            if level
        )
        total = max(sum(face for _, _, face in faces), self._content.limits.fair_roll * terms.is_fair)
        is_high = terms.total is not None and total >= terms.total
        deed.tell(Rolled(seat, faces, total, deed.state.clans[seat].streak + 1 if is_high else 0))


def _won(
    state: State, ending: Ending, seats: list[int], standing: Callable[[int], tuple[float, ...]]
) -> State:
    best = max(map(standing, seats))
    return replace(state, outcome=Outcome(ending, tuple(seat for seat in seats if standing(seat) == best)))
