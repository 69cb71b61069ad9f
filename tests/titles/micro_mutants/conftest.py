import msgspec
import pytest

from tests.titles.micro_mutants.mouse import make, match_at
from tests.titles.micro_mutants.positions import Table


@pytest.fixture(params=["measured", "skill", "mouse"])
def also_by_mouse(request, monkeypatch):
    """Runs a rules test with each kind of flick, and once more with every move also made by mouse."""
    if request.param != "mouse":
        monkeypatch.setattr(Table, "flick", request.param)
        return
    player = request.getfixturevalue("player")
    player.is_exact = True

    def witness(table, move, streams, events):
        monkeypatch.setattr("game.core.match.generator", lambda seed, step, stream: streams[stream])
        match = match_at(table)
        player.sit_at(match)
        make(player, move)
        (step,) = match.replay.steps
        assert msgspec.to_builtins(step.move) == pytest.approx(msgspec.to_builtins(move), abs=0.11)
        assert [type(event) for event in step.events] == [type(event) for event in events]
        player.wait_for_turn(pace=0.3)  # so that every event is drawn

    monkeypatch.setattr(Table, "witness", witness)
