"""The last try at a challenge, as a guide for the next."""

from collections.abc import Iterator
from typing import Any

from game.core.standing import Standing, standing_after
from game.core.steps import Move
from game.core.story import Story
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.table_view import TableView


def standing_at(story: Story[Any], steps: int, to_move: int | None) -> Standing:
    made = [story.step(number) for number in range(1, steps + 1)]
    following = story.step(steps + 1).seat if steps < len(story) else to_move
    return standing_after(story.title, story.setup, story.state_after(0), made, following)


def _aimed_steps(story: Story[Any]) -> Iterator[tuple[int, int]]:
    """The number of each step that the first seat aimed by hand, and how much of the goal it had before."""
    for number in range(1, len(story) + 1):
        step = story.step(number)
        if step.seat == 0 and step.move.is_free:
            yield number, standing_at(story, number - 1, 0).gained


class Ghost:
    def __init__(self, story: Story[Any], view: TableView) -> None:
        self._story = story
        self._view = view
        self._steps = list(_aimed_steps(story))
        self._shown: int | None = None

    def follow(self, story: Story[Any]) -> Move | None:
        """Turn to what was done at the same stage: as far towards the goal, and after as many shots there."""
        gained = standing_at(story, len(story), 0).gained
        tries = sum(before == gained for _, before in _aimed_steps(story))
        alike = [number for number, before in self._steps if before == gained]
        self._shown = alike[tries] if tries < len(alike) else None
        return self._story.step(self._shown).move if self._shown else None

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        trails = self._view.script(self._shown).trails[:1] if self._shown else []
        with canvas.clipped(camera.viewport):
            for trail in trails:
                start, *_, end = (camera.to_screen((x, y)) for _, x, y in (trail.points[0], *trail.points))
                canvas.dotted_line(
                    start.move_towards(end, 20), end.move_towards(start, 14), theme.QUIET, 1.3, 0.4
                )
                canvas.dotted_ring(end, 11 * camera.scale, theme.QUIET, 0.8)
