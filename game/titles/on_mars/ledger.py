"""Every value that the companion keeps, as something that can be read and corrected (OM-23)."""

from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from game.core.steps import Data
from game.core.tuples import put
from game.titles.on_mars import terms
from game.titles.on_mars.content import Content
from game.titles.on_mars.questions import Reply
from game.titles.on_mars.state import SLOT, Deal, Hired, LabTile, Player, State

# fmt: off
Sort = Literal[
    "crystals", "waiting", "points", "shelters", "ships", "bots", "space", "pointer", "hiring", "cube", "level",
    "mission", "left", "reward", "tech", "blueprint", "scientist", "contract", "tile", "card", "second-pass", "deck",
]
# fmt: on
NO_YES = (0, 1)
UNBUILT, BUILT = 1, 2
MOST_POINTS = 400
MOST_WAITING = 30
TILES = (*terms.LETTERS, *terms.DISCOVERIES)


class Entry(Data, frozen=True):
    sort: Sort
    index: Annotated[int, Meta(ge=0, le=23)] = 0  # which of its sort


class Account(NamedTuple):
    """For one sort. Each function is given the entry's index."""

    values: Callable[[Content, State, int], Sequence[Reply]]
    read: Callable[[State, int], Reply]
    write: Callable[[State, int, Any], State]
    size: int = 1  # how many entries it has


def entries(content: Content, *sorts: Sort) -> Iterator[Entry]:
    for sort in sorts or ACCOUNTS:
        count = len(content.solo.deck) if sort == "deck" else ACCOUNTS[sort].size
        yield from (Entry(sort, index) for index in range(count))


def values(content: Content, state: State, entry: Entry) -> Sequence[Reply]:
    """None at all for an entry that does not exist."""
    if entry not in entries(content, entry.sort):
        return ()
    return ACCOUNTS[entry.sort].values(content, state, entry.index)


def read(state: State, entry: Entry) -> Reply:
    return ACCOUNTS[entry.sort].read(state, entry.index)


def write(state: State, entry: Entry, value: Reply) -> State:
    return ACCOUNTS[entry.sort].write(state, entry.index, value)


def lab_space(value: int) -> tuple[int, int]:
    """A tech's value is ten times its level, plus its height."""
    return divmod(value, 10)


def _his(state: State) -> Player:
    return state.players[1 - state.solo_seat]


def _with(state: State, **changes: Any) -> State:
    players = put(state.players, 1 - state.solo_seat, replace(_his(state), **changes))
    return replace(state, players=players)


def _with_automa(state: State, **changes: Any) -> State:
    return replace(state, automa=state.automa and replace(state.automa, **changes))


def _always(choices: Sequence[Reply]) -> Callable[[Content, State, int], Sequence[Reply]]:
    return lambda content, state, index: choices


def _field(name: str, choices: Sequence[Reply]) -> Account:
    return Account(
        _always(choices),
        lambda state, index: getattr(_his(state), name),
        lambda state, index, value: _with(state, **{name: value}),
    )


def _toggled(held: tuple[Any, ...], one: Any, is_held: int) -> tuple[Any, ...]:
    return (*(other for other in held if other != one), *[one] * is_held)


def _holding(name: str, things: Sequence[Any]) -> Account:
    """He has each of the things, or not."""
    return Account(
        _always(NO_YES),
        lambda state, index: int(things[index] in getattr(_his(state), name)),
        lambda state, index, value: _with(
            state, **{name: _toggled(getattr(_his(state), name), things[index], value)}
        ),
        len(things),
    )


def _exchanged(row: tuple[Any, ...], index: int, new: Any) -> Any:
    """If the new one lies elsewhere in the row, the two change places."""
    if new in row:
        row = put(row, row.index(new), row[index])
    return put(row, index, new)


def _write_mission(state: State, index: int, mission: Any) -> State:
    lying = (track for track in state.missions if track.mission == mission)
    track = next(lying, replace(state.missions[index], mission=mission))
    return replace(state, missions=_exchanged(state.missions, index, track))


def _write_left(state: State, index: int, left: int) -> State:
    return replace(state, missions=put(state.missions, index, replace(state.missions[index], left=left)))


def _lab_values(content: Content, state: State, index: int) -> list[Reply]:
    taken = [(tile.level, tile.height) for tile in _his(state).lab if tile.tech != terms.TECHS[index]]
    spaces = [(level, one.height) for level, column in enumerate(content.lab, 1) for one in column.spaces]
    return [0, *(10 * level + height for level, height in spaces if (level, height) not in taken)]


def _read_tech(state: State, index: int) -> int:
    tiles = (tile for tile in _his(state).lab if tile.tech == terms.TECHS[index])
    return next((10 * tile.level + tile.height for tile in tiles), 0)


