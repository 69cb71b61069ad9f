"""What a player would throw away by passing."""

from game.core.steps import Move
from game.core.words import tr
from game.titles.micro_mutants.choices import is_open, is_out_of_range, next_stage
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.moves import Flick, Free, Pass, Place
from game.titles.micro_mutants.state import State
from game.ui.controls import Loss, Offer


def overlooked(mat: Mat, offer: Offer[State], move: Move) -> Loss | None:
    """A power or a reinforcement may be worse than none, so they count only if the turn ends too. Supplies keep."""
    state = offer.observation
    if move != Pass() or state.turn.stage == "deploy":
        return None
    ends_turn = next_stage(mat, state) is None
    if state.turn.task:
        ends_turn = ends_turn and not is_open(mat, state, state.turn.stage)
        is_useful = len(offer.moves) > 1 and not is_out_of_range(mat, state)
        return Loss(tr("You have not used the power.")) if ends_turn and is_useful else None
    if any(isinstance(other, Flick | Free) for other in offer.moves):
        return Loss(tr("You can still flick a bug."), ends_turn)
    if ends_turn and any(isinstance(other, Place) for other in offer.moves):
        return Loss(tr("You can still bring a bug in."))
    return None
