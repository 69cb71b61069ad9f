"""The Rules of the companion: the player says what has happened, and Lacerda goes on until he has a question."""

from collections.abc import Sequence
from random import Random

from game.core.outcomes import Physics
from game.core.steps import Event, Move, Result
from game.core.title import Setup
from game.core.words import Message
from game.titles.on_mars import events as ev
from game.titles.on_mars import ledger
from game.titles.on_mars import moves as mv
from game.titles.on_mars.content import Content
from game.titles.on_mars.options import level_needs
from game.titles.on_mars.questions import Answered
from game.titles.on_mars.rules import course
from game.titles.on_mars.rules.companion import bookends
from game.titles.on_mars.rules.companion.real_table import RealTable
from game.titles.on_mars.rules.lacerda import conduct, ties
from game.titles.on_mars.rules.lacerda.table import Asked
from game.titles.on_mars.rules.opening import first_state
from game.titles.on_mars.rules.play import Play, Routine, chore
from game.titles.on_mars.rules.verbs import VERBS
from game.titles.on_mars.scoring import score_sheet
from game.titles.on_mars.state import MOST_ANSWERS, State, Task
from game.titles.on_mars.terms import TOP_LEVEL

MOST_TURNS = 200


class Companion:
    def __init__(self, setup: Setup[Content]) -> None:
        self._setup = setup
        self.content = setup.content

    def start(self, chance: Random) -> State:
        state = bookends.without_table(first_state(self._setup, chance))
        return self._go_on(Play(self.content, VERBS, state, chance)).finished()

    def to_move(self, state: State) -> int | None:
        return state.to_move

    def moves(self, state: State) -> list[Move]:
        """Those that move the game on come first."""
        if not state.queue:
            return []
        points = ledger.Entry("points")
        correction = mv.Correct(points, min(ledger.MOST_POINTS, state.players[1 - state.solo_seat].points))
        return [*self._onward(state), *map(mv.BreakTie, range(2, mv.MOST_TIED + 1)), correction]

    def sample_move(self, state: State, chance: Random) -> Move:
        """The game is ended only once it is over, or it would hardly begin."""
        moves = [move for move in self.moves(state) if move != mv.Done() or not state.missions_remaining]
        kind = chance.choice(list(dict.fromkeys(map(type, moves))))
        if kind is mv.Correct:
            entry = chance.choice(list(ledger.entries(self.content)))
            return mv.Correct(entry, chance.choice(ledger.values(self.content, state, entry)))
        return chance.choice([move for move in moves if type(move) is kind])

    def refusal(self, state: State, move: Move) -> Message | None:
        question = state.turn.question
        if not state.queue:
            return Message("game-over")
        if isinstance(move, mv.Correct):
            is_possible = move.value in ledger.values(self.content, state, move.entry)
            return None if is_possible else Message("no-such-value")
        if move in self.moves(state) or (
            isinstance(move, mv.Answer) and question and question.allows(move.reply)
        ):
            return None
        return Message("answer-first" if question else "not-now")

    def apply(
        self, state: State, move: Move, chance: Random, physics: Physics
    ) -> tuple[State, Sequence[Event]]:
        return self.after(state, move, chance)

    def after(self, state: State, move: Move, chance: Random) -> tuple[State, list[Event]]:
        play = Play(self.content, VERBS, state, chance)
        _make(play, move)
        play = self._go_on(play)
        return play.finished(), play.events

    def scores(self, state: State) -> tuple[int, ...]:
        return score_sheet(self.content, state)[-1].values

    def result(self, state: State) -> Result | None:
        if state.tally is None:
            return None
        sheet = score_sheet(self.content, state)
        if all(state.tally.met):
            return Result((state.solo_seat,), "goals-met", sheet)
        return Result((1 - state.solo_seat,), "goals-missed", sheet)

    def sample(self, observation: State, chance: Random) -> State:
        return observation

    def _onward(self, state: State) -> list[Move]:
        if question := state.turn.question:
            replies = [*question.replies, *[0] * bool(question.span)]
            if state.queue[0].do == "act":
                replies.append("impossible")
            return [mv.Answer(reply) for reply in replies]

        moves: list[Move] = [mv.Automate()] * (state.round < MOST_TURNS)
        moves.append(mv.Ride())
        moves += [mv.Rise()] * (state.level < TOP_LEVEL)
        moves += [mv.Contribute(track.mission) for track in state.missions if track.left]
        moves += [mv.Borrow(tile.tech) for tile in state.players[1 - state.solo_seat].lab]
        return [*moves, mv.Done()]

    def _go_on(self, play: Play) -> Play:
        """Each task is tried on a copy, which is dropped if it comes to a question."""
        play.note(question=None)
        while play.queue and play.queue[0].do != "wait":
            task = play.queue[0]
            attempt = play.trial()
            attempt.queue = play.queue[1:]
            try:
                self._resolve(attempt, task)
            except Asked as asked:
                play.note(question=asked.question)
                break
            attempt.events[:0] = play.events
            play = attempt
            if task.do != "act":  # what he was told about an action holds until he has taken it
                play.note(answers=())
        return play

    def _resolve(self, play: Play, task: Task) -> None:
        verb = VERBS.get(task.do)
        if task.do == "note":
            bookends.note_set_up(play)
        elif task.do == "tally":
            bookends.count_up(play, level_needs(self._setup))
        elif task.do in conduct.AS_ANYBODY and isinstance(verb, Routine):
            verb.run(play, task)
        else:
            conduct.resolve(RealTable(play), task)
            if any(isinstance(event, ev.Signed) for event in play.events):
                play.queue.insert(-1, chore(task.seat, "refill"))


def _make(play: Play, move: Move) -> None:
    you = play.state.solo_seat
    lacerda = 1 - you
    turn = play.state.turn

    match move:
        case mv.Answer("impossible"):
            del play.queue[0]
            conduct.drive_instead(play, lacerda, "impossible")
        case mv.Answer(reply) if turn.question:
            play.note(answers=(*turn.answers, Answered(turn.question, reply))[-MOST_ANSWERS:])
        case mv.Automate():
            play.tell(ev.RoundBegan(play.state.round + 1))
            play.push(chore(lacerda, "begin"), chore(lacerda, "turn"))
        case mv.Ride():
            play.push(chore(lacerda, "ride"))
        case mv.Rise():
            play.tell(ev.LevelledUp(play.state.level + 1))
            course.follow_level(play)
        case mv.Contribute(mission):
            play.tell(ev.Counted(you, mission))
        case mv.Borrow(tech):
            play.tell(ev.Borrowed(you, tech))
            play.push(chore(lacerda, "royalty", tech))
        case mv.BreakTie(options):
            ties.break_tie(play, "table", options)
        case mv.Correct(entry, value):
            bookends.correct(play, entry, value)
        case mv.Done():
            play.queue = [chore(you, "tally")]
