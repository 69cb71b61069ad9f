"""The TableView of Ashussk."""

from collections.abc import Iterator

from msgspec.structs import replace
from pygame import FRect

from game.core.story import Story
from game.core.words import decimal, tr, tr_as, tr_count
from game.titles.ashussk.content import KINDS, Content
from game.titles.ashussk.events import Rolled
from game.titles.ashussk.state import State, income
from game.titles.ashussk.terms import Terms
from game.titles.ashussk.view import animation, hover, layout, words
from game.titles.ashussk.view.painter import Painter
from game.titles.ashussk.view.timeline import TunnelTimeline
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas, Spot
from game.ui.layer import Layer
from game.ui.phrasebook import countdown
from game.ui.table_view import Moment, Script, SeatCard, Sheet, Stat
from game.ui.timeline import Timelines

MARKED_STEPS = 16  # how far back the last turn's moves are looked for
PURSE = (76, 44)  # points


class TunnelView:
    size = layout.SIZE
    has_sheets = True

    def __init__(self, story: Story[State, Content]) -> None:
        self.story = story
        self._content = story.setup.content
        self._terms = Terms.of(story.setup)
        self._timelines = Timelines(story, TunnelTimeline)
        self._still = Layer(heeds_pointer=False)

    def script(self, step: int) -> Script:
        return self._timelines[step].script

    def draw(self, canvas: Canvas, camera: Camera, moment: Moment, *, explain: bool) -> None:
        state, clips = self._timelines.scene(moment)
        painter, time = Painter(canvas, camera, self.story.setup, state), moment.time or 0.0
        moving, is_rolling = (
            [*map(animation.moving_unit, clips)],
            any(isinstance(clip.event, Rolled) for clip in clips),
        )
        marked = self._timelines.last_turn(moment.step, MARKED_STEPS) if moment.time is None else []

        def paint() -> None:
            painter.ground()
            for timeline in marked:
                hover.mark_step(painter, timeline)
            painter.units(without=moving)
            if not is_rolling:
                painter.roll()

        self._still.draw(
            canvas,
            camera.viewport,
            (state, moving, is_rolling, marked, camera.framing),
            paint,
        )
        for clip in clips:
            animation.draw(painter, clip, time)
        pointer = canvas.attention.pointer
        if explain and moment.time is None and pointer is not None and canvas.is_hovered(camera.viewport):
            canvas.tip = hover.explain(painter, camera.to_world(pointer))

    def draw_ahead(self, canvas: Canvas, camera: Camera) -> Iterator[object]:
        """The home of the clan that is to move is shown larger, and has the barracks."""
        start = self.story.state_after(0)
        for seat in start.seats_in():
            Painter(canvas, camera, self.story.setup, replace(start, seat=seat)).ground()
            yield seat

    def draw_tray(self, canvas: Canvas, area: FRect, moment: Moment) -> float:
        state, clips = self._timelines.scene(moment)
        if state.outcome:
            return 0
        purse = FRect(area.left, area.centery - PURSE[1] / 2, *PURSE)
        is_rolling = any(isinstance(clip.event, Rolled) for clip in clips)
        canvas.box(purse, theme.RAISED, 10)
        canvas.text(
            "?" if is_rolling else str(state.points),
            (purse.centerx, purse.top + 15),
            theme.HEADING,
            theme.ACCENT,
            align=0.5,
        )
        canvas.text(tr("to spend"), (purse.centerx, purse.top + 34), theme.FINE, theme.QUIET, align=0.5)
        keeps = self._terms.savings
        tip = (
            tr("The sum of the fields' dice. Up to {most} are kept for later.", most=keeps)
            if keeps
            else tr("The sum of the fields' dice. What is not spent in this turn is lost.")
        )
        canvas.add(Spot("purse", purse, tip=tip))
        return purse.width + 4

    def subtitle(self, moment: Moment) -> str:
        state = self._state(moment)
        words = tr("Round {number}", number=state.round)
        if (
            self._terms.is_fair
            and 0 < sum(face for *_, face in state.faces) < state.clans[state.seat].last_roll
        ):
            words += "  ·  " + tr(
                "Fair start: a roll counts as at least {least}", least=self._content.limits.fair_roll
            )
        return words

    def warning(self, moment: Moment) -> str:
        state, terms = self._state(moment), self._terms
        if state.outcome:
            return ""
        leader = max(state.seats_in(), key=lambda seat: state.clans[seat].streak)
        if terms.total and (streak := state.clans[leader].streak):
            if streak >= terms.turns:
                return tr("The score is reached: this is the last round")
            words = tr_count(
                "One more roll of {total} wins",
                "{count} more rolls of {total} win",
                terms.turns - streak,
                total=terms.total,
            )
            return f"{self.story.names[leader]}: {words}"
        if terms.fields and max(map(state.outer_fields, state.seats_in())) >= terms.fields:
            return tr("Dominion, unless a field is taken back")
        return countdown(terms.rounds - state.round + 1)

    def active_seat(self, moment: Moment) -> int | None:
        state = self._state(moment)
        return None if state.outcome else state.seat

    def has_secrets(self, moment: Moment) -> bool:
        return False

    def seat_card(self, moment: Moment, seat: int, *, details: bool) -> SeatCard:
        state, terms, markers = self._state(moment), self._terms, self._content.limits.markers
        clan = state.clans[seat]
        stats = [
            Stat(
                decimal(income(self._content, state, seat)),
                tr("income"),
                tr("What this seat's fields roll on average."),
            ),
            Stat(
                str(len(state.units_of(seat))),
                tr_count("unit", "units", len(state.units_of(seat))),
                tr("In the fortress and in the tunnels."),
            ),
        ]
        outer = (
            f"{state.outer_fields(seat)}/{terms.fields}" if terms.fields else str(state.outer_fields(seat))
        )
        progress = [
            Stat(
                f"{state.built(seat)}/{markers}",
                tr("Built"),
                tr("Each built field takes a marker, and you have {count}.", count=markers),
            ),
            Stat(
                outer,
                tr("Outer"),
                tr("Hold that many at the start of your turn to win.")
                if terms.fields
                else tr("Outer fields owned."),
            ),
        ]
        if terms.total:
            tip = tr(
                "A streak of {turns} wins, each with a roll of at least {total}. The last roll was {last}.",
                total=terms.total,
                turns=terms.turns,
                last=clan.last_roll,
            )
            progress.append(
                Stat(f"{clan.streak}/{terms.turns}", tr("Rolls of {total}", total=terms.total), tip)
            )
        return SeatCard(stats, is_out=clan.is_out, progress=() if clan.is_out else progress)

    def sheets(self, moment: Moment) -> list[Sheet]:
        clan = self.story.setup.seats[self.story.seat or 0].side
        rows = [
            (
                tr_as("of a field or unit", "Level {level}", level=level),
                [
                    words.field_card(self._content, clan, level),
                    *(words.unit_card(self._content, clan, kind, level) for kind in KINDS),
                ],
            )
            for level in (1, 2, 3)
        ]
        return [Sheet(tr("Fields and units"), rows)]

    def _state(self, moment: Moment) -> State:
        """While the dice are still rolling, nothing tells what they will show."""
        state, clips = self._timelines.scene(moment)
        rolling = next((clip for clip in clips if isinstance(clip.event, Rolled)), None)
        return replace(rolling.before, seat=state.seat) if rolling else state
