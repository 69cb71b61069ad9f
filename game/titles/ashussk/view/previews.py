"""What a move would do and cost, drawn on the table and put into words."""

from pygame import Vector2

from game.core.steps import Move
from game.core.words import decimal, tr, tr_count
from game.titles.ashussk.content import Content
from game.titles.ashussk.moves import Attack, Build, March, Promote, Train
from game.titles.ashussk.rules.fights import Fight, Fighter, fight_for
from game.titles.ashussk.rules.legality import Orders
from game.titles.ashussk.state import State
from game.titles.ashussk.view.layout import TOKEN
from game.titles.ashussk.view.painter import Painter
from game.titles.ashussk.view.words import Words, die_name, kind_name, rank_words
from game.ui import theme, widgets
from game.ui.theme import Colour


def percent(chance: float) -> str:
    """Never 0 or 100 unless it is."""
    shown = round(100 * chance, 1)
    shown = min(max(shown, 0.1), 99.9) if 1e-12 < chance < 1 - 1e-12 else shown
    return tr("{percent}%", percent=decimal(shown))


class Previews:
    def __init__(self, content: Content, state: State) -> None:
        self._content, self._state = content, state
        self.orders = Orders(content, state)

    def fight(self, attack: Attack) -> Fight | None:
        leader = self._state.unit(attack.unit)
        return fight_for(self._content, self._state, leader, attack) if leader else None

    def words(self, move: Move) -> str:
        if reason := self.orders.refusal(move):
            return Words.say(reason)
        content, state, price = self._content, self._state, self.orders.price(move)
        match move:
            case Build(site):
                rank = content.field.levels[state.levels_of(state.seat)[site]]
                return tr(
                    "For {price}, this field rolls {die} from your next turn on.",
                    price=price,
                    die=die_name(rank),
                )
            case Train(kind):
                return tr(
                    "{unit}, for {price}. {rank}",
                    unit=kind_name(kind),
                    price=price,
                    rank=rank_words(content.rank(kind, 1)),
                )
            case March(to=to):
                return tr("Walk there for {price}.", price=price) + self._arrival(to)
            case Attack() if fight := self.fight(move):
                odds = tr(
                    "{attack} against {defence}.", attack=_span(fight.attack), defence=_span(fight.defence)
                )
                cost = " " + tr("The walk costs {price}.", price=price) if price else ""
                return f"{odds}{cost} " + (
                    tr("If it fails, the leader falls.")
                    if fight.is_leader_at_risk
                    else tr("If it fails, nothing is lost.")
                )
        return ""

    def draw(self, painter: Painter, move: Move, colour: Colour) -> None:
        """Of a legal move."""
        layout, seat = painter.layout, self._state.seat
        unit = self._state.unit(move.unit) if isinstance(move, Promote | March | Attack) else None
        if unit:
            painter.ring(*painter.standing[unit.id], colour, 3)
        match move:
            case Build(site):
                painter.ring(*layout.site(seat, site), colour, 3.5)
            case Train(kind):
                painter.canvas.frame(painter.rect(layout.recruit(kind)), colour, 7, 2.5)
            case March(to=to) if unit:
                painter.trail(self.orders.routes.path(unit.cell, to), colour)
                painter.put(painter.picture(unit, TOKEN), layout.cells[to], 0.8)
                painter.ring(layout.cells[to], layout.radius(to), colour)
            case Attack(cell=cell) if unit and (fight := self.fight(move)):
                if move.enters:
                    painter.trail(self.orders.routes.path(unit.cell, cell), colour)
                _draw_fight(painter, fight, cell, colour)
                for helper in move.left_out:
                    cross_out(painter, helper, colour if colour == theme.GOOD else theme.DANGER)

    def _arrival(self, cell: int) -> str:
        state = self._state
        if cell in state.board.fortresses and state.board.fortresses.index(cell) in set(state.seats_in()) - {
            state.seat
        }:
            return " " + tr("That takes the fortress!")
        number = state.board.field_at.get(cell)
        if number is None:
            return ""
        owner = state.fields[number].owner
        if owner == state.seat:
            return " " + tr("It guards your field there.")
        is_guarded = any(
            unit.seat == owner and unit.cell in state.board.touching[number] for unit in state.units
        )
        return " " + (
            tr("The field has a guard, who must be beaten first.")
            if is_guarded
            else tr("That takes the field.")
        )


def cross_out(painter: Painter, unit: int, colour: Colour) -> None:
    place = painter.camera.to_screen(painter.standing[unit][0])
    painter.canvas.icon("close", place, 44, theme.GROUND)
    painter.canvas.icon("close", place, 34, colour)


def _span(fighters: list[Fighter]) -> str:
    least, most = (
        sum(1 + rank.plus for _, rank in fighters),
        sum(rank.sides + rank.plus for _, rank in fighters),
    )
    return tr_count(
        "{count} die ({least} to {most})",
        "{count} dice ({least} to {most})",
        len(fighters),
        least=least,
        most=most,
    )


def _draw_fight(painter: Painter, fight: Fight, cell: int, colour: Colour) -> None:
    target = painter.at(cell)
    for fighters, ink in ((fight.attack, colour), (fight.defence, theme.DANGER)):
        for unit, _ in fighters:
            painter.canvas.line(painter.at(unit.cell), target, ink, 2)
            painter.ring(*painter.standing[unit.id], ink)
    above = target - Vector2(0, painter.layout.radius(cell) * painter.camera.scale + 18)
    widgets.pill(painter.canvas, percent(fight.chance), above, colour, painter.camera.viewport, theme.STRONG)
