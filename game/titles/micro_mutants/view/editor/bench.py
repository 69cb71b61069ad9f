"""The layout that is being worked on, the piece that is chosen in it, and all that can be done to that."""

from collections.abc import Callable, Hashable
from functools import partial

from msgspec.structs import replace

from game.core.content import stock_content
from game.core.sketch import Sketch
from game.core.title import Setup
from game.titles.micro_mutants import arranging
from game.titles.micro_mutants.arranging import SIDES, Group, Item, Slot
from game.titles.micro_mutants.content import ARMIES, ArmyId, Content
from game.titles.micro_mutants.layout import Layout
from game.titles.micro_mutants.layouts import armies_of
from game.titles.micro_mutants.mat import Mat

TURN = 15  # degrees
GROWTH = 10  # mm


class Bench:
    def __init__(self, sketch: Sketch) -> None:
        self.sketch = sketch
        self.content: Content = stock_content(sketch.title)
        self._chosen: Slot | None = None
        self._wished = list(armies_of(self.content, self.layout))  # for a side that has no bugs to say it

    @property
    def layout(self) -> Layout:
        layout: Layout = self.sketch.design.layout
        return layout

    @property
    def mat(self) -> Mat:
        usual = {option.key: option.values[0] for option in self.sketch.title.options}
        return Mat(Setup((), usual | self.sketch.file.options, self.content))

    @property
    def chosen(self) -> Slot | None:
        """An undo may have taken it away."""
        return self._chosen if self._chosen in arranging.slots_of(self.layout) else None

    @property
    def item(self) -> Item | None:
        return arranging.item_in(self.layout, self.chosen) if self.chosen else None

    def choose(self, slot: Slot | None) -> None:
        self._chosen = slot

    def choose_next(self, by: int) -> None:
        if slots := arranging.slots_of(self.layout):
            place = slots.index(self.chosen) + by if self.chosen else min(by, 0)
            self.choose(slots[place % len(slots)])

    def armies(self) -> list[ArmyId]:
        by_bugs = armies_of(self.content, self.layout)
        armies = {seat: by_bugs[seat] for seat, side in enumerate(SIDES) if getattr(self.layout, side)}
        for seat, wish in enumerate(self._wished):
            armies.setdefault(seat, next(one for one in (wish, *ARMIES) if one not in armies.values()))
        self._wished = [armies[0], armies[1]]
        return list(self._wished)

    def change_army(self, seat: int) -> None:
        """To the next that the other side does not have."""
        armies = self.armies()
        old = armies[seat]
        following = (ARMIES * 2)[ARMIES.index(old) :]
        self._wished[seat] = next(army for army in following if army not in armies)
        self.sketch.lay_out(arranging.with_army(self.content, self.layout, seat, old, self._wished[seat]))

    def change_mat(self, kind: str) -> None:
        others = {key: value for key, value in self.sketch.file.options.items() if key != "mat"}
        self.sketch.change(options=others if kind == "felt" else others | {"mat": kind})

    def let_return(self, returns: bool) -> None:
        self.sketch.lay_out(replace(self.layout, returns=returns))

    def add(self, group: Group, item: Item) -> None:
        """As near to its place as there is room."""
        if arranging.has_room_for(self.layout, group):
            slot = arranging.new_slot(self.layout, group)
            self.put(slot, arranging.placed_clear(self.mat, self.layout, slot, item))

    def put(self, slot: Slot, item: Item, run: Hashable = None) -> None:
        self.sketch.lay_out(arranging.with_item(self.layout, slot, item), run)
        self.choose(slot)

    def duplicate(self) -> None:
        if self.chosen and self.item:
            self.add(self.chosen.group, self.item)

    def delete(self) -> None:
        if self.chosen:
            self.sketch.lay_out(arranging.without_item(self.layout, self.chosen))
            self.choose(None)

    def nudge(self, across: float, down: float) -> None:
        if self.item:
            x, y = arranging.place_of(self.item)
            self._alter(partial(arranging.moved, self.mat, x=x + across, y=y + down), "nudge")

    def turn(self, way: int) -> None:
        self._alter(partial(arranging.turned, degrees=way * TURN), "turn")

    def grow(self, way: int) -> None:
        self._alter(partial(arranging.grown, by=way * GROWTH), "grow")

    def flip(self) -> None:
        self._alter(arranging.flipped)

    def _alter(self, change: Callable[[Item], Item], run: str = "") -> None:
        if self.chosen and self.item:
            self.put(self.chosen, change(self.item), (run, self.chosen) if run else None)
