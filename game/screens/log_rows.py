"""The rows of the log: each step's lines, with a heading wherever a turn begins."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.core.story import Story
from game.core.words import language, tr
from game.ui.table_view import LogLine, Moment, SetsUp, TableView

Position = tuple[int, int]  # a step, and a row of it


class Row(NamedTuple):
    position: Position
    line: LogLine
    is_heading: bool = False

    def has_happened(self, moment: Moment) -> bool:
        step = self.position[0]
        return step < moment.step or (
            step == moment.step and (moment.time is None or self.line.time <= moment.time)
        )


class LogRows:
    def __init__(self, story: Story[Any], view: TableView) -> None:
        self._story = story
        self._view = view
        self._kept: dict[int, tuple[object, str, list[Row]]] = {}  # each with its step, and its language

    def back_from(self, position: Position) -> Iterator[Row]:
        """That row, and those before it."""
        for step in range(min(position[0], len(self._story)), -1, -1):
            yield from (
                row
                for row in reversed(self._of(step))
                if row.position <= position and self._is_worth_showing(row)
            )

    def after(self, position: Position) -> Iterator[Row]:
        return filter(self._is_worth_showing, self._all_after(position))

    def _all_after(self, position: Position) -> Iterator[Row]:
        for step in range(position[0], len(self._story) + 1):
            yield from (row for row in self._of(step) if row.position > position)

    def _is_worth_showing(self, row: Row) -> bool:
        """A turn of which there is nothing to tell needs no heading."""
        following = next(self._all_after(row.position), None) if row.is_heading else None
        return following is None or not following.is_heading

    def _of(self, number: int) -> list[Row]:
        step = self._story.step(number) if number else None
        kept = self._kept.get(number)
        if kept is None or kept[0] is not step or kept[1] != language():
            kept = self._kept[number] = step, language(), self._make(number)
        return kept[2]

    def _make(self, step: int) -> list[Row]:
        """A step that ends a turn often begins the next, with its roll or its income."""
        script = self._view.script(step) if step else None
        lines = [(line, False) for line in script.log] if script else []
        turn = self._turn_after(step)
        if turn and (not step or turn != self._turn_after(step - 1)):
            number, seat = turn
            place = len(lines)
            while (
                place and seat is not None and lines[place - 1][0].seat == seat != self._story.step(step).seat
            ):
                place -= 1
            time = lines[place][0].time if place < len(lines) else script.duration if script else 0.0
            words = tr("Round {number}", number=number) if number else tr("Setting up")
            if seat is not None:
                words += f"  ·  {self._story.names[seat]}"
            lines.insert(place, (LogLine(time, seat, words), True))
        return [Row((step, index), line, is_heading) for index, (line, is_heading) in enumerate(lines)]

    def _turn_after(self, step: int) -> tuple[int, int | None] | None:
        """The round, or 0 while setting up, and whose turn it is unless all move at once."""
        story = self._story
        seat = self._view.active_seat(Moment(step))
        if seat is None or len(story.names) == 1 or (step and story.step(step).result):
            return None
        is_setting_up = isinstance(self._view, SetsUp) and self._view.is_setting_up(Moment(step))
        number = 0 if is_setting_up else story.title.model.round(story.state_after(step))
        return number, None if story.title.also_due else seat
