"""How long each event of Duell der Mächte is shown, with its sound and its line in the log."""

from collections.abc import Mapping

from game.core.scenario import VICTORY
from game.core.steps import Event, Resign
from game.core.story import Story
from game.core.words import later, tr
from game.titles.duell import events as ev
from game.titles.duell.content import Card, Content, is_vader
from game.titles.duell.state import DROID, State, worth_to
from game.titles.duell.view.layout import OPEN, Layout, pile_of
from game.titles.duell.view.painter import is_by_heart
from game.ui.hands import Lie
from game.ui.sound_names import Effect
from game.ui.table_view import Cue, LogLine, Mark
from game.ui.timeline import Clip, Pace, Timeline

PACES: Mapping[type[Event], Pace] = {
    ev.Laid: Pace(0.3, 0.2, "card"),
    ev.Shown: Pace(1.1, 1.25, "flick"),
    ev.Won: Pace(1.2, 1.1, "chime"),
    ev.Cleared: Pace(0.4, 0.45, "card"),
    ev.TurnedUp: Pace(0.45, 0.6, "card"),
    ev.Given: Pace(0.9, 0.8, "place"),
    ev.Unclaimed: Pace(0.9, 0.9, "thud"),
}
SWING = 6  # points from which a card is a turning point
LOOK = 0.7  # s for which a card that a droid turned up can be read, before anybody decides

LOST = later("{name} lost the {card}")
GAVE_UP = later("{name} gave up {card}")
KEPT = later("{name} kept {card}")
GAVE = later("{name} gave {card} to {other}")
GAVE_YOU = later("{name} gave {card} to you")


FLIPPED, CLASHED = 0.35, 0.62  # shares of the reveal
COUNT = 0.5  # s for each sort of card, at the end


class Counted(Event, frozen=True):
    """The final count comes to this pile. It is only shown, and never stored."""

    pile: int


class DuellTimeline(Timeline[State]):
    paces = PACES
    story: Story[State, Content]

    def lay_out(self) -> None:
        super().lay_out()
        self.script.is_showdown = any(isinstance(event, ev.Shown) for event in self.step.events)
        self.script.is_uncontested = len(self.before.bidders) == 1
        scenario = self.story.setup.scenario
        is_about_totals = not (scenario and scenario.is_challenge) or scenario.measure == VICTORY
        if self.step.state.ending and is_about_totals and not isinstance(self.step.move, Resign):
            self._count_up(self.step.state)

    def _count_up(self, state: State) -> None:
        piles = sorted({pile_of(card) for player in state.players for card in player.won})
        for number, pile in enumerate(piles):
            start = self.script.duration
            length = 3 * COUNT if pile == piles[-1] else COUNT
            self.clips.append(Clip(Counted(pile), self.step.move, start, length, state, state))
            self.script.cues.append(Cue(start, "chime", 0.6, pitch=1 + 0.06 * number))
            self.script.duration += length

    def cues(self, clip: Clip[State], sound: Effect | None) -> list[Cue]:
        cues = super().cues(clip, sound)
        if isinstance(clip.event, ev.Shown) and sum(map(bool, clip.event.bids)) > 1:
            cues.append(Cue(clip.start + CLASHED * clip.length, "crack"))
        return cues

    def pace(self, clip: Clip[State], usual: Pace) -> Pace:
        match clip.event:
            case ev.Won(card=card) | ev.Given(card=card) if is_vader(card):
                return usual._replace(sound="crack")
            case ev.TurnedUp(droid=int()):
                return usual._replace(wait=usual.wait + LOOK)
        return usual

    def mark(self, clip: Clip[State]) -> Mark | None:
        if not isinstance(event := clip.event, ev.Won | ev.Given):
            return None
        swing = abs(worth_to(self.story.setup.content, clip.before.players[event.seat], event.card))
        return Mark(clip.start, event.seat, swing / SWING) if swing >= SWING else None

    def lines(self, clip: Clip[State]) -> list[LogLine]:
        """A bid is never named before all are shown, not even to its owner."""
        layout = Layout(len(self.names))
        mover = self.step.seat
        droid = self.story.setup.content.droid

        def line(seat: int, template: str, card: object, lie: Lie, other: int = 0) -> LogLine:
            words = tr(template, name=self.names[seat], card=card, other=self.names[other])
            return LogLine(clip.start, seat, words, [lie.centre])

        match clip.event:
            case ev.Shown() | ev.Cleared() if is_by_heart(self.story):
                return []
            case ev.Shown(bids):
                return [
                    line(seat, later("{name} bid {card}"), bid or droid, layout.token(seat, max(bid, DROID)))
                    for seat, bid in enumerate(bids)
                    if bid is not None
                ]
            case ev.Won(seat, card, by_symbols):
                took = later("{name} took {card} on symbols") if by_symbols else later("{name} took {card}")
                return [line(seat, took, self._called(card), layout.pile(seat, pile_of(card)))]
            case ev.Cleared(spent):
                winners = [one.seat for one in self.step.events if isinstance(one, ev.Won)]
                lost = {seat: max(clip.before.players[seat].bid or DROID, DROID) for seat in spent}
                return [
                    line(seat, LOST if bid else GAVE_UP, bid or droid, layout.token(seat, bid))
                    for seat, bid in lost.items()
                    if bid == DROID or seat not in winners
                ]
            case ev.Given(seat, card):
                gave = GAVE_YOU if self.story.is_you(seat) else GAVE
                pile = layout.pile(seat, pile_of(card))
                return [line(mover, KEPT if seat == mover else gave, self._called(card), pile, seat)]
            case ev.Unclaimed(card):
                return [line(mover, later("Nobody bid for {card}"), self._called(card), OPEN)]
        return []

    def _called(self, card: Card) -> str:
        return (
            f"{self.story.setup.content.name(card)} –{-card}"
            if isinstance(card, int)
            else self.story.setup.content.name(card)
        )
