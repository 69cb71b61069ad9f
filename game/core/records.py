"""What the stored matches say of a career. Each file is read once, and remembered."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from itertools import combinations
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta

from game.core.accuracy import Notation, written
from game.core.career import MOST_SPENT, Feat
from game.core.errors import FileError
from game.core.files import write_atomically
from game.core.history import History
from game.core.home import Home
from game.core.reader import Titles, read_replay, skim
from game.core.referee import RESIGNED, spent_on
from game.core.replay import Replay
from game.core.saves import saved_matches
from game.core.series import side_of
from game.core.steps import Data, Resign, Result
from game.core.story import Story, only_person
from game.core.title import GUEST, LEVELS, AnyTitle, Setup

Outcome = Literal["won", "drawn", "lost"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)

MEMO = "tallies-2.json"  # its number rises when a tally comes to mean something else
BATCH = 20  # replays that are read before what is known so far is shown


class Meeting(Data, frozen=True):
    """Two named people in one match. The outcome is the first one's."""

    names: tuple[str, str]
    outcome: Outcome


class Shooting(Data, frozen=True):
    name: str | None  # None for the only person in the match
    is_helped: bool
    shots: Notation


class Tally(Data, frozen=True):
    """What one finished match adds."""

    origin: str  # the same in every copy of it
    date: Annotated[datetime, Meta(tz=True)]
    title: str
    opponent: str | None = None  # these four need one person at this screen
    outcome: Outcome | None = None
    series: Outcome | None = None  # if this match ended one
    feat: Feat | None = None
    characters: tuple[str, ...] = ()  # among that person's opponents
    meetings: tuple[Meeting, ...] = ()
    shootings: tuple[Shooting, ...] = ()


Tallies = dict[str, Tally | None]  # by a file's stamp; None for one that counts for nothing
UNREADABLE = Tally("", datetime.min.replace(tzinfo=UTC), "")  # which is not remembered, so it is tried again


@dataclass
class Rivalry:
    """The outcomes are the first name's."""

    names: tuple[str, str]
    by_title: defaultdict[str, Counter[Outcome]] = field(default_factory=lambda: defaultdict(Counter))

    @property
    def outcomes(self) -> Counter[Outcome]:
        return sum(self.by_title.values(), Counter())


