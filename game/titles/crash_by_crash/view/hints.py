"""Drawing the move that the computer would make."""

from game.core.steps import Move
from game.core.words import tr
from game.titles.crash_by_crash.moves import Exchange, Lift, Magnetise, Park, Play, Push, Take
from game.titles.crash_by_crash.rules.actions import force_of
from game.titles.crash_by_crash.view.mode import Desk
from game.titles.crash_by_crash.view.painter import Painter
from game.ui import theme, widgets


def draw_hint(painter: Painter, desk: Desk, move: Move) -> None:
    canvas, rack, hand = painter.canvas, painter.rack, desk.state.hands[desk.offer.seat]
    with canvas.clipped(rack.floor):
        if isinstance(move, Park | Push | Magnetise | Lift | Play) and move.cell is not None:
            canvas.ring(painter.at(move.cell), painter.radius + 5, theme.GOOD, 3.5)
        if not isinstance(outcome := desk.outcome(move), str):
            outcome.draw(painter, theme.GOOD)
        if isinstance(move, Push):
            words = tr("Force {force}", force=force_of(desk.state.turn, move.batteries))
            at = painter.at(move.cell)
            widgets.pill(
                canvas, words, (at.x, at.y + (-40 if move.way in (1, 2) else 40)), theme.GOOD, rack.floor
            )
    match move:
        case Take(slot):
            cards = [rack.deck if slot is None else rack.display[slot]]
        case Play(card):
            cards = [rack.hand[hand.index(card)]]
        case Exchange((first, second)):
            cards = [rack.hand[hand.index(first)], rack.hand[len(hand) - 1 - hand[::-1].index(second)]]
        case _:
            cards = []
    for rect in cards:
        canvas.frame(rect, theme.GOOD, 10, 3)
