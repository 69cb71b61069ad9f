"""Playing a step in two worlds that differ in all that a seat may not know. No model is asked what that is."""

from itertools import product
from random import Random

import msgspec

from game.core.chance import generator
from game.core.match import Refused, take_step
from game.core.outcomes import Simulated
from game.titles.crash_by_crash import events as crash
from game.titles.duell import events as duell
from game.titles.duell.moves import Bid
from game.titles.on_mars.enact import with_player
from game.titles.on_mars.terms import GOALS
from tests.titles import high_card
from tests.titles.duell.positions import with_other_secrets

WORLDS = 3  # for each step and seat


def dealt_anew(state, seat, chance):
    """For a title whose secrets are all in its hands and its deck."""
    unseen = [
        *state.deck,
        *(card for other, hand in enumerate(state.hands) if other != seat for card in hand),
    ]
    chance.shuffle(unseen)
    hands = tuple(
        hand if other == seat else tuple(unseen.pop() for _ in hand) for other, hand in enumerate(state.hands)
    )
    return msgspec.structs.replace(state, hands=hands, deck=tuple(unseen))


def with_other_goals(state, seat, chance):
    """On Mars hides only the private goals that are still in hand."""
    own, other = state.players[seat], state.players[1 - seat]
    seen = {*own.goals, *own.discarded, *other.discarded, own.achieved, other.achieved}
    goals = chance.sample([goal for goal in GOALS if goal not in seen], len(other.goals))
    return with_player(state, 1 - seat, goals=tuple(sorted(goals)))


# For each title, a position that differs only in what a seat may not know.
OTHER_SECRETS = {
    "micro-mutants": lambda state, seat, chance: state,
    "crash-by-crash": dealt_anew,
    "duell": with_other_secrets,
    "ashussk": lambda state, seat, chance: state,
    "on-mars": with_other_goals,
    "high-card": high_card.with_other_secrets,
}


def turned_up(step, seat):
    """What the rules openly show to this seat, so that it may well differ between the worlds."""
    return [
        event
        for event in step.events
        if isinstance(event, duell.Shown | duell.TurnedUp | crash.TurnedUp)
        or (isinstance(event, crash.Drew) and event.seat == seat)
    ]


def of_each_kind(steps):
    """The first and the last step for each seat and each combination of a move with events."""
    kinds = {}
    for step in steps:
        kinds.setdefault((step.seat, type(step.move), frozenset(map(type, step.events))), []).append(step)
    return [step for alike in kinds.values() for step in (alike[0], alike[-1])]


def assert_keeps_secrets(replay):
    """Returns how many pairs of steps it compared."""
    model = replay.title.model
    rules = replay.title.rules(replay.setup)
    compared = 0

    def play(state, move, number):
        physics = Simulated(generator(replay.seed, number, "physics"), tracks=False)
        return take_step(rules, state, move, replay.seed, number, physics)

    for step, seat, world in product(
        of_each_kind(replay.steps), range(len(replay.setup.seats)), range(WORLDS)
    ):
        chance = Random(world)
        before = replay.state_after(step.number - 1)
        other = OTHER_SECRETS[replay.title.id](before, seat, chance)
        assert model.observe(other, seat) == model.observe(before, seat)
        assert model.observe(other, None) == model.observe(before, None)
        is_unseen = isinstance(step.move, Bid) and step.seat != seat
        move = chance.choice(rules.moves(other)) if is_unseen else step.move
        if other == before and move == step.move:
            continue
        try:
            there = play(other, move, step.number)
        except Refused:  # the move shows a card that is elsewhere in that world
            continue
        here = play(before, step.move, step.number)
        if turned_up(here, seat) == turned_up(there, seat):
            assert model.redact(here, seat) == model.redact(there, seat)
            assert model.redact(here, None) == model.redact(there, None)
            compared += 1
    return compared
