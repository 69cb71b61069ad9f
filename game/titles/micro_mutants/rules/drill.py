"""The practice mat: one seat, one chip of each shape, and targets to clear in as few flicks as possible."""

import math
from random import Random
from typing import cast

from game.core.steps import Move, Result, ScorePart
from game.titles.micro_mutants.content import ARMIES, ArmyId
from game.titles.micro_mutants.model import DRILL_FLICKS
from game.titles.micro_mutants.moves import Flick
from game.titles.micro_mutants.rules.draft import MatDraft
from game.titles.micro_mutants.rules.landing import flick_bug
from game.titles.micro_mutants.rules.solo import Solo
from game.titles.micro_mutants.state import FREE_SHOT, Army, Bug, Outcome, Pose, State, pose_of

# Where each target lies from the middle chip: a share of the full pull, and degrees from straight ahead.
TARGETS = ((0.27, 0), (0.42, -48), (0.42, 48), (0.55, -18), (0.6, 22), (0.75, -40), (0.75, 42), (0.9, 0))
CHIP_SPACING = 70.0  # mm


class Drill(Solo):
    def start(self, chance: Random) -> State:
        content = self.mat.content
        own = cast(ArmyId, self.setup.seats[0].side)
        other = next(army for army in ARMIES if army != own)
        x, y = (self.mat.width - content.full_pull(2) * 0.9) / 2, self.mat.height / 2
        by_shape = {content.breeds[breed].shape: breed for breed in reversed(content.armies[own])}
        bugs = [
            Bug(number, 0, by_shape[shape], Pose(x, y + (0, -1, 1)[number] * CHIP_SPACING))
            for number, shape in enumerate(sorted(by_shape, key=("small", "large", "rectangle").index))
        ]
        for share, degrees in TARGETS:
            way, turn = share * content.full_pull(2), math.radians(degrees + chance.uniform(-4, 4))
            across = min(max(y + way * math.sin(turn), 20), self.mat.height - 20)
            pose = Pose(round(x + way * math.cos(turn), 1), round(across, 1), 3.142)
            bugs.append(Bug(len(bugs), 1, content.armies[other][0], pose))
        armies = Army(own, "left"), Army(other, "right")
        return State(armies, tuple(bugs), (), 0, FREE_SHOT)

    def result(self, state: State) -> Result | None:
        if state.outcome is None:
            return None
        parts = ScorePart("captures", self.scores(state)), ScorePart("flicks", (state.round,))
        return Result(state.outcome.winners, state.outcome.ending, parts)

    def _make(self, draft: MatDraft, move: Move) -> None:
        if not isinstance(move, Flick):
            return
        start = pose_of(draft.state.bugs[move.bug])
        flick_bug(draft, move)
        is_cleared = not draft.state.bugs_of(1)
        is_over = is_cleared or draft.state.round >= DRILL_FLICKS
        if is_over and self.setup.scenario is None:  # in format 1 the position itself says that it is over
            draft.change(
                outcome=Outcome("targets-cleared", (0,)) if is_cleared else Outcome("out-of-flicks", ())
            )
            return
        draft.change(round=draft.state.round + 1)
        if not is_over and draft.state.bugs[move.bug].pose != start:
            draft.place(move.bug, start, "next-try")  # so that the same shot can be corrected
            draft.settle()
