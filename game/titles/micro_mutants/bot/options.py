"""Each kind of move that the bot may have, valued, with its reason."""

import cmath
import math
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from game.core.outcomes import Simulated
from game.core.steps import Move
from game.core.title import Ranked, Rules
from game.core.words import Message
from game.titles.micro_mutants.abilities import cards_of
from game.titles.micro_mutants.bot.boards import Boards
from game.titles.micro_mutants.bot.decision import Decision
from game.titles.micro_mutants.bot.master import MasterPlanner
from game.titles.micro_mutants.bot.planner import Planner
from game.titles.micro_mutants.bot.shooters import Aim, Gunner, Shooter, spend_die
from game.titles.micro_mutants.bot.tables import DEFEAT
from game.titles.micro_mutants.bot.throws import throw_values
from game.titles.micro_mutants.choices import THROWS, full_pull
from game.titles.micro_mutants.content import PROJECTILES
from game.titles.micro_mutants.mat import FIRST_BASE, FIRST_SUPPLY, FIRST_TERRAIN
from game.titles.micro_mutants.moves import SHORTEST_FLICK, Evolve, Flick, Free, Launch, Pass, Place, Use
from game.titles.micro_mutants.rules.legality import spots_for
from game.titles.micro_mutants.state import Bug, Point, State
from physics.constants import HIGHEST_SKIM, USUAL_LOFT

CARD_WORTH = {"swarm": 0.8, "awakened": 0.7, "boost": 0.8, "dug-in": 0.8, "martyr": 0.8}
USUAL_CARD = 0.65
CARD_WHIM = 0.3  # so that it does not always take the same card


def _aimed(offset: complex, longest: float) -> tuple[float, float]:
    distance = min(max(round(abs(offset), 1), SHORTEST_FLICK), longest)
    return round(cmath.phase(offset), 4), distance


def flicks(decision: Decision, moves: Sequence[Move]) -> Iterator[Ranked]:
    state, task = decision.state, decision.state.turn.task
    shooters = [Shooter(decision, state.bugs[move.bug]) for move in moves if isinstance(move, Flick)]
    if task and task.kind in PROJECTILES:
        shooters.append(Gunner(decision, state.bugs[task.bug]))
    planner = MasterPlanner(decision) if decision.playouts else Planner(decision)
    for value, aim in planner.best_aims(shooters) if shooters else ():
        way = *_aimed(aim.offset, aim.shooter.longest(aim.loft)), aim.loft
        yield Ranked(
            Launch(*way) if isinstance(aim.shooter, Gunner) else Flick(aim.shooter.bug.id, *way),
            value,
            _why(state, aim),
        )


def _why(state: State, aim: Aim) -> Message:
    values: dict[str, str | int] = {"breed": aim.shooter.bug.breed}
    if aim.target is None:
        return Message("quiet-move", values)
    if aim.route and (aim.route != "lob" or aim.loft > USUAL_LOFT):
        return Message(f"by-{aim.route}", values)
    if aim.target >= FIRST_TERRAIN:
        return Message(f"into-{state.terrain[aim.target - FIRST_TERRAIN].kind}", values)
    if aim.target >= FIRST_BASE:
        return Message("take-supply" if aim.target >= FIRST_SUPPLY else "attack-base", values)
    key = "knock-bug" if aim.loft <= HIGHEST_SKIM else "attack-bug"
    return Message(key, values | {"target": state.bugs[aim.target].breed})


def throws(decision: Decision) -> Iterator[Ranked]:
    task = decision.state.turn.task
    if task and task.kind in THROWS:
        offsets, values = throw_values(decision, task.kind)
        for best in np.argsort(-values, kind="stable")[:3]:
            yield Ranked(
                Launch(*_aimed(complex(offsets[best]), full_pull(decision.mat, decision.state))),
                float(values[best]),
                Message(f"throw-{task.kind}"),
            )


def placements(decision: Decision, moves: Sequence[Move]) -> Iterator[Ranked]:
    mat, state = decision.mat, decision.state
    bugs = [state.bugs[move.bug] for move in moves if isinstance(move, Place)]
    tried: list[tuple[Bug, Point]] = []
    for bug in bugs:
        found = (next(spots_for(mat, state, bug, wish), None) for wish in _wishes(decision, len(bugs)))
        tried += [(bug, spot) for spot in dict.fromkeys((pose.x, pose.y) for pose in found if pose)]
    if not tried:
        return
    boards = decision.boards.repeated(len(tried))
    for column, (bug, spot) in enumerate(tried):
        boards.place[bug.id, column], boards.alive[bug.id, column] = complex(*spot), True
        boards.webbed[bug.id, column] = False
    if not state.turn.task:  # Swarm, which is for one breed, or a reinforcement
        for bug in bugs:
            spend_die(boards, decision, bug)
    for (bug, spot), value in zip(tried, decision.settled(boards).tolist(), strict=True):
        yield Ranked(
            Place(bug.id, *spot),
            value,
            Message("move-here" if bug.pose else "reinforce", {"breed": bug.breed}),
        )


def _wishes(decision: Decision, bugs: int) -> list[Point]:
    state, dice, task = decision.state, decision.dice, decision.state.turn.task
    if task and task.kind == "warp":
        return list(task.spots)
    centres = (
        [decision.places[task.bug]]
        if task
        else [complex(base.x, base.y) for base in state.bases_of(decision.seat)]
    )
    count = max(3, decision.skill.places // bugs)
    spots = dice.choice(centres, count) + dice.uniform(45, 70, count) * np.exp(
        1j * dice.uniform(0, math.tau, count)
    )
    return [(float(spot.real), float(spot.imag)) for spot in spots]


def plain_moves(
    decision: Decision, moves: Sequence[Move], rules: Rules[State], dice: Random
) -> Iterator[Ranked]:
    """Those with nothing to aim or place, which are simply played."""
    state, task, seat = decision.state, decision.state.turn.task, decision.seat
    for move in moves:
        if not isinstance(move, Free | Use | Pass):
            continue
        after, _ = rules.apply(state, move, dice, Simulated(dice, tracks=False))
        boards = Boards.of(after, seat if after.round == state.round else None)
        value = float(decision.settled(boards)[0])
        has_earned = after.turn.seat == seat and after.turn.extra_shot > state.turn.extra_shot
        if has_earned and not decision.playouts:
            value += decision.extra_shot_worth
        if after.outcome and after.outcome.ending == "round-limit":  # any other end is in the outlook already
            value += DEFEAT * (seat in after.outcome.winners)
        if isinstance(move, Free):
            yield Ranked(move, value, Message("get-free", {"breed": state.bugs[move.bug].breed}))
        elif task and isinstance(move, Use):
            yield Ranked(move, value, Message("use-power", {"power": task.kind}))
        else:
            yield Ranked(move, value, Message("nothing-better"))


def evolutions(decision: Decision, moves: Sequence[Move]) -> Iterator[Ranked]:
    for move in moves:
        if isinstance(move, Evolve):
            base, boards = decision.state.bases[move.base], decision.boards.repeated(1)
            boards.health[base.id] += base.small
            card = cards_of(decision.mat, decision.state, base)[move.card]
            value = (
                decision.outlook.value(boards)[0]
                + CARD_WORTH.get(card.effect, USUAL_CARD)
                + decision.dice.uniform(0, CARD_WHIM)
            )
            yield Ranked(
                move, float(value), Message("upgrade" if base.small else "buy-card", {"effect": card.effect})
            )
