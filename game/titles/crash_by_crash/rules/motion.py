"""Having the physics drive what the rules have decided, for the eye and the replay."""

from collections.abc import Iterable, Iterator
from functools import partial
from random import Random

from game.core import hexes
from game.core.outcomes import Physics
from game.core.steps import Event
from game.titles.crash_by_crash.events import Drove, Frame, Moved, Track
from game.titles.crash_by_crash.state import ATTENDANT
from physics import scooters


def with_motion(events: Iterable[Event], physics: Physics) -> Iterator[Event]:
    for event in events:
        yield event
        if isinstance(event, Moved) and event.cause != "card":
            yield physics.outcome(Drove, partial(_simulate, event))


def _simulate(moved: Moved, chance: Random, with_tracks: bool) -> Drove:
    return drive(moved) if with_tracks else Drove()


def drive(moved: Moved) -> Drove:
    """The physics is told where the cars start, the force and where the line ends; never where they stop."""
    heading, shifts = hexes.heading(moved.way), moved.shifts
    if moved.cause == "pull":
        run = scooters.attract(heading)
    else:
        # The placed scooter stays out of it when it hits from afar, or sets a whole row going.
        is_driver = shifts[0].piece == ATTENDANT or (
            moved.cause == "push" and len(shifts) > 1 and shifts[1].start == 1
        )
        shifts = shifts if is_driver else shifts[1:]
        simulate = scooters.bump if moved.cause == "push" else scooters.shove
        run = simulate([shift.start for shift in shifts], heading, moved.force, moved.limit)
    tracks = (
        Track(shift.piece, _rounded(path)) for shift, path in zip(shifts, run.paths, strict=True) if path
    )
    return Drove(tuple(tracks), _rounded(run.bumps))


def _rounded(frames: Iterable[scooters.Frame]) -> tuple[Frame, ...]:
    return tuple((round(time, 3), round(x, 3), round(y, 3)) for time, x, y in frames)
