"""What a bug can do, by its breed, its face and its army's evolution cards (MM-16, MM-21)."""

from typing import NamedTuple

from game.titles.micro_mutants.content import Card, Effect, Power
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import Base, Bug, State
from physics.pieces import Piece, is_within

STEADY_SCATTER = 0.5
BOOST = 4 / 3  # of a full pull
WARHEAD = 2  # times a missile's range
FUMES = 10.0  # mm, edge to edge
# Cards that give a breed without a power a passive one.
GRANTS: dict[Effect, Power] = {"dug-in": "camouflage", "martyr": "poison"}


def cards_of(mat: Mat, state: State, base: Base) -> tuple[Card, ...]:
    """The two evolutions that a side base offers."""
    evolutions = mat.content.evolutions[state.armies[base.seat].name]
    return {"left": evolutions.left, "right": evolutions.right, None: ()}[base.wing]


def held_cards(mat: Mat, state: State, seat: int) -> list[Card]:
    """Cards are lost with their base (MM-20)."""
    bases = (base for base in state.bases if base.cards and base.seat == seat and state.is_standing(base))
    return [cards_of(mat, state, base)[index] for base in bases for index in base.cards]


def has_card(mat: Mat, state: State, bug: Bug, effect: Effect) -> bool:
    return state.is_expert and any(
        (card.effect, card.breed) == (effect, bug.breed) for card in held_cards(mat, state, bug.seat)
    )


def power_of(mat: Mat, bug: Bug) -> Power | None:
    return mat.content.breeds[bug.breed].power


def star_power(mat: Mat, state: State, bug: Bug) -> Power | None:
    """That of its breed, or one that a card has given it."""
    granted = (power for effect, power in GRANTS.items() if has_card(mat, state, bug, effect))
    return power_of(mat, bug) or next(granted, None)


def working_power(mat: Mat, state: State, bug: Bug) -> Power | None:
    """The bug's power, if its star is up or its breed is awakened."""
    power = star_power(mat, state, bug)
    return power if power and bug.pose and (bug.pose.star or has_card(mat, state, bug, "awakened")) else None


def reach(mat: Mat, state: State, bug: Bug) -> float:
    """How far the ruler lets its power go, edge to edge; 0 if the power does not measure."""
    power = power_of(mat, bug)
    rulers = mat.content.powers.rulers.get(power, 0.0) if power else 0.0
    return rulers * mat.content.ruler(len(state.armies)) * (2 if has_card(mat, state, bug, "reach") else 1)


def shake(mat: Mat, state: State, bug: Bug) -> float:
    """The factor on the scatter of its flicks and shots."""
    return STEADY_SCATTER if has_card(mat, state, bug, "steady") else 1.0


def within_reach(mat: Mat, state: State, bug: Bug, centre: Piece | None = None) -> list[Bug]:
    """The other bugs, of any side, that the ruler reaches from this one or from another place."""
    centre, way = centre or mat.chip(bug), reach(mat, state, bug)
    return [
        other
        for other in state.bugs
        if other.pose and other.id != bug.id and is_within(centre, mat.chip(other), way)
    ]


def fires_twice(mat: Mat, state: State, bug: Bug) -> bool:
    return has_card(mat, state, bug, "salvo") or has_card(mat, state, bug, "reach")


class Landing(NamedTuple):
    """What a bug does where it lands, beyond capturing. The rules judge one landing by this, and the bot many."""

    force: int  # the hits that a base takes
    rams: bool  # an enemy that it knocks is lost
    repairs: bool
    fumes: float | None  # mm, edge to edge, within which enemies are lost
    sabotage: float | None  # and within which it hits a base that it does not touch


def landing_of(mat: Mat, state: State, bug: Bug, *, star: bool) -> Landing:
    is_awake = star or has_card(mat, state, bug, "awakened")
    is_saboteur = is_awake and power_of(mat, bug) == "sabotage"
    return Landing(
        force=2 if is_saboteur or has_card(mat, state, bug, "wrecker") else 1,
        rams=has_card(mat, state, bug, "ram"),
        repairs=has_card(mat, state, bug, "repair"),
        fumes=FUMES if star and has_card(mat, state, bug, "fumes") else None,
        sabotage=reach(mat, state, bug) if is_saboteur else None,
    )


def shot_force(mat: Mat, state: State, bug: Bug) -> int:
    """The hits that a base takes from its projectile; from most, none."""
    if power_of(mat, bug) != "missile" and not has_card(mat, state, bug, "corrosion"):
        return 0
    return 2 if has_card(mat, state, bug, "warhead") else 1


def only_webs(mat: Mat, state: State, bug: Bug) -> bool:
    """Whether its projectile holds an enemy fast, and does no more."""
    return power_of(mat, bug) == "web" and not has_card(mat, state, bug, "venom")
