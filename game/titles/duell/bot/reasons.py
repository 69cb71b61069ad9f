"""Why a move is good, and why it beats another. Every figure can be counted from the cards that were shown."""

from game.core.steps import Move
from game.core.words import Message
from game.titles.duell.content import Content, is_vader
from game.titles.duell.moves import Bid, Give
from game.titles.duell.rules import unseen_cards
from game.titles.duell.state import DROID, Score, State, symbols_on, worth_to


class Reasons:
    """For one decision."""

    def __init__(self, content: Content, state: State, seat: int) -> None:
        self._content = content
        self._state = state
        self._seat = seat
        card = (state.found if state.droids else state.open) or -1
        self._is_vader = is_vader(card)
        self._worths = [worth_to(content, player, card) for player in state.players]
        self._points = abs(self._worths[seat])
        others = [other for other in range(len(state.players)) if other != seat]
        takers = others if state.droids else [other for other in others if other in state.bidders]
        self._theirs = max((abs(self._worths[other]) for other in takers), default=0)
        self._rival_cards = [
            self._strength(other, rebel) for other in others for rebel in state.players[other].rebels
        ]

    def why(self, move: Move) -> Message:
        if isinstance(move, Give):
            return self._why_give(move.to)
        if isinstance(move, Bid) and move.card != DROID:
            return self._why_rebel(move.card)
        if self._is_vader:
            return self._say("dodge-vader")
        finds = self._better_finds()
        return self._say("send-the-droid", percent=finds) if finds else self._say("stay-out")

    def contrast(self, played: Move, better: Move) -> Message:
        if isinstance(played, Bid) and isinstance(better, Bid) and self._rival_cards:
            return self._contrast_bids(played.card, better.card)
        if isinstance(played, Give) and isinstance(better, Give) and self._seat not in (played.to, better.to):
            return Message(
                "other-rival", {"score": self._score_with(better.to), "before": self._score_with(played.to)}
            )
        return self.why(better)

    def _why_give(self, to: int) -> Message:
        kind = "vader" if self._is_vader else "villain"
        if to == self._seat:
            return self._say(f"keep-{kind}")
        return self._say(f"give-{kind}", theirs=abs(self._worths[to]))

    def _why_rebel(self, card: int) -> Message:
        kind = "vader" if self._is_vader else "villain"
        if not self._rival_cards:
            return self._say(f"alone-{kind}", card=card)
        percent = self._beats(card)
        height = "sure" if percent == 100 else "high" if percent >= 50 else "low"
        return self._say(f"{height}-{kind}", card=card, percent=percent)

    def _contrast_bids(self, played: int, better: int) -> Message:
        kind = "vader" if self._is_vader else "villain"
        if better == DROID:
            return self._say(f"droid-instead-{kind}", played=played)
        percent = self._beats(better)
        if played == DROID:
            return self._say(f"rebel-instead-{kind}", card=better, percent=percent)
        if better < played:
            return self._say(f"lower-{kind}", card=better, played=played)
        before = self._beats(played)
        if percent == before:
            return self._why_rebel(better)
        return self._say(f"higher-{kind}", card=better, played=played, percent=percent, before=before)

    def _say(self, key: str, **values: int) -> Message:
        return Message(key, {"points": self._points, "theirs": self._theirs, **values})

    def _strength(self, seat: int, rebel: int) -> tuple[int, int]:
        return rebel, symbols_on(self._content, self._state.players[seat], rebel)

    def _beats(self, rebel: int) -> int:
        """The percentage of the rivals' rebel cards."""
        strength = self._strength(self._seat, rebel)
        return round(100 * sum(other < strength for other in self._rival_cards) / len(self._rival_cards))

    def _better_finds(self) -> int:
        """The percentage of the deck that is worth more to the seat than the open card."""
        player = self._state.players[self._seat]
        deck = unseen_cards(self._content, self._state) if self._state.deck else []
        better = {card for card in set(deck) if worth_to(self._content, player, card) > self._points}
        return round(100 * sum(card in better for card in deck) / max(1, len(deck)))

    def _score_with(self, seat: int) -> int:
        return sum(Score.of(self._content, self._state.players[seat].won)) + self._worths[seat]
