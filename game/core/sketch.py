"""A challenge in the making: its changes, the way back through them, and its file."""

import json
from collections.abc import Hashable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from game.core.challenge import (
    HIGHEST_LIMIT,
    MEDALS,
    Challenge,
    ChallengeFile,
    Medal,
    challenge_from,
    read_challenge,
)
from game.core.challenge_files import add_file, holds, toml_text, write_file
from game.core.errors import FileError
from game.core.home import Home
from game.core.reader import Titles
from game.core.scenario import VICTORY
from game.core.title import AnyTitle
from game.core.toml_files import text_of
from game.core.words import language, tr

MOST_STEPS = 500  # that can be undone
UNNAMED = Path("sketch")


class Design(NamedTuple):
    file: ChallengeFile  # but for its position
    layout: Any  # the title's own


class Sketch:
    """It need not be playable at every step, but only one that is can be tried or saved."""

    def __init__(self, title: AnyTitle, file: ChallengeFile, path: Path | None = None) -> None:
        """`path` is the player's file that it was read from."""
        if title.layouts is None:
            raise TypeError(f"{title.id} has no layouts to edit")
        self.title = title
        self.path = path
        self._text = text_of(path) if path else ""
        layout = msgspec.convert(file.position, title.layouts().layout_type)
        options = {key: value for key, value in file.options.items() if key != title.sides.key}
        file = replace(
            file, position={}, options=options, silver=file.allows("silver"), gold=file.allows("gold")
        )
        self.design = Design(file, layout)
        self._saved = self.design
        self._past: list[Design] = []
        self._future: list[Design] = []
        self._run: Hashable = None

    @property
    def file(self) -> ChallengeFile:
        return self.design.file

    @property
    def is_unsaved(self) -> bool:
        return self.design != self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def lay_out(self, layout: Any, run: Hashable = None) -> None:
        """Changes of one `run` that follow each other are undone together."""
        self._take(Design(self.file, layout), run)

    def change(self, run: Hashable = None, **fields: Any) -> None:
        self._take(Design(replace(self.file, **fields), self.design.layout), run)

    def reword(self, field: str, words: str) -> None:
        """In the language that the player is shown."""
        translations = self.file.translations
        if language() in translations:
            self.change(translations=translations | {language(): replace(self.file.words, **{field: words})})
        else:
            self.change(**{field: words})

    def count(self, measure: str) -> None:
        self.change(measure=measure, goal=1 if measure == VICTORY else self.file.goal)

    def play_against(self, level: str | None) -> None:
        if level:
            self.change(opponents=(level,), unit="rounds")
        else:
            measure = next(iter(self.title.measures)) if self.file.measure == VICTORY else self.file.measure
            self.change(opponents=(), unit="turns", measure=measure)

    def allow(self, medal: Medal, most: int) -> None:
        """The other medals give way."""
        most = max(1, min(most, HIGHEST_LIMIT))
        rank = MEDALS.index(medal)
        easier = [max(most, self.file.allows(one)) for one in MEDALS[:rank]]
        harder = [min(most, self.file.allows(one)) for one in MEDALS[rank + 1 :]]
        allowed = [*easier, most, *harder]
        limit, silver, gold = allowed
        self.change(medal, limit=limit, silver=silver, gold=gold)

    def table(self) -> dict[str, Any]:
        """As its file has it, with whole numbers written as such."""
        stored = msgspec.json.encode(replace(self.file, position=msgspec.to_builtins(self.design.layout)))
        return {"format": self.file.format, **json.loads(stored, parse_float=_plain_number)}

    def challenge(self) -> Challenge:
        """Checked as any file is. The error names no file."""
        try:
            return challenge_from(self.table(), UNNAMED, {self.title.id: self.title})
        except FileError as error:
            raise FileError(str(error).removeprefix(f"{UNNAMED}: ")) from error

    def save(self, home: Home) -> Path:
        """In its own file, unless something else has changed that meanwhile. Then it gets a new one."""
        self.challenge()
        text = toml_text(self.table(), self._text)
        if self.path and holds(self.path, self._text):
            write_file(self.path, text)
        else:
            self.path = add_file(home, self.file.words.name, text)
        self._text = text
        self._saved = self.design
        self._run = None
        return self.path

    def _take(self, design: Design, run: Hashable) -> None:
        if design == self.design:
            return
        if run is None or run != self._run:
            self._past = [*self._past[1 - MOST_STEPS :], self.design]
        self.design = design
        self._future = []
        self._run = run

    def _step(self, ahead: list[Design], behind: list[Design]) -> None:
        if ahead:
            behind.append(self.design)
            self.design = ahead.pop()
            self._run = None


def open_sketch(path: Path, titles: Titles) -> Sketch:
    challenge = read_challenge(path, titles)
    if challenge.title.layouts is None:
        raise FileError(tr("{path}: the editor cannot change a puzzle", path=path))
    return Sketch(challenge.title, challenge.file, path)


def copy_of(challenge: Challenge) -> Sketch:
    """A starting point, in the player's language alone."""
    words = {key: value for key, value in asdict(challenge.words).items() if key != "translations"}
    return Sketch(challenge.title, replace(challenge.file, translations={}, **words))


def _plain_number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number
