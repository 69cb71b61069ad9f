"""The reasons that hints and the analysis give."""

from random import Random

import pytest

from game.core.title import Budget, Ranked
from game.core.words import Message, set_language
from game.titles.on_mars.moves import Act, Develop, Done, Hire, Learn, Obtain, Ride, Take, Upgrade
from game.titles.on_mars.rules.play import chore
from game.titles.on_mars.scoring import Standing
from game.titles.on_mars.state import Turn
from game.titles.on_mars.view.look import LOOK
from tests.matches import new_match
from tests.titles.on_mars.positions import CONTENT, ON_MARS, Table

LONGEST = 150  # letters


@pytest.fixture(scope="module")
def advice():
    """Of a bot game: each move and its reason, with the positions before and after it."""
    match = new_match(ON_MARS, ("normal", "lacerda"), 2, level="2")
    bot = ON_MARS.bot(match.setup)
    advice = []
    while match.to_move is not None:
        before = match.replay.state
        best = bot.rank(match.observe(match.to_move), match.to_move, "normal", Random(1), Budget())[0]
        match.play(best.move, match.next_step)
        if before.to_move == 0:
            advice.append((best.move, best.reason, before, match.replay.state))
    return advice


def contrast(table, played, better):
    ranked = Ranked(better, 0.0, Message("why-no-gain"))
    return LOOK.say(ON_MARS.bot(table.match.setup).contrast(table.match.observe(0), 0, played, ranked))


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_reason_is_a_short_sentence(advice, language):
    set_language(language)
    try:
        assert max(len(LOOK.say(reason)) for _, reason, _, _ in advice) <= LONGEST
    finally:
        set_language("en")


def test_few_reasons_name_nothing(advice):
    assert sum(reason.key == "why-no-gain" for _, reason, _, _ in advice) < len(advice) / 20


def test_a_reason_is_true_of_its_move(advice):
    checked = set()
    for move, reason, before, after in advice:
        values, player = reason.values, after.players[0]
        match move, reason.key:
            case Develop() | Learn(), "why-tech":
                assert player.level(values["tech"]) == values["level"]
            case (Obtain(card), "why-blueprint") | (Upgrade(card), "why-upgrade"):
                assert values["card"] == CONTENT.blueprints[card].name
            case Hire(offer), "why-sign":
                assert values["contract"] == offer
            case Take(item), "why-supplies" | "why-minerals":
                assert values["goods"] == item
            case _, "why-reward" | "why-cube" if len(after.buildings) > len(before.buildings):
                then, now = (sum(Standing(CONTENT, one, 0).score()) for one in (before, after))
                assert (values["kind"], values["points"]) == (after.buildings[-1].kind, now - then)
            case _:
                continue
        checked.add(reason.key)
    assert len(checked) >= 4


def test_a_blueprint_that_cannot_be_built_is_named_as_what_the_better_move_avoids():
    table = Table("orbit", last_round=1).you(quarters=2).play(Act("blueprint"), Obtain("casino"))
    assert contrast(table, Obtain("biomarket"), Done()) == (
        "It avoids the blueprint “Biomarket”, which costs 3 points unless you build it."
    )


def test_a_wasted_ship_is_named():
    table = Table().you(hangar=1, docked=(1, 2, 3, 4))
    table.change(queue=(chore(0, "ride"), chore(0, "round")), turn=Turn())
    assert contrast(table, Ride(), Done()) == "It leaves you a ship, which is worth 3 points or a later trip."


def test_the_better_of_two_like_moves_is_told_by_what_only_it_brings():
    table = Table("orbit").you(quarters=0, water=0).play(Act("resupply"))
    assert contrast(table, Take("battery"), Take("water")) == (
        "It brings 1 water, the material for a building: Greenhouse."
    )
