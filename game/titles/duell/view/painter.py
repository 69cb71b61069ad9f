"""Drawing the table of Duell der Mächte as it stands."""

from collections.abc import Collection

from pygame import FRect, Surface, Vector2

from game.core.story import Story
from game.core.words import figure, tr, tr_count
from game.titles.duell.content import VILLAINS, Card, Content
from game.titles.duell.state import DROID, FACE_DOWN, State, symbols_on
from game.titles.duell.view import art, layout
from game.titles.duell.view.art import Face
from game.titles.duell.view.layout import DECK, FOUND, OPEN, PILES, STAKES, Layout
from game.ui import hands, sprites, theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.hands import Lie
from game.ui.pen import Pen
from game.ui.theme import Colour, mix

LANE = theme.rgb("#161a30")
SLOT = theme.rgb("#1e2440")


def is_by_heart(story: Story[State, Content]) -> bool:
    """Whether what has been spent, and what is left in the deck, must be remembered (DM-11)."""
    return story.setup.options["open-count"] == "off" and not (story.result or story.is_open)


class Painter(Pen):
    def __init__(self, canvas: Canvas, camera: Camera, story: Story[State, Content], state: State) -> None:
        super().__init__(canvas, camera)
        self.story, self.state = story, state
        self.content = story.setup.content
        self.layout = Layout(len(state.players))
        self.is_by_heart = is_by_heart(story)

    def shows_hand_of(self, seat: int) -> bool:
        return not self.is_by_heart or seat == self.story.seat

    def side(self, seat: int) -> str:
        return self.story.setup.seats[seat].side

    def rect(self, area: FRect | Lie) -> FRect:
        return super().rect(
            FRect((0, 0), area.size).move_to(center=area.centre) if isinstance(area, Lie) else area
        )

    def stake_face(self, seat: int, stake: int) -> Face:
        if stake == FACE_DOWN:
            return art.back(art.COLOURS[self.side(seat)])
        return art.rebel_face(self.content, self.side(seat), self.state.players[seat], stake)

    def card(self, face: Face, lie: Lie, opacity: float = 1.0, glow: Colour | None = None) -> None:
        picture = art.card(
            face, lie.pixels(self.canvas, self.camera), is_brief=lie.size.y < art.SMALL, glow=glow
        )
        hands.draw_lying(self.canvas, self.camera, picture, lie, opacity)

    def moving_card(
        self, face: Face, lie: Lie, turned: float = 1.0, opacity: float = 1.0, back: Face | None = None
    ) -> None:
        pictures = self.large(face), self.large(back or art.back())
        hands.draw_moving(self.canvas, self.camera, *pictures, lie, turned, opacity)

    def large(self, face: Face) -> Surface:
        return art.card(face, OPEN.pixels(self.canvas, self.camera))

    def cloth(self) -> None:
        area = self.canvas.pixel_rect(self.camera.viewport)
        self.canvas.sheet.cover(area, art.cloth(area.size))

    def lane(self, seat: int, won: tuple[Card, ...]) -> None:
        canvas, rect = self.canvas, self.rect(self.layout.lanes[seat])
        canvas.box(rect, LANE, 10)
        first = self.rect(self.layout.token(seat, 1))
        canvas.sprite(
            art.badge(self.side(seat), canvas.px(34 * self.camera.scale)),
            (first.left - 26 * self.camera.scale, rect.centery),
        )
        canvas.text(
            self.story.names[seat],
            (first.left, first.top - (14 if self.layout.is_roomy else 11)),
            theme.LABEL,
            room=220,
        )
        player = self.state.players[seat]
        if self.shows_hand_of(seat):
            for stake in STAKES:
                self._token(seat, stake)
        else:
            for stake in STAKES[: len(player.rebels) + player.has_droid]:
                self.card(self.stake_face(seat, FACE_DOWN), self.layout.token(seat, stake))
        for pile in range(PILES):
            self._pile(seat, pile, [card for card in won if layout.pile_of(card) == pile])

    def middle(self, hidden: Collection[object]) -> None:
        """`hidden` names what is on its way: "open", "found", or the seat of a bid."""
        canvas, state = self.canvas, self.state
        for lie in (DECK, OPEN, *self.layout.bids):
            canvas.frame(self.rect(lie).inflate(-8, -8), theme.LINE, 9, 1)
        for depth in range(min(4, (len(state.deck) + 7) // 8)):
            self.card(art.back(), DECK._replace(centre=DECK.centre - Vector2(2.5, 2.5) * depth))
        if not self.is_by_heart:
            self._caption(tr_count("{count} card", "{count} cards", len(state.deck)), DECK)
        for name, card, lie in (("open", state.open, OPEN), ("found", state.found, FOUND)):
            if card is not None and name not in hidden:
                self.card(art.villain_face(self.content, card), lie)
        for seat, (player, lie) in enumerate(zip(state.players, self.layout.bids, strict=True)):
            self._caption(self.story.names[seat], lie)
            if player.bid is not None and seat not in hidden:
                self.card(self.stake_face(seat, self.shown_bid(seat)), lie)
            elif not player.rebels and player.bid is None and state.bidders and (state.open or state.deck):
                canvas.text(tr("Sits out"), self.rect(lie).center, theme.SMALL, theme.QUIET, align=0.5)

    def shown_bid(self, seat: int) -> int:
        """Even one's own lies face down until all are in: somebody else may be about to take the mouse."""
        state, bid = self.state, self.state.players[seat].bid
        is_open = FACE_DOWN not in [player.bid for player in state.players] and (
            state.droids or state.to_move is None
        )
        return (
            bid
            if bid is not None and (is_open or state.open is None or state.found is not None)
            else FACE_DOWN
        )

    def hand(self, seat: int, without: int | None) -> None:
        for stake, lie in layout.hand_lies(self.state.players[seat]).items():
            if stake != without:
                self.card(self.stake_face(seat, stake), lie)

    def _caption(self, words: str, lie: Lie) -> None:
        rect = self.rect(lie)
        self.canvas.text(
            words, (rect.centerx, rect.bottom + 11), theme.SMALL, theme.QUIET, align=0.5, room=rect.width + 32
        )

    def _token(self, seat: int, stake: int) -> None:
        canvas, player, rect = (
            self.canvas,
            self.state.players[seat],
            self.rect(self.layout.token(seat, stake)),
        )
        is_held = player.has_droid if stake == DROID else stake in player.rebels
        fill = mix(art.COLOURS[self.side(seat)], theme.WHITE, 0.25) if is_held else SLOT
        ink = theme.GROUND if is_held else mix(theme.QUIET, SLOT, 0.45)
        canvas.box(rect, fill, 4)
        if stake == DROID:
            canvas.sprite(art.badge("droid", canvas.px(rect.width), fill), rect.center)
        else:
            canvas.text(str(stake), (rect.centerx, rect.centery - 3), theme.LABEL, ink, align=0.5)
            count = symbols_on(self.content, player, stake)
            canvas.dots(
                [(rect.centerx + 4.4 * (n - (count - 1) / 2), rect.bottom - 4.5) for n in range(count)],
                1.5,
                ink,
            )
        if not is_held:
            canvas.line(rect.bottomleft + Vector2(3, -3), rect.topright + Vector2(-3, 3), ink, 1.2)

    def _pile(self, seat: int, pile: int, cards: list[Card]) -> None:
        if not cards:
            example = VILLAINS[pile] if pile < PILES - 1 else -1
            self.card(art.villain_face(self.content, example), self.layout.pile(seat, pile), 0.13)
            return
        for depth, card in enumerate(cards):
            self.card(art.villain_face(self.content, card), self.layout.pile(seat, pile, depth))
        is_set = pile < PILES - 1 and len(cards) > 1
        points = sum(map(self.content.value, cards)) + self.content.bonus(len(cards)) * is_set
        rect = self.rect(self.layout.pile(seat, pile, len(cards) - 1))
        fill, ink = (
            (theme.ACCENT, theme.GROUND)
            if is_set
            else (theme.GROUND, theme.TEXT if points >= 0 else theme.DANGER)
        )
        badge = sprites.badge(figure(points), self.canvas.px(24), fill, ink)
        self.canvas.sprite(badge, (rect.right - 2, rect.bottom - 11))
