"""The stored types of Micro Mutants, and the checks on a file that need no rules."""

from collections.abc import Iterator
from typing import Any, get_args

from game.core.faults import backward_tracks, ending_faults, unknown_ids
from game.core.scenario import Preset, Scenario
from game.core.steps import SEAT, Event, Step
from game.core.title import NoSecrets, Setup
from game.titles.micro_mutants.content import Content
from game.titles.micro_mutants.enact import enact
from game.titles.micro_mutants.events import AnyEvent
from game.titles.micro_mutants.moves import AnyMove
from game.titles.micro_mutants.state import BASE, BUG, Ending, State

DRILL_FLICKS = 30
DRILL = Preset(
    Scenario("targets", goal=8, limit=DRILL_FLICKS), {"mode": "targets"}, ("targets-cleared", "out-of-flicks")
)


def is_drill(setup: Setup[Content]) -> bool:
    return DRILL.options.items() <= setup.options.items()


def is_solo(setup: Setup[Content]) -> bool:
    """The practice mat, or a challenge in which the enemy never moves."""
    return len(setup.seats) == 1


class MicroMutantsModel(NoSecrets[State]):
    state_type: Any = State
    move_type: Any = AnyMove
    event_type: Any = AnyEvent
    content_type: Any = Content
    endings: tuple[str, ...] = get_args(Ending)
    score_parts: tuple[str, ...] = ("points", "forward", "bugs", "bases", "captures", "flicks")

    def round(self, state: State) -> int:
        return state.round

    def enact(self, setup: Setup[Content], state: State, event: Event) -> State:
        return enact(setup.content, state, event)

    def fault(
        self, setup: Setup[Content], state: State, step: Step[State] | None, is_redacted: bool = False
    ) -> str | None:
        return next(_faults(setup, state, step), None)


def _faults(setup: Setup[Content], before: State, step: Step[State] | None) -> Iterator[str]:
    state = step.state if step else before
    seats = len(setup.seats)
    armies = [army.name for army in state.armies]
    if len(armies) != (2 if is_solo(setup) else seats) or armies[:seats] != [s.side for s in setup.seats]:
        yield "the armies are not those of the seats"
    if step is None:
        for bug in state.bugs:
            if bug.seat >= len(armies) or bug.breed not in setup.content.armies[armies[bug.seat]]:
                yield f"bug {bug.id} belongs to no army"
        if any(
            ids != list(range(len(ids))) for ids in ([b.id for b in state.bugs], [b.id for b in state.bases])
        ):
            yield "bugs and bases must be numbered in order"
    elif _census(state) != _census(before):
        yield "the bugs or bases are not those that the match began with"
    counts = {BUG: len(state.bugs), BASE: len(state.bases), SEAT: len(state.armies)}
    yield from unknown_ids((state.turn, state.outcome, *state.bases, *state.webs, *state.claims), counts)
    if max(state.turn.seat, state.starter) >= seats or (
        state.armies[state.turn.seat].out and not state.outcome
    ):
        yield "it is the turn of a seat that is not playing"
    task = state.turn.task
    if task and task.kind not in ("meteors", "entrances", "warp") and not state.bugs[task.bug].pose:
        yield "a power is on offer for a bug that is not on the mat"
    if any(base.wing is None and (base.small or base.cards) for base in state.bases):
        yield "only a side base can be small or have cards"
    base_counts = {sum(base.seat == seat for base in state.bases) for seat in range(len(armies))}
    if base_counts != {3} and not is_solo(setup):
        yield "every army must have three bases"
    if state.tees and (not is_solo(setup) or len(state.tees) != sum(bug.seat == 0 for bug in state.bugs)):
        yield "the places that bugs go back to are not those of a lone army"
    if step:
        yield from unknown_ids((step.move, *step.events), counts)
        yield from backward_tracks(step.events)
    yield from ending_faults(step, is_over=state.outcome is not None)


def _census(state: State) -> object:
    return [(bug.id, bug.seat, bug.breed) for bug in state.bugs], [
        (base.id, base.seat) for base in state.bases
    ]
