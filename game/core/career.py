"""What a player has earned that no replay holds. It is written whole or not at all, the moment that it is earned."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.accuracy import Ground, Notation, written
from game.core.challenge import MEDALS, Medal
from game.core.errors import FileError, cause_of, too_new
from game.core.files import (
    MEBIBYTE,
    NotText,
    is_there,
    read_utf8,
    sweep_drafts,
    taking_turns,
    unused,
    write_atomically,
)
from game.core.home import Home
from game.core.steps import Data, Key, Score
from game.core.title import Shot
from game.core.words import tr

CAREER_FORMAT = 1
LARGEST_CAREER = 16 * MEBIBYTE
MOST_SPENT = 10_000
DAMAGED = "-damaged"  # in the name of a file that was put aside


class Best(Data, frozen=True):
    medal: Medal
    spent: Annotated[int, Meta(ge=0, le=MOST_SPENT)]  # of the limit

    def joined(self, other: "Best") -> "Best":
        return Best(max(self.medal, other.medal, key=MEDALS.index), min(self.spent, other.spent))


class Feat(Data, frozen=True):
    """A best score. The higher is better, and of equal ones that which took less."""

    day: date
    score: Score = 0
    spent: Annotated[int, Meta(ge=0, le=MOST_SPENT)] = 0  # rounds, or moves of a preset

    def beats(self, other: "Feat | None") -> bool:
        """A tie stays with whichever came first."""
        if other is None:
            return True
        return (self.score, other.spent, other.day) > (other.score, self.spent, self.day)


class Sitting(Data, frozen=True):
    """One day's shots that left no replay."""

    day: date
    ground: Ground
    shots: Notation
    is_helped: bool = False


class Career(Struct, frozen=True, forbid_unknown_fields=True):
    format: Annotated[int, Meta(ge=1)] = CAREER_FORMAT
    challenges: dict[Key, Best] = {}  # by id
    feats: dict[str, Feat] = {}  # by `records.feat_key`
    sittings: tuple[Sitting, ...] = ()  # the earliest first

    def medal_of(self, challenge: str) -> Medal | None:
        best = self.challenges.get(challenge)
        return best.medal if best else None

    def with_best(self, challenge: str, best: Best) -> "Career":
        best = best.joined(self.challenges.get(challenge, best))
        return replace(self, challenges=self.challenges | {challenge: best})

    def bettered(self, feats: Mapping[str, Feat]) -> dict[str, Feat]:
        """Those of the feats that beat what is here."""
        return {key: feat for key, feat in feats.items() if feat.beats(self.feats.get(key))}

    def with_feats(self, feats: Mapping[str, Feat]) -> "Career":
        return replace(self, feats=self.feats | self.bettered(feats))

    def with_shots(self, day: date, ground: Ground, shots: Sequence[Shot]) -> "Career":
        sittings = {(one.day, one.ground, one.is_helped): one.shots for one in self.sittings}
        for shot in shots:
            key = day, ground, shot.is_helped
            sittings[key] = f"{sittings.get(key, '')} {written([shot])}".lstrip()
        kept = (Sitting(day, ground, shots, helped) for (day, ground, helped), shots in sittings.items())
        return replace(self, sittings=tuple(kept))


Change = Callable[[Career], Career]


class _Label(Struct):
    format: int = CAREER_FORMAT


class Damaged(FileError):
    """The file is there, and is no career."""


def read_career(home: Home) -> Career:
    path = home.career
    if not is_there(path):
        return Career()
    try:
        data = read_utf8(path, LARGEST_CAREER)
        version = msgspec.json.decode(data, type=_Label).format
        if version <= CAREER_FORMAT:
            return msgspec.json.decode(data, type=Career)
    except NotText as error:
        raise Damaged(str(error)) from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise Damaged(f"{path}: {error!s:.200}") from error
    raise too_new(path, version)


def damaged_careers(home: Home) -> list[Path]:
    """Those that were put aside."""
    try:
        return sorted(home.root.glob(f"{home.career.stem}{DAMAGED}*"))
    except OSError:
        return []


class CareerFile:
    """Changes are made to what the file holds at that moment, so that two windows keep each other's medals."""

    def __init__(self, home: Home, complain: Callable[[str], object]) -> None:
        self._home = home
        self._complain = complain
        self._unsaved: list[Change] = []
        self.values = Career()
        self.saving_problem: str | None = None
        self.reload()

    def reload(self) -> None:
        """Take up what another window has written."""
        try:
            self.values = self._merged()
        except FileError as error:
            self._complain(tr("Your career could not be read. {cause}", cause=error))

    def award(self, challenge: str, best: Best) -> None:
        self.change(lambda career: career.with_best(challenge, best))

    def keep(self, feats: Mapping[str, Feat]) -> None:
        if better := self.values.bettered(feats):
            self.change(lambda career: career.with_feats(better))

    def change(self, change: Change) -> None:
        """One that cannot be written yet is kept, and `save` tries it again."""
        before = self.saving_problem
        self.values = change(self.values)
        self._unsaved.append(change)
        self.save()
        if self.saving_problem and not before:
            self._complain(tr("Your career is not being saved. {cause}", cause=self.saving_problem))

    def save(self) -> None:
        if not self._unsaved:
            return
        with taking_turns(self._home.locks / "career"):
            try:
                self._write()
            except FileError as error:
                self.saving_problem = str(error)
                return
        self._unsaved = []
        self.saving_problem = None

    def _merged(self) -> Career:
        career = self._stored()
        if career is None:  # what this window knows is all that is left
            return self.values
        for change in self._unsaved:
            career = change(career)
        return career

    def _write(self) -> None:
        career = self._merged()
        sweep_drafts(self._home.root)
        try:
            write_atomically(self._home.career, msgspec.json.format(msgspec.json.encode(career)) + b"\n")
        except OSError as error:
            raise FileError(f"{self._home.career}: {cause_of(error)}") from error
        self.values = career

    def _stored(self) -> Career | None:
        """A damaged file is put aside under another name, and never written over."""
        path = self._home.career
        try:
            return read_career(self._home) if is_there(path) else None
        except Damaged as damage:
            kept = unused(path.with_stem(f"{path.stem}{DAMAGED}"))
            try:
                path.rename(kept)
            except OSError as error:
                raise FileError(str(damage)) from error
            self._complain(
                tr(
                    "Your career file is damaged, and was kept as {kept}. {cause}",
                    kept=kept.name,
                    cause=damage,
                )
            )
            if self.values != Career():
                self._unsaved.append(lambda career: career)  # so that `save` puts it back
            return None
