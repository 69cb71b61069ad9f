"""A file that is dropped on the program, and so comes as its only argument."""

import shutil
from importlib.resources import files

import pytest

from game.cli.main import main
from game.screens.menu import Menu
from game.screens.watching.viewer import Viewer
from game.titles.catalogue import TITLES
from game.ui.app import App
from tests.matches import released


@pytest.fixture
def first_screen(monkeypatch):
    """Runs the program up to its first frame, and gives the scene and the words of that."""
    seen = []

    def run(app, on_error):
        app.tick([], 0)
        seen.extend([app.scenes[-1], " ".join(app.canvas.written)])

    def start(*words):
        assert main(list(map(str, words))) == 0
        return seen

    monkeypatch.setattr(App, "run", run)
    monkeypatch.setattr("pygame.quit", lambda: None)  # other tests still hold its fonts
    return start


@pytest.mark.parametrize("words", [(), ("open",)])
def test_a_replay_opens_in_the_viewer(first_screen, tmp_path, words):
    path = shutil.copy(released(TITLES["duell"]), tmp_path / "Größe 1.FLICK")
    scene, _ = first_screen(*words, path)
    assert isinstance(scene, Viewer)


def test_a_challenge_is_taken_in_and_shown(first_screen, tmp_path):
    path = tmp_path / "from a friend.toml"
    path.write_bytes((files("assets") / "challenges" / "ashussk" / "land-rush.toml").read_bytes())
    _, words = first_screen(path)
    assert "Land Rush" in words


def test_the_window_says_what_is_wrong_with_a_file(first_screen, tmp_path):
    scene, words = first_screen(tmp_path / "gone.flick", tmp_path / "another.flick")
    assert isinstance(scene, Menu)
    assert "gone.flick" in words


def test_a_mistyped_command_is_no_file(capsys):
    with pytest.raises(SystemExit) as ending:
        main(["simulat"])
    assert ending.value.code == 2
    assert "invalid choice" in capsys.readouterr().err
