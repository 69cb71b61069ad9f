"""Why a move is better than one that was made. It must never read as that move."""

import math

from game.core.steps import Move
from game.core.title import Ranked
from game.core.words import Message
from game.titles.micro_mutants.abilities import star_power
from game.titles.micro_mutants.bot.forecast import Attempt, Forecast
from game.titles.micro_mutants.bot.reasons import TELLING, Reasons, extended, percent
from game.titles.micro_mutants.choices import THROWS
from game.titles.micro_mutants.moves import Evolve, Flick, Launch, Pass, Place, Use
from game.titles.micro_mutants.state import Bug, Terrain
from physics.hand import Hand

AS_MADE = Hand(0, 0)  # the pull that was made has its slip in it already
LOFT_WEIGHT = 1.5  # mm of aim that a degree of loft counts as

Values = dict[str, str | int]


def contrast(reasons: Reasons, played: Move, better: Ranked) -> Message:
    decision = reasons.decision
    state = decision.state
    task = state.turn.task
    reason = Message(
        better.reason.key, {key: value for key, value in better.reason.values.items() if key != "then"}
    )
    match played, better.move:
        case Launch(), Launch() if task and task.kind in THROWS:
            return extended(
                reason, **_yours_had(reasons.throw_chance(played)), **_change(played, better.move)
            )
        case Flick() | Launch(), Flick() | Launch():
            made = Forecast(decision, played, AS_MADE)
            return _of_shots(
                reasons, made, Forecast(decision, better.move, decision.skill.hand), better, reason
            )
        case Flick() | Launch(), _:
            fault = _fault(reasons, Forecast(decision, played, AS_MADE), None)
            return extended(reason, **fault) if fault else better.reason
        case Place(), Place() if state.bugs[played.bug].breed == state.bugs[better.move.bug].breed:
            bug = state.bugs[played.bug]
            risk = reasons.prospects.threat_to(bug, reasons.boards_after(played)).chance
            way = math.dist((played.x, played.y), (better.move.x, better.move.y))
            is_same = played.bug == better.move.bug or not bug.pose
            first = _elsewhere(way) if is_same else {"first": "other-bug"}
            return extended(reason, **first, **_yours_risked(bug, risk))
        case (Use(), Use()) | (Evolve(), Evolve()):
            return extended(better.reason, first="other-choice")
        case Pass(), _:
            return extended(reason, then="yours-passed")
    return better.reason


def _of_shots(
    reasons: Reasons, made: Forecast, advised: Forecast, better: Ranked, reason: Message
) -> Message:
    meant = made.attempt or made.near_miss()
    aimed = advised.attempt
    if made.bug == advised.bug and meant and aimed and meant.target == aimed.target:
        return _same_target(reasons, made, meant, advised, aimed)
    fault = _fault(reasons, made, advised)
    if made.bug.breed != advised.bug.breed:
        return extended(reason, **fault) if fault else better.reason
    if made.bug != advised.bug:
        return extended(reason, first="other-bug", **fault)
    if meant and aimed:
        return extended(reason, first="other-target", **fault)
    if aimed:
        return extended(reason, **fault) if fault else better.reason
    return extended(reason, **_change(made.move, advised.move), **fault)


def _same_target(
    reasons: Reasons, made: Forecast, meant: Attempt, advised: Forecast, aimed: Attempt
) -> Message:
    """Both chances to hit are always given, and what else is gained where those do not tell."""
    values = _change(made.move, advised.move) | {
        "chance": percent(aimed.chance),
        "was": percent(meant.chance),
    }
    message = Message("same-target", values)
    if aimed.chance - meant.chance >= TELLING or isinstance(made.move, Launch):
        return message
    bug = made.bug
    power = star_power(reasons.decision.mat, reasons.decision.state, bug)
    if power and advised.star_chance - made.star_chance >= TELLING:
        stars = {"more": percent(advised.star_chance), "less": percent(made.star_chance)}
        return extended(message, then="more-stars", power=power, **stars)
    if advised.double_chance - made.double_chance >= TELLING:
        return extended(message, then="takes-two", double=percent(advised.double_chance))
    risks = [percent(reasons.prospects.threat_to(bug, one.boards).chance) for one in (advised, made)]
    if risks[0] < risks[1]:
        return extended(message, then="less-risk", less=risks[0], more=risks[1])
    return message


def _change(made: Flick | Launch, advised: Flick | Launch) -> Values:
    """The largest of the differences in aim, strength and loft, as the sentence that goes first."""
    turn = math.remainder(advised.heading - made.heading, math.tau)
    further = advised.distance - made.distance
    higher = advised.loft - made.loft
    changes = [
        (abs(turn) * advised.distance, "aim-right" if turn > 0 else "aim-left", math.degrees(abs(turn))),
        (abs(further), "pull-more" if further > 0 else "pull-less", abs(further) / 10),
        (abs(higher) * LOFT_WEIGHT, "loft-higher" if higher > 0 else "loft-lower", advised.loft),
    ]
    _, key, amount = max(changes)
    return {"first": key, "amount": max(1, round(amount))}


def _fault(reasons: Reasons, made: Forecast, advised: Forecast | None) -> Values:
    """What speaks most against the shot that was made, as the sentence that goes after."""
    bug = made.bug
    if made.off_mat_chance > 0.5:
        return {"then": "yours-flew-off", "was": percent(made.off_mat_chance)}
    if made.loss_chance > 0.5:
        return {"then": "yours-lost", "mover": bug.breed, "was": percent(made.loss_chance)}
    meant = made.attempt or made.near_miss()
    aimed = advised.attempt if advised else None
    if (
        meant
        and not isinstance(meant.target, Terrain)
        and meant.chance < min(0.5, aimed.chance if aimed else 1)
    ):
        return _yours_had(meant.chance)
    risk = reasons.prospects.threat_to(bug, made.boards).chance
    other_risk = reasons.prospects.threat_to(advised.bug, advised.boards).chance if advised else 0.0
    if isinstance(made.move, Flick) and risk >= other_risk + TELLING:
        return _yours_risked(bug, risk)
    return {"then": "yours-took-nothing"} if aimed and not meant else {}


def _yours_had(chance: float) -> Values:
    return {"then": "yours-had", "was": percent(chance)}


def _yours_risked(bug: Bug, risk: float) -> Values:
    return {"then": "yours-risked", "mover": bug.breed, "was": percent(risk)}


def _elsewhere(way: float) -> Values:
    return {"first": "elsewhere", "amount": max(1, round(way / 10))}
