import os
from pathlib import Path

import pytest
from hypothesis import settings

from game.core import words
from game.core.home import Home

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["FLICKBOX_LISTEN"] = "127.0.0.1:0"  # so that nothing is hosted or announced beyond this machine
os.environ["LANGUAGE"] = "en"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def project():
    return Path(__file__).parent.parent


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real data folder."""
    monkeypatch.setenv("FLICKBOX_HOME", str(tmp_path / "home"))
    words.set_language("en")
    return Home(tmp_path / "home")


@pytest.fixture
def player(home):
    from tests.screens.driver import Driver

    driver = Driver(home)
    yield driver
    driver.close()
