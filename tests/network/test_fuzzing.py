"""Seeded nonsense for every parser. Each may refuse it, and none may crash; the `net` fixture looks for logs."""

import socket
from dataclasses import replace as changed
from random import Random

import pytest
from msgspec import Raw
from msgspec.structs import replace
from websockets.server import ServerProtocol

from game.cli.visiting import Reporter
from game.core.audit import audit
from game.core.match import Match, begin
from game.network import limits, visit
from game.network import messages as m
from game.network.addresses import Address, listen
from game.network.identity import identity_of
from game.network.invitation import Invitation, Way, fresh_secret, public_way, read_invitation, room_id
from game.network.reasons import DECLINED, FINAL, NetworkError
from game.titles.catalogue import TITLES
from tests.matches import play_randomly
from tests.network.callers import Wire, hello
from tests.network.harness import LOOPBACK, hosted_setup, stored_game
from tests.network.mutation import mutated
from tests.network.waiting import PATIENCE, until

ROUNDS = 25
REFUSALS = FINAL.keys() - {"failed"}
LAST_WORD = m.Said(10**6, "said", None, words="that is all")


@pytest.mark.parametrize("title", TITLES)
def test_the_server_survives_mutated_greetings(net, site, title):
    chance = Random(title)
    invitation = site.room(title)
    answers = set()
    for _ in range(ROUNDS):
        order = site.order(title, "human,guest")
        entry = m.Enter(invitation.secret, "0" * 32, "Moth", "watch", m.Progress(1, 1, 1, 1, 1))
        errand = chance.choice([order, order, entry, entry, m.Knock(room_id(invitation.secret), "Moth")])
        greeting = hello(errand, rules={title: TITLES[title].rules_version})
        data = mutated(m.encode(greeting), chance)
        caller = net.call(site.way).send(data)
        answer = caller.wait_for(m.Dismissed | m.Opened | m.Status)
        caller.close()
        answers.add(type(answer))
        if isinstance(answer, m.Opened):
            net.enter(invitation._replace(secret=m.decode(data, m.Hello).errand.secret)).close()
        elif isinstance(answer, m.Dismissed):
            assert answer.reason in REFUSALS
    assert m.Dismissed in answers
    assert len(answers) > 1


def likely_requests(stored, status, seat, chance):
    move = Raw(m.encode(stored.title.rules(stored.setup).sample_move(stored.state, chance)))
    step = len(stored.steps) + 1
    return [
        *[m.Play(status.game, status.undos, step, seat, move)] * 6,
        *[m.Aim(step, seat, move)] * 2,
        m.AskUndo(status.game, status.undos, seat, max(0, step - 2)),
        m.Vote(status.proposal.number if status.proposal else 0, agrees=True),
        m.Say(step, "hello"),
        m.AskRematch(status.game),
        m.HandOver(1 - seat),
        m.Admit(1, agrees=True),
        m.Kept(status.game),
        m.GiveUp(status.game + 2, seat),
        m.Leave(),
    ]


@pytest.mark.parametrize("title", TITLES)
def test_the_server_survives_mutated_requests(net, site, title):
    chance = Random(title)
    invitation = site.room(title)
    tokens = [fresh_secret(), fresh_secret()]
    callers = [net.enter(invitation, token=token) for token in tokens]
    room = site.run(site.server.rooms.find(room_id(invitation.secret)))
    for number in range(3 * ROUNDS):
        stored = room.shown.replay
        if stored.result:
            break
        seat = Match(stored).to_move
        caller = callers[seat]
        request = m.encode(chance.choice(likely_requests(stored, caller.status, seat, chance)))
        caller.send(request if number % 5 == 0 else mutated(request, chance))
        caller.send(m.Say(number, "still there?"))
        answer = caller.wait_for(
            m.Dismissed | m.Said | m.Declined,
            lambda news, number=number: not isinstance(news, m.Said) or news.id == number,
        )
        assert isinstance(answer, m.Said) or answer.reason in {"malformed", "too-large", *DECLINED}
        callers[seat] = net.enter(invitation, token=tokens[seat])
        caller.close()
    stored = stored_game(site.home, invitation)
    assert stored.steps
    assert audit(stored) is None


class MockHost:
    """It sends whatever it is given to whoever called last."""

    def __init__(self, net):
        self._stack = net.stack
        self._identity = identity_of(net.home("Mock"))
        self._listener = self._stack.enter_context(listen(LOOPBACK))
        self._listener.settimeout(PATIENCE)
        self.way = Way((Address(*self._listener.getsockname()),), self._identity.fingerprint)

    def pick_up(self):
        plain, _ = self._listener.accept()
        plain.settimeout(PATIENCE)
        plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        protocol = ServerProtocol()
        self._wire = Wire(self._identity.context.wrap_socket(plain, server_side=True), protocol)
        self._stack.callback(self._wire.close)
        protocol.send_response(protocol.accept(self._wire.next_event()))
        self._wire.flush()

    def send(self, messages):
        for message in messages:
            self._wire.send(message)


@pytest.fixture
def host(net, monkeypatch):
    """It answers nothing, so no guest waits for it to."""
    monkeypatch.setattr(visit, "PARTING_TIME", 0)
    monkeypatch.setattr(limits, "CLOSING_TIME", 0)
    return MockHost(net)


