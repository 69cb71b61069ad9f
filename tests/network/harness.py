"""Servers and players on loopback, each with a data folder of its own."""

import asyncio
import threading
from contextlib import ExitStack
from functools import partial

from msgspec import Raw
from msgspec.structs import replace

from game.bots.thinking import decide, think
from game.core.content import stock_content
from game.core.home import Home
from game.core.reader import read_replay
from game.core.setups import make_setup, with_names
from game.core.title import Budget
from game.network import messages as m
from game.network.addresses import Address, listen
from game.network.approaches import Base, Plan, invited, opening
from game.network.driver import GuestDriver
from game.network.identity import identity_of
from game.network.invitation import Invitation, Way, fresh_secret, read_invitation, room_id
from game.network.room_folder import RoomFolder
from game.network.server import Server
from game.network.visit import Manner, Visit
from game.titles.catalogue import TITLES
from tests.network.callers import Caller, hello
from tests.network.waiting import PATIENCE, until
from tools.slow_line import SlowLine

LOOPBACK = Address("127.0.0.1", 0)


def hosted_setup(title, seats, *, series=None, content=None, **options):
    setup = make_setup(title, seats.split(","), options, content or stock_content(title), is_hosted=True)
    return with_names(replace(setup, series=series), ["Red", "Rust"])


def plan_for(title="duell", seats="human,guest", *, seed=1, server=None, listen=None, **wishes):
    title = TITLES[title]
    return Plan(title, hosted_setup(title, seats, **wishes), seed, server=server, listen=listen)


def by_way_of(invitation, address):
    return invitation._replace(way=invitation.way._replace(addresses=(address,)))


def folder_of(home, invitation):
    return RoomFolder(home, room_id(invitation.secret))


def stored_game(home, invitation, game=1):
    return read_replay(folder_of(home, invitation).game_path(game), TITLES)


class HastyThinker:
    """In place of a bot's process, which takes a while to start."""

    is_asked = False

    def give_way(self):
        pass

    def ask(self, question):
        self._question = question

    def answer(self):
        return think(self._question, Budget(share=0.1, deadline=0))

    def forget(self):
        self._question = None

    stop = forget


class Site:
    """What `flickbox serve` runs, on a thread."""

    def __init__(self, home):
        self.home = home
        self.log = []
        self.address = LOOPBACK
        self._identity = identity_of(home)
        self._key = fresh_secret()
        self.start()

    @property
    def way(self):
        return Way((self.address,), self._identity.fingerprint)

    @property
    def invitation(self):
        return Invitation(self.way, self._key, "server")

    def start(self):
        listener = listen(self.address)
        self.address = Address(*listener.getsockname())
        self.server = Server(self.home, TITLES, self._key, self.log.append)
        self._is_stopped = asyncio.Event()
        is_up = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(listener, is_up)), daemon=True)
        self._thread.start()
        assert is_up.wait(PATIENCE)

    def stop(self):
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._is_stopped.set)
            self._thread.join(PATIENCE)
        assert not self._thread.is_alive()

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)

    def order(self, title="duell", seats="guest,guest", *, seed=1, **wishes):
        setup = hosted_setup(TITLES[title], seats, **wishes)
        content = Raw(m.encode(setup.content))
        secrets = self._key, fresh_secret(), fresh_secret()
        return m.Open(*secrets, title, setup.seats, setup.options, content, series=setup.series, seed=seed)

    def room(self, *wishes, allows_knocks=False, **more):
        """The invitation to a new one, in which nobody is yet."""
        order = replace(self.order(*wishes, **more), allows_knocks=allows_knocks)
        self.run(self.server.rooms.create(order))
        return Invitation(self.way, order.secret)

    async def _serve(self, listener, is_up):
        self._loop = asyncio.get_running_loop()
        async with self.server.running(listener, self._identity.context):
            is_up.set()
            await self._is_stopped.wait()


