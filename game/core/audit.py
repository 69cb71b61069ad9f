"""Running the rules over a replay's moves and recorded physical outcomes, to see whether it is true."""

from typing import Any

from msgspec import Struct

from game.core import referee
from game.core.chance import generator
from game.core.history import History
from game.core.match import Refused, take_step
from game.core.outcomes import NotRecorded, Recorded
from game.core.replay import Replay
from game.core.steps import Resign


class Disagreement(Struct, frozen=True):
    step: int  # 0 is the starting position
    what: str


def audit(replay: Replay[Any]) -> Disagreement | None:
    """The first step at which the file and today's rules part, if there is one."""
    rules = replay.title.rules(replay.setup)
    scenario = replay.setup.scenario
    is_set = scenario is not None and scenario.is_set
    if not is_set and rules.start(generator(replay.seed, 0, "rules")) != replay.first:
        return Disagreement(0, "the starting position is not the one that the seed gives")
    history = History(replay.title, replay.setup, replay.first, [])
    for stored in replay.steps:
        state = history.state
        try:
            if isinstance(stored.move, Resign):
                step = referee.resignation(history, stored.seat, rules.scores(state))
            else:
                step = take_step(
                    rules, state, stored.move, replay.seed, stored.number, Recorded(stored.events)
                )
                step = referee.judged(history, step, rules.to_move(step.state))
        except Refused as refused:
            return Disagreement(stored.number, f"the rules refuse the move ({refused.reason.key})")
        except NotRecorded:
            return Disagreement(stored.number, "the outcome of the move is missing")
        for part in ("seat", "events", "state", "scores", "result"):
            if getattr(step, part) != getattr(stored, part):
                return Disagreement(stored.number, f"the file and the rules differ on the {part}")
        history.steps.append(step)
    return None
