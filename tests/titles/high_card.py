"""A tiny card game with secret hands, to hold the framework to its promises about secrets."""

from msgspec.structs import replace

from game.core.steps import Data, Event, Move, Result
from game.core.title import Option, Title
from game.core.words import Message

HIDDEN = 0


class Deal(Data, frozen=True):
    hands: tuple[tuple[int, ...], ...]
    played: tuple[int, ...] = ()


class Lay(Move, frozen=True):
    card: int


class Laid(Event, frozen=True):
    card: int


class Model:
    state_type, move_type, event_type, content_type = Deal, Lay, Laid, type(None)
    endings, score_parts = ("hands-empty",), ()

    def round(self, state):
        return len(state.played) // 2 + 1

    def enact(self, setup, state, event):
        hands = tuple(tuple(card for card in hand if card != event.card) for hand in state.hands)
        return Deal(hands, (*state.played, event.card))

    def observe(self, state, seat):
        hands = tuple(
            hand if owner == seat else (HIDDEN,) * len(hand) for owner, hand in enumerate(state.hands)
        )
        return replace(state, hands=hands)

    def redact(self, step, seat):
        return replace(step, state=self.observe(step.state, seat))

    def fault(self, setup, state, step, is_redacted=False):
        return None


class Rules:
    def __init__(self, setup):
        pass

    def start(self, chance):
        return self.sample(Deal(((HIDDEN,) * 4,) * 2), chance)

    def to_move(self, state):
        return len(state.played) % 2 if any(state.hands) else None

    def moves(self, state):
        return [Lay(card) for card in state.hands[len(state.played) % 2]]

    def sample_move(self, state, chance):
        return chance.choice(self.moves(state))

    def refusal(self, state, move):
        return None if move in self.moves(state) else Message("not-in-hand")

    def apply(self, state, move, chance, physics):
        return Model().enact(None, state, Laid(move.card)), [Laid(move.card)]

    def scores(self, state):
        return sum(state.played[::2]), sum(state.played[1::2])

    def result(self, state):
        scores = self.scores(state)
        return None if any(state.hands) else Result((scores.index(max(scores)),), "hands-empty")

    def sample(self, observation, chance):
        unseen = [card for card in range(1, 30) if card not in sum(observation.hands, observation.played)]
        chance.shuffle(unseen)
        return replace(
            observation,
            hands=tuple(tuple(card or unseen.pop() for card in hand) for hand in observation.hands),
        )


def with_other_secrets(state, seat, chance):
    """The same position but for the cards that this seat cannot see."""
    return Rules(None).sample(Model().observe(state, seat), chance)


HIGH_CARD = Title("high-card", 1, Model(), Rules, None, "", range(2, 3), (), Option("sides", ("red", "blue")))
