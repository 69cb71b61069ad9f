"""Players that are yardsticks for the real bots. The one-idea ones of Micro Mutants flick with a normal bot's hand."""

import cmath
from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from game.bots.thinking import Question, decide
from game.core.steps import Move
from game.core.title import Budget
from game.titles.crash_by_crash.bot.levels import SKILLS as CRASH_SKILLS
from game.titles.crash_by_crash.bot.player import Player as CrashPlayer
from game.titles.micro_mutants.bot.player import Player
from game.titles.micro_mutants.choices import full_pull
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.moves import SHORTEST_FLICK, Flick, Free, Launch, Place, Use
from game.titles.micro_mutants.state import State, pose_of

CAMP_RADIUS = 220.0  # mm round its bases that the camper defends
STRIKING_DISTANCE = 200.0  # mm
FEWEST_TO_DIVE = 5  # bugs

Shot = tuple[int, complex]  # a bug, and the way to where it should land
Plan = Callable[[State, dict[int, complex], float], Shot | None]


def rusher(question: Question) -> Move:
    """Always flicks at an enemy base: the one that is closest to falling."""
    return _follow(question, _rush)


def camper(question: Question) -> Move:
    """Stays by its bases, shoots at whatever comes near them, and walks strays back home."""
    return _follow(question, _camp)


def wormer(question: Question) -> Move:
    """Dives into the wormhole whenever it can spare a bug, and rushes the bases from where the others come out."""
    return _follow(question, _dive)


def plain_hard(question: Question) -> Move:
    """The hard bot, held to the usual loft."""
    player = Player(question.setup, question.title.rules(question.setup), may_loft=False)
    dice = Random(question.seed)
    best = player.rank(question.observation, question.seat, "hard", dice, Budget())[0]
    return player.perform(question.observation, best.move, "hard", dice)


def mat_blind(question: Question) -> Move:
    """The hard bot, aiming as if the mat were plain felt."""
    state: State = question.observation
    felt = replace(question.setup, options=question.setup.options | {"mat": "felt"})
    bare = replace(state, walls=(), ice=())
    aware = replace(question, level="hard")
    move = decide(replace(aware, setup=felt, observation=bare), Budget())
    is_refused = question.title.rules(question.setup).refusal(state, move)  # a bug put down in a wall
    return decide(aware, Budget()) if is_refused else move


def cardless(question: Question) -> Move:
    """The normal bot of Crash by Crash, which may not play a card."""
    skill = replace(CRASH_SKILLS["normal"], plays_cards=False)
    player = CrashPlayer(question.setup, {"normal": skill})
    return player.rank(question.observation, question.seat, "normal", Random(question.seed), Budget())[0].move


def _dive(state: State, bugs: dict[int, complex], longest: float) -> Shot | None:
    rush = _rush(state, bugs, longest)
    holes = [complex(one.x, one.y) for one in state.terrain if one.kind == "wormhole"]
    is_at_a_base = rush is not None and abs(rush[1]) < STRIKING_DISTANCE
    if is_at_a_base or len(state.bugs_of(state.turn.seat)) <= FEWEST_TO_DIVE:
        return rush
    dives = [(bug, hole - place) for bug, place in bugs.items() for hole in holes]
    return min(dives, key=lambda shot: abs(shot[1]), default=rush)


def _rush(state: State, bugs: dict[int, complex], longest: float) -> Shot | None:
    shots = [
        (abs(complex(base.x, base.y) - place) - 120 * base.damaged, bug, complex(base.x, base.y) - place)
        for bug, place in bugs.items()
        for base in state.bases
        if base.seat != state.turn.seat and state.is_standing(base)
    ]
    _, bug, way = min(shots, key=lambda shot: shot[0])
    return bug, way


def _camp(state: State, bugs: dict[int, complex], longest: float) -> Shot | None:
    seat = state.turn.seat
    homes = [complex(base.x, base.y) for base in state.bases_of(seat)]

    def way_home(place: complex) -> complex:
        return min((home - place for home in homes), key=abs)

    enemies = [complex(bug.pose.x, bug.pose.y) for bug in state.bugs if bug.pose and bug.seat != seat]
    intruders = [enemy for enemy in enemies if abs(way_home(enemy)) < CAMP_RADIUS]
    shots = [(bug, enemy - place) for bug, place in bugs.items() for enemy in intruders]
    shots = [shot for shot in shots if abs(shot[1]) <= longest]
    shots = shots or [
        (bug, way_home(place) * 0.8) for bug, place in bugs.items() if abs(way_home(place)) > 100
    ]
    return min(shots, key=lambda shot: abs(shot[1]), default=None)


def _follow(question: Question, plan: Plan) -> Move:
    state: State = question.observation
    moves = question.title.rules(question.setup).moves(state)
    poses = {move.bug: pose_of(state.bugs[move.bug]) for move in moves if isinstance(move, Flick)}
    longest = full_pull(Mat(question.setup), state)
    if poses and (
        shot := plan(state, {bug: complex(pose.x, pose.y) for bug, pose in poses.items()}, longest)
    ):
        bug, way = shot
        flick = Flick(bug, cmath.phase(way), min(max(abs(way), SHORTEST_FLICK), longest))
        return question.title.bot(question.setup).perform(state, flick, "normal", Random(question.seed))
    task = state.turn.task
    # They have no ideas about powers and throws, and use them as a normal bot does.
    if isinstance(moves[0], Launch | Use) or (task and task.kind == "warp"):
        return decide(question, Budget())
    if state.turn.stage != "deploy" and not state.turn.task and isinstance(moves[0], Place | Free):
        return moves[0]
    return moves[-1]


SCRIPTS: dict[str, Callable[[Question], Move]] = {
    "rusher": rusher,
    "camper": camper,
    "wormer": wormer,
    "plain-hard": plain_hard,
    "mat-blind": mat_blind,
    "cardless": cardless,
}
