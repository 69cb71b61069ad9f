"""Why a move is good: a fact about the part of the bot's judgement that it raises the most."""

from collections.abc import Sequence

from game.core.steps import Move
from game.core.words import Message
from game.titles.on_mars.bot.facts import Difference, tokens
from game.titles.on_mars.bot.outlook import Outlook, Parts
from game.titles.on_mars.bot.search import Line
from game.titles.on_mars.moves import Act, Claim, Declare, Deliver, Discard, Dock, Done, Refill
from game.titles.on_mars.rules.trips import is_ride_free
from game.titles.on_mars.state import State

NOTICEABLE = 0.1  # points


class Reasons:
    def __init__(self, outlook: Outlook, state: State, moves: Sequence[Move]) -> None:
        self._moves = moves
        self._outlook = outlook
        self._before = state
        self._player = state.players[outlook.seat]
        self._time = outlook.time(state)
        self._parts = outlook.parts(state, self._time)

    def explain(self, step: Line, plan: Line) -> Message:
        """By what the move does at once, or else by the outcome of its action, or by the plan that it begins."""
        actions = (move.action for move in plan.moves[1:] if isinstance(move, Act))
        action = next(actions, None)
        if reason := self._evident(step.moves[0], action):
            return reason
        for after in filter(None, (step.state, plan.outcome)):
            difference = Difference(self._outlook, self._before, after)
            for part in self._raised(self._parts, after):
                if reason := difference.gain(part):
                    return reason
        return Message("why-prepares", {"action": action}) if action else Message("why-no-gain")

    def contrast(self, played: State, better: State) -> Message | None:
        """What one action's outcome wins or avoids that the other's does not."""
        outlook = self._outlook
        for part in self._raised(outlook.parts(played, self._time), better):
            gain = Difference(outlook, self._before, better).gain(part)
            if gain and gain != Difference(outlook, self._before, played).gain(part):
                return gain
            if edge := Difference(outlook, played, better).edge(part):
                return edge
        return None

    def _raised(self, earlier: Parts, after: State) -> list[str]:
        """The most first."""
        parts = zip(Parts._fields, self._outlook.parts(after, self._time), earlier, strict=True)
        gains = sorted(((now - then, part) for part, now, then in parts), reverse=True)
        return [part for gain, part in gains if gain > NOTICEABLE]

    def _evident(self, move: Move, action: str | None) -> Message | None:
        contracts = self._outlook.content.contracts
        match move:
            case Done():
                return (
                    self._for_staying(action) if self._before.queue[0].do == "ride" else self._for_stopping()
                )
            case Deliver(name) | Declare(name):
                key = "why-contract" if isinstance(move, Deliver) else "why-declare"
                points, penalty = contracts[name].points, contracts[name].penalty
                return Message(key, {"contract": name, "points": points, "penalty": penalty})
            case Refill(name):
                return Message("why-offer", {"contract": name, "points": contracts[name].points})
            case Claim(goal):
                return Message("why-claim", {"goal": goal})
            case Discard(goal):
                return Message("why-discard", {"goal": goal})
            case Dock(side):
                return Message("why-dock", {"side": side})
        return None

    def _for_staying(self, action: str | None) -> Message:
        if not is_ride_free(self._before, self._outlook.seat):
            return Message("why-keep-ship", {"points": self._outlook.content.scoring.ship})
        return Message("why-stay", {"action": action}) if action else Message("why-no-trip")

    def _for_stopping(self) -> Message:
        """It names what going on would have been paid with."""
        task, player = self._before.queue[0], self._player
        if all(isinstance(move, Done | Discard) for move in self._moves):
            return Message("why-over")
        if self._time.turns and task.do in ("turn", "move") and player.has("crystal"):
            return Message("why-save", {"goods": tokens("crystal", player.has("crystal"))})
        if self._time.turns and task.effect.boost and task.used >= task.effect.times and player.quarters:
            return Message("why-save", {"goods": tokens("colonist", player.quarters)})
        return Message("why-enough")
