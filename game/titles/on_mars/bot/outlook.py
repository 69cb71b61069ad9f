"""The bot's judgement of a position: the score as it stands, and what a seat's holdings will yet bring."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.titles.on_mars.bot.aims import OUT_OF_REACH, Aims
from game.titles.on_mars.bot.clock import final_round, turns_left, turns_until_shuttle
from game.titles.on_mars.bot.ground import Ground, reach_of
from game.titles.on_mars.bot.worths import Worths
from game.titles.on_mars.colony import rover_of
from game.titles.on_mars.content import Content, Need
from game.titles.on_mars.scoring import LARGE_COMPLEX, Standing, final_colonists
from game.titles.on_mars.state import SLOT, Player, State
from game.titles.on_mars.terms import LETTERS, TOP_TECH, ContractId

MINERAL, CRYSTAL = SLOT["mineral"], SLOT["crystal"]
ROVER_RANGE = 2
USEFUL_TECH = 3  # the levels that make a tile better at what it does
USEFUL_CREW = 4  # the colonists in the quarters that a stay on one side has work for
USEFUL_CARDS = 3  # there is only one executive action in a turn
LATER_PROGRESS = {1: 1.5, 2: 0.7}  # how often the cubes are yet scored before the end, by colony level
DRAGGING = 16  # the round from which the bot grows keener to finish
KEENEST_ON_SITES = 0.6  # any more, and it would rather stand at a site than use it up


class Parts(NamedTuple):
    """In points."""

    points: float
    cubes: float
    life_support: float
    supplies: float
    crystals: float
    crew: float
    shelters: float
    ships: float
    tech: float
    blueprints: float
    scientists: float
    contracts: float
    goal: float
    sites: float
    rover: float
    missions: float
    solo: float


class Time(NamedTuple):
    turns: float  # that are left
    long: float  # the share of an investment that still pays
    short: float  # and of goods


def _urged(worths: Worths, state: State) -> Worths:
    """Lacerda's cards bring the end about. Two players have to see to it, the more so the longer it takes."""
    if state.automa:
        return replace(worths, haste=0.0)
    urge = 1 + max(0, state.round - DRAGGING) / 2
    return replace(
        worths,
        haste=worths.haste * urge,
        life_support=worths.life_support * urge,
        site=min(worths.site * urge, max(worths.site, KEENEST_ON_SITES)),
    )


