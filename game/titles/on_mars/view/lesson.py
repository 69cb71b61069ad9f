"""The lesson of On Mars."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from game.core.steps import Move
from game.core.title import Setup
from game.core.tuples import without
from game.core.words import later
from game.titles.on_mars import events as ev
from game.titles.on_mars.content import Content
from game.titles.on_mars.enact import enact, with_player
from game.titles.on_mars.moves import (
    Act,
    Build,
    Claim,
    Deliver,
    Develop,
    Done,
    Hire,
    Lay,
    Learn,
    Obtain,
    Ride,
    Stand,
    Upgrade,
)
from game.titles.on_mars.rules.game import Game
from game.titles.on_mars.rules.play import chore
from game.titles.on_mars.state import Deal, LabTile, Shuttle, State, Turn
from game.titles.on_mars.terms import SCIENTISTS, SPACES, ActionId, ContractId, Side, Tech
from game.ui.lesson import Idea, Lesson, brings, kind

CONTRACT: ContractId = "waters"


def _turn(side: Side, *, has_acted: bool = False) -> Callable[[Setup[Content], State], State]:
    """The last of the first round, with goods enough for any action."""

    def arrange(setup: Setup[Content], state: State) -> State:
        state = with_player(state, 0, space=SPACES[side][1], stock=(2, 2, 2, 2, 2, 1))
        state = with_player(state, 1, space=SPACES["colony"][0])
        queue = chore(0, "turn"), chore(0, "close"), chore(0, "shuttle")
        return replace(state, queue=queue, turn=Turn(0, True, has_acted), shuttle=Shuttle(side), round=1)

    return arrange


def _at_the_shuttle(setup: Setup[Content], state: State) -> State:
    return Game(setup).after(_turn("orbit", has_acted=True)(setup, state), Done(), Random(0))[0]


def _with_blueprint(setup: Setup[Content], state: State) -> State:
    card = next(card for card in state.display if card and setup.content.blueprints[card].kind == "mine")
    return enact(_turn("colony")(setup, state), ev.Obtained(0, card))


def _with_offer(setup: Setup[Content], state: State) -> State:
    state = enact(_turn("colony")(setup, state), ev.Signed(1, SCIENTISTS[0]))
    return enact(state, ev.Offered(CONTRACT))


def _with_deal(setup: Setup[Content], state: State) -> State:
    state = enact(_with_offer(setup, state), ev.Signed(0, CONTRACT))
    delivered = without(setup.content.contracts[CONTRACT].goods, "water")
    return with_player(state, 0, deals=(Deal(CONTRACT, delivered),))


def _with_goal(setup: Setup[Content], state: State) -> State:
    spaces: dict[Tech, tuple[int, int]] = {
        "mine": (1, 1),
        "generator": (1, 3),
        "rover": (2, 0),
        "ship": (3, 3),
    }
    lab = (*state.players[0].lab, *(LabTile(tech, *space) for tech, space in spaces.items()))
    grid = tuple(None if tech in spaces else tech for tech in state.grid)
    state = replace(_turn("orbit")(setup, state), grid=grid)
    return with_player(state, 0, lab=lab, goals=("builder", "inventor", "landlord"))


def _through(action: ActionId, *kinds: type[Move]) -> Callable[[Move], bool]:
    return lambda move: move == Act(action) or isinstance(move, kinds)


IDEAS = (
    Idea(
        later("Orbit and colony"),
        later(
            "You plan in orbit and build in the colony; your side is the large one. To beat Lacerda you have to tick "
            "off the whole list above. Begin in orbit: click the marked space."
        ),
        lambda setup, state: state,
        lambda move: isinstance(move, Stand) and move.space in SPACES["orbit"],
    ),
    Idea(
        later("One action a turn"),
        later(
            "The lit actions are those of your side. Take a blueprint: it turns a plain building into an advanced "
            "one. It scores if you build it, and costs points if you do not."
        ),
        _turn("orbit"),
        _through("blueprint", Obtain),
        brings(ev.Obtained),
    ),
    Idea(
        later("Your lab"),
        later(
            "Orbit is also where you get techs. They let you build complexes, which yield more. Click Learn a tech."
        ),
        _turn("orbit"),
        _through("learn", Learn),
        brings(ev.Researched),
    ),
    Idea(
        later("Six levels"),
        later(
            "A tech enters your lab at the left, and Develop moves it to the right. One has to reach level 6."
        ),
        _turn("orbit"),
        _through("research", Develop),
        brings(ev.Researched),
    ),
    Idea(
        later("End your turn"),
        later(
            "Crystals could buy one more action from your board, but keep them for now. "
            "Lacerda moves by himself, and the log says why he does what he does."
        ),
        _turn("orbit", has_acted=True),
        kind(Done),
    ),
    Idea(
        later("Ride the shuttle"),
        later(
            "It is leaving your side, and the ride is free. Travel brings home the colonists in your working area. "
            "On your way down you put a tile on the map, which your rover can fetch later."
        ),
        _at_the_shuttle,
        kind(Ride, Lay),
        brings(ev.Laid),
    ),
    Idea(
        later("Construct"),
        later(
            "Build near your bot. Each building is paid with what the one before it makes. The row at the top shows "
            "what the colony needs for its next level; building that earns points."
        ),
        _turn("colony"),
        _through("construct", Build),
        brings(ev.Built),
    ),
    Idea(
        later("Build your blueprint"),
        later("A building of its kind is beside your bot, and you have a mineral. Click Upgrade."),
        _with_blueprint,
        _through("upgrade", Upgrade),
        brings(ev.Upgraded),
    ),
    Idea(
        later("Hire a scientist"),
        later(
            "A scientist scores advanced buildings at the end. Hire one, and then choose the contract that takes the "
            "place on offer."
        ),
        _turn("colony"),
        _through("hire", Hire),
        brings(ev.Signed),
    ),
    Idea(
        later("Sign a contract"),
        later(
            "You cannot beat Lacerda without a contract that is done. This one wants water and minerals, and costs "
            "points if they never come. Click it."
        ),
        _with_offer,
        lambda move: move == Act("hire") or (isinstance(move, Hire) and move.offer == CONTRACT),
        lambda step: ev.Signed(0, CONTRACT) in step.events,
    ),
    Idea(
        later("Deliver"),
        later(
            "Your contracts are at the right of your board, and goods can go there at any time. This one lacks a "
            "last water: click it, and deliver. At the end, what you have in storage is delivered for you."
        ),
        _with_deal,
        kind(Deliver),
        example=Deliver(CONTRACT, "water"),
    ),
    Idea(
        later("Claim a private goal"),
        later(
            "You also need one of your three red goals, and it counts only once you claim it. Inventor is met: click "
            "it, and pick a reward. Mind the missions: when they are done, the game ends."
        ),
        _with_goal,
        kind(Claim),
        example=Claim("inventor"),
    ),
)
LESSON = Lesson(IDEAS, seed=4, opponent="lacerda")
