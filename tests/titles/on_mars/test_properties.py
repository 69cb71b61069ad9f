"""What stays true at every step of whole games."""

from collections import Counter

import msgspec
import pytest

from game.titles.on_mars import terms
from game.titles.on_mars.enact import enact
from game.titles.on_mars.state import State
from tests.titles.on_mars.positions import BOARD, CONTENT, SOLO, TWO, busy_game


def check_player(state, seat):
    player = state.players[seat]
    miners = sum(one.miner == seat for one in state.buildings)
    if player.is_automa:
        assert (player.stock[:5], player.quarters, player.working, player.bots) == ((0,) * 5, 0, 0, ())
    else:
        assert player.quarters + player.working + len(player.workers) + miners <= 12
        assert len(player.goals) + len(player.discarded) + bool(player.achieved) == 3
    assert min(*player.stock, player.waiting, player.quarters, player.working, player.hangar) >= 0
    assert max(player.stock[:5]) <= player.shelters + 1
    assert player.has("crystal") <= 8 - len(player.docked)
    assert player.quarters <= 2 + 2 * player.shelters
    assert player.hangar <= 5 - len(player.docked) <= state.level
    assert len(player.bots) + player.idle_bots + player.is_automa <= 4
    assert player.shelters == sum(one.owner == seat for one in state.buildings) <= 5
    assert sorted(player.built) == sorted(one.card for one in state.buildings if one.advanced == seat)
    assert len(player.plans) + len(player.built) <= 8
    assert len({(tile.level, tile.height) for tile in player.lab}) == len(player.lab)
    assert len(set(player.found)) == len(player.found)
    assert player.workers.count("hire") <= 1
    for deal in player.deals:
        assert Counter(deal.delivered) <= Counter(CONTENT.contracts[deal.contract].goods)


def check_table(state):
    first, second = state.players
    held = [
        *(card for one in state.players for card in (*one.plans, *one.built)),
        *(one.scientist for one in first.scientists + second.scientists),
        *(deal.contract for deal in first.deals + second.deals),
        *(tile.tech for tile in first.lab + second.lab if tile.tech != "shelter"),
    ]
    lying = [*state.display, *state.undealt, *state.offers, *state.contracts, *state.grid]
    cards = Counter(filter(None, held + lying))
    assert set(cards.values()) == {1}
    assert {*terms.SCIENTISTS, *terms.CONTRACTS, *terms.TECHS} - set(cards) == {"shelter"}
    assert [
        state.count(kind) + len(stack) for kind, stack in zip(terms.KINDS, state.stacks, strict=False)
    ] == [7] * 5
    assert max(Counter(first.workers + second.workers).values(), default=0) <= 3
    assert set(state.warehouse) <= {0, 1, 2}
    assert first.space != second.space
    assert min(track.left for track in state.missions) >= 0


def check_map(state):
    things = [*(one.at for one in state.buildings), *(one.at for one in state.tiles), *state.crystals]
    assert len(set(things)) == len(things)
    movers = [at for one in state.players for at in (*one.bots, one.rover) if at is not None]
    assert set(movers) <= set(range(len(BOARD.places))) - set(state.crystals)
    assert {at for one in state.players for at in one.bots}.isdisjoint(one.at for one in state.tiles)
    if not any(task.do == "displace" for task in state.queue):
        pieces = movers + [one.at for one in state.buildings if (one.miner, one.advanced) != (None, None)]
        assert len(set(pieces)) == len(pieces)


def check_step(before, events, state):
    check_table(state)
    check_map(state)
    for seat in range(2):
        check_player(state, seat)
    for event in events:
        before = enact(before, event)
    assert msgspec.structs.replace(before, queue=state.queue, turn=state.turn) == state
    assert msgspec.json.decode(msgspec.json.encode(state), type=State) == state


@pytest.mark.parametrize("seats", [TWO, SOLO, SOLO[::-1]], ids="-".join)
@pytest.mark.parametrize("seed", range(3))
def test_pieces_storage_and_depot_keep_their_limits_and_the_events_tell_all(seats, seed):  # OM-1, OM-3, OM-4
    for before, events, state in busy_game(seats, seed):
        check_step(before, events, state)
    assert state.ending == "missions" or seats == TWO
