"""What a floor, and a card in hand, is worth in points."""

from collections import Counter
from functools import lru_cache

from game.titles.crash_by_crash.board import CELLS, distance
from game.titles.crash_by_crash.bot.levels import Weights
from game.titles.crash_by_crash.content import Content
from game.titles.crash_by_crash.rules.floor import BELL, Floor
from game.titles.crash_by_crash.rules.scoring import is_over, outcome
from game.titles.crash_by_crash.state import ATTENDANT, FLEET, TOWED, State

VICTORY = 200.0
SAFE_LEAD = 8  # points

# About what each brings when it is played at a good moment, beyond the action that it takes.
CARD_WORTH = {
    "turbo": 3.5, "spin": 4.5, "long-shot": 3.0, "bulldozer": 3.5, "dynamo": 3.5,
    "spotlight": 0.5, "jackpot": 1.5, "blackout": 1.5,
    "nudge": 0.5, "skid": 0.5, "swap": 3.0, "tow-away": 3.5, "flying-dutchman": 5.0,
}  # fmt: skip
USUAL_CARD = sum(CARD_WORTH.values()) / len(CARD_WORTH)


def outlook(floor: Floor, weights: Weights) -> float:
    """For the side that is acting."""
    side, values = floor.side, floor.values
    lead = floor.points(side) - floor.points(1 - side)
    if is_over(floor):
        winner = outcome(floor).winner
        return 0.0 if winner is None else lead + (VICTORY if winner == side else -VICTORY)
    first, second = floor.cells[:FLEET], floor.cells[FLEET:ATTENDANT]
    own, enemy = (second, first) if side else (first, second)
    ours, theirs = [values[cell] for cell in own if cell >= 0], [values[cell] for cell in enemy if cell >= 0]
    left = floor.content.limits.scorings - len(floor.fallen)
    # Whoever would win by ringing wants a scooter near a bell, and the other wants none there.
    urge = min(max(lead + sum(ours) - sum(theirs), -SAFE_LEAD), SAFE_LEAD) / SAFE_LEAD
    to_bell = _steps_to_a_bell(bytes(floor.ground))
    nearest = min(to_bell[cell] for cell in floor.cells[:ATTENDANT] if cell >= 0)
    return (
        -weights.closing * urge * nearest
        + lead * (1 + weights.haste * len(floor.fallen))
        + (sum(ours) - sum(theirs)) * (weights.floor + weights.lasting * (left - 1))
        + (len(ours) - len(theirs)) * weights.scooter
        + (enemy.count(TOWED) - own.count(TOWED)) * weights.fleet * left
        + (floor.batteries[side] - floor.batteries[1 - side]) * weights.battery * min(1.0, left / 3)
    )


def unseen_cards(content: Content, seen: State) -> Counter[str]:
    """In the deck and in the other hands, to the seat that is to move."""
    shown = [*seen.hands[seen.turn.seat], *seen.discards, *filter(None, seen.display)]
    return Counter[str](content.deck()) - Counter[str](shown)


@lru_cache(maxsize=64)
def _steps_to_a_bell(ground: bytes) -> list[int]:
    bells = [cell for cell in CELLS if ground[cell] == BELL]
    return [min(distance(cell, bell) for bell in bells) for cell in CELLS]
