"""What the rules say is missing when an action cannot be taken."""

import pytest

from game.core.words import Message
from game.titles.on_mars.moves import Act, Build, Develop, Drive, Execute, Hire, Learn, Upgrade, Use, Walk
from tests.titles.on_mars.positions import Table, at

NOTHING = (0,) * 6
FAR = (at(6, -3),)
TWO_AT_WORK = ("construct",) * 2


def cannot_pay(price):
    return Message("cannot-pay", {"price": price})


@pytest.mark.parametrize(
    ("table", "action", "reason"),
    [
        (lambda: Table("orbit", display=(None,) * 6), "blueprint", Message("none-left")),
        (lambda: Table("orbit", grid=(None,) * 8), "learn", Message("none-left")),
        (lambda: Table("orbit", grid=(*[None] * 7, "ship")).you(stock=NOTHING), "learn", cannot_pay("battery any")),
        (lambda: Table("orbit").you(stock=NOTHING), "research", cannot_pay("oxygen")),
        (lambda: Table("orbit").lab(shelter=(6, 2)), "research", Message("lab-stuck")),
        (lambda: Table("orbit", warehouse=NOTHING), "resupply", Message("sold-out")),
        (lambda: Table("orbit").you(stock=(2, 2, 2, 2, 2, 3)), "resupply", Message("no-room")),
        (lambda: Table(stacks=((),) * 5).you(shelters=5), "construct", Message("none-left")),
        (lambda: Table().you(stock=NOTHING, quarters=1), "construct", Message("no-material")),
        (lambda: Table().you(bots=FAR), "construct", Message("no-site")),
        (lambda: Table().you(quarters=1, workers=TWO_AT_WORK), "construct", Message("surcharge", {"count": 2})),
        (Table, "upgrade", Message("no-plans")),
        (lambda: Table().you(plans=("gym",), mineral=0), "upgrade", cannot_pay("mineral")),
        (lambda: Table().you(plans=("gym",), bots=FAR), "upgrade", Message("no-bot-near")),
        (lambda: Table().you(plans=("radar",)), "upgrade", Message("nothing-fits")),
        (lambda: Table().you(stock=NOTHING, quarters=2), "hire", Message("too-dear")),
        (lambda: Table(offers=(None,) * 6), "hire", Message("none-left")),
        (lambda: Table().you(stock=NOTHING), "welcome", cannot_pay("plant water")),
    ],
)  # fmt: skip
def test_a_main_action_that_would_do_nothing_says_what_is_missing(table, action, reason):  # OM-6
    table = table()
    assert table.match.refusal(Act(action)) == reason
    assert action not in {move.action for move in table.options(Act)}


def test_an_executive_action_names_its_price_or_what_else_is_missing():  # OM-12
    table = Table().you(docked=(), crystal=3, mineral=2)
    assert table.match.refusal(Execute(0)) == cannot_pay("crystal crystal crystal crystal")
    assert (table.refusal(Execute(3)), table.refusal(Execute(4))) == ("no-plans", "no-room")


def test_a_card_or_tile_that_is_too_dear_names_its_price():  # OM-6
    poor = {"stock": (0, 0, 1, 0, 0, 0)}
    assert Table("orbit").you(**poor).play(Act("learn")).match.refusal(Learn("ship", 1)) == cannot_pay(
        "battery any"
    )
    research = Table("orbit").you(**poor).lab(mine=(1, 1)).play(Act("research"))
    assert research.match.refusal(Develop("shelter", 1)) == cannot_pay("oxygen")
    assert Table().you(**poor).play(Act("hire")).match.refusal(Hire("biochemist")) == cannot_pay(
        "water water"
    )


def test_a_site_names_the_material_or_the_tech_level_that_it_needs():  # OM-8
    table = Table().you(stock=NOTHING).put("mine", (2, -2)).play(Act("construct"))
    assert table.match.refusal(Build("extractor", at(1, -2))) == cannot_pay("battery")
    assert table.match.refusal(Build("mine", at(1, -1))) == Message(
        "needs-tech", {"tech": "mine", "level": 2}
    )


def test_the_builder_drone_is_never_refused_for_want_of_a_bot():  # OM-13
    table = Table().advanced("builder-drone").you(crystal=2, plans=("biomarket",)).play(Use("builder-drone"))
    assert table.refusal(Upgrade("biomarket", at(0, 2), borrow=True)) == "not-now"


@pytest.mark.parametrize(
    "move",
    [Walk(at(3, 0), at(4, 0)), Walk(150, 151), Drive(199), Build("mine", at(1, -2)), Hire("geologist")],
)
def test_a_move_that_fits_nothing_on_the_table_is_refused_without_an_error(move):  # OM-6
    assert Table().play(Act("control")).refusal(move) == "not-now"


def test_nothing_is_allowed_once_the_game_is_over():  # OM-19
    assert Table(last_round=1).end_round().refusal(Act("control")) == "game-over"
