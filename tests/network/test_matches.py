"""Whole matches of every title, and what each data folder keeps of them."""

import json
from functools import partial

import pytest

from game.bots.thinking import decide
from game.cli.main import main
from game.core.match import Match
from game.core.reader import read_replay
from game.core.records import gather
from game.core.title import Budget
from game.network import messages as m
from game.titles.catalogue import TITLES
from tests.network.harness import play, stored_game
from tests.network.waiting import until

SEATS = {2: "human,guest", 3: "guest,random,guest", 4: "human,guest,human,random"}
SHORT = {"ashussk": {"total": "5"}}
READ_EVERY = 40  # steps
TABLES = [(title.id, SEATS[count]) for title in TITLES.values() for count in title.seat_counts]


def records_in(home):
    return gather(home, TITLES, None, lambda share: None)


def assert_holds_no_seed(path):
    assert json.loads(path.read_bytes().splitlines()[0])["seed"] is None
    assert read_replay(path, TITLES).is_redacted


@pytest.mark.sweep
@pytest.mark.parametrize(("title", "seats"), TABLES)
def test_every_title_is_played_to_its_end_at_every_seat_count(net, capsys, title, seats):
    host = net.host(title, seats, **SHORT.get(title, {}))
    guests = [net.join(host.invitation, name) for name in ["Beetle", "Moth"][: seats.count("guest")]]
    listed = []

    def look(player, decision):
        listed.append((len(player.driver.story), decision))
        if len(listed) % READ_EVERY == 1:
            assert_holds_no_seed(player.seen.copy.path)

    play(host, *guests, look=look)

    stored = stored_game(host.home, host.invitation)
    assert len(listed) == sum(stored.setup.seats[step.seat].is_person for step in stored.steps)
    match = Match(stored.copy())
    for known, decision in listed:
        match.replay.steps = stored.steps[:known]
        due = next(due for due in match.due() if due.step == decision.step)
        assert (decision.seat, list(decision.moves)) == (due.seat, list(match.moves(due)))
    for player in (host, *guests):
        assert list(player.home.replays.iterdir()) == [player.seen.copy.path]
        assert (player.whole.seed, player.whole.steps) == (1, stored.steps)
    assert main(["check", str(guests[0].seen.copy.path)]) == 0
    assert f"the rules agree with its {len(stored.steps)} steps (finished)" in capsys.readouterr().out


@pytest.mark.parametrize("title", TITLES)
def test_a_partial_replay_can_be_read_after_every_step(net, capsys, title):
    host, guest = net.pair(title)
    onlooker = net.join(host.invitation, "Moth")
    for steps in range(7):
        play(host, guest, onlooker, steps=steps)
        for player in (guest, onlooker):
            assert read_replay(player.seen.copy.path, TITLES).steps == player.steps
    assert_holds_no_seed(host.seen.copy.path)
    assert main(["check", str(guest.seen.copy.path)]) == 0
    assert "once the network match has ended" in capsys.readouterr().out


def test_a_guest_plays_an_automa(net):
    title = TITLES["on-mars"]
    host, guest = net.pair(title.id, f"guest,{title.automa}")
    play(guest, steps=40)
    assert host.status.presences == ("present", "computer")
    assert {step.seat for step in guest.steps} == {0, 1}


def test_the_career_counts_a_match_once_for_each_person_and_not_for_an_onlooker_or_a_bot(net):
    host = net.host("duell", "human,guest,guest")
    guest = net.join(host.invitation)
    bot = net.join(host.invitation, "Easy bot", "seat", is_person=False)
    onlooker = net.join(host.invitation, "Moth")
    play(host, guest, bot, onlooker)
    guest.close()
    guest = net.join(host.invitation)
    for seat, player in enumerate([host, guest]):
        outcome = "won" if seat in host.whole.result.winners else "lost"
        assert records_in(player.home).outcomes == {("duell", "guest", outcome): 1}
    for player in (bot, onlooker):
        assert player.seen.copy.path.exists()
        records = records_in(player.home)
        assert (records.outcomes, records.rivalries) == ({}, {})


def test_the_career_leaves_out_the_shots_of_a_stand_in(net):
    host, guest = net.pair("micro-mutants")
    guest.close()
    host.sees("present", "missing")
    host.ask(m.HandOver(1))
    while len(host.steps) < 16:
        decision = until(lambda: host.driver.decisions)[0]
        question = host.driver.question(decision, "normal", decision.step)
        host.driver.submit(decision, decide(question, Budget(share=0.1, deadline=0)))
    host.resign()
    whole = net.join(host.invitation).whole
    describe = partial(whole.title.shot, whole.setup)
    shooters = {step.seat for step in whole.steps[:-1] if describe(whole.state_after(step.number - 1), step)}
    assert shooters == {0, 1}
    until(lambda: host.whole)
    assert records_in(host.home).shootings
    assert records_in(guest.home).shootings == []
    assert records_in(guest.home).outcomes.total() == 1
