import pytest

from game.network import bot_pool, limits, visit
from tests.network.harness import HastyThinker, Network


@pytest.fixture
def net(tmp_path, monkeypatch):
    """Whatever a test does, it may not leave a crash log in any data folder."""
    monkeypatch.setattr(bot_pool, "Thinker", HastyThinker)
    monkeypatch.setattr(visit, "PAUSES", (0.02,))
    monkeypatch.setattr(limits, "PING_PATIENCE", 600.0)  # a bare caller answers none
    network = Network(tmp_path)
    with network.stack:
        yield network
    assert [log.read_text(encoding="utf-8") for log in tmp_path.glob("*/logs/*")] == []


@pytest.fixture
def site(net):
    return net.site()
