"""A challenge: a position, a goal, a limit and its medals, in a small TOML file. It may come from a stranger."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, field
from msgspec.structs import replace

from game.core.content import stock_content
from game.core.errors import FileError, SetupError, too_new
from game.core.files import KIBIBYTE
from game.core.reader import Titles
from game.core.referee import spent_on
from game.core.replay import Replay
from game.core.scenario import SCORE, VICTORY, Scenario, Unit
from game.core.setups import check_setup, make_setup
from game.core.standing import measure_of
from game.core.steps import Data, Key, Result
from game.core.title import AnyTitle, Setup
from game.core.toml_files import read_toml
from game.core.tuples import put
from game.core.validation import convert
from game.core.words import language, tr

CHALLENGE_FORMAT = 1
LONGEST_NAME = 60
LONGEST_TEXT = 300
HIGHEST_LIMIT = 99
LARGEST_FILE = 64 * KIBIBYTE

Medal = Literal["bronze", "silver", "gold"]
MEDALS: tuple[Medal, ...] = get_args(Medal)  # the least first

Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Choice = Annotated[str, Meta(max_length=40)]  # checked later, so that the error can list the choices
Count = Annotated[int, Meta(ge=1, le=HIGHEST_LIMIT)]


class Words(Data, frozen=True):
    name: Name
    about: Text = ""
    hint: Text = ""


class Worded(Words, frozen=True, kw_only=True):
    translations: dict[Key, Words] = field(default_factory=dict)  # by language

    @property
    def words(self) -> Words:
        """In the player's language, if it has that."""
        return self.translations.get(language(), self)


class ChallengeFile(Worded, frozen=True, kw_only=True):
    format: int = CHALLENGE_FORMAT
    title: Choice
    goal: Annotated[int, Meta(ge=1, le=1000)]
    measure: Choice = SCORE
    limit: Count  # which earns bronze
    unit: Unit = "turns"
    silver: Count | None = None
    gold: Count | None = None
    opponents: Annotated[tuple[Choice, ...], Meta(max_length=3)] = ()
    options: dict[str, str] = field(default_factory=dict)
    position: dict[str, Any] | str  # the title's layout, or a replay's `state` as JSON

    def allows(self, medal: Medal) -> int:
        """The most of the limit that may be used for it."""
        silver = self.silver or self.limit
        return {"bronze": self.limit, "silver": silver, "gold": self.gold or silver}[medal]


@dataclass(frozen=True)
class Challenge:
    """One that has been checked."""

    id: str
    title: AnyTitle
    file: ChallengeFile
    setup: Setup  # with a person in the first seat
    first: Any

    @property
    def words(self) -> Words:
        return self.file.words

    @property
    def is_puzzle(self) -> bool:
        """It has one answer and no finer grades, so its medal says how much help was taken."""
        return self.title.attempt is None

    def medal_for(self, result: Result) -> Medal | None:
        if result.winners != (0,):
            return None
        return next((one for one in reversed(MEDALS) if spent_on(result) <= self.file.allows(one)), None)

    def setup_for(self, kind: str) -> Setup:
        seats = self.setup.seats
        setup = replace(self.setup, seats=put(seats, 0, replace(seats[0], kind=kind)))
        check_setup(self.title, setup)
        if setup.seats[0].is_automa:
            raise SetupError(f"{kind} cannot take a challenge")
        return setup

    def begin(self, seed: int, kind: str = "human") -> Replay[Any]:
        return Replay(self.title, self.setup_for(kind), seed, self.first, self.title.rules_version)


def read_challenge(path: Path, titles: Titles, known_as: str | None = None) -> Challenge:
    return challenge_from(read_toml(path, LARGEST_FILE), path, titles, known_as)


