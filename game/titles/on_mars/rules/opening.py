"""Setting up for two (OM-2), or for one and Lacerda (OM-20)."""

from random import Random
from typing import Any

from msgspec.structs import replace

from game.core.title import Setup
from game.titles.on_mars import terms
from game.titles.on_mars.content import Content
from game.titles.on_mars.enact import FULL_WAREHOUSE, with_player
from game.titles.on_mars.options import first_automa
from game.titles.on_mars.rules.play import chore
from game.titles.on_mars.state import Building, LabTile, Lying, Player, Shuttle, State, Track, Turn

FIRST_BLUEPRINTS = 6
FIRST_COLONISTS = 3
GOALS_IN_HAND = 3


def _shuffled(items: Any, chance: Random) -> Any:
    return tuple(chance.sample(list(items), len(items)))


def _missions(content: Content, length: str, chance: Random) -> Any:
    """Two of the game's own length, and one of the other."""
    own = [one for one in terms.MISSIONS if content.missions[one].deck == length]
    chosen = [*chance.sample(own, 2), chance.choice([one for one in terms.MISSIONS if one not in own])]
    chosen.sort(key=lambda one: content.missions[one].deck == "long")
    return tuple(Track(one, content.missions[one].target) for one in chosen)


def _players(setup: Setup[Content], chance: Random) -> Any:
    content = setup.content
    goals, column = _shuffled(terms.GOALS, chance), content.lab[1].spaces
    lab = (LabTile("shelter", 2, column[len(column) // 2].height),)
    return tuple(
        Player(is_automa=True, stock=(0, 0, 0, 0, 0, 1), lab=lab)
        if chair.is_automa
        else Player(
            stock=(1, 1, 1, 1, 1, 1),
            quarters=FIRST_COLONISTS,
            bots=(content.board.index[content.map.shelters[seat]],),
            lab=lab,
            goals=tuple(sorted(goals[seat::2][:GOALS_IN_HAND])),
        )
        for seat, chair in enumerate(setup.seats)
    )


def first_state(setup: Setup[Content], chance: Random) -> State:
    content = setup.content
    plan, index, stacks = content.map, content.board.index, content.stacks
    life_support = zip(plan.buildings, _shuffled(terms.LIFE_SUPPORT, chance), strict=True)
    easy = [card for card in terms.BLUEPRINTS if content.blueprints[card].level == 1]
    display, exploration = (
        _shuffled(easy, chance)[:FIRST_BLUEPRINTS],
        _shuffled(terms.DISCOVERIES, chance)[:2],
    )
    backs = [tile < stacks.with_arrows for tile in range(stacks.tiles)]
    first = chance.randrange(2)
    state = State(
        players=_players(setup, chance),
        buildings=(
            Building(content.board.middle, "mine"),
            *(Building(index[place], kind) for place, kind in life_support),
            *(Building(index[place], "shelter", seat) for seat, place in enumerate(plan.shelters)),
        ),
        tiles=tuple(
            Lying(index[place], letter)
            for letter, pair in zip(terms.LETTERS, plan.research, strict=True)
            for place in pair
        ),
        stacks=tuple(_shuffled(backs, chance) for _ in terms.KINDS[:-1]),
        warehouse=FULL_WAREHOUSE,
        grid=_shuffled([tech for tech in terms.TECHS if tech != "shelter"], chance),
        display=display,
        undealt=tuple(card for card in terms.BLUEPRINTS if card not in display),
        offers=terms.SCIENTISTS,
        contracts=terms.CONTRACTS,
        exploration=exploration,
        unexplored=tuple(tile for tile in terms.DISCOVERIES if tile not in exploration),
        missions=_missions(content, setup.options["missions"], chance),
        rewards=_shuffled(terms.REWARDS, chance)[:4],
        queue=(chore(first, "space"), chore(1 - first, "space"), chore(0, "round")),
        turn=Turn(),
        shuttle=Shuttle(),
    )
    for seat, player in enumerate(state.players):
        if player.is_automa:
            state = with_player(state, seat, space=chance.choice(content.solo.spaces))
            state = replace(
                state,
                automa=first_automa(setup),
                shuttle=Shuttle(state.players[seat].side),
                queue=tuple(task for task in state.queue if task != chore(seat, "space")),
            )
    return state