@dataclass
class Records:
    known: Tallies = field(default_factory=dict)  # for the next batch
    unread: int = 0  # files
    outcomes: Counter[tuple[str, str, Outcome]] = field(default_factory=Counter)  # by title and opponent
    series: Counter[tuple[str, Outcome]] = field(default_factory=Counter)  # by title
    form: dict[str, list[Outcome]] = field(default_factory=dict)  # by title, the earliest first
    characters: defaultdict[tuple[str, str], Counter[Outcome]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    feats: dict[str, Feat] = field(default_factory=dict)
    rivalries: dict[tuple[str, ...], Rivalry] = field(default_factory=dict)
    shootings: list[Shooting] = field(default_factory=list)  # the earliest first

    def add(self, tally: Tally) -> None:
        if tally.opponent and tally.outcome:
            self.outcomes[tally.title, tally.opponent, tally.outcome] += 1
            self.form.setdefault(tally.title, []).append(tally.outcome)
            for character in tally.characters:
                self.characters[tally.title, character][tally.outcome] += 1
            key = feat_key(tally.title, tally.opponent)
            if tally.feat and tally.feat.beats(self.feats.get(key)):
                self.feats[key] = tally.feat
        if tally.series:
            self.series[tally.title, tally.series] += 1
        for meeting in tally.meetings:
            rivalry = self.rivalries.setdefault(tuple(map(folded, meeting.names)), Rivalry(meeting.names))
            rivalry.names = meeting.names  # as they were last spelt
            rivalry.by_title[tally.title][meeting.outcome] += 1
        self.shootings += tally.shootings


def folded(name: str) -> str:
    return " ".join(name.casefold().split())


def feat_key(title: str, against: str, *, is_helped: bool = False) -> str:
    """`against` is an opponent, or a preset's id."""
    return f"{title}/{against}/helped" if is_helped else f"{title}/{against}"


def automa_at(title: AnyTitle, level: str) -> str:
    return f"{title.automa}-{level}"


def is_earnest(setup: Setup) -> bool:
    """It is no practice, lesson, challenge or game of bots, and was not merely watched."""
    return not (setup.practice or setup.scenario) and any(seat.is_here for seat in setup.seats)


def opponent_in(title: AnyTitle, setup: Setup) -> str | None:
    """The strongest that the only person has. A friend counts before any bot."""
    person = only_person(setup)
    if person is None or not is_earnest(setup):
        return None
    rivals = [seat for seat in setup.seats if seat.side != setup.seats[person].side]
    if any(seat.is_person for seat in rivals):
        return GUEST
    if any(seat.is_automa for seat in rivals):
        levels = title.automa_levels
        return automa_at(title, setup.options[levels.key]) if levels else title.automa
    return max((seat.level for seat in rivals if seat.level), key=LEVELS.index, default=None)


def feat_in(story: Story[Any], day: date) -> Feat | None:
    """What a finished match or preset offers as a best score. Beside the real box the score is the player's word."""
    title = story.title
    result = story.result
    person = only_person(story.setup)
    if result is None or person is None or result.reason == RESIGNED or title.accompanies(story.setup):
        return None
    score = story.step(len(story)).scores[person]
    if title.preset_for(story.setup.options):
        return Feat(day, score, spent_on(result)) if score else None
    if not title.is_race:
        return Feat(day, score)
    rounds = title.model.round(story.state_after(len(story)))
    has_won = _outcome(story.setup, result, person) == "won"
    return Feat(day, spent=rounds) if has_won and 0 <= rounds <= MOST_SPENT else None


def tally(replay: Replay[Any]) -> Tally | None:
    title = replay.title
    setup = replay.setup
    result = replay.result
    if result is None or not is_earnest(setup):
        return None
    # A match that went on in a second window has a new id, but the same deal.
    origin = hashlib.sha256(f"{title.id} {replay.seed} {replay.date.timestamp()}".encode()).hexdigest()[:16]
    shared = Tally(
        origin, replay.date, title.id, meetings=tuple(_meetings(setup, result)), shootings=_shootings(replay)
    )
    person = only_person(setup)
    if person is None:
        return shared
    own = setup.seats[person].side
    story = Story(replay, person)
    story.is_open = True
    return msgspec.structs.replace(
        shared,
        opponent=opponent_in(title, setup),
        outcome=_outcome(setup, result, person),
        series=_series_outcome(setup, result, person),
        feat=feat_in(story, _day_of(replay.date)),
        characters=tuple(one.character for one in setup.seats if one.character and one.side != own),
    )


def feats_in(path: Path, titles: Titles) -> dict[str, Feat]:
    """For a replay that is about to be deleted."""
    records = Records()
    with suppress(FileError):
        if found := _tally_of(path, titles):
            records.add(found)
    return records.feats


def stamp(path: Path) -> str:
    """It changes whenever the file does. It is plain ASCII, whatever bytes the name is made of."""
    info = path.stat()
    return f"{path.name!a} {info.st_size} {info.st_mtime_ns}"


def gather(home: Home, titles: Titles, earlier: Tallies | None, report: Callable[[float], None]) -> Records:
    """Reads one batch, the latest matches first. While some are `unread`, call it again with what is `known`."""
    known = _remembered(home) if earlier is None else earlier
    paths: dict[str, Path] = {}
    for path in saved_matches(home):
        with suppress(OSError):
            paths[stamp(path)] = path
    fresh = [key for key in paths if key not in known]
    known = {key: known[key] for key in paths if key in known}
    for done, key in enumerate(fresh[:BATCH]):
        report(done / BATCH)
        try:
            known[key] = _tally_of(paths[key], titles)
        except FileError:  # the library says what is wrong with it
            known[key] = UNREADABLE
    if fresh:
        with suppress(OSError):
            read = {key: one for key, one in known.items() if one != UNREADABLE}
            write_atomically(home.cache / MEMO, msgspec.json.encode(read))
    # Of a match's copies, the one that was finished first comes last, and stays.
    once = {one.origin: one for one in map(known.get, paths) if one and one != UNREADABLE}
    records = Records(known, len(fresh[BATCH:]))
    for one in sorted(once.values(), key=lambda one: one.date.timestamp()):
        records.add(one)
    return records


def _tally_of(path: Path, titles: Titles) -> Tally | None:
    """A replay is read whole only for its shots, or for the round in which a race was won."""
    replay = skim(path, titles)
    title = replay.title
    if replay.result is None or not is_earnest(replay.setup):
        return None
    is_won_race = title.is_race and only_person(replay.setup) in replay.result.winners
    return tally(read_replay(path, titles) if title.shot or is_won_race else replay)


def _remembered(home: Home) -> Tallies:
    with suppress(OSError, ValueError, msgspec.MsgspecError, RecursionError):
        return msgspec.json.decode((home.cache / MEMO).read_bytes(), type=Tallies)
    return {}


def _day_of(moment: datetime) -> date:
    """A clock that was never set gives a date that not every system can convert."""
    with suppress(OSError, OverflowError, ValueError):
        moment = moment.astimezone()
    return moment.date()


def _outcome(setup: Setup, result: Result, seat: int) -> Outcome:
    if result.is_even(len(setup.seats)):
        return "drawn"
    return "won" if seat in result.winners else "lost"


def _series_outcome(setup: Setup, result: Result, seat: int) -> Outcome | None:
    series = setup.series.after(result) if setup.series else None
    if series is None or not series.is_over:
        return None
    if series.leader is None:
        return "drawn"
    return "won" if series.leader == side_of(seat) else "lost"


def _meetings(setup: Setup, result: Result) -> Iterable[Meeting]:
    """Partners do not meet, and nor do two who both lost to a third."""
    people = [(index, seat) for index, seat in enumerate(setup.seats) if seat.is_person and seat.name.strip()]
    people.sort(key=lambda person: folded(person[1].name))
    for (first, one), (second, other) in combinations(people, 2):
        outcomes = _outcome(setup, result, first), _outcome(setup, result, second)
        if one.side == other.side or folded(one.name) == folded(other.name) or outcomes == ("lost", "lost"):
            continue
        outcome = "drawn" if outcomes[0] == outcomes[1] else outcomes[0]
        yield Meeting((one.name.strip(), other.name.strip()), outcome)


def _shootings(history: History[Any]) -> tuple[Shooting, ...]:
    """Once a person has resigned, the computer may flick in their seat."""
    describe = history.title.shot
    setup = history.setup
    shots = defaultdict(list)
    seats = {index for index, seat in enumerate(setup.seats) if seat.is_here}
    for step in history.steps:
        if isinstance(step.move, Resign):
            seats.discard(step.seat)
        before = history.state_after(step.number - 1)
        is_own = step.seat in seats and not step.by_stand_in
        if describe and is_own and (shot := describe(setup, before, step)):
            name = None if step.seat == only_person(setup) else folded(setup.seats[step.seat].name)
            shots[name, shot.is_helped].append(shot)
    return tuple(Shooting(name, is_helped, written(some)) for (name, is_helped), some in shots.items())
