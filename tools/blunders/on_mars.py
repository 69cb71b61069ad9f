"""Blunders in On Mars: throwing away a turn, a gift or a private goal, and taking what can only cost points."""

from game.core.steps import Move
from game.core.title import Setup
from game.titles.on_mars.content import Content
from game.titles.on_mars.moves import Claim, Discard, Done, Hire, Obtain, Upgrade
from game.titles.on_mars.rules.game import Game
from game.titles.on_mars.scoring import Standing
from game.titles.on_mars.state import State


def blunder(setup: Setup[Content], observation: State, seat: int, good: Move) -> Move | None:
    moves = Game(setup).moves(observation)
    bad = (
        move for move in moves if move != good and _is_blunder(setup.content, observation, seat, move, good)
    )
    return next(bad, None)


def _is_blunder(content: Content, state: State, seat: int, move: Move, good: Move) -> bool:
    task = state.queue[0]
    is_last_round = state.round == state.last_round
    match move:
        case Discard(goal):  # the one that is met, in place of its reward
            return isinstance(good, Claim) and good.goal == goal
        case Obtain():  # with no turn left to build it
            return is_last_round and isinstance(good, Done)
        case Hire(offer) if offer in content.contracts:  # with no turn left to make up what it lacks
            needs = content.contracts[offer].needs
            return is_last_round and needs is not None and not Standing(content, state, seat).meets(needs)
        case Done() if task.do == "move":  # the turn's main action, and not a step taken
            return task.effect == content.actions["control"].does[0] and not (task.used or task.driven)
        case Done():  # an upgrade or a development that costs no colonist is declined
            is_free_development = task.do == "develop" and task.effect.free
            return is_free_development or (isinstance(good, Upgrade) and task.used < task.effect.times)
    return False
