"""The Controls of the companion: large buttons for the answers, and for what has happened on the real table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from pygame import FRect

from game.core.steps import Move
from game.core.words import figure, tr
from game.titles.on_mars import moves as mv
from game.titles.on_mars.questions import Question
from game.titles.on_mars.state import State
from game.titles.on_mars.view import art, faces
from game.titles.on_mars.view.companion import places
from game.titles.on_mars.view.companion.corrections import draw_corrections
from game.titles.on_mars.view.companion.keys import ENTER, LETTERS, Button, draw_button, in_grid
from game.titles.on_mars.view.companion.replies import reply_picture, reply_words
from game.titles.on_mars.view.companion.table import CompanionView
from game.titles.on_mars.view.names import MISSION_NAMES, name
from game.titles.on_mars.view.painter import WELL, Painter
from game.titles.on_mars.view.things import cells
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.controls import Controls, Loss, Offer, Prompt
from game.ui.inputs import Input, Key
from game.ui.widgets import Action

Placed = list[tuple[Button, FRect]]

ASIDE = 150  # the width of the column for "there is none" and the like
WORD_KEYS = {
    "yes": "y",
    "no": "n",
    "not-needed": "n",
    "too-far": "f",
    "impossible": "x",
    "done": ENTER,
    None: "-",
}
MOST_DIGITS = 3


class CompanionControls(Controls):
    def __init__(self, view: CompanionView, camera: Camera, offer: Offer[State]) -> None:
        self._view = view
        self._camera = camera
        self._offer = offer
        self._state = offer.observation
        self._content = view.story.setup.content
        self._choosing: Literal["tech", "tie"] | None = None
        self._typed = ""  # of a number

    def handle(self, action: Input) -> bool:
        if not isinstance(action, Key):
            return False
        if action.name == "escape":
            was_busy = self._choosing is not None or self._view.correcting is not None
            self._show(None, None)
            return was_busy

        key = ENTER if action.name == "space" else action.name
        for button, _ in self.buttons():
            if button.key == key and button.run:
                button.run()
                return True
        return False

    def draw(self, canvas: Canvas, hint: Move | None) -> None:
        painter = Painter(canvas, self._camera, self._view.story.setup, self._state)
        question = self._state.turn.question
        with canvas.clipped(self._camera.viewport):
            if self._view.correcting is not None:
                draw_corrections(painter, self._view.correcting, partial(self._show, None), self._offer.play)
            elif question and question.span and not self._choosing:
                field = cells(places.BUTTONS, 3, 3, 6)[0]
                painter.box(field, WELL, 9)
                painter.text(figure(self._number()), field.center, theme.Type(72, "Bold"), align=0.5)
            for button, rect in self.buttons():
                draw_button(painter, button, rect)

    def prompt(self) -> Prompt:
        if self._view.correcting is not None:
            return Prompt(
                tr("Correct any value"), tr("Undo takes back each change, and everything before it.")
            )
        if self._choosing == "tie":
            return Prompt(
                tr("How many equal choices are there?"), tr("Number them from 1. His cards pick one.")
            )
        if self._choosing == "tech":
            return Prompt(tr("Which of his techs did you use?"))
        if self._state.turn.question:
            return Prompt(tr("Answer from your table"), tr("Click, or press the key on the button."))
        return Prompt(
            tr("Say what happens next"), tr("Enter is his turn. The other keys are on the buttons.")
        )

    def actions(self) -> Sequence[Action]:
        if self._choosing or self._view.correcting is not None:
            return [Action(tr("Back"), partial(self._show, None, None), primary=True, slot=2)]
        tie = tr("When he has equal choices on the table, his cards decide.")
        return [
            Action(tr("Tie-break"), partial(self._show, "tie", None), tie, slot=1),
            Action(tr("Correct"), partial(self._show, None, 0), tr("Change anything that he keeps.")),
        ]

    def overlooked(self, move: Move) -> Loss | None:
        if move == mv.Done() and self._state.missions_remaining:
            return Loss(
                tr("By the missions and the colony level, the end has not been called yet."), is_risk=True
            )
        return None

    def buttons(self) -> Placed:
        question = self._state.turn.question
        if self._view.correcting is not None:
            return []
        if self._choosing == "tie":
            counts = range(2, mv.MOST_TIED + 1)
            ties = [Button(str(count), str(count), self._making(mv.BreakTie(count))) for count in counts]
            return in_grid(ties, places.BUTTONS)
        if self._choosing == "tech":
            return in_grid(self._techs(), places.BUTTONS)
        if question is None:
            return self._news()
        return self._number_pad(question) if question.span else self._replies(question)

    def _show(self, choosing: Literal["tech", "tie"] | None, correcting: int | None) -> None:
        self._choosing = choosing
        self._view.correcting = correcting

    def _making(self, move: Move) -> Callable[[], object] | None:
        return None if self._offer.refusal(move) else partial(self._offer.play, move)

    def _news(self) -> Placed:
        techs = self._techs()
        used = techs[0].run if len(techs) == 1 else partial(self._show, "tech", None) if techs else None
        turn = Button(tr("Lacerda's turn"), ENTER, self._making(mv.Automate()), is_main=True)
        others = [
            Button(tr("The shuttle leaves his side"), "s", self._making(mv.Ride()), faces.sign("shuttle")),
            Button(tr("The colony level rises"), "u", self._making(mv.Rise()), faces.sign("star")),
            Button(tr("You used his tech"), "t", used, faces.sign("develop")),
        ]
        for letter, track in zip("abc", self._state.missions, strict=True):
            words = tr("Your step: {what}", what=tr(MISSION_NAMES[track.mission]))
            others.append(
                Button(
                    words, letter, self._making(mv.Contribute(track.mission)), faces.mission(track.mission)
                )
            )
        end = Button(tr("Final score"), "e", self._making(mv.Done()))

        area = places.BUTTONS
        first = FRect(area.left, area.top, 232, 136)
        rest = FRect(first.right + 6, area.top, area.right - first.right - 6, area.height)
        last = FRect(first.left, first.bottom + 6, first.width, area.bottom - first.bottom - 6)
        return [(turn, first), *zip(others, cells(rest, len(others), 3, 6), strict=True), (end, last)]

    def _techs(self) -> list[Button]:
        moves = [move for move in self._offer.moves if isinstance(move, mv.Borrow)]
        return [
            Button(name(move.tech), key, self._making(move), partial(art.tech, move.tech))
            for move, key in zip(moves, LETTERS, strict=False)
        ]

    def _replies(self, question: Question) -> Placed:
        """What cannot be done keeps to a column at the right."""
        letters = iter(LETTERS)
        main: list[Button] = []
        aside: list[Button] = []
        for move in (move for move in self._offer.moves if isinstance(move, mv.Answer)):
            reply = move.reply
            key = str(reply) if isinstance(reply, int) else WORD_KEYS.get(reply) or next(letters)
            words = reply_words(self._content, self._state, question, reply)
            picture = reply_picture(self._content, question, reply)
            button = Button(words, key, self._making(move), picture, is_main=key == ENTER)
            (aside if reply in (None, "not-needed", "too-far", "impossible") else main).append(button)

        area = places.BUTTONS
        if not aside:
            return in_grid(main, area)
        column = area.move_to(width=ASIDE, right=area.right)
        beside = zip(aside, cells(column, len(aside), 1, 6), strict=True)
        return [*in_grid(main, area.move_to(width=area.width - ASIDE - 10)), *beside]

    def _number(self) -> int:
        return int(self._typed) if self._typed.strip("-") else 0

    def _number_pad(self, question: Question) -> Placed:
        def digit(sign: str) -> Button:
            has_room = len(self._typed.strip("-")) < MOST_DIGITS
            add = partial(setattr, self, "_typed", self._typed + sign)
            return Button(sign, sign, add if has_room else None, is_typed=True)

        negated = self._typed[1:] if self._typed.startswith("-") else f"-{self._typed}"
        may_be_negative = question.allows(-1)
        keys = [
            *map(digit, "1234567890"),
            Button("±", "-", partial(setattr, self, "_typed", negated) if may_be_negative else None),
            Button("←", "backspace", partial(setattr, self, "_typed", self._typed[:-1]), is_typed=True),
        ]
        _, pad, last = cells(places.BUTTONS, 3, 3, 6)
        enter = Button(tr("That is it"), ENTER, self._making(mv.Answer(self._number())), is_main=True)
        return [*zip(keys, cells(pad, len(keys), 4, 4), strict=True), (enter, last)]