def script_for(title, seats="guest,guest"):
    """What a host might tell the first seat: a beginning that is in order, and then one of everything."""
    replay = begin(TITLES[title], hosted_setup(TITLES[title], seats), 1)
    match = play_randomly(Match(replay), 4)
    awaited = {due.seat: due.step for due in match.due()}
    aim = m.Aim(5, match.to_move, Raw(m.encode(match.moves()[0])))
    match.resign(1)
    lines = [(Raw(replay.line_for(0, number).rstrip()),) for number in range(5)]
    presences = ("present",) * len(replay.setup.seats)
    status = m.Status(
        1, 1, presences, awaited, 0, ("Moth",), (m.Knocker(1, "Wasp"),), m.Proposal(1, 1, 0, (0,))
    )
    dealt = m.Dealt(1, 0, (0,), lines[0])
    steps = [m.Stepped(line) for line in lines[1:]]
    beginning = [dealt, m.Status(1, 0, presences, {}, 0)]
    rest = [dealt, *steps, m.Rewound(1, 3), steps[3], m.Said(1, "undone", 1), m.Declined("late"), status, aim]
    return beginning, rest, replay


def ended(replay, lines=None):
    lines = lines or [replay.line(number) for number in range(len(replay.steps) + 1)]
    return m.Ended(1, (0,), b"\n".join(line.rstrip() for line in lines).decode(errors="replace"))


def visit_to(net, host, beginning):
    guest = net.follow(Invitation(host.way, fresh_secret()))
    host.pick_up()
    host.send(beginning)
    return guest.arrived()


def tell(host, guest, messages):
    host.send([*messages, LAST_WORD])
    until(lambda: LAST_WORD in guest.seen.chat or guest.seen.link == "ended")


@pytest.mark.parametrize("title", TITLES)
def test_a_guest_survives_mutated_news(net, host, title):
    chance = Random(title)
    beginning, rest, replay = script_for(title)
    links = set()
    for _ in range(ROUNDS):
        guest = visit_to(net, host, beginning)
        driver = guest.driver
        messages = [m.encode(message) for message in rest]
        place = chance.randrange(len(messages))
        if chance.random() < 0.15:
            lines = [replay.line(number) for number in range(len(replay.steps) + 1)]
            place %= len(lines)
            lines[place] = mutated(lines[place], chance)
            messages.append(ended(replay, lines))
        elif chance.random() < 0.15:
            messages.insert(chance.randrange(len(messages)), messages.pop(place))
        else:
            messages[place] = mutated(messages[place], chance)
        tell(host, guest, messages)
        links.add(guest.seen.link)
        assert guest.seen.link == "open" or guest.seen.problem.startswith("The host sent something that")
        Reporter().report(guest.seen)
        for _ in range(2):
            driver.poll(is_ready=True)
        for decision in driver.decisions:
            driver.submit(decision, decision.moves[0])
        assert driver.their_aim is None or driver.their_aim[0] in (0, 1)
        driver.can_restart_turn(0)
        guest.close()
    assert links == {"open", "ended"}


@pytest.mark.parametrize("other", [("duell", "guest,guest,guest"), ("ashussk", "guest,guest")])
@pytest.mark.parametrize("way", ["dealt", "ended"])
def test_a_game_cannot_turn_into_another(net, host, other, way):
    guest = visit_to(net, host, script_for("duell")[0])
    beginning, _, replay = script_for(*other)
    whole = play_randomly(Match(changed(replay, steps=[]))).replay
    tell(host, guest, beginning if way == "dealt" else [ended(whole)])
    assert guest.seen.problem.startswith("The host sent something that makes no sense")


def test_a_guest_keeps_a_hosts_words_and_names_plain(net, host):
    beginning, _, _ = script_for("duell")
    guest = visit_to(net, host, beginning)
    odd = "a\x00\x1b\nb"
    status = replace(beginning[1], onlookers=(odd,), knockers=(m.Knocker(1, odd),))
    tell(host, guest, [m.Said(1, "said", None, odd, odd), status])
    line = guest.seen.chat[0]
    assert {line.name, line.words, *guest.status.onlookers, guest.status.knockers[0].name} == {"a b"}


def invitations():
    addresses = Address("192.0.2.5", 28517), Address("2001:db8::5", 9), Address("games.example", 443)
    secret = "0123456789abcdef" * 2
    return [
        Invitation(Way(addresses, bytes(range(20))), secret),
        Invitation(Way(addresses[:1], bytes(range(20))), secret, "server"),
        Invitation(public_way("https://games.example/flick/box/", b"unused"), secret),
    ]


@pytest.mark.parametrize("invitation", invitations(), ids=["room", "server", "proxy"])
def test_an_invitation_is_read_as_it_comes_out_of_a_mail(invitation):
    text = str(invitation)
    for pasted in (text, f'Come: "{text}". Yours, Red', f"<{text[:40]}\r\n  {text[40:]}> see you"):
        assert read_invitation(pasted, invitation.kind) == invitation
    assert read_invitation(text.upper(), invitation.kind).secret == invitation.secret


@pytest.mark.parametrize("invitation", invitations(), ids=["room", "server", "proxy"])
def test_a_mutated_invitation_is_refused_or_keeps_its_secret(invitation):
    chance = Random(1)
    text = str(invitation)
    refused = 0
    for _ in range(50 * ROUNDS):
        place = chance.randrange(len(text))
        sign = chance.choice(["", *"a2/:[],%.-+ \n\x00{ß٣²\u212a\ud800", "9" * 5000])
        try:
            read = read_invitation(text[:place] + sign + text[place + chance.randrange(3) :], invitation.kind)
        except NetworkError as error:
            assert str(error).isprintable()
            refused += 1
        else:
            assert (read.secret, read.way.fingerprint) == (invitation.secret, invitation.way.fingerprint)
    assert 0 < refused < 50 * ROUNDS
