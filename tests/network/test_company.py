"""What the people in a room do beside moving: undo, rematch, resigning, chat, watching, knocking and leaving."""

from functools import partial

import pytest
from msgspec import Raw

from game.cli.visiting import Reporter
from game.core.audit import audit
from game.core.reader import read_replay
from game.core.series import Series
from game.network import messages as m
from game.network.approaches import knocking
from game.network.invitation import room_id
from game.network.nearby import Nearby
from game.titles.catalogue import TITLES
from game.titles.duell.moves import Bid
from tests.network.harness import folder_of, play, stored_game
from tests.network.waiting import until


def vote(player, *, agrees):
    proposal = until(lambda: player.status.proposal)
    assert player.ask(m.Vote(proposal.number, agrees)) is None


def ask_undo(player, seat):
    until(lambda: player.driver.can_undo(seat))
    player.driver.undo(seat)
    return until(lambda: player.status.proposal)


def names_seen_by(player):
    return [seat.name for seat in player.seen.copy.views[0].setup.seats]


def knock(net, host, name="Moth"):
    nearby = Nearby(room_id(host.invitation.secret), "duell", "Red", host.invitation.way)
    return net.visit(name, partial(knocking, nearby))


def test_an_undo_needs_everybody_else_to_agree(net):
    host = net.host("duell", "human,guest,guest")
    players = [host, net.join(host.invitation), net.join(host.invitation, "Moth")]
    onlooker = net.join(host.invitation, "Wasp")
    play(*players, steps=3)
    proposal = ask_undo(host, 0)
    assert (proposal.kept, proposal.undecided) == (0, (1, 2))
    assert onlooker.ask(m.Vote(proposal.number, agrees=True)) == "not-yours"
    assert players[1].ask(m.AskUndo(1, 0, 1, 1)) == "one-at-a-time"
    vote(players[1], agrees=True)
    assert len(stored_game(host.home, host.invitation).steps) == 3
    vote(players[2], agrees=True)
    for player in (*players, onlooker):
        until(lambda player=player: player.status.undos == 1)
        assert (player.steps, player.remarks) == ([], ["undone"])
        assert read_replay(player.seen.copy.path, TITLES).steps == []
    play(*players)
    assert audit(host.whole) is None


def test_an_undo_that_is_refused_withdrawn_or_overtaken_takes_nothing_back(net):
    host, guest = net.pair()
    host.move()
    ask_undo(host, 0)
    vote(guest, agrees=False)
    ask_undo(host, 0)
    vote(host, agrees=False)
    stale = ask_undo(host, 0)
    guest.move()
    guest.ask(m.Vote(stale.number, agrees=True))
    assert guest.remarks == ["undo-refused", "undo-lapsed"]
    assert (len(guest.steps), guest.status.undos, guest.status.proposal) == (2, 0, None)


def test_an_undo_must_name_a_move_of_ones_own(net):
    host, guest = net.pair()
    play(host, guest, steps=2)
    assert [guest.ask(m.AskUndo(1, 0, 1, kept)) for kept in (0, 2, 9)] == ["no-undo"] * 3


def test_an_undo_that_was_missed_is_caught_up_with_although_the_match_is_as_long_again(net):
    host, guest = net.pair()
    line, invitation = net.line(host.invitation)
    onlooker = net.join(invitation, "Moth")
    play(host, guest, onlooker, steps=2)
    before = list(onlooker.steps)
    line.freeze()
    ask_undo(host, 0)
    vote(guest, agrees=True)
    for seat, player in enumerate([host, guest]):
        assert player.ask(m.Play(1, 1, seat + 1, seat, Raw(m.encode(Bid(1 + seat))))) is None
    line.thaw()
    line.cut()
    until(lambda: onlooker.status.undos == 1)
    stored = stored_game(host.home, invitation)
    assert onlooker.steps == [stored.title.model.redact(step, None) for step in stored.steps] != before
    assert read_replay(onlooker.seen.copy.path, TITLES).steps == onlooker.steps


def test_with_nobody_to_ask_an_undo_stops_at_what_was_revealed(net):
    _, guest = net.pair("duell", "guest,random")
    play(guest, steps=2)
    assert guest.ask(m.AskUndo(1, 0, 0, 0)) == "no-undo"


def test_resigning_ends_the_match_and_gives_everybody_the_whole_replay(net):
    host, guest = net.pair()
    guest.resign()
    until(lambda: host.whole and guest.whole)
    assert (host.whole.result.winners, guest.whole.seed) == ((0,), 1)
    until(lambda: host.status.lacking == ())
    assert host.ask(m.GiveUp(1, 0)) is None
    assert len(stored_game(host.home, host.invitation).steps) == 1


def test_the_others_play_on_when_one_of_three_resigns(net):
    host = net.host("duell", "human,guest,guest")
    quitter = net.join(host.invitation)
    guest = net.join(host.invitation, "Moth")
    quitter.resign()
    assert quitter.whole is None
    play(host, guest)
    assert 1 not in host.whole.result.winners
    assert audit(host.whole) is None


