"""Opening `.flick` files. They come from other people, so every value is checked; no rule is run."""

import mmap
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.core import patch, referee
from game.core.errors import FileError, SetupError, too_new
from game.core.files import MEBIBYTE, NotText, read_utf8
from game.core.replay import FORMAT, HeaderLine, Replay, StepLine
from game.core.setups import check_setup
from game.core.steps import Resign, Result, Step
from game.core.title import AnyTitle, Setup
from game.core.words import tr

# Read, a file takes up to 25 times its size, and a line for a moment 50 times.
LARGEST_FILE = 16 * MEBIBYTE
LONGEST_LINE = MEBIBYTE
MOST_STEPS = 50_000
MOST_LINES = 4 * MOST_STEPS  # blank ones included

Titles = Mapping[str, AnyTitle]
Source = Path | str  # what an error names
Line = tuple[int, bytes]  # its number in the file, and its text


class _Label(Struct):
    """What every version's first line has."""

    format: int
    title: str


class _Tail(Struct):
    result: Result | None = None


class Glimpse(Struct, frozen=True):
    """What a list of matches shows, from a file's first and last line alone."""

    path: Path
    title: AnyTitle
    setup: Setup
    date: datetime
    steps: int
    result: Result | None
    id: str
    is_redacted: bool


class Reading:
    """A replay that is read line by line, from a file or from a host."""

    def __init__(self, source: Source, header: Line, titles: Titles) -> None:
        self._source = source
        self.replay, self._plain = _start(source, header, titles)
        model = self.replay.title.model
        self._decoder = msgspec.json.Decoder(StepLine[model.move_type | Resign, model.event_type])  # type: ignore[name-defined]

    def add(self, number: int, text: bytes) -> None:
        replay = self.replay
        _check_length(self._source, number, text)
        with _blaming(self._source, number):
            line = self._decoder.decode(text)
            self._plain = patch.apply(self._plain, line.patch)
            state = _sharing(replay.state, msgspec.convert(self._plain, replay.title.model.state_type))
            step = Step(
                line.step,
                line.seat,
                line.move,
                line.events,
                state,
                line.scores,
                line.result,
                line.by_stand_in,
            )
            _check_step(replay, step)
            replay.steps.append(step)

    def rewind(self, kept: int) -> None:
        del self.replay.steps[kept:]
        self._plain = msgspec.json.decode(msgspec.json.encode(self.replay.state))


def read_replay(path: Path, titles: Titles) -> Replay[Any]:
    return parse_replay(path, _text_of(path), titles)


def parse_replay(source: Source, text: bytes, titles: Titles) -> Replay[Any]:
    header, lines, was_cut = _lines(source, text)
    reading = Reading(source, header, titles)
    reading.replay.was_cut = was_cut
    for line in lines:
        reading.add(*line)
    return reading.replay


def skim(path: Path, titles: Titles) -> Replay[Any]:
    """The first position, and the last step without its own. Far quicker, and enough for the scores and the result."""
    header, lines, _ = _lines(path, _text_of(path))
    replay, _ = _start(path, header, titles)
    model = replay.title.model
    for number, text in lines[-1:]:
        with _blaming(path, number):
            line = msgspec.json.decode(text, type=StepLine[model.move_type | Resign, model.event_type])  # type: ignore[name-defined]
            _check_result(replay, line.result)
            if len(line.scores) != len(replay.setup.seats):
                raise ValueError("the scores do not fit the seats")
            replay.steps.append(Step(1, line.seat, line.move, (), replay.first, line.scores, line.result))
    return replay


def glimpse(path: Path, titles: Titles) -> Glimpse:
    header, lines, _ = _lines(path, _text_of(path))
    start, _ = _start(path, header, titles)
    result = None
    if lines:
        with _blaming(path, lines[-1][0]):
            result = msgspec.json.decode(lines[-1][1], type=_Tail).result
            _check_result(start, result)
    return Glimpse(
        path, start.title, start.setup, start.date, len(lines), result, start.id, start.is_redacted
    )


def has_ended(path: Path) -> bool:
    """By its last line alone, so that the menu need not read a thousand matches. False if that cannot tell."""
    try:
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            newline = data.rfind(b"\n", max(0, len(data) - LONGEST_LINE), len(data) - 1)
            return newline >= 0 and msgspec.json.decode(data[newline:], type=_Tail).result is not None
    except (OSError, ValueError, msgspec.DecodeError, RecursionError):
        return False


def title_of(path: Path, titles: Titles) -> str | None:
    """By its first line where that is plain UTF-8, which is quick enough for thousands."""
    with suppress(OSError, ValueError, msgspec.DecodeError, RecursionError), path.open("rb") as file:
        return msgspec.json.decode(file.readline(LONGEST_LINE), type=_Label).title
    with suppress(FileError):
        return glimpse(path, titles).title.id
    return None


def _text_of(path: Path) -> bytes:
    try:
        return read_utf8(path, LARGEST_FILE)
    except NotText as error:
        raise FileError(
            tr("{path}: is not a Flickbox replay, or is not saved as UTF-8", path=path)
        ) from error


