"""The editor: a title's board, the form beside it, and trying and saving what is made."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.challenge import Challenge
from game.core.errors import FileError
from game.core.sketch import Design, Sketch
from game.core.words import tr
from game.screens import places
from game.screens.editor.adviser import Adviser
from game.screens.editor.form import Form
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.board import Editable
from game.ui.canvas import Canvas, Spot
from game.ui.inputs import Input, Interrupt, Key
from game.ui.scene import Scene
from game.ui.table_view import look_of
from game.ui.widgets import Action

HEADER = 56
SIDE = 300
BAR = 56
WIDEST = 1560  # points


class Editor(Scene):
    uses_arrows = True
    uses_signs = True

    def __init__(self, shell: Shell, sketch: Sketch, origin: str | None) -> None:
        look = look_of(sketch.title)
        if not isinstance(look, Editable):
            raise TypeError(f"{sketch.title.id} has no board")
        shell.editing = places.Editor(sketch, origin)
        self._shell = shell
        self._origin = origin
        self._form = Form(shell, sketch)
        self._checked: tuple[Design, Challenge | None, str] | None = None
        self.sketch = sketch
        self.board = look.board(sketch)
        self.adviser = Adviser(shell.app, sketch)

    def close(self) -> None:
        self.adviser.stop()

    def update(self, seconds: float) -> bool:
        return self.adviser.update()

    def handle(self, action: Input) -> None:
        if isinstance(action, Key) and (deed := self._deed_for(action)):
            self.board.handle(Interrupt())
            deed()
        elif not self.board.handle(action) and action == Key("escape"):
            self._leave()

    def _deed_for(self, key: Key) -> Callable[[], object] | None:
        return {
            Key("ctrl+z"): self.sketch.undo,
            Key("ctrl+z", shift=True): self.sketch.redo,
            Key("ctrl+y"): self.sketch.redo,
            Key("ctrl+s"): self._save,
            Key("t"): self._try,
        }.get(key)

    def draw(self, canvas: Canvas) -> None:
        page = canvas.centred((min(canvas.rect.width - 2 * theme.MARGIN, WIDEST), theme.SMALLEST_WINDOW[1]))
        body = FRect(page.left, page.top + HEADER, page.width, page.height - HEADER - BAR - 20)
        self.board.draw(canvas, body.move_to(width=body.width - SIDE - 12))
        challenge, fault = self._check()
        side = body.move_to(width=SIDE, right=body.right)
        canvas.box(side, theme.PANEL)
        inside = side.inflate(-24, -24)
        self._form.draw(canvas, inside)
        foot = inside.move_to(height=theme.BUTTON_HEIGHT, bottom=inside.bottom)
        self.adviser.draw(canvas, foot, challenge, fault)
        self._draw_header(canvas, page.move_to(height=HEADER), fault)
        self._draw_bar(canvas, FRect(page.left, body.bottom + 10, page.width, BAR), fault)

    def _draw_header(self, canvas: Canvas, header: FRect, fault: str) -> None:
        sketch = self.sketch
        undo = sketch.undo if sketch.can_undo else None
        redo = sketch.redo if sketch.can_redo else None
        actions = [
            Action(tr("Undo"), undo, tr("Ctrl+Z"), icon="undo", repeat="rapid"),
            Action(tr("Redo"), redo, tr("Ctrl+Y"), icon="redo", repeat="rapid"),
            Action(tr("Save"), None if fault else self._save, fault or tr("Ctrl+S")),
            Action(tr("Close"), self._leave),
        ]
        right = widgets.button_row(canvas, header.midright, actions).left - 16
        left = header.left + canvas.text(tr("Editor"), header.midleft, theme.HEADING) + 14
        words = sketch.path.name if sketch.path else tr("A new challenge")
        if sketch.is_unsaved:
            words = tr("Not saved") + "  ·  " + words
        canvas.text(words, (left, header.centery + 2), theme.SMALL, theme.QUIET, room=right - left)

    def _draw_bar(self, canvas: Canvas, bar: FRect, fault: str) -> None:
        canvas.box(bar, theme.PANEL)
        tip = fault or tr("T plays it as it stands. Such a try earns no medal.")
        trial = Action(tr("Try it"), None if fault else self._try, tip, primary=True)
        widgets.button(canvas, FRect(bar.right - 152, bar.top + 10, 140, theme.BUTTON_HEIGHT), trial)
        words = FRect(bar.left + 48, bar.top, bar.width - 216, bar.height)
        ink = theme.DANGER if fault else theme.GOOD
        canvas.icon("close" if fault else "tick", (bar.left + 26, bar.centery), 24, ink)
        canvas.text(
            fault or tr("Ready to be played"), (words.left, bar.top + 18), theme.LABEL, ink, room=words.width
        )
        canvas.text(
            self.board.prompt(), (words.left, bar.top + 39), theme.SMALL, theme.QUIET, room=words.width
        )
        canvas.add(Spot("fault", words, tip=fault))

    def _check(self) -> tuple[Challenge | None, str]:
        """The challenge, or else why there is none."""
        design = self.sketch.design
        if self._checked is None or self._checked[0] is not design:
            try:
                self._checked = design, self.sketch.challenge(), ""
            except FileError as error:
                cause = str(error)
                self._checked = design, None, f"{cause[:1].upper()}{cause[1:]}."
        _, challenge, fault = self._checked
        return challenge, fault and (self.board.fault() or fault)

    def _try(self) -> None:
        challenge, fault = self._check()
        if challenge:
            self._shell.go(places.Try(challenge, back=self._shell.editing))
        else:
            self._shell.app.notify(fault)

    def _save(self) -> None:
        try:
            path = self.sketch.save(self._shell.home)
        except FileError as error:
            self._shell.app.notify(tr("The challenge is not saved. {cause}", cause=self._check()[1] or error))
        else:
            self._shell.app.notify(tr("Saved as {path}", path=path), is_good=True)

    def _leave(self) -> None:
        chosen = self.sketch.path.name if self.sketch.path else self._origin
        self._shell.stop_editing(partial(self._shell.go, places.Challenges(chosen)))
