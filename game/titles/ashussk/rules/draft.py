"""Carrying out a legal move: spending, walking, fighting, and what falls into whose hands (AS-6 to AS-13)."""

from itertools import count
from random import Random

from msgspec.structs import replace

from game.core.draft import Draft
from game.core.steps import Move
from game.titles.ashussk import events as ev
from game.titles.ashussk.board import HOME_FIELDS
from game.titles.ashussk.content import Content, Kind, Rank
from game.titles.ashussk.enact import enact
from game.titles.ashussk.moves import Attack, Build, March, Promote, Train
from game.titles.ashussk.rules.fights import Fighter, fight_for
from game.titles.ashussk.rules.legality import Orders
from game.titles.ashussk.rules.routes import Routes
from game.titles.ashussk.state import State, Unit


class TunnelDraft(Draft[State]):
    def __init__(self, content: Content, state: State, chance: Random) -> None:
        super().__init__(state, enact)
        self.content = content
        self._chance = chance

    def roll(self, rank: Rank) -> int:
        return 1 + int(self._chance.random() * rank.sides) + rank.plus

    def train(self, seat: int, kind: Kind) -> None:
        taken = {unit.id for unit in self.state.units}
        number = next(number for number in count() if number not in taken)
        self.tell(ev.Trained(Unit(number, seat, kind, self.state.board.fortresses[seat])))

    def carry_out(self, move: Move) -> None:
        orders = Orders(self.content, self.state)
        seat = self.state.seat
        if isinstance(price := orders.price(move), int) and price:
            self.tell(ev.Paid(price))
        unit = self.state.unit(move.unit) if isinstance(move, Promote | March | Attack) else None
        match move:
            case Build(site):
                self.tell(ev.Built(site, self.state.levels_of(seat)[site] + 1))
            case Train(kind):
                self.train(seat, kind)
            case Promote() if unit:
                self.tell(ev.Promoted(replace(unit, level=unit.level + 1)))
            case March(to=to) if unit:
                self.tell(ev.Marched(unit, orders.routes.path(unit.cell, to)))
            case Attack() if unit:
                self._attack(unit, move, orders.routes)
        if isinstance(move, March | Attack):
            self._take_fortresses()
            self._take_fields()

    def _attack(self, leader: Unit, attack: Attack, routes: Routes) -> None:
        fight = fight_for(self.content, self.state, leader, attack)
        if fight is None:
            return
        path = routes.path(leader.cell, attack.cell) if attack.enters else ()
        if path:
            self.tell(ev.Marched(leader, path))
        defender = fight.defence[0][0].seat
        leader = replace(fight.attack[0][0], has_fought=True)
        fought = ev.Fought(attack.cell, defender, self._blows(fight.attack), self._blows(fight.defence))
        self.tell(fought)
        margin = fought.sums[0] - fought.sums[1]
        if margin <= 0:  # AS-10
            if fight.is_leader_at_risk:
                self.tell(ev.Felled(leader))
            return
        for unit, _ in fight.defence[: min(margin, fight.targets)]:  # AS-11
            self.tell(ev.Felled(unit))
        if path and margin < fight.targets:
            back = max(index for index, cell in enumerate(path[:-1]) if not index or routes.has_room(cell))
            self.tell(ev.Marched(leader, path[back:][::-1]))

    def _blows(self, fighters: list[Fighter]) -> tuple[ev.Blow, ...]:
        return tuple(ev.Blow(unit.id, unit.cell, rank.sides, self.roll(rank)) for unit, rank in fighters)

    def _take_fortresses(self) -> None:
        for seat in self.state.seats_in():  # AS-12
            if any(unit.seat != seat for unit in self.state.units_on(self.state.board.fortresses[seat])):
                self.tell(ev.Conquered(seat))

    def _take_fields(self) -> None:
        """AS-13. Whoever has waited beside a guarded field gets it as soon as the guard has gone."""
        standing = {unit.cell: unit.seat for unit in self.state.units}
        for number, cells in enumerate(self.state.board.touching):
            field = self.state.fields[number]
            present = [standing[cell] for cell in cells if cell in standing]
            if present and field.owner not in present:
                seat = self.state.seat if self.state.seat in present else present[0]
                has_marker = self.state.built(seat) < self.content.limits.markers
                self.tell(ev.Seized(HOME_FIELDS + number, seat, field.level if has_marker else 0))