def test_a_rematch_needs_agreement_and_is_a_new_deal(net):
    host, guest = net.pair()
    assert host.ask(m.AskRematch(1)) == "late"
    guest.resign()
    host.ask(m.AskRematch(1))
    vote(guest, agrees=False)
    assert (guest.remarks, guest.status.game) == (["rematch-refused"], 1)
    host.ask(m.AskRematch(1))
    guest.ask(m.AskRematch(1))
    until(lambda: host.status.game == 2)
    assert host.ask(m.GiveUp(1, 0)) == "late"
    host.resign()
    until(lambda: guest.whole)
    replays = [read_replay(path, TITLES) for path in guest.home.replays.iterdir()]
    assert sorted(replay.result.winners for replay in replays) == [(0,), (1,)]
    assert len({replay.seed for replay in replays}) == 2


def test_best_of_three_deals_until_a_side_has_won_twice(net):
    host, guest = net.pair("micro-mutants", series=Series())
    for game, loser in enumerate([guest, host, guest], start=1):
        until(lambda game=game, loser=loser: loser.status.game == game)
        loser.resign()
    until(lambda: guest.whole)
    games = guest.seen.games.values()
    assert [copy.whole.setup.series.winners for copy in games] == [(), (0,), (0, 1)]
    assert guest.status.game == 3


@pytest.mark.parametrize("has_closed", [False, True], ids=["line-down", "window-closed"])
def test_a_guest_who_is_absent_between_two_games_gets_both(net, has_closed):
    host = net.host(series=Series())
    line, invitation = net.line(host.invitation)
    guest = net.join(invitation)
    play(host, guest, steps=2)
    line.freeze()
    host.resign()
    until(lambda: host.status.game == 2)
    if has_closed:
        guest.close()
    line.thaw()
    line.cut()
    if has_closed:
        guest = net.join(invitation)
    until(lambda: guest.status.game == 2)
    assert read_replay(guest.seen.games[1].path, TITLES).result.winners == (1,)
    assert read_replay(guest.seen.games[2].path, TITLES).is_redacted
    play(host, guest, steps=2)


@pytest.mark.parametrize(
    ("sent", "shown"),
    [
        ("\x1b[2J\x1b]0;title\x07red", "[2J ]0;title red"),
        ("one\r\nflickbox: two\x00\x9b\u2028", "one flickbox: two"),
        ("\u202egnirts", "gnirts"),
        ("[bold red]x[/] <b>y</b> **z**", "[bold red]x[/] <b>y</b> **z**"),
        ("{name} {0.__class__} {{ %s", "{name} {0.__class__} {{ %s"),
        ("Grüße 你好 🎲", "Grüße 你好 🎲"),
    ],
    ids=["escapes", "lines", "turned", "markup", "braces", "scripts"],
)
def test_names_and_chat_stay_text(net, capsys, sent, shown):
    host = net.host()
    net.enter(host.invitation, sent).ask(m.Say(1, sent))
    until(lambda: host.seen.chat and host.status.has_begun)
    assert (names_seen_by(host)[1], host.seen.chat[0].words) == (shown, shown)
    Reporter().report(host.seen)
    assert capsys.readouterr().err.splitlines() == [
        f"flickbox: {shown} is here",
        f"flickbox: {shown}: {shown}",
    ]


def test_a_line_that_is_sent_again_stands_once_and_an_empty_one_not_at_all(net, site):
    caller = net.enter(site.room())
    for request in (m.Say(1, "hi"), m.Say(1, "hi"), m.Say(2, "hi"), m.Say(3, " \x07 ")):
        caller.ask(request)
    assert [line.id for line in caller.news(m.Said)] == [1, 2]


def test_two_of_one_name_are_told_apart(net):
    host = net.host()
    net.enter(host.invitation, "red")
    until(lambda: host.status.has_begun)
    assert names_seen_by(host) == ["Red", "red 2"]


def test_an_onlooker_takes_no_seat_is_listed_and_may_only_talk(net):
    host = net.host()
    onlooker = net.join(host.invitation, "Moth", "watch")
    assert onlooker.status.presences == ("present", "free")
    net.join(host.invitation)
    until(lambda: names_seen_by(onlooker) == ["Red", "Beetle"])
    requests = [m.GiveUp(1, 0), m.AskRematch(1), m.Admit(1, agrees=True), m.Say(1, "good luck")]
    assert [onlooker.ask(request) for request in requests] == ["not-yours"] * 3 + [None]
    said = until(lambda: host.seen.chat)[0]
    assert (said.seat, said.name, host.status.onlookers) == (None, "Moth", ("Moth",))
    onlooker.close()
    until(lambda: host.status.onlookers == ())


