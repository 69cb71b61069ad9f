"""What a player may have overlooked when they end their turn."""

from collections.abc import Sequence

from game.core.steps import Move
from game.core.title import Setup
from game.core.words import tr, tr_count
from game.titles.ashussk.content import Content
from game.titles.ashussk.moves import Attack, EndTurn
from game.titles.ashussk.rules.routes import Routes
from game.titles.ashussk.state import State
from game.titles.ashussk.terms import Terms


def overlooked(setup: Setup[Content], state: State, moves: Sequence[Move]) -> str:
    terms = Terms.of(setup)
    if not state.garrison(state.seat) and any(
        _reaches(setup.content, terms, state, enemy) for enemy in state.seats_in() if enemy != state.seat
    ):
        return tr("Your fortress is empty, and an enemy could walk into it.")
    lost = state.points - terms.savings
    if lost > 0 and any(not isinstance(move, Attack | EndTurn) for move in moves):
        return tr_count(
            "You have {count} point that will be lost.", "You have {count} points that will be lost.", lost
        )
    return ""


def _reaches(content: Content, terms: Terms, state: State, enemy: int) -> bool:
    """With its best possible roll."""
    ranks = [content.field.levels[level - 1] for level in state.levels_of(enemy).values() if level]
    points = state.clans[enemy].points + max(
        sum(rank.sides + rank.plus for rank in ranks), content.limits.fair_roll * terms.is_fair
    )
    routes, fortresses = Routes(content, state, enemy), state.board.fortresses
    starts = {fortresses[enemy]: min(troop.levels[0].price for troop in content.units.values())}
    starts |= {unit.cell: 0 for unit in state.units_of(enemy)}
    ways = ((routes.steps(cell, fortresses[state.seat]), price) for cell, price in starts.items())
    return any(steps and steps + price <= points for steps, price in ways)
