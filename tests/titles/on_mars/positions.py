"""Small positions for On Mars. It is seat 0's turn in round 1, and seat 1 follows. A place is a hex's (q, r).

The start mine is at (0, 0), with seat 0's shelter and bot to its north and seat 1's to its south. The generator is at
(0, -2), the extractor at (2, -1), the greenhouse at (0, 2) and the condenser at (-2, 1). No building tile has arrows,
nobody holds a private goal, and the life-support rewards count things that nobody has yet.
"""

from functools import cache
from random import Random

from msgspec.structs import replace

from game.core.tuples import put
from game.titles.on_mars import terms
from game.titles.on_mars.enact import with_player
from game.titles.on_mars.events import Said
from game.titles.on_mars.moves import Automate, Done
from game.titles.on_mars.rules.play import chore
from game.titles.on_mars.scoring import Standing
from game.titles.on_mars.state import SLOT, Building, LabTile, Lying, Shuttle, Track, Turn
from game.titles.on_mars.title import TITLE as ON_MARS
from tests.matches import Position, setup_for

SOLO = ("human", "lacerda")
TWO = ("human", "human")
CONTENT = setup_for(ON_MARS).content
BOARD = CONTENT.board

GRID = ("mine", "generator", "extractor", "greenhouse", "condenser", "rover", "upgrade", "ship")
DISPLAY = ("metal-deposit", "wind-turbines", "private-ship", "biomarket", "oxygen-tank", "casino")
EXPLORATION = ("find-minerals", "find-crystals")
LIFE_SUPPORT = {"generator": (0, -2), "extractor": (2, -1), "greenhouse": (0, 2), "condenser": (-2, 1)}


def at(q, r):
    return BOARD.index[q, r]


def _others(everything, some):
    return tuple(one for one in everything if one not in some)


@cache
def _opening(seats, level, options):
    setup = setup_for(ON_MARS, seats, level=level, **dict(options))
    state = ON_MARS.rules(setup).start(Random(0))
    state = replace(
        state,
        players=tuple(replace(player, goals=()) for player in state.players),
        buildings=(
            *(one for one in state.buildings if one.kind not in LIFE_SUPPORT),
            *(Building(at(*place), kind) for kind, place in LIFE_SUPPORT.items()),
        ),
        stacks=((False,) * 6,) * 5,
        grid=GRID,
        display=DISPLAY,
        undealt=_others(terms.BLUEPRINTS, DISPLAY),
        exploration=EXPLORATION,
        unexplored=_others(terms.DISCOVERIES, EXPLORATION),
        missions=(Track("bots", 3), Track("research", 5), Track("discoveries", 5)),
        rewards=("ships", "advanced", "mines", "discoveries"),
        round=1,
    )
    return setup, state


