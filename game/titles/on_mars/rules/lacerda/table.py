"""All that Lacerda needs of the table. His priorities are the same on the screen and beside the real box."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, Self

from game.titles.on_mars.questions import Question
from game.titles.on_mars.rules.play import Play
from game.titles.on_mars.state import Task
from game.titles.on_mars.terms import ActionId, BlueprintId, Item, Kind, OfferId, Side, Tech, Tile


class Asked(Exception):
    """Only the player can see this. What was begun is dropped, and done again with the answer."""

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.question = question


class Table(Protocol):
    """Where he has a choice, he hands over the options with the best first, and gets back those that are there."""

    play: Play
    seat: int  # his

    def trial(self) -> Self:
        """A copy to try something out on."""

    # What he can see.

    def crowd(self, action: ActionId) -> int:
        """The colonists that he has to pay for."""

    def leftmost_blueprint(self, kinds: Sequence[Kind]) -> BlueprintId | None:
        """In the fuller row, or else the lower; of these kinds if there is one."""

    def cheapest_tech(self) -> Tech | None: ...

    def most_plentiful(self, wares: Sequence[Item]) -> Item | None:
        """In the warehouse; of equals, the first."""

    def may_hold_crystals(self) -> bool:
        """The warehouse."""

    def on_offer(self, offers: Sequence[OfferId]) -> list[OfferId]: ...

    def can_build(self, kind: Kind, *, if_needed: bool) -> bool: ...

    def buildable(self, plans: Sequence[BlueprintId]) -> list[BlueprintId]: ...

    def rival_level(self, tech: Tech) -> int: ...

    def rival_space(self, side: Side) -> int | None: ...

    def is_shuttle_leaving(self) -> bool: ...

    # What he does to it.

    def staff(self, action: ActionId, surcharge: int) -> None: ...

    def draw_on(self, tech: Tech) -> None:
        """Use the other seat's tile, if that is the better one."""

    def erect(self, kind: Kind, *, if_needed: bool) -> None:
        """As the largest complex that he can make."""

    def improve(self, card: BlueprintId) -> None: ...

    def drive(self, is_wanted: Callable[[Tile, int], bool], merit: Callable[[Tile], Any]) -> None:
        """Towards the nearest tile that is wanted at its fare; of equals, the one with the most merit."""

    def lay(self) -> None: ...

    def make_way(self, task: Task) -> None: ...

    def scan(self, task: Task) -> None: ...

    def refill(self) -> None: ...
