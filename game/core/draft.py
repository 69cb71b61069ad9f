"""A move in the making: the state so far and the events so far."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.core.steps import Event

State = TypeVar("State", bound=Struct)


class Draft(Generic[State]):
    """Each change makes a new state, so the one that the rules were handed is never touched."""

    def __init__(self, state: State, enact: Callable[[State, Event], State]) -> None:
        self.state = state
        self.events: list[Event] = []
        self._enact = enact

    def tell(self, event: Event) -> None:
        """The one way to change what lies on the table."""
        self.events.append(event)
        self.state = self._enact(self.state, event)

    def change(self, **changes: Any) -> None:
        """For bookkeeping that no event announces, such as how far the turn has come."""
        self.state = replace(self.state, **changes)