def _lines(path: Source, data: bytes) -> tuple[Line, list[Line], bool]:
    if b"\n" not in data:
        data = data.replace(b"\r", b"\n")
    numbered = enumerate(data.split(b"\n", MOST_LINES), start=1)
    lines = list(islice(((number, text) for number, text in numbered if text.strip()), MOST_STEPS + 2))
    if not lines:
        raise FileError(tr("{path}: is empty", path=path))
    if len(lines) > MOST_STEPS + 1 or lines[-1][0] > MOST_LINES:
        raise FileError(tr("{path}: is longer than the limit of {most:,} steps", path=path, most=MOST_STEPS))
    for number, text in lines[1:]:
        _check_length(path, number, text)
    was_cut = len(lines) > 1 and _is_torn(lines[-1][1], ends_line=data.endswith(b"\n"))
    return lines[0], lines[1 : -1 if was_cut else None], was_cut


def _check_length(path: Source, number: int, text: bytes) -> None:
    if len(text) > LONGEST_LINE:
        raise FileError(tr("{path}, line {line}: is longer than the limit of 1 MiB", path=path, line=number))


def _is_torn(text: bytes, *, ends_line: bool) -> bool:
    try:
        msgspec.json.decode(text.strip(), type=msgspec.Raw)
    except (ValueError, msgspec.DecodeError, RecursionError):
        is_left_open = text.count(b"{") > text.count(b"}")  # a step's line has no braces in its strings
        return is_left_open or not ends_line
    return False


def _start(path: Source, line: Line, titles: Titles) -> tuple[Replay[Any], Any]:
    """The replay before its first step, and its state as plain JSON values for the patches to edit."""
    number, text = line
    try:
        label = msgspec.json.decode(text, type=_Label)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise FileError(
            tr("{path}: is not a Flickbox replay, or its first line is damaged", path=path)
        ) from error
    if label.format > FORMAT:
        raise too_new(path, label.format)
    if label.title not in titles:
        raise FileError(
            tr(
                "{path}: is a replay of {title!r:.60}, a game that this Flickbox does not have",
                path=path,
                title=label.title,
            )
        )
    _check_length(path, number, text)
    title = titles[label.title]
    with _blaming(path, number):
        header = msgspec.json.decode(text, type=HeaderLine[title.model.content_type])  # type: ignore[name-defined]
        if header.format < 1:
            raise ValueError(f"there is no format {header.format}")
        # An option that is younger than the file has the value that stands for how it was then.
        options = {
            option.key: option.formerly or option.values[0] for option in title.options
        } | header.options
        setup = Setup(header.seats, options, header.content, header.practice, header.scenario, header.series)
        check_setup(title, setup)
        first = msgspec.convert(header.state, title.model.state_type)
        is_redacted = header.seed is None
        if fault := title.model.fault(setup, first, None, is_redacted):
            raise ValueError(fault)
    replay = Replay(
        title, setup, header.seed or 0, first, header.rules, header.id, header.date, is_redacted=is_redacted
    )
    return replay, header.state


def _check_step(replay: Replay[Any], step: Step[Any]) -> None:
    seats = len(replay.setup.seats)
    if step.number != len(replay.steps) + 1:
        raise ValueError(f"step {len(replay.steps) + 1} should be here, not step {step.number}")
    if replay.result:
        raise ValueError("the match goes on after its result")
    if step.seat >= seats or len(step.scores) != seats:
        raise ValueError(f"the seat or the scores do not fit a match of {seats} seats")
    _check_result(replay, step.result)
    if isinstance(step.move, Resign):
        if step.events or step.state != replay.state:
            raise ValueError("a resignation changes the position")
    elif fault := _fault_in(replay, step):
        raise ValueError(fault)


def _fault_in(replay: Replay[Any], step: Step[Any]) -> str | None:
    """A scenario may end in a position in which the game itself would go on."""
    fault = partial(replay.title.model.fault, replay.setup, replay.state, is_redacted=replay.is_redacted)
    parts = tuple(part.key for part in step.result.parts) if step.result else ()
    if parts == referee.SCORE_PARTS and not fault(msgspec.structs.replace(step, result=None)):
        return None
    return fault(step)


def _check_result(replay: Replay[Any], result: Result | None) -> None:
    if result is None:
        return
    seats, model = len(replay.setup.seats), replay.title.model
    if result.reason not in (*model.endings, *referee.ENDINGS):
        raise ValueError(f"no match ends by {result.reason!r}")
    if any(winner >= seats for winner in result.winners) or len(set(result.winners)) < len(result.winners):
        raise ValueError("the winners are not seats of this match")
    known = (*model.score_parts, *referee.SCORE_PARTS)
    keys = [part.key for part in result.parts if part.key in known and len(part.values) == seats]
    if len(set(keys)) < len(result.parts):
        raise ValueError("the result has an unknown, repeated or incomplete score part")


def _sharing(old: Any, new: Any) -> Any:
    """`new`, reusing the parts of `old` that are equal, so that a long replay costs little memory."""
    if old == new:
        return old
    if isinstance(new, Struct) and type(old) is type(new):
        return type(new)(*map(_sharing, msgspec.structs.astuple(old), msgspec.structs.astuple(new)))
    if type(new) is tuple and type(old) is tuple and len(old) == len(new):
        return tuple(map(_sharing, old, new))
    return new


@contextmanager
def _blaming(path: Source, line: int) -> Iterator[None]:
    try:
        yield
    except RecursionError as error:
        raise FileError(tr("{path}, line {line}: nested too deeply", path=path, line=line)) from error
    except (ValueError, msgspec.DecodeError, SetupError) as error:
        raise FileError(
            tr("{path}, line {line}: {cause!s:.200}", path=path, line=line, cause=error)
        ) from error
