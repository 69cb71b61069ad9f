"""Errors that are the user's to read: each is one line that names the cause."""

from game.core.words import later, tr

# The system gives its reasons in English, whatever the player's language.
CAUSES = {
    later("no such file or directory"),
    later("permission denied"),
    later("no space left on device"),
    later("read-only file system"),
}


class FlickboxError(Exception):
    """Shown as it is, never with a traceback."""


class SetupError(FlickboxError):
    """A title, seat or option that cannot be played."""


class FileError(FlickboxError):
    """A file that cannot be read or written, or holds the wrong thing."""


def cause_of(error: OSError) -> str:
    cause = (error.strerror or str(error)).lower()
    return tr(cause) if cause in CAUSES else cause
