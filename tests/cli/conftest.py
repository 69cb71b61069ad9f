import pytest

from game.cli.main import main
from tests.matches import new_match, play_randomly


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    play_randomly(new_match(path=tmp_path / "m.flick"), 30)

    def flickbox(command):
        try:
            status = main(command.split())
        except SystemExit as exit:
            status = exit.code
        return status, *capsys.readouterr()

    return flickbox
