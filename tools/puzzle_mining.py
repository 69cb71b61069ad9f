"""Looking through seeded bot games for positions in which more can be forced than obvious play gets."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import msgspec
import tomlkit
from msgspec.structs import replace

from game.bots.selfplay import Player, at_full_budget
from game.bots.solver import OutOfReach, Solver
from game.bots.thinking import Question, question_for
from game.core.challenge import Challenge, challenge_from
from game.core.content import stock_content
from game.core.match import Match, begin
from game.core.scenario import VICTORY
from game.core.setups import make_setup
from game.core.standing import Standing, standing_after
from game.core.steps import Move
from game.core.title import AnyTitle, Budget, Setup
from game.core.tuples import put
from game.titles.ashussk import state as ashussk
from game.titles.ashussk.moves import Attack, Build, EndTurn, March, Promote, Train
from game.titles.ashussk.state import income
from game.titles.catalogue import TITLES
from game.titles.crash_by_crash import state as crash
from game.titles.duell import state as duell
from game.titles.duell.content import is_vader
from game.titles.duell.measures import lead
from game.titles.duell.moves import Bid, Give
from game.titles.duell.rules import stakes_of
from game.titles.on_mars import state as mars
from tools.puzzle_proofs import (
    MOST_BY_LUCK,
    OBVIOUS,
    opening_view,
    proof_of,
    tries,
    wins,
)

OUT_OF_SIGHT = 1000  # a goal that no try meets
LAST_ROUND = 35
RANDOM_TRIES = 30
BOT_TRIES = 4

Table = dict[str, Any]  # part of a challenge's file


class Seam(NamedTuple):
    """Where a title's puzzles are looked for."""

    games: tuple[tuple[str, dict[str, str]], ...]  # the seats and options of each, taken in turn
    tasks: Callable[[Setup, Any], list[Table]]  # what a position might ask, with the first seat to move
    share: float = 0.6  # of the solver's reach, so that what is found is quickly solved in play
    shortest: int = 2  # moves in a solution
    prepare: Callable[[Any], Any] = lambda state: state
    player: Player = at_full_budget
    poorer: Callable[[Any], Any] | None = None  # a position with a little less to spend


def _in_one_turn(*measures: str) -> list[Table]:
    return [{"measure": measure, "limit": 1} for measure in measures]


def _crash_tasks(setup: Setup, state: crash.State) -> list[Table]:
    turn = state.turn
    if turn.actions or turn.lifted_from is not None or (turn.number or 0) < crash.FIRST_SCORING_TURN:
        return []
    may_end = len(state.fallen) >= 5 or len(state.on_floor(1)) <= 3
    return _in_one_turn("score", "lead", "cleared", "bells", *[VICTORY] * (4 * may_end))


def _duell_tasks(setup: Setup, state: duell.State) -> list[Table]:
    """Only with the last few cards is enough known."""
    own, *rivals = state.players
    if not 1 <= len(state.deck) <= 4 or len(own.rebels) < 3 or not 2 <= len(rivals[0].rebels) <= 5:
        return []
    if own.rebels[-1] < rivals[0].rebels[-1] - 1 or (rivals[0].has_droid and len(state.deck) > 2):
        return []
    if not -40 <= lead(setup, state) <= 10:
        return []
    measures = (VICTORY, VICTORY, VICTORY, "score", "lead", "villains")
    return [{"measure": measure, "limit": len(state.deck) + 1, "unit": "rounds"} for measure in measures]


def _fond_of_the_droid(question: Question) -> Move:
    """Such players run through the deck while they still have cards to choose from."""
    state: duell.State = question.observation
    dice = Random(question.seed)
    if state.found is not None and dice.random() < (1 if len(state.deck) > 8 else 0.7 - 0.5 * question.seat):
        return Give(question.seat if is_vader(state.found) else 1 - question.seat)
    if not state.droids and duell.DROID in stakes_of(state, question.seat) and dice.random() < 0.8:
        return Bid(duell.DROID)
    return at_full_budget(question)


