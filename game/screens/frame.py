"""The frame round every table: header, table, side panel and bottom bar. Play, viewer and export share it."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice, pairwise
from typing import Any

from pygame import FRect, Vector2

from game.core.story import Story
from game.core.words import tr
from game.screens.labels import headline, series_words
from game.screens.side_panel import SidePanel
from game.ui import theme, widgets
from game.ui.camera import CLOSEST, Camera
from game.ui.canvas import Canvas, Place
from game.ui.controls import Prompt
from game.ui.easing import clamp
from game.ui.sheet import Sheet
from game.ui.table_view import DrawsAhead, Moment, Rearranging, look_of
from game.ui.widgets import Action

HEADER = 56
BAR = 60
WIDEST_SIDE = 380
PAN = 160  # points for each click on an arrow
TRAILS = 6
TRAIL_DEPTH = 20  # steps looked back through
MOST_DOTS = 400
MARK = 24  # points, the radius of the ring round what the log speaks of


class Frame:
    def __init__(self, story: Story[Any]) -> None:
        self.story, self.look = story, look_of(story.title)
        self.view = self.look.view(story)
        self.camera = Camera(self.view.size)
        self.side_panel = SidePanel(story, self.look, self.view)
        self.beside: Callable[[Canvas, FRect, Moment], None] = self.side_panel.draw
        self.shows_trails = False
        self.has_arrows = True  # for panning, once it is zoomed in
        self._drawing_ahead = self.view if isinstance(self.view, DrawsAhead) else None
        self._ahead: Iterator[object] = iter(())
        self._ahead_for: object = None  # the scales at which those pictures are drawn

    def draw(
        self,
        canvas: Canvas,
        moment: Moment,
        actions: Sequence[Action],
        *,
        explain: bool = True,
        has_table: bool = True,
    ) -> FRect:
        """All but what is on the bottom bar. Returns the room for that. Without actions there are no buttons."""
        header, side, bar = self._lay_out(canvas.rect)
        viewport = self.camera.viewport
        if has_table:
            self._draw_table(canvas, moment, explain=explain)
            canvas.round_off(viewport, theme.GROUND, 16)
        right = header.right
        if actions:
            used = widgets.button_row(canvas, header.midright, actions)
            right = self._draw_camera_buttons(canvas, (min(viewport.right, used.left - 16), header.centery))
        self._draw_header(canvas, header.move_to(width=right - header.left - 8), moment)
        self.side_panel.log.pointed = None
        self.beside(canvas, side, moment)
        if line := self.side_panel.log.pointed:
            view = self.view
            places = view.places_of(line.things, moment) if isinstance(view, Rearranging) else line.places
            self._mark_places(canvas, places)
        canvas.box(bar, theme.PANEL)
        inside = bar.inflate(-24, 0)
        tray = self.view.draw_tray(canvas, inside, moment)
        return FRect(inside.left + tray + 8, inside.top, inside.width - tray - 8, inside.height)

    def draw_bare(self, canvas: Canvas, moment: Moment) -> None:
        """The table alone, as large as fits. The low camera fills any shape."""
        self.camera.fit(canvas.rect)
        if self.camera.is_low:
            self.camera.viewport = canvas.rect.copy()
        self._draw_table(canvas, moment, explain=False)

    def draw_ahead(self, canvas: Canvas) -> None:
        """One more picture. Not when zoomed in, where they would be huge and mostly out of sight."""
        if self.camera.zoom > 1 or self._drawing_ahead is None:
            return
        scales = canvas.scale, self.camera.scale
        if scales != self._ahead_for:
            unseen = Canvas(Sheet(canvas.sheet.surface, theme.GROUND), display=canvas.display)
            self._ahead = self._drawing_ahead.draw_ahead(unseen, self.camera)
            self._ahead_for = scales
        next(self._ahead, None)

    def _draw_table(self, canvas: Canvas, moment: Moment, *, explain: bool) -> None:
        with canvas.clipped(self.camera.viewport):
            self.view.draw(canvas, self.camera, moment, explain=explain)
            if self.shows_trails and not self.camera.is_low:
                self._draw_trails(canvas, moment)

    def _mark_places(self, canvas: Canvas, places: Sequence[Place]) -> None:
        """What a line of the log speaks of, from where it began to where it ended."""
        points = [] if self.camera.is_low else [self.camera.to_screen(place) for place in places]
        with canvas.clipped(self.camera.viewport):
            for start, end in pairwise(points):
                if start.distance_to(end) > 2 * MARK:
                    canvas.dotted_line(
                        start.move_towards(end, MARK), end.move_towards(start, MARK), theme.WHITE, 2
                    )
            for point in points:
                canvas.ring(point, MARK + 1, theme.GROUND, 6)
                canvas.ring(point, MARK, theme.WHITE, 3)

    def status(self, moment: Moment) -> Prompt:
        """Whose turn it is, or how the match ended."""
        story, seat = self.story, self.view.active_seat(moment)
        if story.result and moment == (len(story), None):
            return Prompt(headline(story.title, story.setup, story.result), self.look.verdict(story.result))
        if seat is None:
            return Prompt("")
        if story.is_you(seat):
            return Prompt(tr("Your turn"))
        return Prompt(tr("{name} is playing", name=story.names[seat]))

    def _lay_out(self, window: FRect) -> tuple[FRect, FRect, FRect]:
        """The table is as large as fits, and the rest is laid round it, centred in the window."""
        across, down = window.width - 2 * theme.MARGIN, window.height - HEADER - BAR - 20
        narrowest = self.side_panel.narrowest
        self.camera.fit(FRect(0, 0, across - narrowest - 16, down))
        table = self.camera.viewport
        side_width = clamp(across - table.width - 16, narrowest, WIDEST_SIDE)
        width = table.width + 16 + side_width
        height = clamp(theme.SMALLEST_WINDOW[1] - HEADER - BAR - 20, table.height, down)
        left, top = window.centerx - width / 2, (down - height) / 2 + HEADER
        table.midleft = left, top + height / 2
        side = FRect(table.right + 16, top, side_width, height)
        return FRect(left, top - HEADER, width, HEADER), side, FRect(left, side.bottom + 10, width, BAR)

    def _draw_header(self, canvas: Canvas, header: FRect, moment: Moment) -> None:
        left = header.left + canvas.text(self.look.name(), header.midleft, theme.HEADING) + 14
        subtitle, setup = self.view.subtitle(moment), self.story.setup
        if setup.practice and not self.story.title.preset_for(setup.options):
            subtitle += "  ·  " + tr("Practice")
        if setup.series:
            subtitle += "  ·  " + series_words(setup, setup.series)
        left += canvas.text(subtitle, (left, header.centery + 2), theme.SMALL, theme.QUIET) + 16
        warning, viewport = self.view.warning(moment), self.camera.viewport
        if warning and left + canvas.measure(warning, theme.SMALL_STRONG) <= header.right:
            canvas.text(warning, (left, header.centery + 2), theme.SMALL_STRONG, theme.DANGER)
        elif warning:
            widgets.pill(canvas, warning, viewport.midtop, theme.DANGER, viewport, theme.SMALL_STRONG)

    def _draw_trails(self, canvas: Canvas, moment: Moment) -> None:
        """Of the last few flights, the older the fainter."""
        steps = range(moment.step, max(0, moment.step - TRAIL_DEPTH), -1)
        trails = ((step, trail) for step in steps for trail in reversed(self.view.script(step).trails))
        for age, (step, trail) in enumerate(islice(trails, TRAILS)):
            now = math.inf if step < moment.step or moment.time is None else moment.time
            points = [self.camera.to_screen((x, y)) for time, x, y in trail.points if time <= now]
            colour = self.look.colour(self.story.setup.seats[trail.seat].side)
            canvas.dots(_evenly(points, 7), 1.8, colour, 0.9 * (1 - age / TRAILS))

    def _draw_camera_buttons(self, canvas: Canvas, at: tuple[float, float]) -> float:
        """Returns where those in the header begin."""
        camera = self.camera
        is_close = camera.zoom > 1 and not camera.is_low
        zoom_out = partial(camera.zoom_by, -2) if is_close else None
        zoom_in = partial(camera.zoom_by, 2) if camera.zoom < CLOSEST and not camera.is_low else None
        zooms = [
            Action(tr("Zoom out"), zoom_out, icon="minus", repeat="rapid"),
            Action(tr("Zoom in"), zoom_in, icon="plus", repeat="rapid"),
            Action(tr("Show the whole table"), camera.reset if is_close else None, icon="fit"),
        ]
        if is_close and self.has_arrows:
            self._draw_arrows(canvas)
        return widgets.button_row(canvas, at, zooms).left

    def _draw_arrows(self, canvas: Canvas) -> None:
        camera, viewport = self.camera, self.camera.viewport
        for label, icon, way in (
            (tr("Look left"), "left", Vector2(-1, 0)),
            (tr("Look right"), "right", Vector2(1, 0)),
            (tr("Look up"), "up", Vector2(0, -1)),
            (tr("Look down"), "down", Vector2(0, 1)),
        ):
            edge = way.elementwise() * Vector2(viewport.size) / 2 + viewport.center
            beyond = camera.to_world(edge + way * 2)
            if FRect((0, 0), camera.size).collidepoint(beyond):
                rect = FRect(edge - way * 26 - (18, 18), (36, 36))
                pan = Action(label, partial(camera.pan, way * PAN), icon=icon, repeat="rapid")
                widgets.button(canvas, rect, pan)


def _evenly(points: Sequence[Vector2], spacing: float) -> list[Vector2]:
    """Places along a line, at equal distances."""
    places: list[Vector2] = []
    due = 0.0
    for start, end in pairwise(points):
        length = start.distance_to(end)
        while due < length and len(places) < MOST_DOTS:
            places.append(start.lerp(end, due / length))
            due += spacing
        due = max(0.0, due - length)
    return places


def draw_prompt(canvas: Canvas, room: FRect, prompt: Prompt, detail_ink: theme.Colour = theme.QUIET) -> None:
    middle = room.centery - (10 if prompt.detail else 0)
    canvas.text(prompt.words, (room.left, middle), theme.STRONG, room=room.width)
    if prompt.detail:
        canvas.text(prompt.detail, (room.left, middle + 22), theme.SMALL, detail_ink, room=room.width)
