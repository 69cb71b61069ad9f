"""Reading text as editors save it, and writing it so that a crash never leaves half a file."""

import codecs
import json
import os
import stat
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, count
from pathlib import Path

from game.core.errors import FileError, cause_of
from game.core.words import tr

KIBIBYTE = 2**10
MEBIBYTE = 2**20
DRAFTS = ".flickbox-*.tmp"
DRAFT_LIFE = 60  # s
LOCK_WAIT = 1.0  # s


class NotText(FileError):
    pass


def read_utf8(path: Path, limit: int) -> bytes:
    """A file's text as UTF-8 without a byte order mark, whichever Unicode form it was saved in."""
    try:
        info = path.stat()
        if not stat.S_ISREG(info.st_mode):
            raise FileError(tr("{path}: is not a file", path=path))
        if info.st_size > limit and limit < MEBIBYTE:
            raise FileError(
                tr("{path}: is larger than the limit of {most} KiB", path=path, most=limit // KIBIBYTE)
            )
        if info.st_size > limit:
            raise FileError(
                tr("{path}: is larger than the limit of {most} MiB", path=path, most=limit // MEBIBYTE)
            )
        data = path.read_bytes()
    except OSError as error:
        raise FileError(f"{path}: {cause_of(error)}") from error
    try:
        # Incremental, so that a file that was cut in mid-character is still read as far as it goes.
        return codecs.getincrementaldecoder(json.detect_encoding(data))().decode(data).encode()
    except UnicodeError as error:
        raise NotText(tr("{path}: is not Unicode text; save it as UTF-8", path=path)) from error


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """A file to write in its stead. It takes the path's place only if all goes well. A link stays a link."""
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(DRAFTS.replace("*", f"{os.getpid()}-{threading.get_ident()}"))
    try:
        yield draft
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def taking_turns(lock: Path) -> Iterator[None]:
    """For changing a file that another window may be changing too."""
    from filelock import FileLock  # slow to import, and the menu does not need it

    with ExitStack() as held:
        with suppress(OSError):  # better saved without the lock than not at all
            lock.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(lock, timeout=LOCK_WAIT))
        yield


def sweep_drafts(folder: Path) -> None:
    """Remove those that a killed program left. A living one needs its draft for a moment only."""
    with suppress(OSError):
        for draft in folder.glob(DRAFTS):
            if abs(time.time() - draft.stat().st_mtime) > DRAFT_LIFE:
                draft.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    with drafting(path) as draft, draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def unused(path: Path) -> Path:
    """The path itself or, if something is there, the first with a number that is free."""
    copies = (path.with_stem(f"{path.stem}-{copy}") for copy in count(2))
    return next(one for one in chain([path], copies) if not one.exists())


def is_there(path: Path) -> bool:
    """Like `Path.exists`, but a folder that may not be entered counts as empty."""
    try:
        return path.exists()
    except OSError:
        return False
