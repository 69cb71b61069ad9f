"""Why a move is good: the part of the bot's judgement that it raises the most."""

from game.core.steps import Move
from game.core.words import Message
from game.titles.on_mars.bot.outlook import Outlook, Parts
from game.titles.on_mars.bot.search import Line
from game.titles.on_mars.moves import Claim, Declare, Deliver, Discard, Done, Lay, Refill
from game.titles.on_mars.scoring import Standing
from game.titles.on_mars.state import SLOT, State
from game.titles.on_mars.terms import RESOURCES

NOTICEABLE = 0.25  # points


class Reasons:
    def __init__(self, outlook: Outlook, state: State) -> None:
        self._outlook, self._before = outlook, state
        self._time = outlook.time(state)
        self._parts = outlook.parts(state)

    def explain(self, step: Line, outcome: State | None = None) -> Message:
        """By what the move does at once, or else by the outcome of its action."""
        if reason := self._evident(step.moves[0]):
            return reason
        for after in filter(None, (step.state, outcome)):
            parts = zip(self._outlook.parts(after, self._time), self._parts, strict=True)
            gain, part = max(zip((now - then for now, then in parts), Parts._fields, strict=True))
            if gain > NOTICEABLE:
                return self._for_part(part, after)
        return Message("why-prepares")

    def _evident(self, move: Move) -> Message | None:
        match move:
            case Done():
                return Message("why-stay") if self._before.queue[0].do == "ride" else Message("why-enough")
            case Deliver(contract) | Declare(contract) | Refill(contract):
                return Message("why-contract", {"contract": contract})
            case Claim(goal):
                return Message("why-private-goal", {"goal": goal})
            case Discard():
                return Message("why-crystals")
            case Lay():
                return Message("why-explore")
        return None

    def _for_part(self, part: str, after: State) -> Message:
        outlook, seat = self._outlook, self._outlook.seat
        match part:
            case "points" | "cubes":
                then, now = (
                    sum(Standing(outlook.content, one, seat).score()) for one in (self._before, after)
                )
                return (
                    Message("why-points", {"points": now - then}) if now > then else Message("why-prepares")
                )
            case "supplies":
                old, new = outlook.aims(self._before).spare, outlook.aims(after).spare
                item = max(RESOURCES, key=lambda item: new[SLOT[item]] - old[SLOT[item]])
                return Message("why-supplies", {"item": item})
            case "contracts":
                works, earlier = outlook.aims(after).contracts, outlook.aims(self._before).contracts
                contract = min(works, key=lambda one: (one in earlier, works[one] - earlier.get(one, 0.0)))
                return Message("why-contract", {"contract": contract})
            case "goal":
                goals = outlook.aims(after).goals()
                goal = min(goals, key=goals.__getitem__, default="")
                return Message("why-private-goal", {"goal": goal}) if goal else Message("why-prepares")
            case "solo":
                return self._for_solo_goal(after)
        return PLAIN[part]

    def _for_solo_goal(self, after: State) -> Message:
        outlook = self._outlook
        then, now = outlook.aims(self._before), outlook.aims(after)
        need = max(outlook.needs, key=lambda need: then.work_for(need) - now.work_for(need))
        if then.work_for(need) <= now.work_for(need):
            return Message("why-prepares")
        return Message("why-solo-goal", {"need": outlook.conditions.index(need)})


PLAIN = {
    "life_support": Message("why-life-support"),
    "crystals": Message("why-crystals"),
    "crew": Message("why-colonists"),
    "shelters": Message("why-shelter"),
    "ships": Message("why-ship"),
    "tech": Message("why-tech"),
    "blueprints": Message("why-blueprint"),
    "scientists": Message("why-scientist"),
    "sites": Message("why-site"),
    "rover": Message("why-explore"),
    "missions": Message("why-mission"),
}