def challenge_from(
    table: dict[str, Any], path: Path, titles: Titles, known_as: str | None = None
) -> Challenge:
    """`path` is for the errors. One that is not ours is known by what it asks, so a new name keeps its medal."""
    version = table.get("format")
    if isinstance(version, int) and version > CHALLENGE_FORMAT:
        raise too_new(path, version)
    file = convert(path, table, ChallengeFile)
    try:
        title = _title_of(file, titles)
        _check_names(file)
        _check_medals(file)
        scenario = Scenario("challenge", True, file.goal, file.limit, file.unit, file.measure)
        layout = _layout_of(path, title, file)
        setup = _setup_of(title, file, scenario, layout)
        first = _position_of(title, setup, layout)
        start = measure_of(title, setup, file.measure, first, title.rules(setup).scores(first)[0], None)
        scenario = replace(scenario, start=start)
        if title.layouts and (fault := title.layouts().fault(replace(setup, scenario=scenario), first)):
            raise ValueError(fault)
    except (ValueError, SetupError, msgspec.DecodeError, RecursionError) as error:
        raise FileError(f"{path}: {error!s:.200}") from error
    known_as = known_as or _fingerprint(file, replace(setup, scenario=scenario, content=None), first)
    return Challenge(known_as, title, file, replace(setup, scenario=replace(scenario, id=known_as)), first)


def _title_of(file: ChallengeFile, titles: Titles) -> AnyTitle:
    if file.format < 1:
        raise ValueError(f"there is no format {file.format}")
    if file.title not in titles:
        raise ValueError(f"title cannot be {file.title!r}; choose from {', '.join(titles)}")
    return titles[file.title]


def _check_names(file: ChallengeFile) -> None:
    for words in (file, *file.translations.values()):
        if not any(sign.isprintable() for sign in "".join(words.name.split())):
            raise ValueError(tr("the name is blank"))


def _check_medals(file: ChallengeFile) -> None:
    if not file.allows("gold") <= file.allows("silver") <= file.limit:
        raise ValueError("gold must not allow more than silver, nor silver more than the limit")
    if file.measure == VICTORY and (file.goal != 1 or not file.opponents):
        raise ValueError("a victory needs an opponent, and the goal 1")


def _layout_of(path: Path, title: AnyTitle, file: ChallengeFile) -> Any:
    """For a title without layouts it is the state itself."""
    if title.layouts and isinstance(file.position, dict):
        return convert(path, file.position, title.layouts().layout_type, within="position")
    if isinstance(file.position, str) and not title.layouts:
        return _stored_state(title, file.position)
    form = "a table" if title.layouts else "a state as JSON text"
    raise ValueError(f"position must be {form} in {title.id}")


def _setup_of(title: AnyTitle, file: ChallengeFile, scenario: Scenario, layout: Any) -> Setup:
    if "human" in file.opponents:
        raise ValueError("opponents: a challenge is for one person")
    kinds = ["human", *file.opponents]
    content = stock_content(title)
    implied = title.layouts().options(content, layout, len(kinds)) if title.layouts else {}
    setup = make_setup(title, kinds, implied | file.options, content, scenario)
    if setup.practice or setup.seats[0].aim_assist or title.accompanies(setup):
        raise ValueError("options: a challenge is no practice, and has no aim assist and no companion")
    return setup


def _position_of(title: AnyTitle, setup: Setup, layout: Any) -> Any:
    first = title.layouts().position(setup, layout) if title.layouts else layout
    if fault := title.model.fault(setup, first, None):
        raise ValueError(f"position: {fault}")
    if title.rules(setup).to_move(first) is None:
        raise ValueError("position: nobody is to move")
    return first


def _stored_state(title: AnyTitle, text: str) -> Any:
    try:
        return msgspec.json.decode(text, type=title.model.state_type)
    except msgspec.DecodeError as error:
        raise ValueError(f"position: {error}") from error


def _fingerprint(file: ChallengeFile, setup: Setup, first: Any) -> str:
    asked = file.title, [file.allows(medal) for medal in MEDALS], setup, first
    return "own-" + hashlib.sha256(msgspec.json.encode(asked, order="sorted")).hexdigest()[:10]
