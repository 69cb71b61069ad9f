"""The Rules of On Mars: which moves the head of the queue allows, and running the queue to the next decision."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from game.core.outcomes import Physics
from game.core.steps import Event, Move, Result
from game.core.title import Setup
from game.core.words import Message
from game.titles.on_mars.content import Content
from game.titles.on_mars.enact import with_player
from game.titles.on_mars.moves import Aside, Automate, Done
from game.titles.on_mars.options import level_needs
from game.titles.on_mars.rules.deals import asides, do_aside
from game.titles.on_mars.rules.lacerda import conduct
from game.titles.on_mars.rules.lacerda.on_screen import ScreenTable
from game.titles.on_mars.rules.opening import first_state
from game.titles.on_mars.rules.play import Choice, Play, Routine
from game.titles.on_mars.rules.reasons import explain
from game.titles.on_mars.rules.verbs import VERBS
from game.titles.on_mars.scoring import Standing, score_sheet
from game.titles.on_mars.state import State, Task
from game.titles.on_mars.terms import GOALS

# Where a single option is taken without a move.
UNASKED = ("displace", "new-bot", "royalty", "refill", "assign")
NO_CHANCE = Random(0)  # for looking at a state, which draws nothing


class Game:
    def __init__(self, setup: Setup[Content]) -> None:
        self._setup = setup
        self.content = setup.content
        self._listed: tuple[State | None, list[Move]] = None, []

    def start(self, chance: Random) -> State:
        return first_state(self._setup, chance)

    def to_move(self, state: State) -> int | None:
        return state.to_move

    def look(self, state: State) -> Play:
        return Play(self.content, VERBS, state, NO_CHANCE)

    def moves(self, state: State) -> Sequence[Move]:
        if self._listed[0] is not state:
            self._listed = state, self._moves(state)
        return self._listed[1]

    def sample_move(self, state: State, chance: Random) -> Move:
        """First the kind of move, or the many hexes would crowd out everything else."""
        moves = self.moves(state)
        kind = chance.choice(list(dict.fromkeys(map(type, moves))))
        return chance.choice([move for move in moves if type(move) is kind])

    def refusal(self, state: State, move: Move) -> Message | None:
        if not state.queue:
            return Message("game-over")
        return None if move in self.moves(state) else explain(self.look(state), move)

    def apply(
        self, state: State, move: Move, chance: Random, physics: Physics
    ) -> tuple[State, Sequence[Event]]:
        return self.after(state, move, chance)

    def after(self, state: State, move: Move, chance: Random) -> tuple[State, list[Event]]:
        play, task = Play(self.content, VERBS, state, chance), state.queue[0]
        if isinstance(move, Aside):
            do_aside(play, task.seat, move)
        else:
            del play.queue[0]
            if isinstance(move, Automate):
                conduct.resolve(ScreenTable(play), task)
            elif not isinstance(move, Done) and isinstance(verb := VERBS[task.do], Choice):
                verb.perform(play, task, move)
        while play.queue and _work_on(play, play.queue[0], task.seat):
            pass
        return play.finished(), play.events

    def scores(self, state: State) -> tuple[int, ...]:
        if self.content.is_revised:
            return score_sheet(self.content, state)[-1].values
        return tuple(sum(Standing(self.content, state, seat).score()) for seat in range(2))

    def result(self, state: State) -> Result | None:
        if state.ending is None:
            return None
        sheet = score_sheet(self.content, state)
        winners, reason = self._solo_verdict(state) if state.automa else _verdict(state, sheet[-1].values)
        return Result(winners, "round-limit" if state.ending == "round-limit" else reason, sheet)

    def sample(self, observation: State, chance: Random) -> State:
        seen = {goal for one in observation.players for goal in (*one.goals, *one.discarded, one.achieved)}
        unseen = [goal for goal in GOALS if goal not in seen]
        chance.shuffle(unseen)
        for seat, player in enumerate(observation.players):
            goals = sorted(unseen.pop() if goal == "hidden" else goal for goal in player.goals)
            observation = with_player(observation, seat, goals=tuple(goals))
        return observation

    def _moves(self, state: State) -> list[Move]:
        if not state.queue:
            return []
        play, task = self.look(state), state.queue[0]
        if play.player(task.seat).is_automa:
            return [Automate()]
        verb = VERBS.get(task.do)
        options = list(verb.options(play, task)) if isinstance(verb, Choice) else []
        return [*options, *[Done()] * (not task.must or not options), *asides(play, task)]

    def _solo_verdict(self, state: State) -> tuple[tuple[int, ...], str]:
        """OM-20."""
        seat = state.solo_seat
        if Standing(self.content, state, seat).meets(*level_needs(self._setup)):
            return (seat,), "goals-met"
        return (1 - seat,), "goals-missed"


def _verdict(state: State, totals: tuple[int, ...]) -> tuple[tuple[int, ...], str]:
    """OM-19."""
    ranks = [
        (total, player.has("crystal"), len(player.built), len(player.cubes))
        for total, player in zip(totals, state.players, strict=True)
    ]
    winners = tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
    return winners, "tie-break" if totals[0] == totals[1] else "points"


def _work_on(play: Play, task: Task, mover: int) -> bool:
    """Deal with the head of the queue, unless it has to wait for a move."""
    verb = VERBS.get(task.do)
    if play.player(task.seat).is_automa and task.do not in conduct.AS_ANYBODY:
        is_idle = conduct.is_idle(ScreenTable(play), task)
        if not is_idle and (mover != task.seat or task.do in conduct.OWN_STEP):
            return False
        del play.queue[0]
        if not is_idle:
            conduct.resolve(ScreenTable(play), task)
    elif isinstance(verb, Routine):
        del play.queue[0]
        verb.run(play, task)
    elif task.do == "turn":
        if play.state.turn.fresh and not play.content.is_revised:
            play.note(fresh=0)
        return False
    else:
        options = list(islice(verb.options(play, task), 1 + (task.do in UNASKED))) if verb else []
        if len(options) > (task.do in UNASKED):
            return False
        del play.queue[0]
        if verb and options:
            verb.perform(play, task, options[0])
    return True
