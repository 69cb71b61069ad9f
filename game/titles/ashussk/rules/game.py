"""The Rules of Ashussk: turns, rounds and goals (AS-1, AS-5, AS-14 to AS-19)."""

from collections.abc import Mapping, Sequence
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
from game.titles.ashussk.rules.draft import TunnelDraft
from game.titles.ashussk.rules.legality import Orders
from game.titles.ashussk.state import Clan, Ending, Field, Outcome, State, army_cost, income
from game.titles.ashussk.terms import Terms

FIRST_FIELDS = 2


class Game:
    def __init__(self, setup: Setup[Content]) -> None:
        self._content = setup.content
        self._options = setup.options
        self._terms = Terms.of(setup)
        self._seats = range(len(setup.seats))

    def start(self, chance: Random) -> State:
        clan, starter = (
            Clan((1,) * FIRST_FIELDS + (0,) * (HOME_FIELDS - FIRST_FIELDS)),
            chance.choice(self._seats),
        )
        fields = (Field(),) * board_for(len(self._seats)).tunnels
        draft = TunnelDraft(
            self._content, State((clan,) * len(self._seats), fields, (), starter, starter), chance
        )
        draft.change(
            attacks_freely=self._options["one-attack"] == "off",
            has_open_walls=self._options["walls"] == "off",
        )
        for seat in self._seats:
            for _ in range(self._content.limits.fair_guards * self._terms.is_fair):  # AS-19
                draft.train(seat, "spear")
        if self._terms.is_fair and len(self._seats) == 3:
            later_clan = replace(clan, points=self._content.limits.fair_purse)
            draft.change(clans=tuple(clan if seat == starter else later_clan for seat in self._seats))
        self._roll(draft, starter)
        return draft.state

    def to_move(self, state: State) -> int | None:
        return None if state.outcome else state.seat

    def moves(self, state: State) -> Sequence[Move]:
        return [] if state.outcome else list(Orders(self._content, state).moves())

    def sample_move(self, state: State, chance: Random) -> Move:
        """First a kind of move, or the many walks would drown all else."""
        kinds: dict[type, list[Move]] = {}
        for move in self.moves(state):
            kinds.setdefault(type(move), []).append(move)
        return chance.choice(chance.choice(list(kinds.values())))

    def refusal(self, state: State, move: Move) -> Message | None:
        return Orders(self._content, state).refusal(move)

    def apply(
        self, state: State, move: Move, chance: Random, physics: Physics
    ) -> tuple[State, Sequence[Event]]:
        draft = TunnelDraft(self._content, state, chance)
        if isinstance(move, EndTurn):
            self._pass_turn(draft)
        else:
            draft.carry_out(move)
            if len(draft.state.seats_in()) == 1:  # AS-14, AS-17
                draft.change(outcome=Outcome("conquest", (state.seat,)))
        return draft.state, draft.events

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

    def _pass_turn(self, draft: TunnelDraft) -> None:
        seat = draft.state.seat
        draft.tell(TurnEnded(min(draft.state.points, self._terms.savings)))  # AS-5, AS-18
        while True:
            seat = (seat + 1) % len(self._seats)
            if seat == draft.state.starter:
                self._end_round(draft)
            if draft.state.outcome or not draft.state.clans[seat].is_out:
                break
        if draft.state.outcome:
            return
        if self._terms.fields and draft.state.outer_fields(seat) >= self._terms.fields:  # AS-16
            draft.change(outcome=Outcome("dominion", (seat,)))
        else:
            self._roll(draft, seat)

    def _end_round(self, draft: TunnelDraft) -> None:
        state = draft.state
        content = self._content
        high = [seat for seat in state.seats_in() if state.clans[seat].streak >= self._terms.turns]
        if high:  # AS-15
            draft.change(
                outcome=_won("highest-score", {seat: (state.clans[seat].last_roll,) for seat in high})
            )
        elif state.round < self._terms.rounds:
            draft.change(round=state.round + 1)
        elif not self._terms.is_limit_scored:
            draft.change(outcome=Outcome("stalemate", ()))
        else:
            wealth = {
                seat: (income(content, state, seat), army_cost(content, state, seat))
                for seat in state.seats_in()
            }
            draft.change(outcome=_won("round-limit", wealth))

    def _roll(self, draft: TunnelDraft, seat: int) -> None:
        ranks, terms = self._content.field.levels, self._terms
        faces = tuple(
            (site, ranks[level - 1].sides, draft.roll(ranks[level - 1]))
            for site, level in draft.state.levels_of(seat).items()
            if level
        )
        total = max(sum(face for _, _, face in faces), self._content.limits.fair_roll * terms.is_fair)
        is_high = terms.total is not None and total >= terms.total
        draft.tell(Rolled(seat, faces, total, draft.state.clans[seat].streak + 1 if is_high else 0))


def _won(ending: Ending, standings: Mapping[int, tuple[float, ...]]) -> Outcome:
    best = max(standings.values())
    return Outcome(ending, tuple(seat for seat, standing in standings.items() if standing == best))
