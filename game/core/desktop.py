"""Starting the system's own programs, such as its file manager."""

import os
import subprocess
import sys
from pathlib import Path

IS_DOWNLOAD = hasattr(sys, "frozen")


def outside_environment() -> dict[str, str]:
    """The download finds its libraries through a variable that would mislead any other program."""
    environment = dict(os.environ)
    if IS_DOWNLOAD and sys.platform == "linux":
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment


def open_folder(folder: Path) -> bool:
    """Whether a file manager could be started."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen(
                [opener, folder.absolute()],
                stdin=quiet,
                stdout=quiet,
                stderr=quiet,
                env=outside_environment(),
                start_new_session=True,
            )
    except OSError:
        return False
    return True
