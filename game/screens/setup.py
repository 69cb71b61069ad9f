"""Choosing the seats and options of a new match."""

from functools import partial
from operator import setitem

from pygame import FRect

from game.core.content import load_content
from game.core.series import Series
from game.core.setups import make_setup, suits_series
from game.core.steps import MOST_SEATS
from game.core.title import GUEST, HOUSE, AnyTitle, Option
from game.core.words import tr
from game.screens import places
from game.screens.character_choice import draw_characters
from game.screens.labels import kind_label
from game.screens.rulings import Rulings, draw_styles
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.inputs import Input, Key
from game.ui.scene import Scene
from game.ui.table_view import Label, look_of
from game.ui.widgets import Action

PAGE = (1136, 640)
SEAT_HEIGHT = 97
OPTIONS_WIDTH = 392
KINDS_WIDTH = 466
GOALS_IN_COLUMN = 6
SWITCH = ("off", "on")


class SetupScreen(Scene):
    def __init__(
        self, shell: Shell, title: AnyTitle, *, is_companion: bool = False, opponent: str = ""
    ) -> None:
        """`opponent` is a level, with or without a character, for a match of two."""
        self._shell, self._title, self._look = shell, title, look_of(title)
        self._kinds: list[str] = list(title.usual_seats)
        self._sides = list(title.sides.values)  # the seats have the first ones
        self._options = {option.key: option.recommended for option in title.options}
        self._practice = False
        self._is_series = False
        self._assists = [shell.settings.values.aim_assist] * MOST_SEATS
        self._characters = ["", *title.characters, *[""] * MOST_SEATS][:MOST_SEATS]  # used where a bot sits
        if last := shell.last_setups.get(title.id):
            self._kinds = [seat.kind for seat in last.seats]
            self._assists[: len(last.seats)] = [seat.aim_assist for seat in last.seats]
            self._sides = list(dict.fromkeys([*(seat.side for seat in last.seats), *self._sides]))
            self._options, self._practice = dict(last.options), last.practice
            self._is_series = last.series is not None
            for seat, chair in enumerate(last.seats):
                if chair.level:
                    self._set_character(seat, chair.character)
        if opponent:
            level, _, character = opponent.partition("/")
            self._kinds = ["human", level]
            self._practice = False
            self._set_character(1, character)

        self._is_companion = is_companion
        self._content = load_content(title, shell.home)[0]
        self._about = Label(tr("New match"), self._look.blurb())
        if title.companion:
            self._options[title.companion] = SWITCH[is_companion]
        if title.companion and is_companion:
            self._about = self._look.label("option", title.companion)
            self._kinds = list(title.usual_seats)
            self._practice = False

    def handle(self, action: Input) -> None:
        if action == Key("escape"):
            self._shell.go(places.Menu())

    def draw(self, canvas: Canvas) -> None:
        page = canvas.centred(PAGE)
        width = canvas.text(self._look.name(), (page.left, page.top + 24), theme.TITLE)
        canvas.text(self._about.words, (page.left + width + 16, page.top + 28), theme.BODY, theme.QUIET)
        body = FRect(page.left, page.top + 72, page.width, page.height - 144)
        self._draw_seats(canvas, FRect(body.topleft, (body.width - OPTIONS_WIDTH - 24, body.height)))
        self._draw_options(canvas, FRect(body.right - OPTIONS_WIDTH, body.top, OPTIONS_WIDTH, body.height))
        if self._suits_series:
            self._draw_length(canvas, FRect(page.right - OPTIONS_WIDTH - 24 - 320, page.bottom - 48, 320, 48))
        for left, width, action in (
            (page.left, 120, Action(tr("Back"), partial(self._shell.go, places.Menu()))),
            (page.left + 128, 120, Action(tr("Rules"), partial(self._shell.go, places.Rules(self._title)))),
            (
                page.right - OPTIONS_WIDTH,
                OPTIONS_WIDTH,
                Action(
                    tr("Invite") if GUEST in self._kinds else tr("Start"),
                    self._start,
                    primary=True,
                    is_default=True,
                ),
            ),
        ):
            widgets.button(canvas, FRect(left, page.bottom - 48, width, 48), action, style=theme.STRONG)

    @property
    def _suits_series(self) -> bool:
        wishes = self._options | {"practice": SWITCH[self._practice]}
        return suits_series(make_setup(self._title, self._kinds, wishes, self._content, is_hosted=True))

    def _draw_length(self, canvas: Canvas, area: FRect) -> None:
        lengths = [
            (False, tr("One game"), ""),
            (True, tr("Best of three"), tr("Two wins take the series. You can stop between the games.")),
        ]
        canvas.box(area, theme.PANEL)
        choose = partial(setattr, self, "_is_series")
        widgets.choice(canvas, area.inflate(-8, -8), "length", lengths, self._is_series, choose)

    def _draw_seats(self, canvas: Canvas, area: FRect) -> None:
        counts = [(count, self._count_label(count), "") for count in self._title.seat_counts]
        strip = FRect(area.topleft, (area.width, 60))
        canvas.box(strip, theme.PANEL)
        if len(counts) > 1:
            widgets.choice(
                canvas, strip.inflate(-16, -16), "players", counts, len(self._kinds), self._set_count
            )
        else:
            canvas.text(self._about.tip, strip.center, colour=theme.QUIET, align=0.5)
        rest = area.top + 72 + len(self._kinds) * (SEAT_HEIGHT + 12)
        if area.bottom - rest > 160:
            picture = FRect(area.left, rest, area.width, area.bottom - rest)
            self._draw_picture(canvas, picture)
        kinds = [(kind, *kind_label(self._title, kind)) for kind in ("human", GUEST, *self._title.opponents)]
        for seat, kind in enumerate(self._kinds):
            card = FRect(area.left, area.top + 72 + seat * (SEAT_HEIGHT + 12), area.width, SEAT_HEIGHT)
            canvas.box(card, theme.PANEL)
            side = self._sides[self._team(seat)]
            canvas.sprite(self._look.emblem(side, canvas.px(56)), (card.left + 44, card.centery))
            canvas.text(self._look.label("side", side).words, (card.left + 86, card.top + 28), theme.STRONG)
            for place, other in enumerate(self._title.sides.values):
                self._draw_side(
                    canvas, FRect(card.left + 84 + place * 38, card.top + 47, 36, 36), seat, other
                )
            kind_box = FRect(0, 0, min(88 * len(kinds) + 12, KINDS_WIDTH), 44).move_to(
                midright=(card.right - 12, card.centery)
            )
            if self._title.has_aim_assist and kind in ("human", GUEST):
                kind_box.top = card.top + 8
                self._draw_assist(
                    canvas, FRect(kind_box.left + 8, kind_box.bottom + 4, kind_box.width - 8, 32), seat
                )
            if self._title.characters and kind in self._title.levels:
                kind_box.top = card.top + 8
                faces = FRect(kind_box.left, kind_box.bottom + 4, kind_box.width, 36)
                choose = partial(self._set_character, seat)
                draw_characters(
                    canvas, faces, f"seat {seat + 1}", self._title, self._characters[seat], choose
                )
            if self._is_companion:
                canvas.text(kind_label(self._title, kind).words, kind_box.midright, theme.STRONG, align=1)
            else:
                widgets.choice(
                    canvas, kind_box, f"seat {seat + 1}", kinds, kind, partial(self._set_kind, seat)
                )

    def _draw_picture(self, canvas: Canvas, area: FRect) -> None:
        """Or in its place what it takes to win, if points are not enough."""
        goals = self._look.goals(
            make_setup(self._title, self._kinds, self._options, self._content, is_hosted=True)
        )
        if not goals:
            canvas.sprite(self._look.cover(canvas.pixel_rect(area).size), area.center)
            canvas.round_off(area, theme.GROUND)
            return

        canvas.box(area, theme.PANEL)
        heading = tr("To win, you must meet all of these at the end")
        canvas.text(heading, (area.left + 24, area.top + 26), theme.LABEL, theme.QUIET)
        for index, goal in enumerate(goals):
            column, row = divmod(index, GOALS_IN_COLUMN)
            left = area.left + 30 + column * area.width / 2
            middle = area.top + 58 + 25 * row
            canvas.disc((left, middle), 3, theme.ACCENT)
            canvas.text(goal, (left + 14, middle), room=area.width / 2 - 48)

    def _draw_assist(self, canvas: Canvas, row: FRect, seat: int) -> None:
        tip = tr(
            "While you pull, a cloud shows where the chip is likely to land. The replay says who had it."
        )
        turn = partial(setitem, self._assists, seat)
        widgets.switch(
            canvas, row, tr("Aim assist"), tip, self._assists[seat], turn, key=f"seat {seat + 1} assist"
        )

    def _draw_side(self, canvas: Canvas, cell: FRect, seat: int, side: str) -> None:
        key, is_chosen = f"seat {seat + 1}: {side}", side == self._sides[self._team(seat)]
        is_lit = is_chosen or canvas.is_hovered(cell)
        if is_lit:
            canvas.box(cell, theme.LINE, 9)
        canvas.sprite(self._look.emblem(side, canvas.px(28)), cell.center, 1.0 if is_lit else 0.5)
        tip = "\n".join(filter(None, self._look.label("side", side)))
        canvas.add(Spot(key, cell, partial(self._set_side, self._team(seat), side), tip=tip))

    def _draw_options(self, canvas: Canvas, area: FRect) -> None:
        canvas.box(area, theme.PANEL)
        row = FRect(area.left + 24, area.top + 16, area.width - 48, 40)
        for option in self._title.options:
            has_company = option.only_with is None or option.only_with in self._options.items()
            if (
                has_company
                and not option.as_written
                and option.key != self._title.companion
                and (not option.is_solo or self._title.automa in self._kinds)
            ):
                row.top += self._draw_option(canvas, row, option)
        if self._is_companion:
            return
        tip = tr("Undo goes back past rolls, cards and flicks. The replay says that it was practice.")
        widgets.switch(
            canvas, row, tr("Practice match"), tip, self._practice, partial(setattr, self, "_practice")
        )

    def _draw_option(self, canvas: Canvas, row: FRect, option: Option) -> float:
        """Returns the height used. A preset has its own button on the menu."""
        key, chosen = option.key, self._options[option.key]
        label, choose = self._look.label("option", key), partial(setitem, self._options, key)
        if key == HOUSE.key and self._title.rulings:
            return self._draw_rulings(canvas, row)
        if option.is_number:
            return self._draw_number(canvas, row, option)
        if set(option.values) == set(SWITCH):
            widgets.switch(canvas, row, *label, chosen == "on", lambda on: choose(SWITCH[on]))
            return 44
        values = [
            (value, *self._look.label("option", key, value)) for value in self._title.plain_values(option)
        ]
        if option.is_minor:
            canvas.text(label.words, row.midleft)
            widgets.choice(
                canvas, row.move_to(width=row.width * 0.76, right=row.right), key, values, chosen, choose
            )
            return 48
        canvas.text(label.words, (row.left, row.top + 14), theme.LABEL, theme.QUIET)
        abreast = 3 if len(values) == 3 else 2
        lines = [values[first : first + abreast] for first in range(0, len(values), abreast)]
        for line, pair in enumerate(lines):
            widgets.choice(canvas, row.move(0, 30 + 44 * line), key, pair, chosen, choose)
        canvas.paragraph(
            self._look.label("option", key, chosen).tip,
            row.move(0, 34 + 44 * len(lines)),
            theme.SMALL,
            theme.QUIET,
        )
        return 84 + 44 * len(lines)

    def _draw_rulings(self, canvas: Canvas, row: FRect) -> float:
        draw_styles(canvas, row.move(0, 4), self._title, self._options)
        rulings = self._title.rulings
        names = [
            self._look.label("option", one.key).words for one in rulings if self._options[one.key] == "on"
        ]
        label = tr("House rules: {on} of {all}", on=len(names), all=len(rulings))
        show = partial(self._shell.app.push, Rulings(self._shell, self._title, self._options))
        widgets.button(canvas, row.move(0, 50), Action(label, show, "\n".join(names)), "rulings")
        return 100

    def _draw_number(self, canvas: Canvas, row: FRect, option: Option) -> float:
        numbers = sorted(option.values, key=int)
        last = len(numbers) - 1
        chosen = self._options[option.key]

        def slide(share: float) -> None:
            self._options[option.key] = numbers[round(share * last)]

        canvas.text(self._look.label("option", option.key).words, row.midleft)
        track = row.move_to(width=row.width * 0.44, right=row.right - 8)
        canvas.text(chosen, (track.left - 16, row.centery), theme.STRONG, theme.ACCENT, align=1)
        widgets.slider(canvas, track, option.key, numbers.index(chosen) / last, slide, notch=1 / last)
        return 44

    def _count_label(self, count: int) -> str:
        teams = self._title.side_count(count)
        if teams < count:
            return tr("{teams} teams of {size}", teams=teams, size=count // teams)
        return tr("{count} players", count=count)

    def _team(self, seat: int) -> int:
        return seat % self._title.side_count(len(self._kinds))

    def _set_count(self, count: int) -> None:
        self._kinds[:] = [*self._kinds, *["normal"] * count][:count]

    def _set_kind(self, seat: int, kind: str) -> None:
        """There is only one automa, so the two seats change places."""
        if kind == self._title.automa and kind in self._kinds:
            self._kinds[self._kinds.index(kind)] = self._kinds[seat]
        self._kinds[seat] = kind

    def _set_character(self, seat: int, character: str) -> None:
        """Whoever was that character becomes this seat's."""
        if character and character in self._characters:
            self._characters[self._characters.index(character)] = self._characters[seat]
        self._characters[seat] = character

    def _set_side(self, seat: int, side: str) -> None:
        """Whoever had that side gets this seat's."""
        other = self._sides.index(side)
        self._sides[seat], self._sides[other] = side, self._sides[seat]

    def _start(self) -> None:
        sides = ",".join(self._sides[: self._title.side_count(len(self._kinds))])
        wishes = self._options | {self._title.sides.key: sides, "practice": "on" if self._practice else "off"}
        if self._title.has_aim_assist:
            wishes["assist"] = ",".join(SWITCH[is_on] for is_on in self._assists[: len(self._kinds)])
        series = Series() if self._is_series and self._suits_series else None
        kinds = [
            f"{kind}/{character}" if kind in self._title.levels else kind
            for kind, character in zip(self._kinds, self._characters, strict=False)
        ]
        self._shell.start(self._title, kinds, wishes, series)
