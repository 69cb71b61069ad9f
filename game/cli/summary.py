"""A finished match as one line of `--json`."""

from typing import Any

from msgspec import Struct

from game.core.replay import Replay


class Game(Struct, omit_defaults=True):
    seed: int
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    rounds: int
    steps: int
    ended: str
    file: str | None = None


def summary_of(replay: Replay[Any], file: str | None = None) -> Game:
    result = replay.result
    if result is None:
        raise ValueError("the match is not over")
    rounds = replay.title.model.round(replay.state)
    return Game(
        replay.seed, result.winners, replay.steps[-1].scores, rounds, len(replay.steps), result.reason, file
    )
