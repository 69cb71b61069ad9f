"""Bare connections, for what no player's Flickbox would say, and for the bytes that a server sends."""

import socket
import ssl
from collections import deque
from contextlib import suppress

from msgspec.structs import replace
from websockets.client import ClientProtocol
from websockets.exceptions import InvalidState
from websockets.frames import Opcode
from websockets.uri import parse_uri

from game import __version__
from game.network import messages as m
from game.titles.catalogue import TITLES
from tests.network.waiting import PATIENCE

RULES = {key: title.rules_version for key, title in TITLES.items()}


def hello(errand, **changes):
    return replace(m.Hello(m.PROTOCOL, __version__, RULES, errand), **changes)


def trusting_context():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


class Wire:
    """One end of a WebSocket. It reads only when it is asked to, and so needs no thread."""

    def __init__(self, socket, protocol):
        self.socket = socket
        self.protocol = protocol
        self._events = deque()

    def send(self, message):
        """If the other end has hung up, what it said before can still be heard."""
        with suppress(InvalidState):
            self.protocol.send_text(message if isinstance(message, bytes) else m.encode(message))
        self.flush()
        return self

    def flush(self):
        with suppress(OSError):
            self.socket.sendall(b"".join(self.protocol.data_to_send()))

    def next_event(self):
        """None once the line is closed."""
        while not self._events:
            try:
                data = self.socket.recv(65536)
            except (ConnectionError, ssl.SSLError):
                data = b""
            if not data:
                return None
            self.protocol.receive_data(data)
            self._events += self.protocol.events_received()
        return self._events.popleft()

    def closing_code(self):
        while (frame := self.next_event()) and frame.opcode is not Opcode.CLOSE:
            pass
        return frame and self.protocol.close_rcvd.code

    def close(self):
        self.socket.close()


class Caller(Wire):
    """It says whatever a test likes to a server, and keeps every byte that it is told."""

    def __init__(self, address, buffer=None):
        plain = socket.socket()
        plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if buffer:
            plain.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer)
        plain.settimeout(PATIENCE)
        plain.connect(address)
        protocol = ClientProtocol(parse_uri(f"wss://{address}/"), max_size=None)
        super().__init__(trusting_context().wrap_socket(plain), protocol)
        self.heard = []
        self.status = None
        self._asked = 0
        protocol.send_request(protocol.connect())
        self.flush()
        assert self.next_event().status_code == 101

    def hear(self):
        while (frame := self.next_event()) and frame.opcode is not Opcode.TEXT:
            pass
        assert frame, "the server has hung up"
        self.heard.append(bytes(frame.data))
        news = m.decode(self.heard[-1], m.News)
        if isinstance(news, m.Status):
            self.status = news
        return news

    def wait_for(self, kind, condition=lambda news: True):
        while not (isinstance(news := self.hear(), kind) and condition(news)):
            assert not isinstance(news, m.Dismissed), news
        return news

    def wait_for_status(self, condition):
        return self.status if self.status and condition(self.status) else self.wait_for(m.Status, condition)

    def ask(self, request):
        """Why it was declined, if it was."""
        start = len(self.heard)
        self._asked += 1
        self.send(request).wait_for_status(lambda status: status.handled >= self._asked)
        return next((news.reason for news in self.news(m.Declined, start)), None)

    def news(self, kind, start=0):
        return [news for data in self.heard[start:] if isinstance(news := m.decode(data, m.News), kind)]

    def dismissal(self):
        return self.wait_for(m.Dismissed).reason
