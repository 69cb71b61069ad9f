"""What speaks for a seat's winning. A duel has the master's judge; elsewhere points and cards are weighed."""

import math
from collections.abc import Mapping
from functools import lru_cache

from game.core.title import Setup
from game.titles.duell.bot.judge import Judge, trained_judge
from game.titles.duell.bot.search import Search
from game.titles.duell.content import Content, is_vader
from game.titles.duell.rules import unseen_cards
from game.titles.duell.state import Score, State, worth_to

SUREST = 0.999


class Signs:
    def __init__(self, setup: Setup[Content]) -> None:
        self._content = setup.content
        self._judge = trained_judge(setup.content) if len(setup.seats) == 2 else None

    def __call__(self, state: State, seat: int) -> Mapping[str, float]:
        if self._judge and not state.ending:
            return {"judge": _log_odds(self._judge, state) * (-0.5 if seat else 0.5)}
        player = state.players[seat]
        villains = [card for card in unseen_cards(self._content, state) if not is_vader(card)]
        worths = {card: worth_to(self._content, player, card) for card in set(villains)}
        mean_worth = sum(map(worths.__getitem__, villains)) / max(1, len(villains))
        rebels = sum(len(one.rebels) for one in state.players)
        tricks = 0 if state.ending else min(rebels, len(villains) + 1)
        usable = tricks / max(1, rebels)  # the share of the rebel cards that will still win a villain
        spread = 10 * math.sqrt(tricks + 0.5)  # so a lead counts for more as the end nears
        lying = state.found if state.droids else state.open
        has_turn = state.droids[0] == seat if state.droids else bool(player.rebels)
        points = {
            "points": sum(Score.of(self._content, player.won)),
            "cards": usable * len(player.rebels) * mean_worth,
            "strength": usable * sum(player.rebels),
            "droid": mean_worth * player.has_droid if player.rebels and tricks else 0.0,
            "on-offer": max(0, worth_to(self._content, player, lying)) if lying and has_turn else 0.0,
        }
        return {name: size / spread for name, size in points.items()}


@lru_cache(maxsize=1)  # both seats ask in turn
def _log_odds(judge: Judge, state: State) -> float:
    """Of the first seat."""
    chance = Search(judge, 0).turned_up(*judge.rules.position(state, 0)).item()
    chance = min(max(chance, 1 - SUREST), SUREST)
    return math.log(chance / (1 - chance))