def _write_tech(state: State, index: int, value: int) -> State:
    others = [tile for tile in _his(state).lab if tile.tech != terms.TECHS[index]]
    own = [LabTile(terms.TECHS[index], *lab_space(value))] if value else []
    return _with(state, lab=(*others, *own))


def _blueprint_values(content: Content, state: State, index: int) -> Sequence[Reply]:
    has_marker = len(_his(state).plans) + len(_his(state).built) < terms.MARKERS
    return (0, UNBUILT, BUILT) if has_marker or _read_blueprint(state, index) else (0,)


def _read_blueprint(state: State, index: int) -> int:
    card = terms.BLUEPRINTS[index]
    return UNBUILT * (card in _his(state).plans) + BUILT * (card in _his(state).built)


def _write_blueprint(state: State, index: int, value: int) -> State:
    card = terms.BLUEPRINTS[index]
    plans = _toggled(_his(state).plans, card, value == UNBUILT)
    return _with(state, plans=plans, built=_toggled(_his(state).built, card, value == BUILT))


def _write_deck(state: State, card: int, is_discarded: int) -> State:
    deck = _toggled(state.automa.deck if state.automa else (), card, not is_discarded)
    return _with_automa(state, deck=tuple(sorted(deck)))


ACCOUNTS: dict[Sort, Account] = {
    "crystals": Account(
        lambda content, state, index: range(_his(state).depot + 1),
        lambda state, index: _his(state).has("crystal"),
        lambda state, index, value: _with(state, stock=put(_his(state).stock, SLOT["crystal"], value)),
    ),
    "waiting": _field("waiting", range(MOST_WAITING + 1)),
    "points": _field("points", range(MOST_POINTS + 1)),
    "shelters": _field("shelters", range(1, terms.SHELTERS + 1)),
    "ships": Account(
        lambda content, state, index: range(max(0, _his(state).has("crystal") - 3), terms.SHIPS + 1),
        lambda state, index: _his(state).hangar,
        lambda state, index, value: _with(state, hangar=value, docked=tuple(range(terms.SHIPS - value))),
    ),
    "bots": _field("idle_bots", range(terms.BOTS)),
    "space": _field("space", range(1, 9)),
    "pointer": Account(
        _always(terms.KINDS[:-1]),
        lambda state, index: state.automa.pointer if state.automa else None,
        lambda state, index, value: _with_automa(state, pointer=value),
    ),
    "hiring": _holding("workers", ["hire"]),
    "cube": Account(
        _always(NO_YES),
        lambda state, index: int(terms.KINDS[index] in _his(state).cubes),
        lambda state, index, value: _with(state, enlarged=put(_his(state).enlarged, index, 2 * value)),
        len(terms.KINDS) - 1,
    ),
    "level": Account(
        _always(range(1, terms.TOP_LEVEL + 1)),
        lambda state, index: state.level,
        lambda state, index, value: replace(state, level=value),
    ),
    "mission": Account(
        _always(terms.MISSIONS), lambda state, index: state.missions[index].mission, _write_mission, 3
    ),
    "left": Account(
        lambda content, state, index: range(content.missions[state.missions[index].mission].target + 1),
        lambda state, index: state.missions[index].left,
        _write_left,
        3,
    ),
    "reward": Account(
        _always(terms.REWARDS),
        lambda state, index: state.rewards[index],
        lambda state, index, value: replace(state, rewards=_exchanged(state.rewards, index, value)),
        len(terms.LIFE_SUPPORT),
    ),
    "tech": Account(_lab_values, _read_tech, _write_tech, len(terms.TECHS)),
    "blueprint": Account(_blueprint_values, _read_blueprint, _write_blueprint, len(terms.BLUEPRINTS)),
    "scientist": _holding("scientists", [Hired(one) for one in terms.SCIENTISTS]),
    "contract": _holding("deals", [Deal(one, is_done=True) for one in terms.CONTRACTS]),
    "tile": _holding("found", TILES),
    "card": Account(
        lambda content, state, index: [None, *range(len(content.solo.deck))],
        lambda state, index: state.automa.card if state.automa else None,
        lambda state, index, value: _with_automa(state, card=value),
    ),
    "second-pass": Account(
        _always(NO_YES),
        lambda state, index: int(bool(state.automa and state.automa.is_second_pass)),
        lambda state, index, value: _with_automa(state, is_second_pass=bool(value)),
    ),
    "deck": Account(
        _always(NO_YES),
        lambda state, index: int(not state.automa or index not in state.automa.deck),
        _write_deck,
    ),
}
