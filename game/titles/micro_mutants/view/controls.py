"""The Controls of Micro Mutants: the mode that a decision needs, with its prompt and buttons."""

from collections.abc import Sequence
from functools import partial

from game.core.steps import Move
from game.core.words import tr, tr_count
from game.titles.micro_mutants.abilities import reach
from game.titles.micro_mutants.choices import is_out_of_range, next_stage
from game.titles.micro_mutants.moves import Flick, Free, Launch, Pass, Place, Use
from game.titles.micro_mutants.state import State, Task
from game.titles.micro_mutants.view.choosing import Choosing
from game.titles.micro_mutants.view.evolving import Evolving
from game.titles.micro_mutants.view.flicking import Flicking, Launching
from game.titles.micro_mutants.view.hints import draw_hint
from game.titles.micro_mutants.view.mode import Mode
from game.titles.micro_mutants.view.painter import Painter, colour_of
from game.titles.micro_mutants.view.placing import Placing
from game.titles.micro_mutants.view.powers import POWERS
from game.titles.micro_mutants.view.ruler import draw_ruler
from game.titles.micro_mutants.view.table import MatView
from game.titles.micro_mutants.view.warnings import overlooked
from game.titles.micro_mutants.view.words import breed_name
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.inputs import Input
from game.ui.table_view import Loss, Offer, Prompt
from game.ui.widgets import Action

MODES: dict[type[Move], type[Mode]] = {
    Flick: Flicking,
    Free: Flicking,
    Place: Placing,
    Use: Choosing,
    Launch: Launching,
}
MEASURED = ("teleport", "repulse", "sting", "rally", "blast")  # from where the bug lies now


class MatControls:
    def __init__(self, view: MatView, camera: Camera, offer: Offer) -> None:
        self._view, self._camera, self._offer = view, camera, offer
        self._state: State = offer.observation
        kinds = dict.fromkeys(MODES[type(move)] for move in offer.moves if type(move) in MODES)
        # Only Swarm gives two: a die can then flick a bug or bring one in.
        self._modes = [kind(view, camera, offer) for kind in kinds or (Mode,)]
        self._evolving = Evolving(view, camera, offer)

    @property
    def is_dragging(self) -> bool:
        return self._modes[0].is_dragging or bool(self._evolving.opened)

    def handle(self, action: Input) -> bool:
        # A bug in hand or a chosen chip takes any press; a lit base gets only those that are left.
        if self._evolving.opened:
            return self._evolving.handle(action)
        return self._modes[0].handle(action) or self._evolving.handle(action)

    def draw(self, canvas: Canvas, hint: Move | None) -> None:
        mat, state, task = self._view.mat, self._state, self._state.turn.task
        painter = Painter(canvas, self._camera, mat, state)
        with canvas.clipped(self._camera.viewport):
            if task and task.kind in MEASURED:
                bug = state.bugs[task.bug]
                draw_ruler(painter, mat.chip(bug), reach(mat, state, bug), colour_of(state, bug.seat))
        self._modes[0].draw(painter)
        with canvas.clipped(self._camera.viewport):
            if hint:
                draw_hint(painter, hint)
        self._evolving.draw(painter)

    def prompt(self) -> Prompt:
        task = self._state.turn.task
        words, detail = self._task_prompt(task) if task else self._stage_prompt()
        return Prompt(words, self._evolving.advice() or self._modes[0].advice() or detail)

    def actions(self) -> Sequence[Action]:
        actions = [*self._evolving.actions(), *self._modes[0].actions()]
        if len(self._modes) > 1:
            label = tr("Swarm") if isinstance(self._modes[0], Flicking) else tr("Flick instead")
            actions.append(
                Action(
                    label,
                    self._modes.reverse,
                    tr("A die may bring a bug in from the reserve in place of a flick."),
                    pace="steady",
                    slot=self._modes[0].slot + 1,
                )
            )
        if Pass() in self._offer.moves:
            # It stands out only when it is the natural thing: it should not invite a click that wastes a move.
            is_natural = self._state.turn.stage == "deploy" or len(self._offer.moves) == 1
            actions.append(Action(self._pass_label(), partial(self._offer.play, Pass()), primary=is_natural))
        return actions

    def overlooked(self, move: Move) -> Loss | None:
        return overlooked(self._view.mat, self._offer, move)

    def _pass_label(self) -> str:
        turn = self._state.turn
        if turn.stage == "deploy":
            return tr("Ready")
        if turn.task:
            return tr("Skip the power")
        if not next_stage(self._view.mat, self._state):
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
            breed=breed_name(self._state.bugs[task.bug].breed),
            power=tr(POWERS[task.kind].name),
        )
        if is_out_of_range(self._view.mat, self._state):
            return Prompt(words, tr("No enemy is in range."))
        return Prompt(words + (f"  ×{task.uses}" if task.uses > 1 else ""), tr(POWERS[task.kind].how))

    def _stage_prompt(self) -> Prompt:
        state, how = (
            self._state,
            tr("Press on a lit chip, pull back and let go."),
        )
        bugs = (state.bugs[move.bug] for move in self._offer.moves if isinstance(move, Flick | Free))
        names = list(dict.fromkeys(breed_name(bug.breed) for bug in bugs))
        match state.turn.stage:
            case _ if self._view.is_drill:
                return Prompt(tr("Land a chip on a target"), how)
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
            case _ if isinstance(self._modes[0], Placing):
                return Prompt(tr("Swarm: bring a bug in"))
        if len(names) == 2:
            return Prompt(tr("Flick your {one} and your {other}", one=names[0], other=names[1]), how)
        return (
            Prompt(tr("Flick your {breed}", breed=names[0]), how)
            if names
            else Prompt(tr("No bug answers these dice"))
        )