def _ashussk_tasks(setup: Setup, state: ashussk.State) -> list[Table]:
    own = state.units_of(0)
    if not 6 <= state.points <= 13 or len(own) < 3 or any(unit.has_fought for unit in own):
        return []
    if state.points != state.clans[0].last_roll:
        return []
    board = state.board

    def near(cell: int, steps: int) -> int:
        return sum(board.distances[unit.cell][cell] <= steps for unit in own)

    pressed = [unit for unit in state.units if unit.seat != 0 and near(unit.cell, 3) >= 2]
    guarded = [state.fields[board.field_at[unit.cell]] for unit in pressed if unit.cell in board.field_at]
    besieged = [seat for seat in state.seats_in()[1:] if near(board.fortresses[seat], 7) >= 2]
    promising = {
        "felled": len(pressed) >= 2,
        "fields": bool(pressed) and 6 <= state.points <= 10,
        "score": any(field.level for field in guarded),
        "fortresses": any(len(state.garrison(seat)) <= 2 for seat in besieged),
    }
    return _in_one_turn(*(measure for measure, is_so in promising.items() if is_so))


def _with_a_point_less(state: ashussk.State) -> ashussk.State:
    return replace(state, clans=put(state.clans, 0, replace(state.clans[0], points=max(0, state.points - 1))))


def _fond_of_crowds(question: Question) -> Move:
    """The usual bots keep their distance. These wander about with small armies, and seldom strike."""
    state: ashussk.State = question.observation
    seat = question.seat
    home = state.board.fortresses[seat]

    def is_welcome(move: Move) -> bool:
        if isinstance(move, March):
            is_last_guard = [unit.id for unit in state.garrison(seat)] == [move.unit]
            return move.to != home and not is_last_guard
        if isinstance(move, Train):
            return len(state.units_of(seat)) < (5 if seat == 0 else 7)
        return not isinstance(move, Build) or income(question.setup.content, state, seat) < 15

    kinds: dict[type[Move], list[Move]] = {}
    for move in filter(is_welcome, question.title.rules(question.setup).moves(state)):
        kinds.setdefault(type(move), []).append(move)
    tastes = {Build: 8, Train: 3, Promote: 4 if seat == 0 else 0.2, March: 1, Attack: 0.05, EndTurn: 0.01}
    dice = Random(question.seed)
    return dice.choice(kinds[dice.choices(list(kinds), [tastes[kind] for kind in kinds])[0]])


def _mars_tasks(setup: Setup, state: mars.State) -> list[Table]:
    turn = state.turn
    if state.queue[0].do != "turn" or turn.has_acted or turn.has_executed or state.round < 3:
        return []
    if state.round == state.last_round:
        return [{"measure": VICTORY, "limit": 1, "unit": "rounds"}]
    player = state.players[0]
    promising = {
        "score": True,
        "goals": state.round >= 8,
        "tech-levels": player.side == "orbit" and len(player.lab) >= 3,
        "advanced": len(player.plans) >= 2,
        "contracts": any(not deal.is_done for deal in player.deals),
        "cubes": player.side == "colony" and len(player.lab) >= 3,
    }
    tasks = _in_one_turn(*(measure for measure, is_so in promising.items() if is_so))
    if state.round >= 8 and player.has("crystal") + len(player.goals) < 3:  # or there is too much to try
        tasks += [{"measure": "goals", "limit": 2, "unit": "rounds"}] * 3
    return tasks


SEAMS = {
    "crash-by-crash": Seam((("normal,easy", {}), ("easy,easy", {}), ("easy,normal", {})), _crash_tasks),
    "duell": Seam((("random,random", {}),), _duell_tasks, share=0.2, player=_fond_of_the_droid),
    "ashussk": Seam(
        (("random,random", {"goal": "conquest"}), ("random,random,random", {"goal": "conquest"})),
        _ashussk_tasks,
        share=0.4,
        shortest=3,
        player=_fond_of_crowds,
        poorer=_with_a_point_less,
        prepare=lambda state: replace(state, forbids_gambles=True),
    ),
    "on-mars": Seam(
        tuple(("normal,lacerda", {"level": level}) for level in "1213"),
        _mars_tasks,
        share=0.5,
        shortest=4,
    ),
}


