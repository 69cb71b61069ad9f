"""A step in the making: the state so far, the events so far, and the queue of what is still to be resolved."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.core.draft import Draft
from game.core.steps import Move
from game.titles.on_mars.colony import Colony, colony_of
from game.titles.on_mars.content import Content, Effect
from game.titles.on_mars.enact import enact
from game.titles.on_mars.scoring import Standing
from game.titles.on_mars.state import Automa, Player, State, Task
from game.titles.on_mars.terms import Chore, What


class Choice(NamedTuple):
    """An effect that asks for a decision. It is dropped when it has no options."""

    options: Callable[["Play", Task], Iterator[Move]]
    perform: Callable[["Play", Task, Any], None]


class Routine(NamedTuple):
    """An effect that runs by itself."""

    run: Callable[["Play", Task], None]
    is_useful: Callable[["Play", Task], bool] = lambda play, task: True


Verbs = Mapping[str, Choice | Routine]


@cache
def _bare(do: Chore, what: What | None) -> Effect:
    return Effect(do, what=what)


def chore(seat: int, do: Chore, what: What | None = None, at: int | None = None) -> Task:
    return Task(seat, _bare(do, what), must=do != "ride", at=at)


class Play(Draft[State]):
    def __init__(self, content: Content, verbs: Verbs, state: State, chance: Random) -> None:
        super().__init__(state, enact)
        self.content = content
        self.board = content.board
        self.verbs = verbs
        self.chance = chance
        self.queue = list(state.queue)

    @property
    def colony(self) -> Colony:
        return colony_of(self.board, self.state.buildings)

    @property
    def automa(self) -> Automa:
        if self.state.automa is None:
            raise ValueError("Lacerda is not playing")
        return self.state.automa

    def player(self, seat: int) -> Player:
        return self.state.players[seat]

    def standing(self, seat: int) -> Standing:
        return Standing(self.content, self.state, seat)

    def note(self, **changes: Any) -> None:
        """Change the turn's bookkeeping."""
        self.change(turn=replace(self.state.turn, **changes))

    def push(self, *tasks: Task) -> None:
        """Before everything that is waiting."""
        self.queue[:0] = tasks

    def grant(self, seat: int, effects: Sequence[Effect], *, must: bool = False) -> None:
        self.push(*(Task(seat, effect, must and effect.times > 0) for effect in effects))

    def trial(self) -> "Play":
        """A copy to try something out on."""
        return Play(self.content, self.verbs, self.state, self.chance)

    def is_usable(self, seat: int, effects: Sequence[Effect]) -> bool:
        """Whether at least a part of them would do something."""
        for effect in effects:
            verb, task = self.verbs[effect.do], Task(seat, effect)
            if verb.is_useful(self, task) if isinstance(verb, Routine) else any(verb.options(self, task)):
                return True
        return False

    def finished(self) -> State:
        return replace(self.state, queue=tuple(self.queue))
