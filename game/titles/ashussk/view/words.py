"""The names and sentences of Ashussk."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar

from game.core.words import decimal, later, tr
from game.titles.ashussk.content import Content, Kind, Rank
from game.titles.ashussk.view import art
from game.titles.ashussk.view.reasons import REASONS, STEPS, VICTIMS
from game.ui.phrasebook import Phrasebook
from game.ui.table_view import Card

KINDS = {"archer": later("Archer"), "spear": later("Spear fighter"), "knife": later("Knife fighter")}
ALIKE = later("All clans are equally strong.")

LABELS: dict[tuple[str, ...], tuple[str, str]] = {
    ("side", "frost"): (later("Frost"), ALIKE),
    ("side", "ember"): (later("Ember"), ALIKE),
    ("side", "moss"): (later("Moss"), ALIKE),
    ("side", "dusk"): (later("Dusk"), ALIKE),
    ("character", "raider"): (
        later("the raider"),
        later("Skarri sets out early for the outer fields, and takes any that you leave unguarded."),
    ),
    ("character", "builder"): (
        later("the foreman"),
        later("Ombrun puts his fields first, and keeps more of his troops behind his walls."),
    ),
    ("character", "gambler"): (
        later("the gambler"),
        later("Pelluna trusts the dice, and attacks at odds that others would pass up."),
    ),
    ("option", "goal"): (later("Goal"), ""),
    ("option", "goal", "score"): (
        later("High score"),
        later("Roll a high income several turns running, or take every other fortress."),
    ),
    ("option", "goal", "conquest"): (later("Conquest"), later("Only taking every other fortress wins.")),
    ("option", "goal", "dominion"): (
        later("Dominion"),
        later("Begin a turn with enough outer fields, or take every other fortress."),
    ),
    ("option", "total"): (later("Roll at least"), ""),
    ("option", "turns"): (later("Turns running"), ""),
    ("option", "fields"): (later("Outer fields"), ""),
    ("option", "fair-start"): (
        later("Fair start"),
        later(
            "A roll counts as at least 4, and each fortress begins with two spear fighters. "
            "Of three, the later two begin with 2 points more. As written, whoever first rolls a 4 wins most games."
        ),
    ),
    ("option", "one-attack"): (
        later("One attack a turn"),
        later(
            "Each unit joins one attack a turn. As written there is no limit; only a failed attack then uses its "
            "units up, or it could be repeated until it wins."
        ),
    ),
    ("option", "walls"): (
        later("One holds the gate"),
        later(
            "When a fortress is attacked, all but its strongest roll as level 1 archers. "
            "As written each may keep its own die, and a full fortress can hardly be taken."
        ),
    ),
    ("option", "round-limit"): (
        later("Round limit"),
        later(
            "After 80 rounds the best income wins. As written only the agreed goal wins; "
            "a match that comes to round 200 is drawn."
        ),
    ),
    ("option", "saving"): (later("Saving"), later("Points that are not spent are kept, up to 12.")),
    ("part", "last-roll"): (later("Last roll"), later("It breaks a tie between two high scores.")),
    ("part", "income"): (later("Income in two turns"), later("On average. It decides at the round limit.")),
    ("part", "fields"): (later("Outer fields"), ""),
    ("part", "army"): (later("Cost of the army"), later("It breaks a tie at the round limit.")),
    ("measure", "score"): (later("Income gained"), ""),
    ("measure", "felled"): (later("Enemies felled"), ""),
    ("measure", "fields"): (later("Outer fields taken"), ""),
    ("measure", "fortresses"): (later("Fortresses taken"), ""),
}

VERDICTS = {
    "conquest": later("Every other fortress has fallen."),
    "highest-score": later("The agreed score was rolled, as often as agreed."),
    "dominion": later("Enough outer fields were held until the next turn."),
    "round-limit": later("The last round is over, and the best income wins."),
    "stalemate": later("Nobody has reached the goal in 200 rounds."),
}

MESSAGES = {
    # Why a move is refused.
    "too-dear": later("That costs {price}, and you have {points} to spend."),
    "none-left": later("{kind}: you have trained all that there are."),
    "fortress-full": later("Your fortress is full."),
    "not-yours": later("That unit is not yours. To attack it, click one of your own first."),
    "not-your-field": later("That field is not yours. Take an outer field by moving a unit next to it."),
    "top-level": later("That is at the highest level already."),
    "no-marker": later("All your field markers are in use."),
    "cell-taken": later("A cell holds only one unit."),
    "no-way": later("Enemies block the way there."),
    "no-enemy": later("There is no enemy there."),
    "has-fought": later("That unit has been in an attack this turn."),
    "only-knives-enter": later("Only a knife fighter can enter an enemy's cell."),
    "out-of-range": later("That is out of this unit's range. Move it closer first."),
    "a-gamble": later("This attack could fail: you may roll {lowest}, and they may roll {highest}."),
    "not-a-joiner": later("Only units that would join can be left out."),
    "pick-a-unit": later("To move, first click one of your units. New ones wait beside your home board."),
    # How a puzzle's move is made.
    "do-upgrade": later("Click this unit, and then Upgrade."),
    "do-leave-out": later("Attack, but first click the crossed helpers to leave them out."),
    **REASONS,
}


def kind_name(kind: str) -> str:
    return tr(KINDS[kind])


def die_name(rank: Rank) -> str:
    return tr("{least} to {most}", least=1 + rank.plus, most=rank.sides + rank.plus)


def rank_words(rank: Rank) -> str:
    if rank.range:
        return tr("Rolls {die}, range {range}.", die=die_name(rank), range=rank.range)
    return tr("Rolls {die}, in the enemy's own cell.", die=die_name(rank))


def _price_words(rank: Rank, level: int) -> str:
    return tr("Costs {price}", price=rank.price) if level == 1 else tr("Upgrade: {price}", price=rank.price)


def unit_card(content: Content, clan: str, kind: Kind, level: int) -> Card:
    rank = content.rank(kind, level)
    return Card(
        partial(art.unit, clan, kind, level), kind_name(kind), _price_words(rank, level), rank_words(rank)
    )


def field_card(content: Content, clan: str, level: int) -> Card:
    rank = content.field.levels[level - 1]
    about = tr("Brings {die} points each turn.", die=die_name(rank))
    return Card(partial(art.field, clan, level), tr("Field"), _price_words(rank, level), about)


def _from_tenths(tenths: str) -> str:
    return decimal(int(tenths) / 10)


class Words(Phrasebook):
    labels, messages, verdicts = LABELS, MESSAGES, VERDICTS
    namers: ClassVar[Mapping[str, Callable[[str], str]]] = {
        "kind": kind_name,
        "step": lambda step: tr(STEPS[step]),
        "victim": lambda kind: tr(VICTIMS[kind]),
        **dict.fromkeys(("income", "raised", "ours", "theirs"), _from_tenths),
    }