class Table(Position):
    """Both seats and the shuttle are on `side`, the seats on its first two spaces. `SOLO` seats Lacerda second."""

    def __init__(self, side="colony", seats=TWO, solo_level="1", options=None, **changes):
        super().__init__(ON_MARS, *_opening(seats, solo_level, tuple((options or {}).items())))
        first, second = terms.SPACES[side][:2]
        self.you(space=first).rival(space=second).change(shuttle=Shuttle(side)).turn_of(0).change(**changes)

    # Setting up. Any of these may follow moves: the match then begins anew from there.

    def change(self, **changes):
        return self._begin_in(replace(self.state, **changes))

    def player(self, seat, **changes):
        """Besides a player's fields, an item's name sets its stock."""
        stock = self.state.players[seat].stock
        for item in set(changes) & set(terms.ITEMS):
            stock = put(stock, SLOT[item], changes.pop(item))
        return self._begin_in(with_player(self.state, seat, **{"stock": stock} | changes))

    def you(self, **changes):
        return self.player(0, **changes)

    def rival(self, **changes):
        return self.player(1, **changes)

    def put(self, kind, *places, **fields):
        """More buildings. A shelter needs an `owner`."""
        if kind == "shelter":
            self.player(fields["owner"], shelters=self.state.players[fields["owner"]].shelters + len(places))
        added = (Building(at(*place), kind, **fields) for place in places)
        return self.change(buildings=(*self.state.buildings, *added))

    def advanced(self, card, place=(-4, 4), seat=0):
        """A built blueprint, on the building at that place or else on a new one."""
        kind = CONTENT.blueprints[card].kind
        if self.building(*place) is None:
            self.put(kind, place, owner=seat if kind == "shelter" else None)
        buildings = tuple(
            replace(one, advanced=seat, card=card) if one.at == at(*place) else one
            for one in self.state.buildings
        )
        self.player(seat, built=(*self.state.players[seat].built, card))
        display = tuple(None if one == card else one for one in self.state.display)
        return self.change(buildings=buildings, display=display, undealt=_others(self.state.undealt, [card]))

    def tile(self, tile, place):
        return self.change(tiles=(*self.state.tiles, Lying(at(*place), tile)))

    def lab(self, seat=0, **tiles):
        """Each tech with its level and height. The shelter tech stays on (2, 2) unless it is named."""
        kept = (tile for tile in self.state.players[seat].lab if tile.tech not in tiles)
        self.player(seat, lab=(*kept, *(LabTile(tech, *space) for tech, space in tiles.items())))
        return self.change(grid=tuple(None if tech in tiles else tech for tech in self.state.grid))

    def missions(self, **left):
        """Three of them, for the slots A to C, each with what is left to do."""
        return self.change(missions=tuple(Track(*track) for track in left.items()))

    def automa(self, **changes):
        return self.change(automa=replace(self.state.automa, **changes))

    def turn_of(self, seat):
        """The other seat's turn follows, and then the shuttle phase."""
        following = (chore(1 - seat, do) for do in ("begin", "turn", "close"))
        queue = (chore(seat, "turn"), chore(seat, "close"), *following, chore(0, "shuttle"))
        return self.change(queue=queue, turn=Turn(seat, is_open=True))

    def _begin_in(self, state):
        self.match.replay.steps.clear()
        self.match.replay.first = state
        return self

    # Playing.

    def end_turn(self):
        """Drop what is left of the running action, and do without a main action if there was none yet."""
        while self.task != "turn":
            self.play(Done())
        if not self.state.turn.has_acted:
            self.change(turn=replace(self.state.turn, has_acted=True))
        return self.play(Done())

    def end_round(self):
        """As if the turn that is running were the round's last."""
        seat = self.state.to_move
        return self.change(queue=(chore(seat, "turn"), chore(seat, "close"), chore(0, "shuttle"))).end_turn()

    def draws(self, number, mission=None):
        """Lacerda's turn, with the first card that has this number (and letter) as the last of his deck."""
        deck = CONTENT.solo.deck
        card = next(one for one in deck if one.number == number and mission in (None, one.mission))
        return self.automa(deck=(deck.index(card),)).turn_of(1).play(Automate())

    def seeded(self, seed):
        self.match.replay.seed = seed
        return self

    # Looking.

    @property
    def mine(self):
        return self.state.players[0]

    @property
    def theirs(self):
        return self.state.players[1]

    @property
    def task(self):
        """The verb or chore that waits for a decision."""
        return self.state.queue[0].do

    @property
    def said(self):
        """Lacerda's reasons in the last step."""
        return [event.reason for event in self.events(Said)]

    def goods(self, seat=0):
        """What the seat has of each item, leaving out those of which it has none."""
        stock = zip(terms.ITEMS, self.state.players[seat].stock, strict=True)
        return {item: count for item, count in stock if count}

    def building(self, q, r):
        return next((one for one in self.state.buildings if one.at == at(q, r)), None)

    def options(self, kind):
        return [move for move in self.match.moves() if isinstance(move, kind)]

    def places(self, kind):
        """Where the moves of this class can go."""
        return {BOARD.places[move.at] for move in self.options(kind)}

    def score(self, seat=0):
        return Standing(CONTENT, self.state, seat).score()


def busy_game(seats, seed, **options):
    """Of a busy game: the players seldom decline anything, and get new goods each round to carry them far."""
    rules, chance = ON_MARS.rules(setup_for(ON_MARS, seats, **{"missions": "long"} | options)), Random(seed)
    state, supplied = rules.start(chance), 0
    while state.queue:
        for seat, player in enumerate(state.players):
            if state.round > supplied and not player.is_automa:
                state = with_player(state, seat, stock=(*[player.storage] * 5, player.depot))
        supplied = state.round
        move = rules.sample_move(state, chance)
        move = rules.sample_move(state, chance) if move == Done() else move
        before, (state, events) = state, rules.after(state, move, chance)
        yield before, events, state