def test_whoever_wants_only_a_seat_is_told_that_none_is_left(net):
    host, _ = net.pair()
    assert net.follow(host.invitation, "Moth", "seat").farewell() == "Every seat of that match is taken."


def test_the_others_see_a_pull_until_it_is_made(net):
    players = net.pair("micro-mutants")
    mover = until(lambda: [player for player in players if player.driver.decisions])[0]
    other = players[mover is players[0]]
    decision = mover.driver.decisions[0]
    mover.driver.show_aim(decision, decision.moves[0])
    assert until(lambda: other.driver.their_aim) == (decision.seat, decision.moves[0])
    mover.driver.show_aim(decision, None)
    until(lambda: other.driver.their_aim is None)


def test_a_bid_or_another_seats_aim_is_never_passed_on(net, site):
    invitation = site.room()
    first = net.enter(invitation)
    second = net.enter(invitation)
    second.send(m.Aim(2, 1, Raw(m.encode(Bid(3)))))
    second.send(m.Aim(1, 0, Raw(b'{"do":"give","to":0}')))
    second.ask(m.Say(1, "done"))
    first.ask(m.Say(2, "so am I"))
    assert first.news(m.Aim) + second.news(m.Aim) == []


def test_a_knock_waits_until_the_host_admits_it(net):
    host = net.host("duell", "human,guest,guest")
    guest = net.join(host.invitation)
    knocker = knock(net, host)
    (waiting,) = until(lambda: host.status.knockers)
    assert guest.ask(m.Admit(waiting.number, agrees=True)) == "not-yours"
    assert (waiting.name, guest.status.knockers, knocker.status) == ("Moth", (), None)
    host.ask(m.Admit(waiting.number, agrees=True))
    assert knocker.arrived().seen.copy.seats == (2,)
    until(lambda: host.status.knockers == ())


def test_a_knock_can_be_refused_or_given_up(net):
    host = net.host()
    knocker = knock(net, host)
    host.ask(m.Admit(until(lambda: host.status.knockers)[0].number, agrees=False))
    assert knocker.farewell() == "The host did not let you in."
    until(lambda: host.status.knockers == ())
    knocker = knock(net, host)
    until(lambda: host.status.knockers)
    knocker.close()
    until(lambda: host.status.knockers == ())
    assert not knocker.home.tickets.exists()


def test_nobody_can_knock_at_a_host_without_a_window(net):
    assert knock(net, net.host("duell", "guest,guest")).farewell() == "The host did not let you in."


def test_a_guest_who_leaves_the_lobby_frees_the_seat_and_keeps_nothing(net):
    host = net.host("duell", "human,guest,guest")
    guest = net.join(host.invitation)
    guest.visit.ask(m.Leave())
    assert guest.farewell() == "You have given up your seat."
    assert [*guest.home.replays.iterdir(), *guest.home.tickets.iterdir()] == []
    other = net.join(host.invitation, "Moth")
    assert names_seen_by(other) == ["Red", "Moth", ""]


def test_a_host_who_leaves_the_lobby_calls_the_match_off(net):
    host = net.host("duell", "human,guest,guest")
    guest = net.join(host.invitation)
    host.visit.ask(m.Leave())
    host.visit.close()
    assert guest.farewell() == "The host has called the match off."
    host.farewell()
    assert not folder_of(host.home, host.invitation).path.exists()
    for home in (host.home, guest.home):
        assert [*home.replays.iterdir(), *home.tickets.iterdir()] == []


def test_nobody_leaves_a_match_that_has_begun(net):
    assert [player.ask(m.Leave()) for player in net.pair()] == ["late", "late"]


def test_only_the_host_gives_a_free_seat_to_the_computer(net):
    host = net.host("duell", "human,guest,guest")
    guest = net.join(host.invitation)
    assert guest.ask(m.HandOver(2)) == "not-yours"
    assert host.ask(m.HandOver(3)) == "not-missing"
    assert host.ask(m.HandOver(2)) is None
    guest.sees("present", "present", "computer")
    play(host, guest)
    assert audit(guest.whole) is None


def test_a_player_who_returns_takes_the_seat_back_from_the_computer(net):
    host, guest = net.pair()
    guest.close()
    host.sees("present", "missing")
    host.ask(m.HandOver(1))
    play(host, steps=6)
    guest = net.join(host.invitation)
    returned_at = len(guest.steps)
    assert guest.remarks == ["stood-in", "returned"]
    play(host, guest)
    own = [step for step in guest.whole.steps if step.seat == 1]
    assert [step.by_stand_in for step in own] == [step.number <= returned_at for step in own]


def test_a_bid_that_was_made_early_stands_when_the_seat_before_it_is_handed_over(net):
    host, guest = net.pair("duell", "guest,human")
    bid = host.move()
    guest.close()
    host.sees("missing", "present")
    host.ask(m.HandOver(0))
    step = until(lambda: host.steps[1:])[0]
    assert (step.move, step.by_stand_in) == (bid, False)
