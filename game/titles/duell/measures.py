"""What a puzzle's goal may count in Duell der Mächte."""

from game.core.title import Setup
from game.titles.duell.content import Content, is_vader
from game.titles.duell.state import Score, State

VILLAINS = "villains"


def villains(setup: Setup[Content], state: State) -> int:
    return sum(not is_vader(card) for card in state.players[0].won)


def lead(setup: Setup[Content], state: State) -> int:
    """Over the best of the others."""
    own, *others = (sum(Score.of(setup.content, player.won)) for player in state.players)
    return own - max(others)


MEASURES = {VILLAINS: villains, "lead": lead}
