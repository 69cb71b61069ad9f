"""The Rules of Crash by Crash: the course of the game from move to move."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from game.core.draft import Draft
from game.core.outcomes import Physics
from game.core.steps import Event, Move, Result, ScorePart
from game.core.title import Setup
from game.core.words import Message
from game.titles.crash_by_crash.board import CELLS, FLOWER_CENTRES
from game.titles.crash_by_crash.content import HAND, Content
from game.titles.crash_by_crash.enact import enact
from game.titles.crash_by_crash.events import Discarded, Played, Spotted, TurnBegan
from game.titles.crash_by_crash.moves import EndTurn, Exchange, Lift, Park, Play, Station, Take
from game.titles.crash_by_crash.rules import cards, legality, options, scoring
from game.titles.crash_by_crash.rules.actions import following, perform
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.motion import with_motion
from game.titles.crash_by_crash.rules.opening import lay_out
from game.titles.crash_by_crash.state import State, Turn, side_of_seat
from game.titles.crash_by_crash.terms import head_start, quiet_turns


class Game:
    def __init__(self, setup: Setup[Content]) -> None:
        self._setup = setup
        self._content = setup.content
        self._seats = range(len(setup.seats))

    def start(self, chance: Random) -> State:
        return lay_out(self._setup, chance)

    def to_move(self, state: State) -> int | None:
        return None if state.outcome else state.turn.seat

    def moves(self, state: State) -> Sequence[Move]:
        floor, turn = Floor(self._setup, state), state.turn
        if state.outcome:
            return []
        if turn.is_stationing:
            return [Station(cell) for cell in FLOWER_CENTRES]
        if turn.number is None:
            return [Park(cell) for cell in CELLS if not legality.parking_fault(floor, cell)]
        if turn.owed:
            return [*(Take(slot) for slot, card in enumerate(state.display) if card), Take()]
        moves = list(options.actions(floor, turn, state.hands[turn.seat])) if turn.actions < 2 else []
        return moves if legality.refusal(floor, state, EndTurn()) else [*moves, EndTurn()]

    def sample_move(self, state: State, chance: Random) -> Move:
        return chance.choice(self.moves(state))

    def refusal(self, state: State, move: Move) -> Message | None:
        return legality.refusal(Floor(self._setup, state), state, move)

    def apply(
        self, state: State, move: Move, chance: Random, physics: Physics
    ) -> tuple[State, Sequence[Event]]:
        draft = Draft(state, enact)
        match move:
            case Station():
                self._perform(draft, move)
                self._begin_turn(draft, state.turn.seat + 1, None)
            case Park():
                self._park(draft, move)
            case Take(slot):
                self._take(draft, slot, chance)
            case EndTurn() if owed := HAND - len(state.hands[state.turn.seat]):  # CC-12
                draft.change(turn=replace(state.turn, owed=owed, is_closing=True))
            case EndTurn():
                self._pass_turn(draft)
            case _:
                self._act(draft, move)
        return draft.state, list(with_motion(draft.events, physics))

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(state.teams[side_of_seat(seat)].points for seat in self._seats)

    def result(self, state: State) -> Result | None:
        if state.outcome is None:
            return None
        teams = state.teams
        parts = {
            "head-start": [team.head_start for team in teams],
            "scored": [team.scored for team in teams],
            "knocked": [team.knocked for team in teams],
            "paid": [-team.paid for team in teams],
            "points": [team.points for team in teams],
        }
        if teams[0].points == teams[1].points:  # CC-17
            parts["scooters"] = [len(state.on_floor(side)) for side in (0, 1)]
            parts["batteries"] = [team.batteries for team in teams]
        sides = [side_of_seat(seat) for seat in self._seats]
        return Result(
            tuple(seat for seat, side in enumerate(sides) if side == state.outcome.winner),
            state.outcome.ending,
            tuple(ScorePart(key, tuple(row[side] for side in sides)) for key, row in parts.items()),
        )

    def sample(self, observation: State, chance: Random) -> State:
        return cards.dealt_anew(self._content, observation, chance)

    def _park(self, draft: Draft[State], move: Park) -> None:
        """CC-5. The last to park is of the side that placed second, which wins a tie."""
        self._perform(draft, move)
        state = draft.state
        seat = state.turn.seat + 1
        if len(state.on_floor(0) + state.on_floor(1)) < 2 * self._content.limits.parked:
            self._begin_turn(draft, seat, None)
            return
        if state.floor_value(state.side) <= state.floor_value(1 - state.side):
            seat += 1
        draft.tell(Spotted(1 - side_of_seat(seat), head_start(self._setup)))  # CC-4
        self._begin_turn(draft, seat, 0)

    def _act(self, draft: Draft[State], move: Move) -> None:
        turn = draft.state.turn
        after = following(self._content, turn, move)
        if isinstance(move, Play):
            draft.tell(Played(turn.seat, move.card))
        elif isinstance(move, Exchange):  # CC-14
            for card in move.cards:
                draft.tell(Discarded(turn.seat, card))
            after = replace(after, owed=len(move.cards))
        floor = self._perform(draft, move)
        draft.change(turn=after)
        if not isinstance(move, Lift):
            _judge(draft, floor)

    def _take(self, draft: Draft[State], slot: int | None, chance: Random) -> None:
        cards.take(draft, slot, chance)
        turn = draft.state.turn
        draft.change(turn=replace(turn, owed=turn.owed - 1))
        if turn.owed == 1:
            cards.refill_display(draft, chance)
            if turn.is_closing:
                self._pass_turn(draft)

    def _pass_turn(self, draft: Draft[State]) -> None:
        state = draft.state
        number = (state.turn.number or 0) + 1
        if number - state.quiet_since >= quiet_turns(self._setup):  # CC-17
            floor = Floor(self._setup, state, tell=True)
            scoring.ring_by_itself(floor)
            _adopt(draft, floor)
            _judge(draft, floor)
        if not draft.state.outcome:
            self._begin_turn(draft, state.turn.seat + 1, number)

    def _begin_turn(self, draft: Draft[State], seat: int, number: int | None) -> None:
        seat %= len(self._seats)
        draft.tell(TurnBegan(seat))
        draft.change(turn=Turn(seat, number))

    def _perform(self, draft: Draft[State], move: Move) -> Floor:
        floor = Floor(self._setup, draft.state, tell=True)
        perform(floor, draft.state.turn, move)
        _adopt(draft, floor)
        return floor


def _adopt(draft: Draft[State], floor: Floor) -> None:
    """What was tried out on the floor really happens."""
    if floor.fallen != draft.state.fallen:
        draft.change(quiet_since=(draft.state.turn.number or 0) + 1)
    for event in floor.events or ():
        draft.tell(event)


def _judge(draft: Draft[State], floor: Floor) -> None:
    if scoring.is_over(floor):
        draft.change(outcome=scoring.outcome(floor))
