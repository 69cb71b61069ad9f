"""Choosing a challenge: the campaign's star map, the puzzles, the days', and the player's own."""

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect

from game.core.collection import DAILY, stock_ids
from game.core.sketch import Sketch, copy_of, open_sketch
from game.core.words import later, tr
from game.screens import places
from game.screens.challenges.card_grid import COLUMNS, ROWS, CardGrid, Foot
from game.screens.challenges.details import draw_details
from game.screens.challenges.entries import Entry, daily_entries, own_entries, own_stamps
from game.screens.challenges.pictures import Pictures
from game.screens.challenges.puzzle_rows import PuzzleRows
from game.screens.challenges.region import Region
from game.screens.challenges.star_map import StarMap
from game.screens.shell import Shell
from game.titles.catalogue import TITLES
from game.ui import theme, widgets
from game.ui.board import Editable
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Notches, Wheel
from game.ui.scene import Scene
from game.ui.spots import ARROWS
from game.ui.table_view import look_of
from game.ui.widgets import Action

PAGE = (1232, 692)
HEADER = 60
SIDE = 336
LOOK_EVERY = 1.0  # s, for changes in the player's folder
CAMPAIGN = "campaign"
PUZZLES = "puzzles"
OWN = "own"
TABS = {
    CAMPAIGN: later("Campaign"),
    PUZZLES: later("Puzzles"),
    DAILY: later("Daily challenge"),
    OWN: later("My challenges"),
}


class Browser(Scene):
    uses_arrows = True

    def __init__(self, shell: Shell, chosen: str | None) -> None:
        self._shell = shell
        self._flagship = next(title for title in TITLES.values() if title.layouts)
        self._notches = Notches()
        self._waited = 0.0
        self._stamps: list[str] = []  # of the player's files, as they are listed
        self.pictures = Pictures()
        self._open(self._tab_of(chosen), chosen)

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        if self.tab == OWN and self._waited >= LOOK_EVERY:
            self._waited = 0.0
            if self._stamps != own_stamps(self._shell.home):
                self._open(OWN, self.region.chosen.key if self.region.chosen else None)
                return True
        return self.pictures.update()

    def handle(self, action: Input) -> None:
        match action:
            case Key("escape"):
                self._shell.go(places.Menu())
            case Key("page up" | "page down" as name):
                tabs = list(TABS)
                self._open(tabs[(tabs.index(self.tab) + (1 if name == "page down" else -1)) % len(tabs)])
            case Key(name) if name in ARROWS:
                self.region.step(ARROWS[name])
            case Wheel():
                self.region.scroll(-self._notches.whole(action))

    def draw(self, canvas: Canvas) -> None:
        page = canvas.centred(PAGE)
        region = self.region
        region.follow_focus(canvas.attention.focused)
        self._draw_header(canvas, page.move_to(height=HEADER - 12))
        body = page.move_to(height=page.height - HEADER, bottom=page.bottom)
        panel = body.move_to(width=SIDE, right=body.right)
        if entry := region.chosen:
            canvas.box(panel, theme.PANEL, 16)
            best = self._shell.career.values.challenges.get(entry.id)
            draw_details(canvas, panel, entry, best, self.pictures, self._actions(entry))
            body.width -= SIDE + 16
        region.draw(canvas, body)

    def _draw_header(self, canvas: Canvas, header: FRect) -> None:
        shell = self._shell
        canvas.text(tr("Challenges"), header.midleft, theme.TITLE)
        strip = FRect(header.left + 200, header.top, header.width - SIDE - 216, header.height)
        canvas.box(strip, theme.PANEL)
        tip = tr("Page Up and Page Down change the tab, and the arrow keys choose a challenge.")
        tabs = [(key, tr(name), tip) for key, name in TABS.items()]
        widgets.choice(canvas, strip.inflate(-8, -8), "tab", tabs, self.tab, self._open)
        actions = [Action(tr("Menu"), partial(shell.go, places.Menu()))]
        if shell.editing and shell.editing.sketch.is_unsaved:
            actions.insert(0, Action(tr("Back to the editor"), partial(shell.go, shell.editing)))
        else:
            actions.insert(0, Action(tr("New challenge"), self._begin_new, tr("Make one of your own.")))
        widgets.button_row(canvas, header.midright, actions)

    def _actions(self, entry: Entry) -> list[Action]:
        play = partial(self._play, entry) if entry.challenge else None
        actions = [Action(tr("Play"), play, primary=True, is_default=True)]
        if entry.challenge and entry.challenge.title.layouts:
            label = tr("Edit") if entry.path else tr("Edit a copy")
            actions.append(Action(label, partial(self._edit, entry), icon="pencil"))
        return actions

    def _begin_new(self) -> None:
        look = look_of(self._flagship)
        if isinstance(look, Editable):
            self._to_editor(lambda: Sketch(self._flagship, look.starter(tr("My challenge"))))

    def _edit(self, entry: Entry) -> None:
        if entry.path:
            self._to_editor(partial(open_sketch, entry.path, TITLES))
        elif entry.challenge:
            self._to_editor(partial(copy_of, entry.challenge))

    def _to_editor(self, make: Callable[[], Sketch]) -> None:
        origin = self.region.chosen.key if self.region.chosen else OWN
        self._shell.stop_editing(partial(self._shell.try_to_go, lambda: places.Editor(make(), origin)))

    def _play(self, entry: Entry) -> None:
        if entry.challenge:
            self._shell.go(places.Try(entry.challenge))

    def _tab_of(self, challenge: str | None) -> str:
        if challenge is None or challenge in stock_ids(self._flagship.id):
            return CAMPAIGN
        if any(challenge in stock_ids(title) for title in TITLES):
            return PUZZLES
        is_file = challenge.casefold().endswith((".toml", ".txt"))
        return DAILY if challenge.startswith(DAILY) and not is_file else OWN

    def _open(self, tab: str, challenge: str | None = None) -> None:
        """Afresh each time, since the day or the player's folder may have changed."""
        self.tab = tab
        self.region = self._region_for(tab)
        self.region.choose(
            (self.region.find(challenge) if challenge else None) or self.region.opening_choice()
        )

    def _region_for(self, tab: str) -> Region:
        shell = self._shell
        career = shell.career.values
        if tab == CAMPAIGN:
            return StarMap(self._flagship.id, career, self._play)
        if tab == PUZZLES:
            return PuzzleRows(
                [one for one in TITLES.values() if one is not self._flagship], career, self._play
            )
        if tab == DAILY:
            foot = Foot(tr("Each day brings a new one, and it is the same for everybody."))
            return CardGrid(
                daily_entries(date.today(), COLUMNS * ROWS), career, self._play, self.pictures, foot
            )
        folder = shell.home.challenges
        self._stamps = own_stamps(shell.home)
        foot = Foot(
            tr("To share a challenge, send its file. To add one, drop it on this window."),
            [Action(tr("Show the folder"), partial(shell.show_folder, folder), str(folder))],
            tr("Nothing here yet. Make a challenge of your own, or drop somebody's file on this window."),
        )
        return CardGrid(own_entries(shell.home), career, self._play, self.pictures, foot)
