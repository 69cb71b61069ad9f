"""A match as one seat may know it. Screens and views read this."""

from collections.abc import Mapping
from typing import Generic

from game.core.history import History
from game.core.steps import Result, S, Step
from game.core.title import C, Setup
from game.core.words import language, tr


class Story(Generic[S, C]):
    def __init__(
        self, history: History[S], seat: int | None, others: Mapping[int, History[S]] | None = None
    ) -> None:
        """`seat` is whose eyes, and may be changed; None is an onlooker's.

        If the history is one seat's alone, `others` has those of the further seats at this screen.
        """
        self._usual = history.without_seed()
        self._others = others or {}
        self.title = history.title
        self.setup: Setup[C] = history.setup
        self.seat = seat
        self.is_open = False  # nothing is hidden, and `seat` says only whose hand is in front
        self._told: dict[int, tuple[Step[S], int | None, Step[S]]] = {}  # each with its source, and for whom
        self._names: dict[str, list[str]] = {}  # by language

    @property
    def _history(self) -> History[S]:
        return self._usual if self.seat is None else self._others.get(self.seat, self._usual)

    @property
    def names(self) -> list[str]:
        if language() not in self._names:
            self._names[language()] = seat_names(self.setup)
        return self._names[language()]

    def is_you(self, seat: int) -> bool:
        """Whether the seat goes by "You", which needs sentences of its own."""
        return self.names[seat] == tr("You")

    def __len__(self) -> int:
        return len(self._history.steps)

    @property
    def result(self) -> Result | None:
        return self._history.result

    def state_after(self, steps: int) -> S:
        if steps:
            return self.step(steps).state
        return (
            self._history.first if self.is_open else self.title.model.observe(self._history.first, self.seat)
        )

    def step(self, number: int) -> Step[S]:
        """The very same object each time, until an undo or a change of eyes, so that views can cache by it."""
        whole, told = self._history.steps[number - 1], self._told.get(number)
        if self.is_open:
            return whole
        if told is None or told[0] is not whole or told[1] != self.seat:
            told = self._told[number] = whole, self.seat, self.title.model.redact(whole, self.seat)
        return told[2]


def only_person(setup: Setup) -> int | None:
    """The seat that "you" means, if there is just one person at this screen."""
    people = [index for index, seat in enumerate(setup.seats) if seat.is_here]
    return people[0] if len(people) == 1 else None


def seat_names(setup: Setup, *, has_you: bool = True) -> list[str]:
    names = []
    for index, seat in enumerate(setup.seats):
        alike = [
            (other.is_person, other.is_automa) == (seat.is_person, seat.is_automa) for other in setup.seats
        ]
        peers = [place for place, is_alike in enumerate(alike) if is_alike]
        number = peers.index(index) + 1
        if seat.is_automa:
            default = seat.kind.capitalize()
        elif seat.is_person:
            default = (
                tr("You") if has_you and index == only_person(setup) else tr("Player {number}", number=number)
            )
        else:
            default = tr("Computer") if len(peers) == 1 else tr("Computer {number}", number=number)
        names.append(seat.name.strip() or default)
    return names
