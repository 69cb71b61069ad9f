"""The master's judgement. It plans for the solo level's conditions, and sees what it means to end the game."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from game.titles.on_mars.bot.agenda import Agenda
from game.titles.on_mars.bot.aims import Aims
from game.titles.on_mars.bot.clock import deadline, turns_left
from game.titles.on_mars.bot.forecast import PACE
from game.titles.on_mars.bot.ground import Ground
from game.titles.on_mars.bot.outlook import Outlook, Time
from game.titles.on_mars.bot.worths import Worths
from game.titles.on_mars.content import Content, Need
from game.titles.on_mars.state import State
from game.titles.on_mars.terms import KINDS, ContractId

LAST_GASP = 0.3  # of a turn: what is still possible without a main action
CERTAIN = 2  # rounds within which the end is plain to see


def strain(work: float, turns: float) -> float:
    """Minus the logarithm of the odds that so much work gets done in time."""
    return math.log1p((work / (turns + LAST_GASP)) ** 2)


class Foresight(Outlook):
    """Against Lacerda, all the work that is left is weighed against the time that is left."""

    def __init__(
        self, content: Content, worths: Worths, state: State, seat: int, needs: Sequence[Need]
    ) -> None:
        super().__init__(content, worths, state, seat, needs)
        self.last_round = float(round(deadline(content, state) if state.automa else self._with_slack(state)))
        self.round = state.round
        self._notes: dict[Any, float] = {}
        self._known: dict[State, float] = {}

    def _with_slack(self, state: State) -> float:
        return self.last_round + self.worths.slack * max(0.0, self.last_round - state.round - CERTAIN)

    def worth(self, state: State) -> float:
        if (worth := self._known.get(state)) is None:
            worth = self._known[state] = super().worth(state) + self._timing(state)
        return worth

    def time(self, state: State) -> Time:
        return self.time_of(turns_left(state, self.seat, self._last_round(state)))

    def _last_round(self, state: State) -> float:
        """Unlike the other levels, it sees when a line of its own brings the end about."""
        if state.ending:
            return state.round
        return max(self.last_round, state.round + 1) if state.last_round is None else state.last_round

    def _timing(self, state: State) -> float:
        """What the length of the game is worth: the seat's turns to come, less the opponent's."""
        last_round = self._last_round(state)
        own = PACE * turns_left(state, self.seat, last_round)
        rounds = last_round - self.round
        if state.automa:
            return own - PACE * rounds
        return own - PACE * rounds - self._rivals_hopes(state, rounds)

    def _rivals_hopes(self, state: State, rounds: float) -> float:
        """What so many more rounds would make of the opponent's blueprints and contracts."""
        rival = state.players[1 - self.seat]
        if (hopes := self._notes.get((rival, rounds))) is None:
            time = self.time_of(rounds)
            in_time = min(1.0, rounds / (self.worths.plan_turns * max(1, len(rival.plans))))
            plans = in_time * sum(2 * self.content.blueprint_points(card) for card in rival.plans)
            contracts = (self.content.contracts[deal.contract] for deal in rival.deals if not deal.is_done)
            deals = sum(one.points + one.penalty for one in contracts) * time.short
            holdings = self.worths.their_goods * time.short + self.worths.their_engine * time.long
            hopes = self._notes[rival, rounds] = self.worths.their_plan * (plans + deals) + holdings
        return hopes

    def aims(self, state: State, ground: Ground | None = None) -> Agenda:
        return Agenda(self.content, state, self.seat, ground or self.ground(state), self._notes)

    def solo(self, state: State, aims: Aims) -> float:
        work = sum(map(aims.work_for, self.needs))
        return -self.worths.work * work - self.worths.stake * strain(work, self.turns_to_go(state))

    def turns_to_go(self, state: State) -> float:
        """Here it does count that a move hastens the end."""
        key = state.missions, state.buildings, state.level, state.round, state.last_round
        if (ending := self._endings.get(key)) is None:
            ending = self._endings[key] = deadline(self.content, state, self.worths.leeway)
        return turns_left(state, self.seat, ending)

    def wanted_sites(self, state: State) -> list[int]:
        aims = self.aims(state)
        names = [name for name, work in aims.contracts.items() if work]
        for need in self.needs:
            if need.count == "contracts":
                names += [name for work, name in aims.candidates(need)[: need.at_least] if work]
        needs = [*self.needs, *(self.content.contracts[name].needs for name in names)]
        wanted = {
            need.what
            for need in needs
            if need and need.count in ("complex", "enlarged") and aims.work_for(need)
        }
        ground = self.ground(state)
        frontiers = [ground.frontier(kind, is_marked=None)[1] for kind in KINDS if kind in wanted]
        return frontiers + [ground.sites(kind) for need in self.needs for kind in aims.to_build(need)]

    def heading(self, state: State) -> Callable[[int], float]:
        needs = [need for need in self.needs if need.count == "research"]
        if not needs:
            return super().heading(state)
        aims = self.aims(state)

        def merit(at: int) -> float:
            work = sum(aims.for_research(need, at) for need in needs)
            return self.rover_worth(state, at) - self.worths.work * work

        return merit

    def offer_merit(self, state: State, contract: ContractId) -> float:
        aims = self.aims(replace(state, offers=(*state.offers, contract)))
        work = sum(aims.work_for(need) for need in self.needs if need.count == "contracts")
        return super().offer_merit(state, contract) - self.worths.work * work