def drafts(title: AnyTitle, seed: int, measure: str | None = None) -> Iterator[tuple[int, Challenge]]:
    """The puzzles of one game, each with the number of steps before it. A round is asked one thing, by lot."""
    seam = SEAMS[title.id]
    seats, options = seam.games[seed % len(seam.games)]
    kinds = seats.split(",")
    match = Match(begin(title, make_setup(title, kinds, options, stock_content(title)), seed), tracks=False)
    while match.to_move is not None and title.model.round(match.replay.state) <= LAST_ROUND:
        match.play(seam.player(question_for(match)), match.next_step)
    lot = Random(seed)
    last_asked = None  # the round
    opponents = [kind if kind == title.automa else "hard" for kind in kinds[1:]]
    for step in match.replay.steps:
        state = match.replay.state_after(step.number - 1)
        tasks = (
            seam.tasks(match.setup, state)
            if step.seat == 0 and title.model.round(state) != last_asked
            else []
        )
        if tasks := [task for task in tasks if measure in (None, task["measure"])]:
            last_asked = title.model.round(state)
            table = {"title": title.id, "name": f"Game {seed}, step {step.number}", **lot.choice(tasks)}
            table |= {"opponents": opponents, "options": options, "position": as_text(seam.prepare(state))}
            with suppress(OutOfReach):
                if puzzle := _hardest(table):
                    yield step.number - 1, puzzle


def _hardest(table: Table) -> Challenge | None:
    """With the highest goal that is forced, if that makes a good puzzle."""
    is_victory = table["measure"] == VICTORY
    puzzle = _with_goal(table, 1 if is_victory else OUT_OF_SIGHT)
    is_alone = puzzle.file.unit == "turns"  # so that no opponent needs a goal to play against
    obvious = _highest_gain(puzzle, "greedy") if is_alone and not is_victory else 0
    solver = Solver(puzzle.title, _with_goal(table, 1).setup, Budget(share=SEAMS[puzzle.title.id].share))
    goal = obvious
    with suppress(OutOfReach):
        while not (is_victory and goal):
            solver.raise_goal(goal + 1)
            if solver.solve(opening_view(puzzle), Standing()) is None:
                break
            goal += 1
    if goal == obvious:
        return None
    puzzle = _tightest(table, goal)
    return puzzle if _is_good(puzzle) else None


def _tightest(table: Table, goal: int) -> Challenge:
    """With nothing to spare, so that a wasted move is a wrong one."""
    puzzle = _with_goal(table, goal)
    while (poorer := SEAMS[puzzle.title.id].poorer) is not None:
        tighter = _with_goal(table | {"position": as_text(poorer(puzzle.first))}, goal)
        if tighter.first == puzzle.first or proof_of(tighter, Budget()) is None:
            break
        puzzle = tighter
    return puzzle


def _with_goal(table: Table, goal: int) -> Challenge:
    return challenge_from(table | {"goal": goal}, Path("draft"), TITLES)


def _highest_gain(puzzle: Challenge, player: str) -> int:
    replay = next(tries(puzzle, player, 1))
    lines = (replay.steps[:count] for count in range(len(replay.steps) + 1))
    return max(standing_after(puzzle.title, puzzle.setup, puzzle.first, line, None).gained for line in lines)


def _is_good(puzzle: Challenge) -> bool:
    """The cheapest tests come first."""
    proof = proof_of(puzzle, Budget())
    if proof is None or proof.length < SEAMS[puzzle.title.id].shortest:
        return False
    if any(wins(puzzle, player, BOT_TRIES, is_enough=bool) for player in OBVIOUS):
        return False
    most = MOST_BY_LUCK * RANDOM_TRIES
    return wins(puzzle, "random", RANDOM_TRIES, lambda won: won > most) <= most


def as_text(state: Any) -> str:
    """JSON, with a line for each of the state's fields, and for each part of one that is long."""

    def compact(value: Any) -> str:
        return msgspec.json.encode(value).decode()

    def laid_out(value: Any) -> str:
        if isinstance(value, tuple | list) and len(compact(value)) > 100 and isinstance(value[0], dict):
            return "[\n" + ",\n".join(f"  {compact(one)}" for one in value) + "]"
        return compact(value)

    fields = (f'"{key}": {laid_out(value)}' for key, value in msgspec.to_builtins(state).items())
    return "{\n" + ",\n".join(fields) + "\n}\n"


def as_file(puzzle: Challenge) -> str:
    table = msgspec.to_builtins(puzzle.file)
    position = table.pop("position")
    return tomlkit.dumps({"position": tomlkit.string(f"\n{position}", literal=True, multiline=True)} | table)
