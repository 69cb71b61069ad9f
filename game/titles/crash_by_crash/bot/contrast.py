"""Why one move is better than another: the greatest difference between the turns that the two lead to."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.core.steps import Move
from game.core.title import Budget, Ranked, Setup
from game.core.words import Message
from game.titles.crash_by_crash.bot.master.foresight import Answer, Foresight
from game.titles.crash_by_crash.bot.plans import Plan
from game.titles.crash_by_crash.bot.reasons import (
    Tally,
    at_edge,
    has_won,
    is_at_edge,
    pips,
    points,
    scoring_between,
)
from game.titles.crash_by_crash.content import Content
from game.titles.crash_by_crash.moves import Park, Play, Take
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.state import State

GLANCE = Budget(share=0.1)

# Roughly what each is worth in points, to choose the difference that matters most.
GAME = 60.0
PIP = 1.3
BATTERY = 1.2
CARD = 1.5
AT_EDGE = 0.7
ANSWERED_KNOCK_OFF = 6.0
ANSWERED_BELL = 4.0

Difference = tuple[float, Message]


class Prospect(NamedTuple):
    """A turn, and the other side's best answers to it."""

    plan: Plan
    answers: list[Answer]

    def percent(self, happens: Callable[[Floor, Floor], bool]) -> int:
        """How often an answer does this, from one floor to the other."""
        return round(100 * sum(chance for chance, one in self.answers if happens(self.plan.floor, one.floor)))

    def pips_left(self) -> int:
        """The lead in pips that is to be expected after the answer."""
        return round(-sum(chance * pips(one.floor).lead for chance, one in self.answers))


def contrast(setup: Setup[Content], seen: State, played: Move, better: Ranked) -> Message:
    floor = Floor(setup, seen)
    if seen.turn.number is None or seen.turn.owed:
        return _plain_contrast(floor, seen, played, better)
    foresight = Foresight(setup, seen, GLANCE)
    ours, theirs = foresight.plan_from(better.move), foresight.plan_from(played)
    if ours is None or theirs is None:
        return better.reason
    differences = [*_endings(ours.floor, theirs.floor), *_gains(floor, ours, theirs)]
    differences += _risks(*(Prospect(plan, foresight.answers(plan)) for plan in (ours, theirs)))
    size, message = max(differences, key=lambda difference: difference[0])
    if size <= 0:
        message = Message("rather-later")
    if isinstance(better.move, Play):  # the table can mark a push, but a card has to be named
        return Message(message.key, {**message.values, "opener": better.move.card})
    return message


def _plain_contrast(floor: Floor, seen: State, played: Move, better: Ranked) -> Message:
    match better.move, played:
        case Park(cell), Park(other) if floor.values[cell] > floor.values[other]:
            return _both("rather-darker", floor.values[cell], floor.values[other])
        case Park(cell), Park(other) if floor.values[cell] < floor.values[other]:
            return _both("rather-lighter", floor.values[cell], floor.values[other])
        case Park(cell), Park(other) if is_at_edge(floor, other) and not is_at_edge(floor, cell):
            return Message("rather-inside")
        case Park(), Park():
            return Message("rather-later")
    if isinstance(better.move, Take) and isinstance(played, Take):
        cards = [None if slot is None else seen.display[slot] for slot in (better.move.slot, played.slot)]
        return Message("rather-later") if cards[0] == cards[1] else better.reason
    return Message("rather-later")


def _endings(better: Floor, played: Floor) -> Iterator[Difference]:
    side = better.side
    if has_won(better, side) and not has_won(played, side):
        yield 2 * GAME, Message("rather-win", points(better)._asdict())
    elif has_won(played, 1 - side) and not has_won(better, 1 - side):
        yield 2 * GAME, Message("rather-play-on", points(played)._asdict())


def _gains(start: Floor, better: Plan, played: Plan) -> Iterator[Difference]:
    side = start.side
    floors = better.floor, played.floor
    ours, theirs = (floor.knocked[side] - start.knocked[side] for floor in floors)
    yield ours - theirs, _both("rather-knock-off", ours, theirs)
    ours, theirs = (floor.paid[side] - start.paid[side] for floor in floors)
    yield theirs - ours, _both("rather-save", ours, theirs)
    ours, theirs = (floor.batteries[side] for floor in floors)
    yield BATTERY * (ours - theirs), _both("rather-batteries", ours, theirs)
    ours, theirs = (at_edge(floor).own for floor in floors)
    yield AT_EDGE * (theirs - ours), _both("rather-away", ours, theirs)
    yield (
        PIP * (pips(better.floor).lead - pips(played.floor).lead),
        _tallies("rather-pips", *map(pips, floors)),
    )

    scoring, instead = (scoring_between(start, floor) for floor in floors)
    if played.floor.fallen == start.fallen:
        yield scoring.lead, Message("rather-ring", scoring._asdict())
    elif better.floor.fallen == start.fallen:
        yield -instead.lead, Message("rather-wait", instead._asdict())
    else:
        yield scoring.lead - instead.lead, _tallies("rather-scoring", scoring, instead)

    for card in better.hand:
        if card not in played.hand:
            yield CARD, Message("rather-keep", {"card": card})


def _risks(better: Prospect, played: Prospect) -> Iterator[Difference]:
    if not (better.answers and played.answers):
        return
    other = 1 - better.plan.floor.side
    dangers: dict[str, tuple[float, Callable[[Floor, Floor], bool]]] = {
        "rather-survive": (GAME, lambda _, after: has_won(after, other)),
        "rather-shelter": (
            ANSWERED_KNOCK_OFF,
            lambda before, after: after.knocked[other] > before.knocked[other],
        ),
        "rather-deny": (ANSWERED_BELL, lambda before, after: scoring_between(before, after).lead < 0),
    }
    for key, (worth, happens) in dangers.items():
        ours, theirs = better.percent(happens), played.percent(happens)
        yield worth * (theirs - ours) / 100, _both(key, ours, theirs)
    ours, theirs = better.pips_left(), played.pips_left()
    at_once = pips(better.plan.floor).lead - pips(played.plan.floor).lead
    yield ours - theirs - max(0, at_once), Message("rather-hold", {"gain": ours - theirs})


def _both(key: str, better: int, played: int) -> Message:
    return Message(key, {"better": better, "played": played})


def _tallies(key: str, better: Tally, played: Tally) -> Message:
    return Message(key, {**better._asdict(), "played_own": played.own, "played_other": played.other})
