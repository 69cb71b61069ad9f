"""The folder that holds a player's replays, settings, challenges, career, content overrides and logs."""

import os
from pathlib import Path

import platformdirs

from game.core.errors import FlickboxError

SUFFIX = ".flick"  # of a replay


class Home:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.replays = root / "replays"
        self.content = root / "content"
        self.settings = root / "settings.toml"
        self.challenges = root / "challenges"
        self.career = root / "career.json"
        self.window = root / "window.json"
        self.logs = root / "logs"
        self.locks = root / "locks"
        self.deleted = root / "deleted"
        self.exports = root / "exports"
        self.cache = root / "cache"
        self.network = root / "network"  # it holds secrets, so only its owner may read it
        self.tickets = self.network / "tickets"
        self.rooms = self.network / "rooms"

    def ticket_for(self, replay_id: str) -> Path:
        """A network match's id is that of the ticket to its room, and then the game's number."""
        return self.tickets / f"{replay_id.partition('-')[0]}.json"


def find_home() -> Home:
    chosen = os.environ.get("FLICKBOX_HOME")
    if not chosen:
        return Home(platformdirs.user_data_path("flickbox", appauthor=False))
    try:
        return Home(Path(chosen).expanduser())
    except RuntimeError as error:
        raise FlickboxError(f"FLICKBOX_HOME is {chosen}, but that user has no home folder") from error
