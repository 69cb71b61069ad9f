"""How long a player waits for a hint, when its process has yet to be started."""

import time
from itertools import islice
from typing import Any

from game.bots.thinker import Thinker
from game.bots.thinking import hint_for
from game.core.match import Match
from game.titles.catalogue import TITLES
from tools.benchmarks.figure import Figure
from tools.benchmarks.frames import bot_game

LONGEST = 3.0  # s
HINTS = 6  # in each title
APART = 9  # steps


def _wait_for_hint(match: Match[Any]) -> float:
    thinker = Thinker()
    asked_at = time.perf_counter()
    thinker.ask(hint_for(match))
    while thinker.answer() is None:
        time.sleep(0.005)
    waited = time.perf_counter() - asked_at
    thinker.stop()
    return waited


def measure() -> list[Figure]:
    figures = []
    for title in TITLES.values():
        positions = islice(bot_game(title, 3), APART, APART * (HINTS + 1), APART)
        waits = [_wait_for_hint(match) for match in positions]
        ours = f"the longest of {len(waits)}"
        figures.append(Figure(f"A hint, {title.id}", max(waits), " s", at_most=LONGEST, ours=ours))
    return figures
