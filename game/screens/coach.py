"""The guide of a first match: one idea at a time, on a card beside the table, with a move to try."""

from random import Random
from typing import Any

from pygame import FRect

from game.core.match import Match
from game.core.steps import Move
from game.core.title import Budget
from game.core.words import later, tr
from game.ui import theme, widgets
from game.ui.canvas import LINE_SPACING, Canvas, Spot
from game.ui.lesson import Idea, Lesson
from game.ui.widgets import Action

FAREWELL = Idea(
    later("You know the basics"),
    later(
        "Now play the match to its end. Hint shows what the computer would do, and Rules has all the rest."
    ),
)
STYLE = theme.Type(15)


class Coach:
    def __init__(self, match: Match[Any], lesson: Lesson) -> None:
        self._match, self._all = match, len(lesson.ideas)
        self.waiting = list(lesson.ideas)
        self.idea: Idea | None = None
        self.suggestion: Move | None = None
        self.allows_assist = True
        self._has_said_farewell = False

    def look_at_table(self) -> None:
        """Call it when the player is to move."""
        match = self._match
        seen, moves = match.observe(match.to_move), match.moves()
        due = (
            idea for idea in self.waiting if idea.when(seen) and (not idea.move or any(map(idea.move, moves)))
        )
        self.idea = next(due, None if self.waiting or self._has_said_farewell else FAREWELL)
        self.suggestion = None
        self.allows_assist &= not (self.idea and self.idea.ends_assist)
        if self.idea and self.idea.suggest:
            self.suggestion = self.idea.suggest(seen, moves)
        elif self.idea and self.idea.move:
            ranked = match.title.bot(match.setup).rank(
                seen, match.to_move or 0, "normal", Random(0), Budget()
            )
            self.suggestion = next(filter(self.idea.move, [*(one.move for one in ranked), *moves]))

    def note(self, move: Move) -> None:
        """Whoever moves on has read what there was to read."""
        if self.idea and (not self.idea.move or (self.idea.move(move) and self.idea.is_like(move))):
            self._drop(self.idea)

    def room_needed(self, canvas: Canvas, side: FRect) -> float:
        lines = canvas.wrap(tr(self.idea.words), STYLE, side.width - 32) if self.idea else ()
        return 108 + len(lines) * STYLE.size * LINE_SPACING if lines else 0.0

    def draw(self, canvas: Canvas, side: FRect) -> None:
        """At the foot of the side panel, so that it never hides the table."""
        if not (idea := self.idea):
            return
        width = side.width - 32
        card = side.move_to(height=self.room_needed(canvas, side), bottom=side.bottom).inflate(-4, -4)
        canvas.box(card, theme.mix(theme.GROUND, theme.GOOD, 0.1), outline=theme.GOOD)
        canvas.add(Spot("lesson", card))
        canvas.text(tr(idea.heading), (side.left + 16, card.top + 24), theme.STRONG, theme.GOOD, room=width)
        canvas.paragraph(tr(idea.words), FRect(side.left + 16, card.top + 42, width, 0), STYLE)
        foot = card.bottom - 28
        if idea is not FAREWELL:
            count = tr("Idea {number} of {all}", number=self._all - len(self.waiting) + 1, all=self._all)
            canvas.text(count, (side.left + 16, foot), theme.FINE, theme.QUIET)
        action = (
            Action(tr("Skip"), self._next)
            if idea.move
            else Action(tr("Got it"), self._next, primary=True, is_default=True)
        )
        widgets.button_row(canvas, (side.right - 16, foot), [action], key="lesson ")

    def _next(self) -> None:
        if self.idea:
            self._drop(self.idea)
        self.look_at_table()

    def _drop(self, idea: Idea) -> None:
        self._has_said_farewell |= idea is FAREWELL
        self.waiting, self.idea, self.suggestion = (
            [one for one in self.waiting if one is not idea],
            None,
            None,
        )
