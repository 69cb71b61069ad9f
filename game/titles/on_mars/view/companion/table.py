"""The TableView of the companion: one large instruction, what else is to be done, and Lacerda's board."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from pygame import FRect

from game.core.steps import Event
from game.core.story import Story
from game.core.words import tr
from game.titles.on_mars import events as ev
from game.titles.on_mars import moves as mv
from game.titles.on_mars.content import Content
from game.titles.on_mars.state import State
from game.titles.on_mars.view import hover, lists, player_board
from game.titles.on_mars.view.companion import places
from game.titles.on_mars.view.companion.instructions import Instruction, instruction
from game.titles.on_mars.view.painter import PLATE, Painter
from game.titles.on_mars.view.plans import SIZE
from game.titles.on_mars.view.sheets import sheets
from game.titles.on_mars.view.timeline import MarsTimeline
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.layer import Layer
from game.ui.table_view import Checklist, LogLine, Moment, Script, Sheet
from game.ui.timeline import Clip, Pace, Timelines

LARGE = theme.Type(38, "Bold")
REASON = theme.Type(21)
CHORE = theme.Type(21, "Semibold")
REASON_HEIGHT = 52
MOST_CHORES = 7
GLANCE = 0.04  # s; the player is waiting with a piece in their hand


class CompanionTimeline(MarsTimeline):
    paces: ClassVar[Mapping[type[Event], Pace]] = {
        ev.Drew: Pace(GLANCE, GLANCE, "card"),
        ev.TieBroken: Pace(GLANCE, GLANCE, "card"),
        ev.LevelledUp: Pace(GLANCE, GLANCE, "bell"),
        ev.Counted: Pace(GLANCE, GLANCE, "tick"),
        ev.Said: Pace(GLANCE, GLANCE),
    }

    def lines(self, clip: Clip[State]) -> list[LogLine]:
        """The hexes and displays that they speak of are not here."""
        return [line._replace(places=(), things=()) for line in super().lines(clip)]


class CompanionView:
    size = SIZE
    has_sheets = True

    def __init__(self, story: Story[State, Content]) -> None:
        self.story = story
        self.correcting: int | None = None  # the open page of the corrections
        self._timelines = Timelines(story, CompanionTimeline)
        self._layer = Layer(heeds_pointer=False)

    def script(self, step: int) -> Script:
        return self._timelines[step].script

    def draw(self, canvas: Canvas, camera: Camera, moment: Moment, *, explain: bool) -> None:
        state = self.story.state_after(moment.step)
        painter = Painter(canvas, camera, self.story.setup, state)
        told = self.told(moment.step)
        self._layer.draw(
            canvas, camera.viewport, (camera.framing, state, told), partial(self._paint, painter, *told)
        )

        pointer = canvas.attention.pointer
        if explain and pointer is not None and canvas.is_hovered(camera.viewport):
            for thing in painter.layout.under(camera.to_world(pointer))[:1]:
                if thing.seat is not None:
                    hover.explain(painter, thing, self.story.names)

    def draw_tray(self, canvas: Canvas, area: FRect, moment: Moment) -> float:
        return 0

    def subtitle(self, moment: Moment) -> str:
        state = self.story.state_after(moment.step)
        lacerda = state.players[1 - state.solo_seat]
        if not lacerda.space:
            return tr("Setting up")
        where = tr("Lacerda is in orbit") if lacerda.side == "orbit" else tr("Lacerda is in the colony")
        return tr("Colony level {level}", level=state.level) + f"  ·  {where}"

    def warning(self, moment: Moment) -> str:
        return ""

    def active_seat(self, moment: Moment) -> int | None:
        """It is always the player who clicks, and Lacerda whom it is about."""
        state = self.story.state_after(moment.step)
        return None if state.ending else 1 - state.solo_seat

    def has_secrets(self, moment: Moment) -> bool:
        return False

    def checklists(self, moment: Moment) -> list[Checklist]:
        state = self.story.state_after(moment.step)
        is_set_up = not state.queue or state.queue[0].do != "note"
        missions = [lists.missions(self.story.setup.content, state)] * is_set_up
        return [lists.solo_goals(self.story.setup, state), *missions]

    def sheets(self, moment: Moment) -> list[Sheet]:
        return sheets(self.story.setup.content, self.story.state_after(moment.step))

    def told(self, step: int) -> tuple[Instruction, list[str]]:
        return instruction(self.story.setup, self.story.state_after(step), self._news(step))

    def _news(self, step: int) -> list[Event]:
        """All that has happened since the player last told of something."""
        events: list[Event] = []
        for number in range(step, 0, -1):
            made = self.story.step(number)
            events[:0] = made.events
            if not isinstance(made.move, mv.Answer | mv.BreakTie | mv.Correct):
                break
        return events

    def _paint(self, painter: Painter, large: Instruction, chores: list[str]) -> None:
        state = painter.state
        seat = 1 - state.solo_seat
        painter.canvas.box(painter.camera.viewport, theme.GROUND, 0)
        player_board.paint_whole(painter, seat, self.story.names[seat])
        _paint_chores(painter, chores)

        painter.box(places.INSTRUCTION, theme.PANEL, 14)
        if state.automa and state.automa.card is not None:
            player_board.solo_card(painter, places.CARD, state.automa.card)
        else:
            painter.box(places.CARD, PLATE, 14)
            painter.stamp(painter.piece(seat, "star"), places.CARD.center, 72)

        room = places.WORDS.move_to(height=places.WORDS.height - REASON_HEIGHT * bool(large.reason))
        for style in (LARGE, theme.TITLE):
            if painter.passage([large.words], room, style, is_centred=True):
                break
        below = FRect(room.left, room.bottom, room.width, REASON_HEIGHT)
        painter.passage([large.reason], below, REASON, theme.ACCENT)


def _paint_chores(painter: Painter, chores: list[str]) -> None:
    area = places.CHORES
    painter.box(area, theme.PANEL, 12)
    heading = tr("Also on the table") if chores else tr("Nothing else to do on the table")
    painter.text(heading, (area.left + 16, area.top + 18), theme.LABEL, theme.QUIET)

    shown = chores[-MOST_CHORES:]
    pitch = min(48, (area.height - 40) / max(1, len(shown)))
    for row, words in enumerate(shown):
        line = FRect(area.left + 16, area.top + 34 + pitch * row, area.width - 28, pitch)
        for style in (CHORE, theme.LABEL):
            if painter.passage([words], line, style, is_centred=True):
                break
