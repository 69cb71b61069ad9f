"""What the player is asked about before a move is made: something left unused, or a solo level thrown away."""

from collections.abc import Sequence
from random import Random

from game.core.steps import Move
from game.core.title import Setup
from game.core.words import tr
from game.titles.on_mars import moves as mv
from game.titles.on_mars.content import Content, Need
from game.titles.on_mars.options import level_needs
from game.titles.on_mars.reach import is_out_of_reach
from game.titles.on_mars.rules.game import Game
from game.titles.on_mars.scoring import Standing
from game.titles.on_mars.state import State
from game.titles.on_mars.view.bills import bill_for
from game.titles.on_mars.view.phrases import goal_words
from game.ui.controls import Loss


def loss_of(setup: Setup[Content], game: Game, state: State, move: Move) -> Loss | None:
    moves = game.moves(state)
    if move == mv.Done() and state.queue[0].do == "turn":
        loss = _unused(game, state, moves)
    elif move == mv.Done() and mv.Collect() in moves:
        loss = Loss(tr("Your rover stands on a tile that you could take."), ends_turn=False)
    else:
        loss = None
    return loss or (_thrown_away(setup, game, state, move) if state.automa else None)


def _unused(game: Game, state: State, moves: Sequence[Move]) -> Loss | None:
    """Crystals keep, so an executive action counts only if it is free, or they would overflow or be left over."""
    seat = state.queue[0].seat
    player = state.players[seat]
    is_last = state.round == state.last_round

    if any(isinstance(move, mv.Claim) for move in moves):
        if is_last:
            return Loss(
                tr("This is your last turn, and you have met a private goal. It counts only if you claim it.")
            )
        return Loss(tr("You have met a private goal, and can claim its reward."))

    executive = [move for move in moves if isinstance(move, mv.Execute | mv.Use)]
    if any(not bill_for(game, state, seat, move).paid for move in executive):
        return Loss(tr("You can still take an executive action for free."))
    if executive and is_last:
        return Loss(tr("This is your last turn, and you can still pay for an executive action."))
    if executive and player.has("crystal") + player.waiting > player.depot:
        return Loss(tr("Your depot has no room for all your crystals. An executive action would use some."))
    return None


def _thrown_away(setup: Setup[Content], game: Game, state: State, move: Move) -> Loss | None:
    content = setup.content
    needs = level_needs(setup)
    following = game.after(state, move, Random(0))[0]
    before = Standing(content, state, state.solo_seat).projected()
    after = Standing(content, following, state.solo_seat).projected()

    def listed(some: Sequence[Need]) -> str:
        return ", ".join(goal_words(content, need) for need in some)

    if any(is_out_of_reach(before, need) for need in needs):
        return None  # nothing is left to lose
    if lost := [need for need in needs if is_out_of_reach(after, need)]:
        return Loss(tr("After this you can no longer meet: {goals}.", goals=listed(lost)), is_risk=True)

    missing = [need for need in needs if not after.meets(need)]
    if state.round == state.last_round and before.meets(*needs) and missing:
        return Loss(
            tr("You meet every goal now. After this you would miss: {goals}.", goals=listed(missing)),
            is_risk=True,
        )
    if state.missions_remaining and not following.missions_remaining and missing:
        words = tr(
            "This calls the end, with one more round to play. You still miss: {goals}.", goals=listed(missing)
        )
        return Loss(words, is_risk=True)
    return None
