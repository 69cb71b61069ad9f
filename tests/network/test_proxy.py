"""A server behind a reverse proxy that has a certificate of its own."""

import asyncio
import ssl
import threading
from contextlib import suppress
from datetime import UTC, datetime
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from game.network.addresses import Address, listen
from game.network.invitation import public_way
from tests.network.callers import trusting_context
from tests.network.harness import LOOPBACK, plan_for, play
from tests.network.processes import Command
from tests.network.waiting import PATIENCE


def write_certificate(path):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "proxy")])
    span = datetime(2000, 1, 1, tzinfo=UTC), datetime(2999, 1, 1, tzinfo=UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, *span)
    names = x509.SubjectAlternativeName([x509.IPAddress(ip_address(LOOPBACK.host))])
    certificate = builder.add_extension(names, critical=False).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(certificate.public_bytes(pem) + private)


class Proxy:
    """Ends TLS, and passes each call on to `target` with TLS again, unless it has an `answer` of its own."""

    def __init__(self, certificate):
        self.target = None
        self.answer = None
        self.requests = []
        self._context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._context.load_cert_chain(certificate)
        self._listener = listen(LOOPBACK)
        self.url = f"https://{Address(*self._listener.getsockname())}/games/flickbox"
        self._is_closed = False
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)
        self._thread.start()

    def close(self):
        self._is_closed = True
        self._thread.join(PATIENCE)

    async def _serve(self):
        server = await asyncio.start_server(self._attend, sock=self._listener, ssl=self._context)
        while not self._is_closed:
            await asyncio.sleep(0.01)
        server.close()

    async def _attend(self, reader, writer):
        with suppress(OSError, EOFError, asyncio.CancelledError):
            request = await reader.readuntil(b"\r\n\r\n")
            self.requests.append(request.split()[1])
            if self.answer:
                writer.write(b"HTTP/1.1 " + self.answer + b"\r\nContent-Length: 0\r\n\r\n")
            else:
                far_reader, far_writer = await asyncio.open_connection(*self.target, ssl=trusting_context())
                far_writer.write(request)
                await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))
        writer.close()


async def carry(reader, writer):
    while data := await reader.read(65536):
        writer.write(data)
    writer.close()


@pytest.fixture
def proxy(net, monkeypatch):
    certificate = net.folder / "proxy.pem"
    write_certificate(certificate)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    proxy = Proxy(certificate)
    net.stack.callback(proxy.close)
    return proxy


def plan_behind(proxy, site):
    return plan_for(server=site.invitation._replace(way=public_way(proxy.url, b"")))


def test_a_match_is_played_through_a_proxy(net, proxy):
    with listen(LOOPBACK) as probe:
        proxy.target = Address(*probe.getsockname())
    server = Command(net, "Server", f"serve --listen {proxy.target} --public {proxy.url}")
    host, guest = net.pair(server=server.invitation("server"))
    play(host, guest, steps=4)
    assert host.seen.invitation.startswith(f"flickbox+{proxy.url}/")
    assert set(proxy.requests) == {b"/games/flickbox/"}


def test_a_proxy_whose_certificate_is_not_trusted_is_told_nothing(net, site, proxy, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    assert "is not trusted" in net.open(plan_behind(proxy, site)).farewell()
    assert proxy.requests == []


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (b"404 Not Found", "is not the host that you were given"),
        (b"302 Found\r\nLocation: /elsewhere", "is not the host that you were given"),
        (b"502 Bad Gateway", "the host has stopped"),
    ],
    ids=["404", "302", "502"],
)
def test_a_proxys_own_answer_is_one_sentence(net, site, proxy, answer, words):
    proxy.answer = answer
    assert words in net.open(plan_behind(proxy, site)).farewell()
    assert len(proxy.requests) == 1
