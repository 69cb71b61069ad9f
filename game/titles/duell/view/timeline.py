"""How long each event of Duell der Mächte is shown, with its sound and its line in the log."""

from game.core.steps import Event, Step
from game.core.words import tr
from game.titles.duell import events as ev
from game.titles.duell.content import Card, Content, is_vader
from game.titles.duell.effects import enact
from game.titles.duell.state import DROID, State, worth_to
from game.ui.synth import Effect
from game.ui.table_view import Cue, LogLine, Mark
from game.ui.timeline import Clip, Timeline

# How long an event is shown, how long before the next begins, and its sound.
PACES: dict[type[Event], tuple[float, float, Effect]] = {
    ev.Laid: (0.32, 0.4, "card"),
    ev.Shown: (0.45, 1.0, "flick"),
    ev.Won: (1.2, 1.1, "chime"),
    ev.Cleared: (0.4, 0.45, "card"),
    ev.TurnedUp: (0.45, 0.6, "card"),
    ev.Given: (0.9, 0.8, "place"),
    ev.Unclaimed: (0.9, 0.9, "thud"),
}
SWING = 6  # points from which a card is a turning point
LOOK = 0.7  # s for which a card that a droid turned up can be read, before anybody decides


class DuellTimeline(Timeline[State]):
    def __init__(self, content: Content, before: State, step: Step[State], names: list[str]) -> None:
        self._content = content
        super().__init__(before, step, names)

    def enact(self, state: State, event: Event) -> State:
        return enact(state, event)

    def stage(self, clip: Clip[State]) -> float:
        event = clip.event
        clip.length, wait, sound = PACES[type(event)]
        self.script.is_showdown |= isinstance(event, ev.Shown)
        is_blow = isinstance(event, ev.Won | ev.Given) and is_vader(event.card)
        self.script.cues.append(Cue(clip.start, "crack" if is_blow else sound))
        self.script.log += [LogLine(clip.start, *line) for line in self._lines(event, clip.before)]
        return wait + LOOK * (isinstance(event, ev.TurnedUp) and event.droid is not None)

    def mark(self, clip: Clip[State]) -> Mark | None:
        if not isinstance(event := clip.event, ev.Won | ev.Given):
            return None
        swing = abs(worth_to(self._content, clip.before.players[event.seat], event.card))
        return Mark(clip.start, event.seat, swing / SWING) if swing >= SWING else None

    def _lines(self, event: Event, state: State) -> list[tuple[int, str]]:
        """A bid is never named before all are shown, not even to its owner."""
        names, mover, droid = self.names, self.step.seat, self._content.droid
        match event:
            case ev.Shown(bids):
                return [
                    (seat, tr("{name} bid {card}", name=names[seat], card=bid or droid))
                    for seat, bid in enumerate(bids)
                    if bid is not None
                ]
            case ev.Won(seat, card, True):
                return [
                    (seat, tr("{name} took {card} on symbols", name=names[seat], card=self._called(card)))
                ]
            case ev.Won(seat, card):
                return [(seat, tr("{name} took {card}", name=names[seat], card=self._called(card)))]
            case ev.Cleared(spent):
                lost = [(seat, state.players[seat].bid) for seat in spent]
                return [
                    (
                        seat,
                        tr("{name} gave up {card}", name=names[seat], card=droid)
                        if bid == DROID
                        else tr("{name} lost the {card}", name=names[seat], card=bid),
                    )
                    for seat, bid in lost
                    if bid == DROID
                    or not any(isinstance(one, ev.Won) and one.seat == seat for one in self.step.events)
                ]
            case ev.Given(seat, card) if seat == mover:
                return [(seat, tr("{name} kept {card}", name=names[seat], card=self._called(card)))]
            case ev.Given(seat, card):
                return [
                    (
                        mover,
                        tr(
                            "{name} gave {card} to {other}",
                            name=names[mover],
                            card=self._called(card),
                            other=names[seat],
                        ),
                    )
                ]
            case ev.Unclaimed(card):
                return [(mover, tr("Nobody bid for {card}", card=self._called(card)))]
        return []

    def _called(self, card: Card) -> str:
        return f"{self._content.name(card)} –{-card}" if isinstance(card, int) else self._content.name(card)
