"""A player's wins, losses and accuracy, worked out from the replays. Each file is read once, and remembered."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from game.core.errors import FileError
from game.core.files import write_atomically
from game.core.home import Home
from game.core.reader import Titles, read_replay
from game.core.replay import Replay
from game.core.saves import saved_matches
from game.core.story import only_person

Outcome = Literal["won", "lost", "drawn"]


class Tally(Struct, frozen=True):
    """What one replay adds."""

    title: str = ""
    opponent: str = ""  # the strongest kind of seat that was played against
    outcome: Outcome | None = None
    hits: int = 0
    attempts: int = 0


class Records(Struct):
    outcomes: Counter[tuple[str, str, Outcome]]  # by title and opponent
    hits: Counter[str]  # by title
    attempts: Counter[str]


def tally(replay: Replay[Any]) -> Tally:
    """Practice counts for nothing. A win or a loss needs one person against the computer."""
    title, setup, result = replay.title, replay.setup, replay.result
    if setup.practice:
        return Tally()
    tries = [
        title.attempt(setup, replay.state_after(step.number - 1), step)
        for step in replay.steps
        if title.attempt and setup.seats[step.seat].is_person
    ]
    person, opponent = only_person(setup), ""
    outcome: Outcome | None = None
    if person is not None and result and len(setup.seats) > 1:
        rivals = (seat.kind for seat in setup.seats if seat.side != setup.seats[person].side)
        opponent = max(rivals, key=("random", *title.opponents).index)
        outcome = (
            "drawn" if result.is_even(len(setup.seats)) else "won" if person in result.winners else "lost"
        )
    return Tally(title.id, opponent, outcome, tries.count(True), tries.count(True) + tries.count(False))


def stamp(path: Path) -> str:
    """It changes whenever the file does. It is plain ASCII, whatever bytes the name is made of."""
    info = path.stat()
    return f"{path.name!a} {info.st_size} {info.st_mtime_ns}"


def gather(home: Home, titles: Titles, report: Callable[[float], None]) -> Records:
    memo, paths = home.cache / "records.json", saved_matches(home)
    known: dict[str, Tally] = {}
    with suppress(OSError, ValueError, msgspec.MsgspecError, RecursionError):
        known = msgspec.json.decode(memo.read_bytes(), type=dict[str, Tally])
    tallies: dict[str, Tally] = {}
    try:
        for done, path in enumerate(paths):
            with suppress(OSError, FileError):  # the library says what is wrong with such a file
                key = stamp(path)
                if key not in known:
                    report(done / len(paths))
                    known[key] = tally(read_replay(path, titles))
                tallies[key] = known[key]
        known = tallies
    finally:
        with suppress(OSError):
            write_atomically(memo, msgspec.json.encode(known))
    records = Records(Counter(), Counter(), Counter())
    for one in tallies.values():
        records.hits[one.title] += one.hits
        records.attempts[one.title] += one.attempts
        if one.outcome:
            records.outcomes[one.title, one.opponent, one.outcome] += 1
    return records
