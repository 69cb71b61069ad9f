"""Errors that are the user's to read: each is one line that names the cause."""

import errno
from pathlib import Path

from game.core.words import later, tr

# By number, since each system words them in its own way and language.
CAUSES = {
    errno.ENOENT: later("no such file or directory"),
    errno.EACCES: later("permission denied"),
    errno.ENOSPC: later("no space left on device"),
    errno.EROFS: later("read-only file system"),
}
WINDOWS_FILE_IN_USE = (32, 33)


class FlickboxError(Exception):
    """Shown as it is, never with a traceback."""


class SetupError(FlickboxError):
    """A title, seat or option that cannot be played."""


class FileError(FlickboxError):
    """A file that cannot be read or written, or holds the wrong thing."""


def cause_of(error: OSError) -> str:
    if getattr(error, "winerror", None) in WINDOWS_FILE_IN_USE:
        return tr("another program is using the file")
    if error.errno in CAUSES:
        return tr(CAUSES[error.errno])
    words = (error.strerror or str(error)).rstrip(".\r\n ")
    return words[:1].lower() + words[1:]


def is_closed_pipe(error: OSError) -> bool:
    """Of a failed write. Windows reports a reader that has gone as an invalid argument."""
    return error.errno in (errno.EPIPE, errno.EINVAL)


def too_new(path: Path | str, version: int) -> FileError:
    """For a file whose format is later than any that this release knows."""
    return FileError(
        tr(
            "{path}: was saved by a newer Flickbox (format {format}); update to open it",
            path=path,
            format=str(version)[:20],
        )
    )
