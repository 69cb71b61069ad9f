"""What a move would cost and bring, found by trying it out on what the player can see."""

from collections import Counter
from random import Random
from typing import NamedTuple

from game.core.steps import Move
from game.core.words import tr
from game.titles.on_mars import events as ev
from game.titles.on_mars.rules.game import Game
from game.titles.on_mars.state import State
from game.titles.on_mars.view.names import amounts


class Bill(NamedTuple):
    paid: Counter[str]
    gained: Counter[str]
    lost: Counter[str]
    borrows: bool

    def plus(self, other: "Bill") -> "Bill":
        borrows = self.borrows or other.borrows
        return Bill(self.paid + other.paid, self.gained + other.gained, self.lost + other.lost, borrows)

    def words(self) -> str:
        parts = [tr("Costs {price}", price=amounts(self.paid.elements()))] * bool(self.paid)
        parts += [tr("Brings {goods}", goods=amounts(self.gained.elements()))] * bool(self.gained)
        parts += [tr("No room for {goods}", goods=amounts(self.lost.elements()))] * bool(self.lost)
        return "  ·  ".join([*parts, *[tr("Uses the other player's tech")] * self.borrows])


def bill_for(game: Game, state: State, seat: int, move: Move) -> Bill:
    after, events = game.after(state, move, Random(0))
    paid: Counter[str] = Counter()
    gained: Counter[str] = Counter()
    lost: Counter[str] = Counter()
    for event in events:
        match event:
            case ev.RoundBegan() | ev.LevelledUp():  # what follows is no doing of this move
                break
            case ev.Paid(payer, tokens) if payer == seat:
                paid.update(tokens)
            case ev.Staffed(payer, "quarters", _, count) if payer == seat:
                paid["colonist"] += count
            case ev.Built(builder, "mine") if builder == seat:
                paid["colonist"] += 1
            case ev.Launched():
                paid["ship"] += 1
            case ev.Staffed(owner, _, "quarters", count) if owner == seat:
                gained["colonist"] += count
            case ev.Gained(owner, item, count) if owner == seat:
                gained[item] += count
            case ev.Wasted(owner, item, count) if owner == seat:
                lost[item] += count
            case ev.Scored(owner, points) if owner == seat:
                gained["star"] += points
    if after.turn.is_open and after.turn.seat == seat == state.turn.seat:
        paid["crystal"] += state.turn.credit - after.turn.credit
    return Bill(+paid, +gained, lost, bool(getattr(move, "borrow", False)))
