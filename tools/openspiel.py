"""Flickbox titles as OpenSpiel games, for a check from outside: `python tools/run.py openspiel`.

Importing this module registers `flickbox_crash_by_crash` and the like. The game's first node is a chance node that
picks one of a few seeds; everything that is shuffled or rolled follows from it, as in a match.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement, product
from pathlib import Path
from random import Random
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import msgspec
import pyspiel

from game.core.chance import generator
from game.core.content import stock_content
from game.core.match import take_step
from game.core.outcomes import Simulated
from game.core.setups import make_setup
from game.core.steps import MOST_SEATS, Move
from game.titles.catalogue import TITLES
from game.titles.crash_by_crash import moves as crash
from game.titles.crash_by_crash.board import CELLS, WAYS
from game.titles.crash_by_crash.content import CARDS, GREY
from game.titles.duell import moves as duell

SEEDS = 1024
LONGEST_GAME = 5000  # steps
NO_PHYSICS = Simulated(Random(0), tracks=False)  # in these titles it is only for the eye


def _crash_by_crash() -> Iterator[Move]:
    yield from (crash.EndTurn(), *map(crash.Take, (None, 0, 1, 2)))
    yield from (kind(cell) for kind in (crash.Park, crash.Lift, crash.Magnetise) for cell in CELLS)
    yield from (crash.Push(*how) for how in product(CELLS, WAYS, range(crash.MOST_BATTERIES + 1)))
    yield from (crash.Walk(*how) for how in product(WAYS, (False, True)))
    yield from map(crash.Exchange, combinations_with_replacement(CARDS, 2))
    yield from map(crash.Play, CARDS)
    yield from (crash.Play(*how) for how in product(GREY, CELLS, (None, *CELLS)))
    yield from map(crash.Station, CELLS)


def _duell() -> Iterator[Move]:
    yield from map(duell.Bid, range(9))
    yield from map(duell.Give, range(MOST_SEATS))


# OpenSpiel numbers its actions, so each title lists every move that it could ever have.
EVERY_MOVE: dict[str, Callable[[], Iterator[Move]]] = {"crash-by-crash": _crash_by_crash, "duell": _duell}


@dataclass(frozen=True)
class Position:
    """OpenSpiel copies a state's attributes deeply; this never changes, so it can stand for its own copy."""

    seed: int
    state: Any
    steps: int = 0

    def __deepcopy__(self, memo: object) -> "Position":
        return self


class Game(pyspiel.Game):  # type: ignore[misc]
    title_id: str  # each title registers a subclass

    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        self.title = title = TITLES[self.title_id]
        parameters = _defaults(title.id) | (parameters or {})
        options = {key: value for key, value in parameters.items() if key != "players"}
        self.setup = make_setup(title, ["random"] * parameters["players"], options, stock_content(title))
        self.rules = title.rules(self.setup)
        self.moves = list(EVERY_MOVE[title.id]())
        self.actions = {move: action for action, move in enumerate(self.moves)}
        info = pyspiel.GameInfo(len(self.moves), SEEDS, parameters["players"], -1.0, 1.0, 0.0, LONGEST_GAME)
        super().__init__(_game_type(title.id), info, parameters)

    def new_initial_state(self) -> "State":
        return State(self)

    def make_py_observer(self, kind: object = None, parameters: object = None) -> "Observer":
        return Observer()

    def max_chance_nodes_in_history(self) -> int:
        return 1


class State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: Game, position: Position | None = None) -> None:
        super().__init__(game)
        self.position = position

    def current_player(self) -> Any:
        if self.position is None:
            return pyspiel.PlayerId.CHANCE
        seat = self.get_game().rules.to_move(self.position.state)
        return pyspiel.PlayerId.TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self.position is not None and self.get_game().rules.to_move(self.position.state) is None

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(seed, 1 / SEEDS) for seed in range(SEEDS)]

    def _legal_actions(self, player: int) -> list[int]:
        game = self.get_game()
        return (
            sorted(game.actions[move] for move in game.rules.moves(self.position.state))
            if self.position
            else []
        )

    def _apply_action(self, action: int) -> None:
        game, at = self.get_game(), self.position
        if at is None:
            self.position = Position(action, game.rules.start(generator(action, 0, "rules")))
            return
        step = take_step(game.rules, at.state, game.moves[action], at.seed, at.steps + 1, NO_PHYSICS)
        self.position = Position(at.seed, step.state, step.number)

    def _action_to_string(self, player: int, action: int) -> str:
        return f"seed {action}" if player == pyspiel.PlayerId.CHANCE else repr(self.get_game().moves[action])

    def returns(self) -> list[float]:
        """The winners share 1 and the others -1."""
        game = self.get_game()
        result = game.rules.result(self.position.state) if self.position else None
        seats = game.num_players()
        if result is None or result.is_even(seats):
            return [0.0] * seats
        winners = result.winners
        return [1 / len(winners) if seat in winners else -1 / (seats - len(winners)) for seat in range(seats)]

    def seen_by(self, seat: int) -> Any:
        return self.get_game().title.model.observe(self.position.state, seat) if self.position else None

    def resampled(self, seat: int, chance: Random) -> "State":
        """A state that the seat cannot tell from this one."""
        game = self.get_game()
        if self.position is None:
            return State(game)
        state = game.rules.sample(self.seen_by(seat), chance)
        return State(game, replace(self.position, seed=chance.getrandbits(32), state=state))

    def __str__(self) -> str:
        return repr(self.position)


class Observer:
    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: State, player: int) -> None:
        """There are no tensors."""

    def string_from(self, state: State, player: int) -> str:
        return f"{player} {msgspec.json.encode(state.seen_by(player)).decode()}"


def short_name(title: str) -> str:
    return "flickbox_" + title.replace("-", "_")


def _defaults(title: str) -> dict[str, Any]:
    return {"players": 2} | {option.key: option.values[0] for option in TITLES[title].options}


def _game_type(title: str) -> Any:
    return pyspiel.GameType(
        short_name=short_name(title),
        long_name=f"Flickbox {title}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=TITLES[title].seat_counts[-1],
        min_num_players=TITLES[title].seat_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=False,
        parameter_specification=_defaults(title),
    )


for _title in EVERY_MOVE:
    pyspiel.register_game(_game_type(_title), type("Game", (Game,), {"title_id": _title}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each title, seat count and option")
    games = parser.parse_args().games
    for title in (TITLES[name] for name in EVERY_MOVE):
        for players, *values in product(title.seat_counts, *(option.values for option in title.options)):
            parameters = dict(zip(_defaults(title.id), (players, *values), strict=True))
            game = pyspiel.load_game(short_name(title.id), parameters)
            pyspiel.random_sim_test(game, num_sims=games, serialize=True, verbose=False)
            print(f"{game}: random_sim_test passed on {games} games", flush=True)


if __name__ == "__main__":
    main()
