"""Whom to play next."""

from typing import NamedTuple

from game.core.records import Records
from game.core.title import AnyTitle, Level

ENOUGH = 3  # losses in a row, after which one level down is suggested


class Opponent(NamedTuple):
    level: Level
    character: str

    @property
    def kind(self) -> str:
        """As a set-up takes it."""
        return f"{self.level}/{self.character}" if self.character else self.level


def next_opponent(title: AnyTitle, records: Records) -> Opponent:
    """One level above the strongest that has been beaten, and the character who has been beaten least."""
    beaten = [place for place, level in enumerate(title.levels) if records.outcomes[title.id, level, "won"]]
    place = min(max(beaten, default=-1) + 1, len(title.levels) - 1)
    has_just_lost = records.form.get(title.id, [])[-ENOUGH:] == ["lost"] * ENOUGH
    if place and has_just_lost and records.outcomes[title.id, title.levels[place], "lost"] >= ENOUGH:
        place -= 1

    def familiarity(character: str) -> tuple[int, int]:
        met = records.characters[title.id, character]
        return met["won"], met.total()

    return Opponent(title.levels[place], min(title.characters, key=familiarity, default=""))
