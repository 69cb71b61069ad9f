"""The course of the game: rounds (OM-5), what follows each turn (OM-10, OM-11), and the end (OM-19)."""

from game.titles.on_mars import events as ev
from game.titles.on_mars.rules.crew import come_home
from game.titles.on_mars.rules.deals import declare_unasked, settle_contracts
from game.titles.on_mars.rules.goods import bank
from game.titles.on_mars.rules.play import Play, chore
from game.titles.on_mars.rules.trips import move_shuttle
from game.titles.on_mars.state import Ending, Task, Turn
from game.titles.on_mars.terms import LIFE_SUPPORT, TOP_LEVEL, BlueprintId, Chore

NEW_LEVEL_3_CARDS = 6
PROGRESS_LEVELS = (2, 3)


def _in_turn_order(play: Play, *chores: Chore) -> list[Task]:
    seats = sorted(range(2), key=lambda seat: play.player(seat).space)
    return [chore(seat, do) for seat in seats for do in chores]


def begin_round(play: Play, task: Task) -> None:
    play.tell(ev.RoundBegan(play.state.round + 1))
    play.push(*_in_turn_order(play, "begin", "turn", "close"), chore(0, "shuttle"))


def begin_turn(play: Play, task: Task) -> None:
    play.change(turn=Turn(task.seat, is_open=True))
    bank(play, task.seat)


def close_turn(play: Play, task: Task) -> None:
    """One thing at a time, since each may bring on another."""
    state = play.state
    loans = state.turn.loans
    play.change(turn=Turn(task.seat, loans=loans[1:]))
    declare_unasked(play)
    if loans:
        play.push(chore(loans[0].owner, "royalty", loans[0].tech), task)
    elif None in state.offers and state.contracts:
        play.push(chore(task.seat, "refill"), task)
    elif state.level < TOP_LEVEL and all(state.count(kind) > state.level for kind in LIFE_SUPPORT):
        play.push(task)
        _level_up(play)


def _level_up(play: Play) -> None:
    level = play.state.level + 1
    play.tell(ev.LevelledUp(level))
    if level in PROGRESS_LEVELS:
        play.tell(ev.Dealt(_display_for(play, level)))
    follow_level(play)


def follow_level(play: Play) -> None:
    """What a new colony level brings the seats."""
    for seat, player in enumerate(play.state.players):
        points = play.content.scoring.cubes[len(player.cubes)]
        if points and play.state.level in PROGRESS_LEVELS:
            play.tell(ev.Scored(seat, points, "progress"))
        if player.is_automa:
            play.push(chore(seat, "grow"))


def _display_for(play: Play, level: int) -> tuple[BlueprintId | None, ...]:
    cards = play.content.blueprints
    deck = play.chance.sample(play.state.undealt, len(play.state.undealt))
    deck.sort(key=lambda card: cards[card].level)
    if level == 2:
        return tuple(deck[:-NEW_LEVEL_3_CARDS])
    kept = [card if card and cards[card].level == 3 else None for card in play.state.display]
    return tuple(card or (deck.pop() if deck else None) for card in kept)


def shuttle_phase(play: Play, task: Task) -> None:
    state = play.state
    if state.round == state.last_round:
        _finish(play, "missions")
    elif state.round >= play.content.round_limit:
        _finish(play, "round-limit")
    else:
        if state.last_round is None and not state.missions_remaining:
            play.tell(ev.EndCalled(state.round + 1))
        move_shuttle(play)
        play.push(*_in_turn_order(play, "ride", "close"), chore(0, "round"))


def _finish(play: Play, ending: Ending) -> None:
    for seat, player in enumerate(play.state.players):
        bank(play, seat, may_ask=False)
        if not player.is_automa:
            come_home(play, seat, player.side)
        settle_contracts(play, seat)
    play.tell(ev.Ended(ending))
