"""Two matches that differ only in what a seat may not know send that seat the same bytes."""

from dataclasses import replace as changed
from functools import cache
from random import Random

import pytest
from msgspec import Raw
from msgspec.structs import replace

from game.core import replay as replay_module
from game.core.match import Match, Refused, begin
from game.core.replay import Replay
from game.network import messages as m
from game.network.invitation import Invitation, fresh_secret
from game.network.private_files import FORMAT
from game.network.room_folder import Record
from game.titles.catalogue import TITLES
from game.titles.crash_by_crash.events import Drew
from game.titles.duell.moves import Bid
from tests.matches import play_randomly
from tests.network.harness import folder_of, hosted_setup
from tests.titles.secrets import OTHER_SECRETS, turned_up

SEED = 123_456_789
OTHER_SEED = 987_654_321
LONGEST = 12  # steps that are compared from each
LIVE = 2  # of those, the last are made over the network where the seed has no say in them
WITH_CARDS = ["duell", "crash-by-crash", "on-mars"]


@cache
def real_match(title):
    seats = "guest,guest,guest" if title == "duell" else "guest,guest"
    replay = begin(TITLES[title], hosted_setup(TITLES[title], seats), SEED)
    return play_randomly(Match(replay), 100 if title == "crash-by-crash" else 21).replay


def starts_for(title, seat):
    """The steps after which the two worlds part: the deal, early on, and just before another seat draws a card."""
    draws = (
        step.number - 1
        for step in real_match(title).steps
        if any(isinstance(event, Drew) and event.seat != seat for event in step.events)
    )
    return 0, 7, next(draws, 20)


def two_worlds(title, seat, start):
    """Played side by side, with the same luck, until the rules show the seat something that differs."""
    real = real_match(title)
    chance = Random(start)
    first = real.state_after(start)
    here = Match(changed(real, first=first, steps=[]))
    there = Match(changed(real, first=OTHER_SECRETS[title](first, seat, chance), steps=[]))
    rules = real.title.rules(real.setup)
    for number in range(1, LONGEST + 1):
        move = real.steps[start].move if number == 1 else rules.sample_move(here.replay.state, chance)
        if there.refusal(move):
            move = next((one for one in here.moves() if not there.refusal(one)), move)
        is_unseen = isinstance(move, Bid) and here.to_move != seat
        other_move = next((one for one in there.moves() if one != move), move) if is_unseen else move
        try:
            steps = here.play(move, number), there.play(other_move, number)
            is_revealed = steps[0].result or turned_up(steps[0], seat) != turned_up(steps[1], seat)
        except Refused:  # the move shows a card that is elsewhere in that world
            is_revealed = True
        if is_revealed:
            here.rewind(number - 1)
            there.rewind(number - 1)
            break
    return here.replay, changed(there.replay, seed=OTHER_SEED)


def stored_steps(replay):
    """Those before the live ones."""
    stored = len(replay.steps)
    while stored > max(0, len(replay.steps) - LIVE):
        step = replay.steps[stored - 1]
        if Match(changed(replay, steps=replay.steps[: stored - 1])).play(step.move, stored) != step:
            break
        stored -= 1
    return stored


def told(net, site, replay, stored, seat):
    """All that the seat and an onlooker hear. Statuses may be run together, so the last stands for them."""
    invitation = Invitation(site.way, fresh_secret())
    tokens = tuple(fresh_secret() for _ in replay.setup.seats)
    record = Record(FORMAT, invitation.secret, fresh_secret(), tokens, (0,) * len(tokens))
    folder_of(site.home, invitation).save(record, 1, changed(replay, steps=replay.steps[:stored]))
    callers = [net.enter(invitation, token=token) for token in tokens]
    onlooker = net.enter(invitation)
    for step in replay.steps[stored:]:
        assert callers[step.seat].ask(m.Play(1, 0, step.number, step.seat, Raw(m.encode(step.move)))) is None
    hearings = []
    for caller in (callers[seat], onlooker):
        caller.ask(m.Kept(0))
        assert len(caller.news(m.Stepped)) == len(replay.steps)
        lines = [data for data in caller.heard if not data.startswith(b'{"say":"status"')]
        hearings.append([*lines, caller.heard[-1]])
    for caller in (*callers, onlooker):
        caller.close()
    return hearings


