"""The TableView of Crash by Crash."""

from pygame import FRect, Vector2

from game.core.steps import Move
from game.core.story import Story
from game.core.words import tr, tr_count
from game.titles.crash_by_crash.content import BLUE, GREY, YELLOW, Content
from game.titles.crash_by_crash.moves import Push
from game.titles.crash_by_crash.state import FIRST_SCORING_TURN, State, side_of_seat
from game.titles.crash_by_crash.terms import nearest_bell, quiet_turns
from game.titles.crash_by_crash.view import animation, art, hover, layout
from game.titles.crash_by_crash.view.painter import Painter
from game.titles.crash_by_crash.view.rack import RackView
from game.titles.crash_by_crash.view.timeline import FloorTimeline
from game.titles.crash_by_crash.view.words import card_face, card_timing, card_tip
from game.ui import sprites, theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas, Spot
from game.ui.table_view import Moment, Script, SeatCard, Sheet, Stat
from game.ui.timeline import Timelines

MARKED_STEPS = 10  # how far back the last turn's moves are looked for
COUNTDOWN_FROM = 2  # rounds
ACTION_PITCH = 30  # points


class FloorView:
    size = layout.SIZE
    has_sheets = True

    def __init__(self, story: Story[State, Content]) -> None:
        self.story = story
        self._timelines = Timelines(story, FloorTimeline)
        self._rack = RackView(story)

    def script(self, step: int) -> Script:
        return self._timelines[step].script

    def draw(self, canvas: Canvas, camera: Camera, moment: Moment, *, explain: bool) -> None:
        state, clips = self._timelines.scene(moment)
        painter, time = Painter(canvas, camera, self.story.setup, state), moment.time or 0.0
        with canvas.clipped(painter.rack.floor):
            painter.ground()
            for timeline in (
                self._timelines.last_turn(moment.step, MARKED_STEPS) if moment.time is None else ()
            ):
                hover.mark_step(painter, timeline)
            if turns := self._turns_to_ring(state):
                self._mark_ringer(painter, turns)
            for clip in clips:
                animation.draw_beneath(painter, clip, time)
            painter.still_pieces({piece for clip in clips for piece in animation.moving_pieces(clip, time)})
            for draw in (animation.draw_pieces, animation.draw_above):
                for clip in clips:
                    draw(painter, self._timelines[moment.step], clip, time)
            if explain and moment.time is None:
                hover.explain(painter)
        self._rack.draw(painter, clips, time)

    def draw_intent(self, canvas: Canvas, camera: Camera, seat: int, move: Move) -> None:
        from game.titles.crash_by_crash.view.preview import (
            Preview,  # with the rules, which watching does without
        )

        if not isinstance(move, Push):
            return
        setup = self.story.setup
        state = self.story.state_after(len(self.story))
        painter = Painter(canvas, camera, setup, state)
        with canvas.clipped(painter.rack.floor):
            Preview(setup, state, move).draw(painter)

    def draw_tray(self, canvas: Canvas, area: FRect, moment: Moment) -> float:
        state = self._state(moment)
        if state.turn.number is None or state.outcome:
            return 0
        for action in range(2):
            at, is_done = (area.left + 14 + action * ACTION_PITCH, area.centery), action < state.turn.actions
            canvas.disc(at, 13, theme.RAISED if is_done else theme.ACCENT)
            if is_done:
                canvas.icon("tick", at, 18, theme.QUIET)
            else:
                canvas.text(str(action + 1), at, theme.LABEL, theme.GROUND, align=0.5)
        pips = FRect(area.topleft, (2 * ACTION_PITCH, area.height))
        canvas.add(Spot("actions", pips, tip=tr("A turn has two actions. The second may be left out.")))
        if not (card := state.turn.card):
            return pips.width + 4
        badge = FRect(pips.right + 6, area.centery - 20, 40, 40)
        canvas.sprite(art.card_badge(card, canvas.px(40)), badge.center)
        canvas.add(Spot("card in play", badge, tip=card_tip(self.story.setup.content, card)))
        return badge.right + 4 - area.left

    def is_setting_up(self, moment: Moment) -> bool:
        return self._state(moment).turn.number is None

    def subtitle(self, moment: Moment) -> str:
        state = self._state(moment)
        if state.turn.number is None:
            return tr("Setting up")
        parts = [tr("Round {number}", number=state.round)]
        return "  ·  ".join(parts + [tr("No bell may ring yet")] * (state.turn.number < FIRST_SCORING_TURN))

    def warning(self, moment: Moment) -> str:
        turns = self._turns_to_ring(self._state(moment))
        if not turns:
            return ""
        return tr_count(
            "A bell rings by itself after this turn", "A bell rings by itself in {count} turns", turns
        )

    def active_seat(self, moment: Moment) -> int | None:
        state = self._state(moment)
        return None if state.outcome else state.turn.seat

    def has_secrets(self, moment: Moment) -> bool:
        return False  # at a shared screen a hand lies covered until it is pointed at

    def seat_card(self, moment: Moment, seat: int, *, details: bool) -> SeatCard:
        state, side = self._state(moment), side_of_seat(seat)
        team = state.teams[side]
        about_points = tr(
            "{scored} from scorings, {knocked} for scooters knocked off, {start} head start, {paid} paid.",
            start=team.head_start,
            scored=team.scored,
            knocked=team.knocked,
            paid=team.paid,
        )
        return SeatCard(
            [
                Stat(str(team.points), tr_count("point", "points", team.points), about_points),
                Stat(
                    str(state.floor_value(side)),
                    tr_count("pip", "pips", state.floor_value(side)),
                    tr("Under this side's scooters: what a bell would score now."),
                ),
                Stat(
                    str(team.batteries),
                    tr_count("battery", "batteries", team.batteries),
                    tr("Each adds 1 to the force of a push."),
                    minor=True,
                ),
            ]
        )

    def sheets(self, moment: Moment) -> list[Sheet]:
        rows = [
            (card_timing(cards[0]), [card_face(self.story.setup.content, card) for card in cards])
            for cards in (BLUE, YELLOW, GREY)
        ]
        return [Sheet(tr("The cards"), rows)]

    def _state(self, moment: Moment) -> State:
        return self._timelines.scene(moment)[0]

    def _turns_to_ring(self, state: State) -> int | None:
        """Until a bell rings by itself, once that is near."""
        turns = quiet_turns(self.story.setup) - state.quiet_turns
        return None if state.outcome or turns > 2 * COUNTDOWN_FROM or not state.bells else turns

    def _mark_ringer(self, painter: Painter, turns: int) -> None:
        bell = nearest_bell(painter.state.bells, painter.state.attendant)
        painter.halo(bell, theme.DANGER, is_filled=True)
        painter.canvas.ring(painter.at(bell), 1.45 * painter.radius, theme.DANGER, 3)
        count = sprites.badge(str(turns), painter.canvas.px(22), theme.DANGER, theme.GROUND)
        painter.canvas.sprite(count, painter.at(bell) + Vector2(1.1, -1.1) * painter.radius)
