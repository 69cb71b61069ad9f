"""Errors that are the user's to read: each is one line that names the cause."""


class FlickboxError(Exception):
    """Shown as it is, never with a traceback."""


class SetupError(FlickboxError):
    """A title, seat or option that cannot be played."""


class FileError(FlickboxError):
    """A file that cannot be read or written, or holds the wrong thing."""


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
