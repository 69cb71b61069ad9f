"""Why a move is good: what it wins or avoids, with the odds."""

import cmath
from collections.abc import Iterator
from random import Random

import numpy as np

from game.core.outcomes import Simulated
from game.core.steps import Move
from game.core.title import Ranked, Rules
from game.core.words import Message
from game.titles.micro_mutants.abilities import cards_of, only_webs, power_of, reach
from game.titles.micro_mutants.bot.boards import Boards
from game.titles.micro_mutants.bot.decision import Decision
from game.titles.micro_mutants.bot.forecast import LIKELY, TRIES, Attempt, Forecast, place_of
from game.titles.micro_mutants.bot.gunnery import AT_BASE, AT_BUG, AT_SUPPLY
from game.titles.micro_mutants.bot.outlook import Force
from game.titles.micro_mutants.bot.prospects import Prospects
from game.titles.micro_mutants.bot.throws import imagine_throws
from game.titles.micro_mutants.choices import THROWS
from game.titles.micro_mutants.moves import Evolve, Flick, Launch, Place, Use
from game.titles.micro_mutants.rules.blows import guard_of
from game.titles.micro_mutants.state import Base, Bug, State, Terrain

TELLING = 0.15  # the least change in a chance that is worth a sentence
SHOT_WORTH = {
    AT_BUG: 0.6,
    AT_BASE: 0.9,
    AT_SUPPLY: 0.5,
}  # of a shot in the next turn, beside a bug that is saved
SHOT_NAMES = {AT_BUG: "bug", AT_BASE: "base", AT_SUPPLY: "supply"}
COVER_WORTH = 0.5
ROUTES = ("by-bank", "by-lob", "by-glide")

Weighed = tuple[float, Message]


def percent(chance: float) -> int:
    """To the nearest five, which is as well as it is known. No flick is certain."""
    return min(99, 5 * round(20 * chance))


def extended(message: Message, **values: str | int) -> Message:
    """The values `first` and `then` name a sentence that goes before it, and one that goes after."""
    return Message(message.key, message.values | values)


