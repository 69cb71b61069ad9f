"""What a seat may do, what it costs, and why not (AS-4, AS-6 to AS-9)."""

from collections.abc import Iterator

from game.core.steps import Move
from game.core.words import Message
from game.titles.ashussk.content import KINDS, TOP_LEVEL, Content
from game.titles.ashussk.moves import Attack, Build, EndTurn, March, Promote, Train
from game.titles.ashussk.rules.fights import fight_for, rank_against
from game.titles.ashussk.rules.routes import Routes
from game.titles.ashussk.state import State, Unit


class Orders:
    """One decision of the seat that is to move."""

    def __init__(self, content: Content, state: State) -> None:
        self._content, self._state = content, state
        self.routes = Routes(content, state, state.seat)

    def moves(self) -> Iterator[Move]:
        """An attack is listed with nobody left out."""
        moves = self._affordable()
        if self._state.forbids_gambles:
            return (move for move in moves if not (isinstance(move, Attack) and self.refusal(move)))
        return moves

    def _affordable(self) -> Iterator[Move]:
        state, units = self._state, self._state.units_of(self._state.seat)
        purchases = (
            *map(Build, state.levels_of(state.seat)),
            *map(Train, KINDS),
            *(Promote(unit.id) for unit in units),
        )
        yield from (move for move in purchases if not self.refusal(move))
        for unit in units:
            yield from (
                March(unit.id, to)
                for to, steps in self.routes.goals(unit.cell).items()
                if steps <= state.points
            )
            for cell in () if unit.has_fought else sorted(self.routes.enemies):
                if rank_against(self._content, state.board, unit, cell):
                    yield Attack(unit.id, cell)
                if unit.kind == "knife" and 0 < (self.routes.steps(unit.cell, cell) or 0) <= state.points:
                    yield Attack(unit.id, cell, enters=True)
        yield EndTurn()

    def refusal(self, move: Move) -> Message | None:
        price = self.price(move)
        if isinstance(price, Message):
            return price
        return (
            Message("too-dear", {"price": price, "points": self._state.points})
            if price > self._state.points
            else None
        )

    def price(self, move: Move) -> int | Message:
        """Or why it cannot be had at any price."""
        content, state = self._content, self._state
        match move:
            case _ if state.outcome:
                return Message("game-over")
            case EndTurn():
                return 0
            case Build(site):
                return self._building(site)
            case Train(kind) if (
                sum(unit.kind == kind for unit in state.units_of(state.seat)) >= content.units[kind].count
            ):
                return Message("none-left", {"kind": kind})
            case Train() if not self.routes.has_room(state.board.fortresses[state.seat]):
                return Message("fortress-full")
            case Train(kind):
                return content.rank(kind, 1).price
            case Promote(number) | March(number) | Attack(number):
                unit = state.unit(number)
                return self._order(unit, move) if unit and unit.seat == state.seat else Message("not-yours")
        return Message("not-now")

    def _building(self, site: int) -> int | Message:
        state = self._state
        level = state.levels_of(state.seat).get(site)
        if level is None:
            return Message("not-your-field")
        if level == TOP_LEVEL:
            return Message("top-level")
        if not level and state.built(state.seat) >= self._content.limits.markers:
            return Message("no-marker")
        return self._content.field.levels[level].price

    def _order(self, unit: Unit, move: Promote | March | Attack) -> int | Message:
        if isinstance(move, Promote):
            return (
                Message("top-level")
                if unit.level == TOP_LEVEL
                else self._content.rank(unit.kind, unit.level + 1).price
            )
        if isinstance(move, March):
            if not self.routes.has_room(move.to) or move.to == unit.cell:
                return Message(
                    "fortress-full"
                    if move.to == self._state.board.fortresses[unit.seat] != unit.cell
                    else "cell-taken"
                )
            return self.routes.steps(unit.cell, move.to) or Message("no-way")
        if move.cell not in self.routes.enemies:
            return Message("no-enemy")
        if unit.has_fought:
            return Message("has-fought")
        if move.enters and unit.kind != "knife":
            return Message("only-knives-enter")
        fight = fight_for(self._content, self._state, unit, Attack(unit.id, move.cell, move.enters))
        if fight is None:
            return Message("out-of-range")
        if not set(move.left_out) <= {joiner.id for joiner, _ in fight.attack[1:]}:
            return Message("not-a-joiner")
        if self._state.forbids_gambles:  # AS-20
            joining = fight._replace(attack=[one for one in fight.attack if one[0].id not in move.left_out])
            if not joining.is_sure:
                return Message("a-gamble", {"lowest": joining.lowest, "highest": joining.highest_against})
        return (self.routes.steps(unit.cell, move.cell) or Message("no-way")) if move.enters else 0
