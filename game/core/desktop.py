"""Asking the desktop to show a folder."""

import os
import subprocess
import sys
from pathlib import Path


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
                [opener, folder.absolute()], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
            )
    except OSError:
        return False
    return True
