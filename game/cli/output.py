"""Lines for the terminal. Parts of them come from files, so none may hold a control character."""

import sys
from typing import TextIO


def say(line: str, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    plain = "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in line)
    encoding = stream.encoding or "utf-8"
    print(plain.encode(encoding, "backslashreplace").decode(encoding), file=stream)


def warn(line: str) -> None:
    say(f"flickbox: {line}", sys.stderr)
