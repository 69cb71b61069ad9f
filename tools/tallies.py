"""What the arena counts in a finished game of each title, for its balance report."""

from collections.abc import Callable
from typing import Any

from game.core.replay import Replay
from game.titles.crash_by_crash.content import CARDS
from game.titles.crash_by_crash.events import Played, Rang
from game.titles.micro_mutants.events import PowerUsed, Scattered, WentOut
from game.titles.micro_mutants.state import State

# Whether something happened, by group and name. What could not have happened in a game is left out.
# A list is for what has several chances in one game.
Tally = dict[tuple[str, str], bool | list[bool]]

EARLY = 4  # rounds


def micro_mutants(replay: Replay[State]) -> Tally:
    state, content = replay.state, replay.setup.content
    winners = replay.result.winners if replay.result else ()
    told = [
        (replay.state_after(step.number - 1).round, event) for step in replay.steps for event in step.events
    ]
    used = {event.power for _, event in told if isinstance(event, PowerUsed)}
    thrown = {event.what for _, event in told if isinstance(event, Scattered)}
    powers = {content.breeds[breed].power for army in state.armies for breed in content.armies[army.name]} - {
        None
    }
    tally = by_turn(replay)
    tally |= {("wins from", army.camp): seat in winners for seat, army in enumerate(state.armies)}
    tally["somebody is out before round", str(EARLY)] = any(
        isinstance(e, WentOut) and at < EARLY for at, e in told
    )
    tally |= {("games with", power): power in used for power in powers}
    return tally | {
        ("games with", what): what in thrown for what in ("meteors", "entrances") if state.terrain
    }


def crash_by_crash(replay: Replay[Any]) -> Tally:
    events = [event for step in replay.steps for event in step.events]
    first = next(step.state.turn.seat for step in replay.steps if step.state.turn.number == 0)
    played = {event.card for event in events if isinstance(event, Played)}
    tally: Tally = {("wins in turn", "1"): bool(replay.result and first in replay.result.winners)}
    tally["bells", "rung by players"] = [not event.by_itself for event in events if isinstance(event, Rang)]
    return tally | {("games with", card): card in played for card in CARDS}


def by_seat(replay: Replay[Any]) -> Tally:
    winners = replay.result.winners if replay.result else ()
    return {("wins in seat", str(seat + 1)): seat in winners for seat in range(len(replay.setup.seats))}


def by_turn(replay: Replay[Any]) -> Tally:
    """For a state that knows its starter."""
    winners, seats = replay.result.winners if replay.result else (), len(replay.setup.seats)
    return {
        ("wins in turn", str((seat - replay.state.starter) % seats + 1)): seat in winners
        for seat in range(seats)
    }


TALLIES: dict[str, Callable[[Replay[Any]], Tally]] = {
    "micro-mutants": micro_mutants,
    "crash-by-crash": crash_by_crash,
    "duell": by_seat,
    "ashussk": by_turn,
}
