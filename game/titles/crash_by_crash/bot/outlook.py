"""What a floor, and a card in hand, is worth in points."""

from game.titles.crash_by_crash.bot.levels import Weights
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.scoring import is_over, outcome
from game.titles.crash_by_crash.state import ATTENDANT, FLEET, TOWED

VICTORY = 200.0

# About what each brings when it is played at a good moment, beyond the action that it takes.
CARD_WORTH = {
    "turbo": 0.1, "spin": 0.6, "long-shot": 0.1, "bulldozer": 0.5, "dynamo": 0.1,
    "spotlight": 0.4, "jackpot": 4.0, "blackout": 1.2,
    "nudge": 0.6, "skid": 1.0, "swap": 2.0, "tow-away": 5.0, "flying-dutchman": 0.1,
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
    return (
        lead * (1 + weights.haste * len(floor.fallen))
        + (sum(ours) - sum(theirs)) * (weights.floor + weights.lasting * (left - 1))
        + (len(ours) - len(theirs)) * weights.scooter
        + (enemy.count(TOWED) - own.count(TOWED)) * weights.fleet * left
        + (floor.batteries[side] - floor.batteries[1 - side]) * weights.battery * min(1.0, left / 3)
    )