class Player:
    """A visit with its driver, as a window has them."""

    def __init__(self, home, name, approach, manner):
        self.home = home
        self.log = []
        self.visit = Visit(Base(home, TITLES, name, self.log.append), approach, manner)
        self._driver = None

    @property
    def seen(self):
        return self.visit.seen

    @property
    def status(self):
        return self.seen.status

    @property
    def invitation(self):
        return read_invitation(self.seen.invitation)

    @property
    def steps(self):
        return self.seen.copy.views[0].steps

    @property
    def whole(self):
        return self.seen.copy.whole

    @property
    def remarks(self):
        return [line.remark for line in self.seen.chat]

    @property
    def driver(self):
        status = self.status
        if self._driver is None or self._driver.game != status.game:
            self._driver = GuestDriver(self.visit, status.game)
        self._driver.poll(is_ready=True)
        return self._driver

    def arrived(self):
        until(lambda: self.status or self.seen.link == "ended")
        assert self.seen.link != "ended", self.seen.problem
        return self

    def farewell(self):
        """The sentence with which the visit ends by itself."""
        until(lambda: self.seen.link == "ended")
        return self.seen.problem

    def sees(self, *presences):
        until(lambda: self.status.presences == presences)

    def ask(self, request):
        """Why it was declined, if it was."""
        before = self.seen.declined
        number = self.visit.ask(request)
        until(lambda: self.seen.handled >= number)
        return None if self.seen.declined is before else self.seen.declined.reason

    def submit(self, decision):
        move = decide(self.driver.question(decision, "random", 4 * decision.step + decision.seat), Budget())
        self.driver.submit(decision, move)
        return move

    def move(self):
        """Waits for its turn, and for the room to take the move."""
        handled = self.seen.handled
        move = self.submit(until(lambda: self.driver.decisions)[0])
        until(lambda: self.seen.handled > handled)
        return move

    def resign(self):
        until(lambda: self.status.has_begun)
        assert self.ask(m.GiveUp(self.status.game, self.seen.copy.seats[0])) is None

    def close(self):
        self.visit.close()
        self.visit.wait(PATIENCE)
        assert self.seen.link == "ended"


def play(*players, steps=None, look=lambda player, decision: None):
    """At random, until all have seen that step, or else have the whole replay."""

    def has_moved_or_is_done():
        for player in players:
            assert player.seen.link != "ended", player.seen.problem
            for decision in player.driver.decisions:
                if steps is None or decision.step <= steps:
                    look(player, decision)
                    player.submit(decision)
                    return True
        return is_done()

    def is_done():
        return all(player.whole if steps is None else len(player.steps) >= steps for player in players)

    while not is_done():
        until(has_moved_or_is_done)


class Network:
    """Makes all of those, and ends them with the test."""

    def __init__(self, folder):
        self.folder = folder
        self.stack = ExitStack()

    def home(self, name):
        return Home(self.folder / name)

    def site(self):
        site = Site(self.home("Server"))
        self.stack.callback(site.stop)
        return site

    def line(self, invitation, delay=0):
        """And the invitation that leads through it."""
        line = SlowLine(invitation.way.addresses[0], delay)
        self.stack.callback(line.close)
        return line, by_way_of(invitation, line.address)

    def visit(self, name, approach, *wish, **manner):
        player = Player(self.home(name), name, approach, Manner(*wish, **manner))
        self.stack.callback(player.close)
        return player

    def open(self, plan):
        return self.visit("Red", partial(opening, plan))

    def host(self, *wishes, **more):
        return self.open(plan_for(*wishes, **more)).arrived()

    def follow(self, invitation, name="Beetle", *wish, **manner):
        return self.visit(name, partial(invited, invitation), *wish, **manner)

    def join(self, *details, **manner):
        return self.follow(*details, **manner).arrived()

    def pair(self, *wishes, **more):
        """A host and a guest, whose match has begun."""
        host = self.host(*wishes, **more)
        guest = self.join(host.invitation)
        until(lambda: host.status.has_begun)
        return host, guest

    def call(self, way, **options):
        caller = Caller(way.addresses[0], **options)
        self.stack.callback(caller.close)
        return caller

    def greet(self, invitation, name="", wish="either", token=None, **options):
        errand = m.Enter(invitation.secret, token or fresh_secret(), name, wish)
        return self.call(invitation.way, **options).send(hello(errand))

    def enter(self, *details, **more):
        caller = self.greet(*details, **more)
        caller.wait_for(m.Status)
        return caller
