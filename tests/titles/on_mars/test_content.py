"""Correcting the cards and boards with an override, and what a wrong one is told."""

import re
from random import Random

import pytest

from game.core.content import load_content
from game.core.setups import make_setup
from tests.titles.on_mars.positions import CONTENT, ON_MARS, SOLO


def overridden(home, text):
    home.content.mkdir(parents=True, exist_ok=True)
    (home.content / "on-mars.toml").write_text(text, encoding="utf-8")
    return load_content(ON_MARS, home)


def test_the_manuals_example_corrects_what_it_names_and_nothing_else(home, project):
    page = (project / "docs/on-mars.md").read_text(encoding="utf-8")
    content, problem = overridden(home, re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    assert (problem, content.missions["techs"].target, content.missions["techs"].crystals) == (None, 8, 1)
    assert content.discoveries["find-water"][0].times == 2
    assert content.blueprints["casino"].name == "Casino"
    state = ON_MARS.rules(make_setup(ON_MARS, SOLO, {}, content)).start(Random(0))
    assert [sum(stack) for stack in state.stacks] == [2] * 5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("round_limit = 1", "`int` >= 2"),
        ("[missions.techs]\ntraget = 8", "unknown field `traget`"),
        ('[missions.wells]\ndeck = "short"', "'wells'"),
        ('[missions]\nbots.deck = "long"\ntechs.deck = "long"\nscientists.deck = "long"', "two short ones"),
        ("[blueprints.casino]\nlevel = 3", "half of the `blueprints`"),
        ('[blueprints.casino]\ndoes = [{ do = "gamble" }]', "'gamble'"),
        ('[blueprints.casino]\ndoes = [{ do = "gain" }]', "with 'gain', `what` must be one of: mineral"),
        ('[blueprints.casino]\ndoes = [{ do = "move" }]', "'move' needs `bots` or `rover`"),
        ('[blueprints.casino]\ndoes = [{ do = "shuttle" }]', "'shuttle' cannot be an effect in `blueprints`"),
        ('[discoveries]\nfind-tech = [{ do = "radar" }]', "'radar' cannot be an effect in `discoveries`"),
        ('[goals.miner]\nneeds = [{ count = "mines", what = "water" }]', "with 'mines', `what` must be"),
        ('[contracts.mines]\ngoods = ["water"]', "either `needs` or `goods`"),
        ('[contracts.mines.needs]\ncount = "contracts"\nwhat = "complex"', "cannot need the lead or other"),
        ("[map]\nshelters = [[0, -1], [0, 0]]", "each need a hex of the map"),
        ("[map]\nshelters = [[0, -1], [0, 7]]", "each need a hex of the map"),
        (f"[map]\ncolumns = {[[-5, 5]] * 12 + [[6, 7]]}", "touch the next"),
        ("[stacks]\nwith_arrows = 7", "`with_arrows` cannot be more than `tiles`"),
        ("[solo]\nspaces = [2, 3, 6]", "two on each side"),
        ("lab = [" + "{ points = 1, spaces = [{ height = 1 }, { height = 1 }] }," * 6 + "]", "same height"),
        (
            "lab = [" + "{ points = 1, spaces = [{ height = 1 }] }," * 6 + "]",
            "column 2 of the `lab` cannot be",
        ),
    ],
)
def test_a_wrong_override_is_named_with_its_cause_and_the_usual_values_apply(home, text, cause):
    content, problem = overridden(home, text)
    assert content == CONTENT
    assert "on-mars.toml" in problem
    assert cause in problem
