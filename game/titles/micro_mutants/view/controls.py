"""The Controls of Micro Mutants: which gesture a pick begins, with the prompt and the buttons."""

from collections.abc import Sequence
from functools import partial

from pygame import Vector2

from game.core.steps import Move
from game.core.words import tr, tr_count
from game.titles.micro_mutants.abilities import reach
from game.titles.micro_mutants.choices import has_loft, is_out_of_range, next_stage, targets
from game.titles.micro_mutants.moves import SHORTEST_FLICK, Evolve, Flick, Free, Launch, Pass, Place, Use
from game.titles.micro_mutants.state import Task
from game.titles.micro_mutants.view.flicking import Flicking, Launching
from game.titles.micro_mutants.view.hints import draw_hint
from game.titles.micro_mutants.view.lofting import Lofting
from game.titles.micro_mutants.view.painter import colour_of
from game.titles.micro_mutants.view.placing import Placing
from game.titles.micro_mutants.view.powers import POWERS, power_name
from game.titles.micro_mutants.view.ruler import draw_ruler
from game.titles.micro_mutants.view.targets import EVOLVE, SWARM, MatPicker, Route
from game.titles.micro_mutants.view.warnings import overlooked
from game.titles.micro_mutants.view.words import breed_name
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Controls, Loss, Prompt
from game.ui.inputs import Input, Key
from game.ui.theme import Colour
from game.ui.widgets import Action

MEASURED = ("teleport", "repulse", "sting", "rally", "blast")  # from where the bug lies now


