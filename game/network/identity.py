"""A data folder's certificate and key. They are made once, so that invitations stay good when it hosts again."""

import ssl
from datetime import UTC, datetime
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from game.core.errors import FileError, cause_of
from game.core.files import is_there, taking_turns, write_atomically
from game.core.home import Home
from game.core.steps import Data
from game.core.words import tr
from game.network.invitation import fingerprint_of, fresh_secret
from game.network.messages import Secret
from game.network.private_files import FORMAT, read_private, write_private


class Identity(NamedTuple):
    context: ssl.SSLContext
    fingerprint: bytes


class _KeyFile(Data, frozen=True):
    format: int
    key: Secret


def identity_of(home: Home) -> Identity:
    path = home.network / "certificate.pem"
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        home.network.mkdir(mode=0o700, parents=True, exist_ok=True)
        with taking_turns(home.locks / "identity"):
            if not path.exists():
                write_atomically(path, _new_certificate())
        certificate = x509.load_pem_x509_certificate(path.read_bytes())
        context.load_cert_chain(path)
    except (ValueError, ssl.SSLError) as error:
        raise FileError(
            tr("{path}: is damaged; without it a new one is made, and old invitations lapse", path=path)
        ) from error
    except OSError as error:
        raise FileError(f"{path}: {cause_of(error)}") from error
    return Identity(context, fingerprint_of(certificate.public_bytes(serialization.Encoding.DER)))


def server_key(home: Home) -> str:
    """Whoever has it may open rooms on this data folder's `flickbox serve`."""
    path = home.network / "key.json"
    with taking_turns(home.locks / "identity"):
        if not is_there(path):
            write_private(home, path, _KeyFile(FORMAT, fresh_secret()))
    return read_private(path, _KeyFile).key


def _new_certificate() -> bytes:
    """With its private key. Guests go by the fingerprint alone, so it names nobody and never expires."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "flickbox")])
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=datetime(2000, 1, 1, tzinfo=UTC),
        not_valid_after=datetime(9999, 12, 31, 23, 59, 59, tzinfo=UTC),
    ).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return certificate.public_bytes(pem) + private
