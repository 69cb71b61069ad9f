"""The part of a Look that only looks words up."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from game.core.steps import Result
from game.core.title import Setup
from game.core.words import Message, later, tr, tr_count
from game.ui.table_view import Label

COUNTDOWN_FROM = 5  # rounds

# What the framework itself may have to say in any title.
COMMON = {
    "game-over": later("The game is over."),
    "malformed": later("That is not a move."),
    "not-now": later("That cannot be done now."),
    "at-random": later("Any move will do."),
    "meets-the-goal": later("This meets the goal."),
    "forces-the-goal": later("With this the goal is certain. Moves that it takes at most: {moves}."),
    "no-sure-way": later("No sure way to the goal is in sight from here. R starts again."),
}
COMMON_LABELS: dict[tuple[str, ...], tuple[str, str]] = {
    ("option", "house"): (later("House rules"), ""),
    ("part", "score"): (later("Score"), ""),
    ("part", "moves"): (later("Moves"), ""),
    ("measure", "score"): (later("Points gained"), ""),
    ("measure", "victory"): (later("Victory"), ""),
    ("unit", "moves"): (later("Moves"), ""),
    ("unit", "turns"): (later("Turns"), ""),
    ("unit", "rounds"): (later("Rounds"), ""),
}
COMMON_VERDICTS = {
    "resigned": later("The match was given up."),
    "goal-met": later("The goal is met."),
    "game-ended": later("The game ended before the goal was met."),
    "limit-reached": later("No moves are left."),
}


class Phrasebook:
    """A title fills the tables with templates that are still to be translated."""

    has_low_view = False
    lesson_count = 1
    button_width: float = 128
    labels: ClassVar[Mapping[tuple[str, ...], tuple[str, str]]]  # a label and its tip
    messages: ClassVar[Mapping[str, str]]
    verdicts: ClassVar[Mapping[str, str]]
    namers: ClassVar[Mapping[str, Callable[[str], str]]] = {}  # for the values of a message that are ids

    @classmethod
    def label(cls, *keys: str) -> Label:
        words, tip = cls.labels.get(keys) or COMMON_LABELS[keys]
        return Label(tr(words) if words else "", tr(tip) if tip else "")

    @classmethod
    def say(cls, message: Message) -> str:
        values = {
            key: cls.namers[key](str(value)) if key in cls.namers else value
            for key, value in message.values.items()
        }
        return tr(cls.messages.get(message.key) or COMMON[message.key], **values)

    def goals(self, setup: Setup) -> Sequence[str]:
        return ()

    @classmethod
    def verdict(cls, result: Result) -> str:
        return tr(cls.verdicts.get(result.reason) or COMMON_VERDICTS[result.reason])


def countdown(rounds_left: int) -> str:
    """The warning before a round limit, once that is near."""
    return tr_count("Last round", "{count} rounds left", rounds_left) if rounds_left <= COUNTDOWN_FROM else ""
