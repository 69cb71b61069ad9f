"""The Rules of Crash by Crash: the course of the game from move to move."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from game.core.outcomes import Physics
from game.core.steps import Event, Move, Result, ScorePart
from game.core.title import Setup
from game.core.tuples import put
from game.core.words import Message
from game.titles.crash_by_crash.board import CELLS
from game.titles.crash_by_crash.content import HAND, Content
from game.titles.crash_by_crash.events import Discarded, Placed, Played, Spotted, TurnBegan
from game.titles.crash_by_crash.moves import EndTurn, Exchange, Lift, Park, Play, Take
from game.titles.crash_by_crash.rules import cards, legality, options, scoring
from game.titles.crash_by_crash.rules.actions import following, perform
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.motion import with_motion
from game.titles.crash_by_crash.rules.opening import lay_out
from game.titles.crash_by_crash.state import State, Turn, side_of_seat


class Game:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._content: Content = setup.content
        self._seats = range(len(setup.seats))

    def start(self, chance: Random) -> State:
        return lay_out(self._setup, chance)

    def to_move(self, state: State) -> int | None:
        return None if state.outcome else state.turn.seat

    def moves(self, state: State) -> Sequence[Move]:
        floor, turn = Floor(self._setup, state), state.turn
        if state.outcome:
            return []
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
        events: list[Event] = []
        match move:
            case Park():
                state = self._park(state, move, events)
            case Take(slot):
                state = self._take(state, slot, chance, events)
            case EndTurn() if owed := HAND - len(state.hands[state.turn.seat]):  # CC-12
                state = replace(state, turn=replace(state.turn, owed=owed, is_closing=True))
            case EndTurn():
                state = self._pass_turn(state, events)
            case _:
                state = self._act(state, move, events)
        return state, list(with_motion(events, physics))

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

    def _park(self, state: State, move: Park, events: list[Event]) -> State:
        """CC-5. The last to park is of the side that placed second, which wins a tie."""
        floor, last, seat = Floor(self._setup, state, tell=True), state.side, state.turn.seat + 1
        perform(floor, state.turn, move)
        state = self._with_floor(state, floor, events, 0)
        if len(state.on_floor(0) + state.on_floor(1)) < 2 * self._content.limits.parked:
            return self._begin_turn(state, seat, None, events)
        seat += state.floor_value(last) <= state.floor_value(1 - last)
        second, points = 1 - side_of_seat(seat), self._content.points.head_start  # CC-4
        events.append(Spotted(second, points))
        teams = put(state.teams, second, replace(state.teams[second], head_start=points))
        return self._begin_turn(replace(state, teams=teams), seat, 0, events)

    def _act(self, state: State, move: Move, events: list[Event]) -> State:
        turn, after = state.turn, following(state.turn, move)
        if isinstance(move, Play):
            state = cards.discard(state, move.card)
            events.append(Played(turn.seat, move.card))
        elif isinstance(move, Exchange):  # CC-14
            for card in move.cards:
                state = cards.discard(state, card)
                events.append(Discarded(turn.seat, card))
            after = replace(after, owed=len(move.cards))
        floor = Floor(self._setup, state, tell=True)
        perform(floor, turn, move)
        state = replace(self._with_floor(state, floor, events, (turn.number or 0) + 1), turn=after)
        return state if isinstance(move, Lift) else _judged(state, floor)

    def _take(self, state: State, slot: int | None, chance: Random, events: list[Event]) -> State:
        state = cards.take(state, slot, chance, events)
        state = replace(state, turn=replace(state.turn, owed=state.turn.owed - 1))
        if state.turn.owed:
            return state
        state = cards.refill_display(state, chance, events)
        return self._pass_turn(state, events) if state.turn.is_closing else state

    def _pass_turn(self, state: State, events: list[Event]) -> State:
        number = (state.turn.number or 0) + 1
        if number - state.quiet_since >= 2 * self._content.limits.quiet_rounds:  # CC-17
            floor = Floor(self._setup, state, tell=True)
            scoring.ring_by_itself(floor)
            state = _judged(self._with_floor(state, floor, events, number), floor)
        return state if state.outcome else self._begin_turn(state, state.turn.seat + 1, number, events)

    def _begin_turn(self, state: State, seat: int, number: int | None, events: list[Event]) -> State:
        events.append(TurnBegan(seat % len(self._seats)))
        return replace(state, turn=Turn(seat % len(self._seats), number))

    def _with_floor(self, state: State, floor: Floor, events: list[Event], next_turn: int) -> State:
        if floor.fallen != state.fallen:
            state = replace(state, quiet_since=next_turn)
        for event in floor.events or ():
            events.append(event)
            if isinstance(event, Placed):
                state = replace(state, facing=put(state.facing, event.scooter, event.facing))
        return floor.stored(state)


def _judged(state: State, floor: Floor) -> State:
    return replace(state, outcome=scoring.outcome(floor)) if scoring.is_over(floor) else state
