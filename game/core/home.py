"""The folder that holds a player's replays, settings, content overrides and logs."""

import os
from pathlib import Path

import platformdirs


class Home:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.replays = root / "replays"
        self.content = root / "content"
        self.settings = root / "settings.toml"
        self.logs = root / "logs"
        self.locks = root / "locks"
        self.deleted = root / "deleted"
        self.exports = root / "exports"
        self.cache = root / "cache"


def find_home() -> Home:
    chosen = os.environ.get("FLICKBOX_HOME")
    return Home(
        Path(chosen).expanduser() if chosen else platformdirs.user_data_path("flickbox", appauthor=False)
    )
