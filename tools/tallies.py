"""What the arena counts in a finished game of each title, for its balance report, and what came into play."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from game.core.replay import Replay
from game.titles.ashussk.board import HOME_FIELDS
from game.titles.ashussk.content import KINDS
from game.titles.ashussk.events import Seized
from game.titles.ashussk.moves import Train
from game.titles.crash_by_crash.content import CARDS
from game.titles.crash_by_crash.events import Played, Rang
from game.titles.crash_by_crash.moves import Exchange, Play, Walk
from game.titles.micro_mutants.events import PowerUsed, Scattered, WentOut
from game.titles.micro_mutants.moves import Flick
from game.titles.micro_mutants.state import State
from game.titles.on_mars import events as mars
from game.titles.on_mars import terms
from game.titles.on_mars.options import level_needs
from game.titles.on_mars.scoring import Standing
from physics.constants import HIGHEST_SKIM, LOWEST_LOB

# Whether something happened, by group and name. What could not have happened in a game is left out.
# A list is for what has several chances in one game.
# A number is averaged over the games.
Tally = dict[tuple[str, str], bool | list[bool] | float]

EARLY = 3  # rounds
COVERED = "has"  # begins the groups in which everything ought to come up in some game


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
    for level in {seat.kind for seat in replay.setup.seats}:
        moves = (step.move for step in replay.steps if replay.setup.seats[step.seat].kind == level)
        lofts = [move.loft for move in moves if isinstance(move, Flick)]
        tally["skims among the flicks of", level] = [loft <= HIGHEST_SKIM for loft in lofts]
        tally["lobs among the flicks of", level] = [loft >= LOWEST_LOB for loft in lofts]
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
    tally["bells", "the last rung by a player"] = [
        not event.by_itself for event in events if isinstance(event, Rang)
    ][-1:]
    for name, kind in (("cards played", Play), ("walks", Walk), ("exchanges", Exchange)):
        tally["in a game", name] = float(sum(isinstance(step.move, kind) for step in replay.steps))
    return tally | {("games with", card): card in played for card in CARDS}


def fields_taken(replay: Replay[Any]) -> int:
    """How often an outer field of Ashussk went from one seat to another."""
    return sum(
        replay.state_after(step.number - 1).fields[event.site - HOME_FIELDS].owner is not None
        for step in replay.steps
        for event in step.events
        if isinstance(event, Seized)
    )


def ashussk(replay: Replay[Any]) -> Tally:
    recruits = [step.move.kind for step in replay.steps if isinstance(step.move, Train)]
    tally = by_turn(replay)
    tally["in a game", "outer fields change hands"] = float(fields_taken(replay))
    return tally | {("among the recruits", kind): [one == kind for one in recruits] for kind in KINDS}


def on_mars(replay: Replay[Any]) -> Tally:
    state, content = replay.state, replay.setup.content
    events = [event for step in replay.steps for event in step.events]
    signed = {one.offer for one in events if isinstance(one, mars.Signed)}
    spaces = [str(space + 1) for space in range(len(content.depot.spaces))]
    seen: dict[str, tuple[Iterable[str], set[Any]]] = {
        "main actions taken": (
            content.actions,
            {one.action for one in events if isinstance(one, mars.Acted)},
        ),
        "depot actions taken": (
            spaces,
            {str(one.space + 1) for one in events if isinstance(one, mars.Executed)},
        ),
        "blueprints built": (
            terms.BLUEPRINTS,
            {one.card for one in events if isinstance(one, mars.Upgraded)},
        ),
        "blueprints used": (terms.BLUEPRINTS, {one.card for one in events if isinstance(one, mars.Used)}),
        "scientists hired": (terms.SCIENTISTS, signed),
        "scientists at work": (
            terms.SCIENTISTS,
            {one.scientist for one in events if isinstance(one, mars.Used)},
        ),
        "contracts taken": (terms.CONTRACTS, signed),
        "contracts done": (
            terms.CONTRACTS,
            {one.contract for one in events if isinstance(one, mars.Completed)},
        ),
        "missions advanced": (
            terms.MISSIONS,
            {one.mission for one in events if isinstance(one, mars.Counted)},
        ),
        "missions finished": (terms.MISSIONS, {one.mission for one in state.missions if not one.left}),
        "private goals claimed": (terms.GOALS, {one.goal for one in events if isinstance(one, mars.Claimed)}),
        "discoveries collected": (
            terms.DISCOVERIES,
            {one.tile for one in events if isinstance(one, mars.Collected)},
        ),
    }
    tally = by_seat(replay)
    for group, (names, met) in seen.items():
        tally |= {(f"{COVERED} {group}", name): name in met for name in names}
    if state.automa:
        standing = Standing(content, state, state.solo_seat)
        for need in level_needs(replay.setup):
            name = " ".join(filter(None, (need.count, need.what, str(need.at_least))))
            tally["meets", name] = standing.meets(need)
    return tally


def coverage(tallies: Iterable[Tally]) -> Iterator[str]:
    """A line for each covered group, which names what came up in none of the games."""
    groups: dict[str, dict[str, bool]] = defaultdict(dict)
    for tally in tallies:
        for (group, name), happened in tally.items():
            if group.startswith(f"{COVERED} "):
                groups[group][name] = groups[group].get(name, False) or bool(happened)
    for group, names in groups.items():
        never = [name for name, happened in names.items() if not happened]
        line = f"{group.removeprefix(f'{COVERED} '):44} {len(names) - len(never)} of {len(names)}"
        yield f"{line}; never {', '.join(never)}" if never else line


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
    "ashussk": ashussk,
    "on-mars": on_mars,
}
