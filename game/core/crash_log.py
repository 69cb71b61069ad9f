"""The report that an unexpected error leaves behind."""

import logging
import traceback
from datetime import datetime

from game import __version__
from game.core.home import Home
from game.core.words import tr


def write_log(home: Home, error: Exception) -> str:
    """Says where the details went."""
    report = f"Flickbox {__version__}\n{''.join(traceback.format_exception(error))}\n"
    path = home.logs / f"{datetime.now():%Y-%m-%d-%H%M%S}.log"
    try:
        home.logs.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(report)
    except OSError:
        logging.error("%s", report)
        return tr("the terminal")
    return str(path)