class Reasons:
    def __init__(self, decision: Decision, rules: Rules[State], prospects: Prospects) -> None:
        self.decision = decision
        self.prospects = prospects
        self._rules = rules
        self._mat = decision.mat
        self._state = decision.state
        self._now = decision.boards

    def explain(self, option: Ranked) -> Message:
        """In place of its own reason, which only says what kind of move it is."""
        move = option.move
        task = self._state.turn.task
        match move:
            case Launch() if task and task.kind in THROWS:
                return Message(f"throw-{task.kind}-odds", {"chance": percent(self.throw_chance(move))})
            case Flick() | Launch():
                reason = self._shot(Forecast(self.decision, move, self.decision.skill.hand))
                is_routed = reason and option.reason.key in ROUTES
                return (
                    extended(reason, then=f"goes-{option.reason.key}")
                    if reason and is_routed
                    else reason or option.reason
                )
            case Place(bug) if not self._state.bugs[bug].pose:
                risk = self.prospects.threat_to(self._state.bugs[bug], self.boards_after(move)).chance
                return Message(
                    "reinforce-odds", {"breed": self._state.bugs[bug].breed, "risk": percent(risk)}
                )
            case Place(bug):
                return self._quiet(self._state.bugs[bug], self.boards_after(move))
            case Use():
                return self._power(move) or option.reason
            case Evolve(base, index):
                card = cards_of(self._mat, self._state, self._state.bases[base])[index]
                return extended(option.reason, then=f"card-{card.effect}", breed=card.breed)
        return option.reason

    def boards_after(self, move: Move) -> Boards:
        """For a move that needs no aim."""
        dice = Random(0)
        return Boards.of(self._rules.apply(self._state, move, dice, Simulated(dice, tracks=False))[0])

    def throw_chance(self, move: Launch) -> float:
        """That meteors hit an enemy, or that a bug comes out of the wormhole with a good shot at a base."""
        decision = self.decision
        task = self._state.turn.task
        kind = task.kind if task else THROWS[0]
        boards = imagine_throws(decision, kind, np.array([cmath.rect(move.distance, move.heading)]), TRIES)
        if kind == "meteors":
            return float((~boards.alive[decision.enemies]).any(axis=0).mean())
        has_moved = (boards.place != self._now.place)[[bug.id for bug in self.prospects.army(decision.seat)]]
        has_shot = np.zeros(len(boards), bool)
        for _, place, kind_of_target in self.prospects.targets(decision.seat, boards):
            if kind_of_target == AT_BASE:
                chances = self.prospects.chances(decision.seat, boards, place, AT_BASE)
                has_shot |= (has_moved & (chances > 0.5)).any(axis=0)
        return float(has_shot.mean())

    def _shot(self, forecast: Forecast) -> Message | None:
        bug = forecast.bug
        attempt = forecast.attempt
        if isinstance(forecast.move, Launch):
            attempt = attempt or max(forecast.attempts(), key=lambda one: one.chance, default=None)
            return self._attack(forecast, attempt) if attempt else None
        by_power = None if self._state.turn.task else self._unlocked(forecast)
        if by_power and (attempt is None or by_power[0] > 2 * attempt.chance):
            return by_power[1]
        return self._attack(forecast, attempt) if attempt else self._quiet(bug, forecast.boards)

    def _attack(self, forecast: Forecast, attempt: Attempt) -> Message:
        target = attempt.target
        values: dict[str, str | int] = {"breed": forecast.bug.breed, "chance": percent(attempt.chance)}
        if isinstance(target, Terrain):
            return Message(f"into-{target.kind}", values | {"then": "falls-in"})
        if isinstance(target, Base):
            return self._at_base(forecast, attempt, target)
        if not isinstance(target, Bug):
            return Message("supply-odds", values)
        values["target"] = target.breed
        if isinstance(forecast.move, Launch) and only_webs(self._mat, self._state, forecast.bug):
            return Message("web-odds", values)
        key = "knock-odds" if forecast.is_knock(attempt) else "capture-odds"
        return Message(key, values | self._besides(forecast, target))

    def _besides(self, forecast: Forecast, target: Bug) -> dict[str, str | int]:
        """The most that can be said for a capture, beyond the bug."""
        bases = self._state.bases_of(self.decision.seat)
        threats = [self.prospects.shot_of(target, self._now, place_of(base), AT_BASE) for base in bases]
        if max(threats, default=0) > 0.5 and not self._mat.truce_left(self._state):
            return {"then": "it-threatens", "threat": percent(max(threats))}
        if forecast.double_chance > 2 * TELLING:
            return {"then": "takes-two", "double": percent(forecast.double_chance)}
        if forecast.boards.extra_shot.any() and not self._now.extra_shot[0]:
            return {"then": "earns-a-shot"}
        return {}

    def _at_base(self, forecast: Forecast, attempt: Attempt, base: Base) -> Message:
        values: dict[str, str | int] = {"breed": forecast.bug.breed, "chance": percent(attempt.chance)}
        if guard := guard_of(self._mat, self._state, base):
            return Message("guard-odds", values | {"target": guard.breed})
        falls = forecast.boards.health[base.id] == 0
        if 2 * falls.sum() <= attempt.hits.sum():
            return Message("damage-odds", values)
        outlook = self.decision.outlook
        wins = all(
            Force(side, forecast.boards, outlook.temper).is_out[falls].all() for side in outlook.enemies
        )
        return Message(
            "win-odds" if wins else "destroy-odds", values | {"chance": percent(float(falls.mean()))}
        )

    def _unlocked(self, forecast: Forecast) -> Weighed | None:
        """The best shot of the power that the flick may unlock."""
        bug = forecast.bug
        power = power_of(self._mat, bug)
        if power is None or power == "sabotage":  # which the landing itself does
            return None
        best: Weighed | None = None
        for target, place, kind in self.prospects.targets(
            bug.seat, forecast.boards, with_hidden=power != "dash"
        ):
            is_there = forecast.boards.alive[target.id] if target else True
            chance = float((self.prospects.power_shots(bug, forecast.boards, place, kind) * is_there).mean())
            if chance >= LIKELY and (best is None or chance > best[0]):
                values: dict[str, str | int] = {"breed": bug.breed, "power": power, "chance": percent(chance)}
                best = chance, Message(f"power-at-{SHOT_NAMES[kind]}", values | _named(target))
        return best

    def _quiet(self, bug: Bug, boards: Boards) -> Message:
        """A move that takes nothing."""
        before = self.prospects.threat_to(bug, self._now)
        risk = self.prospects.threat_to(bug, boards).chance
        values: dict[str, str | int] = {"breed": bug.breed, "risk": percent(risk)}
        reasons = [*self._prepared(bug, boards), *self._covered(bug, boards), *self._guarded(bug, boards)]
        if before.by and before.chance - risk >= TELLING:
            escape = Message("escapes", {"target": before.by.breed, "before": percent(before.chance)})
            reasons.append((before.chance - risk, escape))
        if reasons:
            return extended(max(reasons, key=lambda one: one[0])[1], **values)
        bases = [place for _, place, kind in self.prospects.targets(bug.seat, boards) if kind == AT_BASE]
        ways = [
            min((np.abs(one.place[bug.id] - base).mean() for base in bases), default=0)
            for one in (self._now, boards)
        ]
        gained = round(float(ways[0] - ways[1]) / 10)
        return Message("advances", values | {"cm": gained}) if gained > 1 else Message("waits", values)

    def _prepared(self, bug: Bug, boards: Boards) -> Iterator[Weighed]:
        for target, place, kind in self.prospects.targets(bug.seat, self._now):
            if kind == AT_BASE and self._mat.truce_left(self._state) > 1:
                continue
            chance = self.prospects.shot_of(bug, boards, place, kind)
            gain = chance - self.prospects.shot_of(bug, self._now, place, kind)
            if gain >= TELLING:
                message = Message(
                    f"prepares-{SHOT_NAMES[kind]}", {"chance": percent(chance)} | _named(target)
                )
                yield SHOT_WORTH[kind] * gain, message

    def _covered(self, bug: Bug, boards: Boards) -> Iterator[Weighed]:
        """Whoever captures a friend lies in its place, and can be captured there."""
        for friend in self._state.bugs_of(bug.seat):
            if friend == bug:
                continue
            chance = self.prospects.shot_of(bug, boards, place_of(friend), AT_BUG)
            gain = chance - self.prospects.shot_of(bug, self._now, place_of(friend), AT_BUG)
            if gain >= TELLING and (danger := self.prospects.threat_to(friend, self._now).chance) >= TELLING:
                message = Message("covers", {"target": friend.breed, "chance": percent(chance)})
                yield COVER_WORTH * gain * danger, message

    def _guarded(self, bug: Bug, boards: Boards) -> Iterator[Weighed]:
        if power_of(self._mat, bug) != "guard":
            return
        ruler = reach(self._mat, self._state, bug) + self._mat.shapes[bug.breed].inradius
        for base in self._state.bases_of(bug.seat):
            is_near = (
                np.abs(boards.place[bug.id] - place_of(base))
                < ruler + self._mat.footprint(base).shape.inradius
            )
            chance = float((is_near & boards.star[bug.id]).mean())
            if chance >= 2 * TELLING and not guard_of(self._mat, self._state, base):
                yield chance, Message("guards", {"chance": percent(chance)})

    def _power(self, move: Use) -> Message | None:
        task = self._state.turn.task
        if task is None:
            return None
        decision = self.decision
        boards = self.boards_after(move)
        target = None if move.target is None else self._state.bugs[move.target]
        if target and task.kind == "carry":
            return extended(self._quiet(target, boards), first="carry-it")
        if target and task.kind == "hatch":
            risk = percent(self.prospects.threat_to(target, boards).chance)
            return Message("hatch-odds", {"target": target.breed, "risk": risk})
        if target:
            return Message("stings", {"target": target.breed})
        if taken := int((~boards.alive[decision.enemies]).sum()):
            lost = int((~boards.alive[decision.friends]).sum())
            return Message("eliminates", {"power": task.kind, "taken": taken, "lost": lost})
        risks = [
            (
                self.prospects.threat_to(bug, self._now).chance,
                self.prospects.threat_to(bug, boards).chance,
                bug,
            )
            for bug in self._state.bugs_of(decision.seat)
        ]
        before, after, bug = max(risks, key=lambda one: one[0] - one[1])
        if percent(after) >= percent(before):
            return None
        return Message("repels", {"breed": bug.breed, "before": percent(before), "risk": percent(after)})


def _named(target: Bug | None) -> dict[str, str | int]:
    return {"target": target.breed} if target else {}