class MatControls(MatPicker):
    def attempt(self, route: Route) -> Move | None:
        sort, number = route[-1]
        kinds = {type(move) for move in self.offer.moves}
        if sort == "base":
            return Evolve(number, int(self.state.bases[number].cards == (0,)))
        if self.has_flicks:
            return Flick(number, 0.0, SHORTEST_FLICK)
        return Place(number, 0.0, 0.0) if Place in kinds else Use(number) if Use in kinds else None

    def usual_gesture(self) -> Controls | None:
        moves = self.offer.moves
        flicks = [move for move in moves if isinstance(move, Flick)]
        if any(isinstance(move, Launch) for move in moves):
            return Launching(self)
        if self.task and len(flicks) == 1:
            return Flicking(self, self.state.bugs[flicks[0].bug])
        arrivals = [move for move in moves if isinstance(move, Place) and not self.routes_of(move)]
        return Placing(self, arrivals) if arrivals else None

    def gesture_at(self, route: Route, pressed: Vector2 | None) -> Controls | None:
        moves = self.routes.get(route, [])
        if places := [move for move in moves if isinstance(move, Place)]:
            return Placing(self, places, pressed)
        if not (moves and isinstance(flick := moves[0], Flick)):
            return None
        flicking = Flicking(self, self.state.bugs[flick.bug])
        if pressed is not None:
            flicking.press(pressed)
        elif self.focus is not None:
            flicking.take_up_by_keyboard()
        return flicking

    @property
    def is_busy(self) -> bool:
        return super().is_busy or bool(self.open_bases)

    def handle(self, action: Input) -> bool:
        lofting = self._lofting()
        return (lofting is not None and isinstance(action, Key) and lofting.handle(action)) or super().handle(
            action
        )

    def draw(self, canvas: Canvas, hint: Move | None) -> None:
        painter = self.painter(canvas)
        task = self.task
        with canvas.clipped(self.camera.viewport):
            if task and task.kind in MEASURED:
                bug = self.state.bugs[task.bug]
                way = reach(self.mat, self.state, bug)
                draw_ruler(painter, self.mat.chip(bug), way, colour_of(self.state, bug.seat))
            for victim in targets(self.mat, self.state, task) if task and Use() in self.offer.moves else ():
                painter.halo(self.mat.chip(victim), theme.DANGER)
        self.draw_trays(canvas)
        super().draw(canvas, hint)

    def preview(self, canvas: Canvas, move: Move, colour: Colour) -> None:
        """Of a hint alone: the move that a chip stands for is only an example."""
        if colour == theme.GOOD:
            draw_hint(self.painter(canvas), move, has_label=not self.is_busy)

    def pointed_move(self) -> Move | None:
        return None

    def prompt(self) -> Prompt:
        words, detail = self._task_prompt(self.task) if self.task else self._stage_prompt()
        if self.open_bases:
            detail = tr("Click the card that you want, or anywhere else to go back.")
        elif self.gesture:
            detail = self.gesture.prompt().detail or detail
        elif any(isinstance(move, Free) for move in self.offer.moves):
            detail = tr("Click a webbed bug to free it. That takes its move.")
        return Prompt(words, detail)

    def actions(self) -> Sequence[Action]:
        actions = [*(self.gesture.actions() if self.gesture else ()), *self._evolve_actions()]
        if lofting := self._lofting():
            actions.append(lofting.dial(self.slot))
        if self.task and Use() in self.offer.moves:
            use = partial(self.offer.play, Use())
            actions.append(Action(power_name(self.task.kind), use, primary=True, slot=self.slot))
        if (SWARM,) in self.routes:
            tip = tr("A die may bring a bug in from the reserve in place of a flick.")
            is_swarming = SWARM in self.chosen
            label = tr("Flick instead") if is_swarming else tr("Swarm")
            switch = self.cancel if is_swarming else partial(self.choose, (SWARM,))
            actions.append(Action(label, switch, tip, repeat="steady", slot=self.slot + 1))
        if Pass() in self.offer.moves:
            # It stands out only when it is the natural thing: it should not invite a click that wastes a move.
            is_natural = self.state.turn.stage == "deploy" or len(self.offer.moves) == 1
            passing = partial(self.offer.play, Pass())
            actions.append(Action(self._pass_label(), passing, primary=is_natural))
        return actions

    def overlooked(self, move: Move) -> Loss | None:
        if self.view.is_solo:  # a try is soon made again
            return None
        return overlooked(self.mat, self.offer, move)

    def _lofting(self) -> Lofting | None:
        flies = (
            any(isinstance(move, Flick | Launch) for move in self.offer.moves) and SWARM not in self.chosen
        )
        return Lofting(self.view, self.offer) if flies and has_loft(self.mat, self.state) else None

    def _evolve_actions(self) -> list[Action]:
        bases = [self.state.bases[move.base] for move in self.offer.moves if isinstance(move, Evolve)]
        if not bases or self.open_bases:
            return []
        label = tr("Upgrade a base") if any(base.small for base in bases) else tr("Buy a card")
        is_all = self.state.turn.stage == "evolve"
        return [Action(label, partial(self.choose, (EVOLVE,)), primary=is_all, slot=1)]

    def _pass_label(self) -> str:
        turn = self.state.turn
        if turn.stage == "deploy":
            return tr("Ready")
        if turn.task:
            return tr("Skip the power")
        if not next_stage(self.mat, self.state):
            return tr("End turn")
        return tr("No reinforcement") if turn.stage == "reinforce" else tr("Skip the flick")

    def _task_prompt(self, task: Task) -> Prompt:
        anywhere = tr("Pull back anywhere on the mat and let go. They fly in from your side.")
        match task.kind:
            case "meteors":
                return Prompt(tr("Throw the meteors at the enemy"), anywhere)
            case "entrances":
                return Prompt(tr("Throw the wormhole entrances onto free mat"), anywhere)
            case "warp":
                words = tr_count(
                    "Send a bug through the wormhole",
                    "Send {count} bugs through the wormhole",
                    min(len(task.spots), len(task.among)),
                )
                return Prompt(words, tr("Drag one of your bugs to an entrance."))
        words = tr(
            "{breed}'s power: {power}",
            breed=breed_name(self.state.bugs[task.bug].breed),
            power=tr(POWERS[task.kind].name),
        )
        if is_out_of_range(self.mat, self.state):
            return Prompt(words, tr("No enemy is in range."))
        return Prompt(words + (f"  ×{task.uses}" if task.uses > 1 else ""), tr(POWERS[task.kind].how))

    def _stage_prompt(self) -> Prompt:
        state = self.state
        how = tr("Press on a lit chip, pull back and let go.")
        bugs = (state.bugs[move.bug] for move in self.offer.moves if isinstance(move, Flick | Free))
        names = list(dict.fromkeys(breed_name(bug.breed) for bug in bugs))
        match state.turn.stage:
            case _ if self.view.is_drill:
                return Prompt(tr("Land a chip on a target"), how)
            case _ if self.view.is_solo:
                return Prompt(tr("Flick any lit bug"), how)
            case "extra" if not state.turn.dice:
                return Prompt(tr("The first shot is free: flick any lit bug"), how)
            case "deploy":
                return Prompt(
                    tr("Line up your bugs"),
                    tr("This formation is ready to play. Drag a bug if you want it elsewhere."),
                )
            case "reinforce":
                return Prompt(tr("Bring in a reinforcement"), tr("There is no room by your bases."))
            case "extra":
                return Prompt(tr("Extra shot: flick any lit bug"), how)
            case "evolve":
                return Prompt(tr("Spend your supplies"), tr("Click a lit base, or keep them for later."))
            case _ if isinstance(self.gesture, Placing):
                return Prompt(tr("Swarm: bring a bug in"))
        if len(names) == 2:
            return Prompt(tr("Flick your {one} and your {other}", one=names[0], other=names[1]), how)
        return (
            Prompt(tr("Flick your {breed}", breed=names[0]), how)
            if names
            else Prompt(tr("No bug answers these dice"))
        )