def hearings_in_two_worlds(net, site, title, seats=(0, 1)):
    for seat in seats:
        for start in starts_for(title, seat):
            here, there = two_worlds(title, seat, start)
            stored = stored_steps(there)
            yield from zip(
                told(net, site, here, stored, seat), told(net, site, there, stored, seat), strict=True
            )


@pytest.mark.parametrize("title", TITLES)
def test_a_seat_and_an_onlooker_get_the_same_bytes_whatever_they_may_not_know(net, site, title):
    steps = 0
    for here, there in hearings_in_two_worlds(net, site, title):
        assert here == there
        steps += len(here) - 2
    assert steps >= 8


@pytest.mark.parametrize("title", TITLES)
def test_the_first_message_to_a_new_guest_or_onlooker_holds_no_hand_deck_order_or_seed(net, site, title):
    invitation = site.room(title, seed=SEED)
    _, _, stored = folder_of(site.home, invitation).load(TITLES)
    for seat, wish in [(0, "seat"), (None, "watch")]:
        caller = net.enter(invitation, wish=wish)
        assert str(SEED).encode() not in b"".join(caller.heard)
        header = m.decode(m.decode(caller.heard[0], m.Dealt).lines[0], dict)
        assert header["seed"] is None
        other = OTHER_SECRETS[title](stored.first, 0, Random(1))
        assert header["state"] == m.decode(m.encode(stored.title.model.observe(other, seat)), dict)


def test_a_bid_that_waits_for_its_step_shows_only_that_it_was_made(net, site):
    hearings = []
    for card in (1, 8):
        invitation = site.room()
        first = net.enter(invitation)
        second = net.enter(invitation)
        first.wait_for_status(lambda status: status.has_begun)
        start = len(first.heard)
        second.ask(m.Play(1, 0, 2, 1, Raw(m.encode(Bid(card)))))
        first.wait_for_status(lambda status: status.awaited == {0: 1})
        hearings.append(first.heard[start:])
    assert hearings[0] == hearings[1]


def with_the_seed(line_for, replay, seat, number):
    first = replay.title.model.observe(replay.first, seat)
    return line_for(replay, seat, number) if number else changed(replay, first=first).line(0)


def with_the_whole_deal(line_for, replay, seat, number):
    return line_for(replay, seat, number) if number else changed(replay, is_redacted=True).line(0)


def with_whole_moves_and_events(line_for, replay, seat, number):
    if not number:
        return line_for(replay, seat, number)
    observe = replay.title.model.observe
    step = replay.steps[number - 1]
    step = replace(step, state=observe(step.state, seat))
    return replay_module._step_line(observe(replay.state_after(number - 1), seat), step)


def with_a_patch_of_whole_states(line_for, replay, seat, number):
    if not number:
        return line_for(replay, seat, number)
    line = m.decode(line_for(replay, seat, number), dict)
    return m.encode(line | {"patch": m.decode(replay.line(number), dict)["patch"]})


@pytest.mark.parametrize(
    ("leak", "title"),
    [
        *((with_the_seed, title) for title in TITLES),
        *((with_the_whole_deal, title) for title in WITH_CARDS),
        *((with_whole_moves_and_events, title) for title in WITH_CARDS[:2]),
        *((with_a_patch_of_whole_states, title) for title in WITH_CARDS[:2]),
    ],
)
def test_that_comparison_finds_a_leak(net, site, monkeypatch, leak, title):
    line_for = Replay.line_for
    monkeypatch.setattr(Replay, "line_for", lambda *arguments: leak(line_for, *arguments))
    assert any(here != there for here, there in hearings_in_two_worlds(net, site, title))
