"""The TableView of Micro Mutants."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.core.steps import Move
from game.core.story import Story
from game.core.words import language, tr, tr_count
from game.titles.micro_mutants.content import Content
from game.titles.micro_mutants.events import Missed, Rolled
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.model import is_drill, is_solo
from game.titles.micro_mutants.moves import Flick, Launch
from game.titles.micro_mutants.standings import bases_to_fall
from game.titles.micro_mutants.state import State
from game.titles.micro_mutants.view import animation, cards, chips, hover, marks, panels, words
from game.titles.micro_mutants.view.aiming import draw_pull
from game.titles.micro_mutants.view.painter import Painter
from game.titles.micro_mutants.view.timeline import MatTimeline, Physical
from game.ui import dice
from game.ui.camera import Camera
from game.ui.canvas import Canvas, Spot
from game.ui.layer import Layer
from game.ui.phrasebook import COUNTDOWN_FROM, countdown
from game.ui.table_view import Moment, Script, SeatCard, Sheet
from game.ui.timeline import Timelines

MARKED_STEPS = 8  # how far back the last turn's flicks are looked for


class MatView:
    def __init__(self, story: Story[State, Content]) -> None:
        self.story = story
        self.mat = Mat(story.setup)
        self.size = self.mat.width, self.mat.height
        self.is_drill = is_drill(story.setup)
        self.is_solo = is_solo(story.setup)
        self.has_sheets = not self.is_solo
        self._timelines = Timelines(story, partial(MatTimeline, self.mat))
        self._ground = Layer(heeds_pointer=False)
        self._lying = Layer(heeds_pointer=False)
        self.lofts: dict[int, int] = {}  # as each seat has left it
        self._cards: dict[tuple[int, bool, str], tuple[State, SeatCard]] = {}  # each with the state it shows

    def script(self, step: int) -> Script:
        return self._timelines[step].script

    def draw(self, canvas: Canvas, camera: Camera, moment: Moment, *, explain: bool) -> None:
        state, clips = self._timelines.scene(moment)
        time = moment.time or 0.0
        painter = (
            self._low_painter(canvas, camera, moment)
            if camera.is_low
            else Painter(canvas, camera, self.mat, state)
        )
        self._draw_still(self._ground, painter, (), lambda: _draw_ground(painter))
        depth = 1 if self.is_solo else MARKED_STEPS
        marked = (
            self._timelines.last_turn(moment.step, depth) if moment.time is None and painter.has_aids else []
        )
        for timeline in marked:
            marks.mark_step(painter, timeline)
        for clip in clips:
            animation.draw_beneath(painter, clip, time)
        moving = {bug for clip in clips for bug in animation.moving_bugs(clip, time)}
        self._draw_still(self._lying, painter, moving, lambda: _draw_lying(painter, moving))
        is_telling = any(isinstance(clip.event, Missed) for clip in clips)
        if painter.has_aids:
            marks.mark_truce(painter)
            if moment.time is None or is_telling:
                painter.claim_room()
                marks.mark_survivors(painter)
        for clip in (clip for clip in clips if isinstance(clip.event, Physical)):
            animation.draw_above(painter, clip, time)
        painter.barriers(in_front=True)
        for clip in (clip for clip in clips if not isinstance(clip.event, Physical)):
            animation.draw_above(painter, clip, time)
        if is_telling and painter.has_aids:
            marks.mark_aim(painter, self._timelines[moment.step])
        if marked and explain:
            marks.mark_miss(painter, marked[0])
            marks.mark_aim(painter, marked[0])
        if explain and moment.time is None and painter.has_aids and canvas.is_hovered(camera.viewport):
            hover.explain(painter)

    def _draw_still(self, layer: Layer, painter: Painter, details: object, paint: Callable[[], None]) -> None:
        camera = painter.camera
        layer.draw(painter.canvas, camera.viewport, (camera.framing, painter.state, details), paint)

    def draw_ahead(self, canvas: Canvas, camera: Camera) -> Iterator[object]:
        for army in self.story.state_after(0).armies:
            for breed in self.mat.content.die_faces(army.name):
                yield chips.die_face(army.name, breed, canvas.px(dice.SIZE))

    def draw_intent(self, canvas: Canvas, camera: Camera, seat: int, move: Move) -> None:
        if isinstance(move, Flick | Launch):
            draw_pull(Painter(canvas, camera, self.mat, self.story.state_after(len(self.story))), seat, move)

    def last_pull(self, seat: int) -> Flick | None:
        steps = map(self.story.step, range(len(self.story), 0, -1))
        return next((step.move for step in steps if step.seat == seat and isinstance(step.move, Flick)), None)

    def _low_painter(self, canvas: Canvas, camera: Camera, moment: Moment) -> Painter:
        from game.titles.micro_mutants.view.lens import follow  # which most matches never need
        from game.titles.micro_mutants.view.low_painter import LowPainter

        time = math.inf if moment.time is None else moment.time
        followed = None
        for step in range(moment.step, max(0, moment.step - MARKED_STEPS), -1):
            flights = [clip for clip in self._timelines[step].clips if isinstance(clip.event, Physical)]
            if flights:
                followed = next((clip for clip in reversed(flights) if clip.start <= time), flights[0])
                break
            time = math.inf
        time = min(time, followed.start + followed.length) if followed else 0.0
        return LowPainter(
            canvas, follow(camera, self.mat, followed, time), self.mat, self._timelines.scene(moment)[0]
        )

    def draw_tray(self, canvas: Canvas, area: FRect, moment: Moment) -> float:
        state, clips = self._timelines.scene(moment)
        army, turn = state.armies[state.turn.seat].name, state.turn
        faces = [partial(chips.die_face, army, breed) for breed in self.mat.content.die_faces(army)]
        rolling = next((clip for clip in clips if isinstance(clip.event, Rolled)), None)
        for index, die in enumerate(turn.dice):
            rect, face = dice.die_rect(area, index), partial(chips.die_face, army, die.breed)
            if rolling and moment.time is not None:
                dice.draw_rolling(canvas, rect, face, faces, rolling.share(moment.time), index)
                continue
            is_open = (turn.stage == "dice" and not die.used) or (
                turn.stage in ("dice", "reinforce") and die.breed in turn.absent
            )
            dice.draw_die(canvas, rect, face, used=not is_open)
            about = (
                tr("Lets one such bug be flicked, or come back if none is on the mat.")
                if is_open
                else tr("Done with.")
            )
            canvas.add(Spot(f"die {index}", rect, tip=f"{words.breed_name(die.breed)}\n{about}"))
        return len(turn.dice) * dice.PITCH

    def is_setting_up(self, moment: Moment) -> bool:
        return self._timelines.scene(moment)[0].turn.stage == "deploy"

    def subtitle(self, moment: Moment) -> str:
        mode = tr(words.LABELS["option", "mode", self.story.setup.options["mode"]][0])
        state, _ = self._timelines.scene(moment)
        if self.is_drill:
            return mode
        if self.is_solo:
            return tr("Challenge")
        parts = [
            mode,
            tr("Setting up") if self.is_setting_up(moment) else tr("Round {number}", number=state.round),
        ]
        if state.is_expert and not self.is_setting_up(moment):
            parts.append(tr_count("{count} supply left", "{count} supplies left", len(state.supplies)))
        return "  ·  ".join(parts)

    def warning(self, moment: Moment) -> str:
        (state, _), limits = self._timelines.scene(moment), self.mat.content.limits
        until_quiet, until_end = limits.quiet_rounds - state.quiet_rounds, limits.rounds - state.round + 1
        if self.is_solo or state.outcome:
            return ""
        if truce := self.mat.truce_left(state):
            return tr_count(
                "Truce: bases are safe this round", "Truce: bases are safe for {count} rounds", truce
            )
        if min(until_quiet, until_end) > COUNTDOWN_FROM:
            is_held_up = (
                state.is_expert and state.turn.stage != "deploy" and (state.claims or not state.supplies)
            )
            bases = bases_to_fall(state) if is_held_up else 0
            return (
                tr_count("Decided when one more base falls", "Decided when {count} more bases fall", bases)
                if bases
                else ""
            )
        if until_end <= until_quiet:
            return countdown(until_end)
        return tr_count(
            "Last round, unless something is hit",
            "Scored in {count} rounds if nothing is hit",
            until_quiet,
        )

    def active_seat(self, moment: Moment) -> int | None:
        state, _ = self._timelines.scene(moment)
        return None if state.outcome else state.turn.seat

    def has_secrets(self, moment: Moment) -> bool:
        return False

    def seat_card(self, moment: Moment, seat: int, *, details: bool) -> SeatCard:
        (state, _), key = self._timelines.scene(moment), (seat, details, language())
        if key not in self._cards or self._cards[key][0] is not state:
            if self.is_drill:
                card = panels.drill_card(state)
            elif self.is_solo:
                card = panels.solo_card(self.mat, state, details=details)
            else:
                card = panels.army_card(self.mat, state, seat, details=details)
            self._cards[key] = state, card
        return self._cards[key][1]

    def sheets(self, moment: Moment) -> list[Sheet]:
        state, _ = self._timelines.scene(moment)
        return [cards.army_sheet(self.mat, state, seat, name) for seat, name in enumerate(self.story.names)]


def _draw_ground(painter: Painter) -> None:
    painter.felt()
    painter.scenery()


def _draw_lying(painter: Painter, moving: set[int]) -> None:
    lying = [(bug, bug.pose) for bug in painter.state.bugs if bug.pose and bug.id not in moving]
    lying.sort(key=lambda placed: painter.order(placed[1]))
    behind = {bug.id for bug, pose in lying if painter.is_behind_barrier(pose)}
    for bug, pose in lying:
        if bug.id in behind:
            painter.bug(bug, pose)
    painter.barriers(in_front=False)
    for bug, pose in lying:
        if bug.id not in behind:
            painter.bug(bug, pose)