class Outlook:
    """For one seat, in positions that may follow from one. They all keep its estimate of when the game ends."""

    def __init__(
        self, content: Content, worths: Worths, state: State, seat: int, needs: Sequence[Need]
    ) -> None:
        worths = _urged(worths, state)
        self.content, self.worths, self.seat = content, worths, seat
        self.needs = [need for need in needs if need.count != "lead"]  # of the solo level, if any
        self.last_round = final_round(content, state)
        self._board = content.board
        prices = (worths.mineral, worths.battery, worths.water, worths.plant, worths.oxygen)
        self._stocks = [
            [price * sum((1 - worths.glut) ** held for held in range(count)) for count in range(8)]
            for price in prices
        ]
        self._grounds: dict[Any, Ground] = {}
        self._rivals: dict[Any, int] = {}
        self._labs: dict[Any, float] = {}
        self._tiles: dict[Any, float] = {}
        self._cards: dict[Any, tuple[float, float]] = {}
        self._endings: dict[Any, float] = {}

    def worth(self, state: State) -> float:
        """What the search makes the most of."""
        key = state.players[1 - self.seat], state.buildings
        if (rival := self._rivals.get(key)) is None:
            rival = self._rivals[key] = sum(Standing(self.content, state, 1 - self.seat).score())
        return sum(self.parts(state)) - self.worths.rivalry * rival + self._liking(state)

    def _liking(self, state: State) -> float:
        """What a character is fond of, beyond its worth."""
        worths, player = self.worths, state.players[self.seat]
        return (
            worths.likes_tiles * len(player.found)
            + worths.likes_buildings * len(state.buildings)
            + worths.likes_promises * (len(player.deals) + len(player.plans) / 2 + len(player.built) / 2)
        )

    def parts(self, state: State, time: Time | None = None) -> Parts:
        worths, player = self.worths, state.players[self.seat]
        time, ground = time or self.time(state), self.ground(state)
        aims, reach = self.aims(state, ground), reach_of(self._board, player.bots)
        blueprints, scientists = self._holdings(state, ground, reach, time)
        cubes = sum(size > 1 for size in player.enlarged[:-1])
        scorings = 1 + LATER_PROGRESS.get(state.level, 0.0) * time.short
        supplies = sum(table[count] for table, count in zip(self._stocks, aims.spare, strict=False))
        supplies += worths.plan_mineral * min(aims.spare[MINERAL], len(player.plans))
        return Parts(
            player.points,
            self.content.scoring.cubes[cubes] * scorings + worths.cube * cubes * time.long,
            worths.life_support * ground.life_support * time.short,
            supplies * time.short,
            worths.crystal * min(player.depot, aims.spare[CRYSTAL]) * time.short,
            self._crew(player, time) + worths.miner * ground.miners * time.long - self._idling(state, time),
            worths.shelter * player.shelters * time.long,
            self.content.scoring.ship * player.hangar
            + (worths.depot * player.depot + worths.bot * len(player.bots)) * time.long,
            self._lab(player, time),
            blueprints,
            scientists,
            self._contracts(aims, time),
            self._goal(player, aims, time),
            worths.site * ground.building_gain(reach) * time.short,
            self._rover(state, player) * time.short,
            -worths.haste * sum(track.left for track in state.missions),
            self.solo(state, aims) if self.needs else 0.0,
        )

    def time(self, state: State) -> Time:
        return self.time_of(turns_left(state, self.seat, self.last_round))

    def time_of(self, turns: float) -> Time:
        return Time(turns, min(1.0, turns / self.worths.long_game), min(1.0, turns / self.worths.short_game))

    def ground(self, state: State) -> Ground:
        key = state.buildings, state.players[0].lab, state.players[1].lab, state.level
        if (ground := self._grounds.get(key)) is None:
            ground = self._grounds[key] = Ground(self.content, state, self.seat)
        return ground

    def aims(self, state: State, ground: Ground | None = None) -> Aims:
        return Aims(self.content, state, self.seat, ground or self.ground(state))

    def solo(self, state: State, aims: Aims) -> float:
        """The worth of how far the solo level's conditions have come."""
        return self.worths.need * sum(self.progress(state, aims))

    def wanted_sites(self, state: State) -> list[int]:
        """For each building that it means to put up, the hexes that would do."""
        return []

    def heading(self, state: State) -> Callable[[int], float]:
        """The merit of each hex as a place for the rover."""
        return partial(self.rover_worth, state)

    def offer_merit(self, state: State, contract: ContractId) -> float:
        """Of putting a contract on offer: how easily the seat could do it itself."""
        return self.content.contracts[contract].points / 3 - self.aims(state).work_to_sign(contract)

    def odds(self, work: float, turns: float) -> float:
        """That a project which takes so many turns of work gets done."""
        if not work:
            return 1.0
        hurry = min(1.0, turns / (work * self.worths.turns_per_step))
        return float(self.worths.patience**work * hurry)

    def progress(self, state: State, aims: Aims) -> list[float]:
        """On each condition of the solo level, from 0 to 1. Here it does count that a move hastens the end."""
        key = state.missions, state.buildings, state.level, state.round
        if (ending := self._endings.get(key)) is None:
            ending = self._endings[key] = final_round(self.content, state)
        turns = turns_left(state, self.seat, ending)
        works = map(aims.work_for, self.needs)
        return [(self.odds(work, turns) + max(0.0, 1 - work / OUT_OF_REACH)) / 2 for work in works]

    def _crew(self, player: Player, time: Time) -> float:
        worths, table = self.worths, self.content.scoring.colonists
        if not time.turns:
            return table[final_colonists(player)]
        crew = min(player.beds, player.quarters + player.working + len(player.workers))
        hoped = (table[crew] + table[min(player.beds, crew + 1)] + table[max(0, crew - 1)]) / 3
        scored = time.short * hoped + (1 - time.short) * table[final_colonists(player)]
        rested = worths.rested * min(USEFUL_CREW, player.quarters) + worths.first_rested * (
            player.quarters > 0
        )
        return scored + worths.colonist * crew * time.long + rested * time.short

    def _idling(self, state: State, time: Time) -> float:
        """From orbit there is always the landing pod, and from the colony perhaps a ship."""
        player = state.players[self.seat]
        if player.side == "orbit":
            return 0.0
        idle = min(time.turns, turns_until_shuttle(state, self.seat)) - player.quarters
        loss = self.worths.idle * max(0.0, idle)
        return min(loss, self.content.scoring.ship) if player.hangar else loss

    def _lab(self, player: Player, time: Time) -> float:
        if (worth := self._labs.get((player.lab, time))) is None:
            worths, levels = self.worths, [tile.level for tile in player.lab]
            use = sum(worths.tech + worths.tech_level * min(USEFUL_TECH, level) for level in levels)
            worth = self._labs[player.lab, time] = (
                sum(self.content.lab[level - 1].points for level in levels)
                + use * time.long
                + worths.top_tech * min(TOP_TECH - 1, max(levels, default=0)) * time.short
            )
        return worth

    def _holdings(self, state: State, ground: Ground, reach: int, time: Time) -> tuple[float, float]:
        """The worths of the blueprints and of the scientists, which depend on each other."""
        player, rival = state.players[self.seat], state.players[1 - self.seat]
        key = ground, reach, time, player.plans, player.scientists, player.space > 4, rival.plans
        if (worths := self._cards.get(key)) is None:
            worths = self._cards[key] = (
                self._blueprints(player, ground, reach, time),
                self._scientists(player, rival, ground, time),
            )
        return worths

    def _blueprints(self, player: Player, ground: Ground, reach: int, time: Time) -> float:
        content, worths = self.content, self.worths
        worth = sum(map(content.blueprint_points, player.built)) + time.long * (
            worths.advanced * len(player.built) + worths.card_action * min(USEFUL_CARDS, len(player.built))
        )
        scored = [content.scientists[one.scientist].scores for one in player.scientists]
        prospects = []
        for place, card in enumerate(player.plans):
            kind, points = content.blueprints[card].kind, content.blueprint_points(card)
            fitting = ground.fitting(card)
            rivals = sum(content.blueprints[other].kind == kind for other in player.plans[:place])
            if fitting.bit_count() > rivals:
                chance = worths.plan if fitting & reach else worths.plan_afar
            else:
                chance = worths.plan_unfit * time.long * (1 + ground.largest(kind) / LARGE_COMPLEX)
            gain = 2 * points + content.scoring.scientist * scored.count(kind) + worths.advanced * time.long
            prospects.append((chance, gain))
            worth -= points
        turns = max(0.0, time.turns - (player.side == "orbit"))
        for place, (chance, gain) in enumerate(sorted(prospects, reverse=True), 1):
            worth += gain * chance * min(1.0, turns / (worths.plan_turns * place))
        return worth

    def _scientists(self, player: Player, rival: Player, ground: Ground, time: Time) -> float:
        content, worths, worth = self.content, self.worths, 0.0
        for one in player.scientists:
            scientist = content.scientists[one.scientist]
            planned = sum(content.blueprints[card].kind == scientist.scores for card in rival.plans)
            expected = ground.advanced[scientist.scores] + worths.their_plan * planned * time.short
            hoped = worths.scientist + worths.staffed * (ground.advanced[scientist.works_in] > 0)
            worth += content.scoring.scientist * expected + hoped * time.long
        return worth

    def _contracts(self, aims: Aims, time: Time) -> float:
        """The easiest comes first, and holds the others up."""
        worth, turns = 0.0, time.turns
        for name in sorted(aims.contracts, key=aims.contracts.__getitem__):
            contract, work = self.content.contracts[name], aims.contracts[name]
            worth += (contract.points + contract.penalty) * self.odds(work, turns) - contract.penalty
            turns = max(0.0, turns - work * self.worths.turns_per_step)
        return worth

    def _goal(self, player: Player, aims: Aims, time: Time) -> float:
        """Once it is claimed the reward shows in the other parts, so claiming always pays."""
        hope = self.worths.goal * self.odds(aims.goal, time.turns)
        return (hope + self.worths.goal_card * len(player.goals)) * time.short

    def _rover(self, state: State, player: Player) -> float:
        key = state.tiles, player.rover, player.found, player.level("rover")
        if (worth := self._tiles.get(key)) is None:
            worth = self._tiles[key] = self.rover_worth(state, rover_of(self._board, state, self.seat))
        return worth

    def rover_worth(self, state: State, at: int) -> float:
        """Of the two tiles that it would best go for from there."""
        worths, player, away = self.worths, state.players[self.seat], self._board.distances[at]
        steps = ROVER_RANGE + player.level("rover")
        prizes = [
            (worths.research if one.tile in LETTERS else worths.tile)
            * worths.rover_decay ** max(0, away[one.at] - steps)
            for one in state.tiles
            if one.tile not in player.found
        ]
        *_, second, first = 0.0, 0.0, *sorted(prizes)
        return first + second / 2
