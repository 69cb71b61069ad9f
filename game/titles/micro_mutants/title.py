"""Micro Mutants as the framework sees it. The rules and the bot load when asked for: watching needs neither."""

from collections.abc import Callable, Mapping

from game.core.steps import Step
from game.core.title import HOUSE, Bot, Layouts, Option, Rules, Setup, Shot, Title
from game.titles.micro_mutants.content import ARMIES, MATS, TERRAINS, Content
from game.titles.micro_mutants.measures import MEASURES
from game.titles.micro_mutants.model import DRILL, MicroMutantsModel, is_drill, is_solo
from game.titles.micro_mutants.state import State


def load_rules(setup: Setup[Content]) -> Rules[State]:
    from game.titles.micro_mutants.rules.drill import Drill
    from game.titles.micro_mutants.rules.game import Game
    from game.titles.micro_mutants.rules.solo import Solo

    if is_drill(setup):
        return Drill(setup)
    return Solo(setup) if is_solo(setup) else Game(setup)


def load_layouts() -> Layouts[State]:
    from game.titles.micro_mutants.layouts import MatLayouts

    return MatLayouts()


def load_bot(setup: Setup[Content]) -> Bot[State]:
    from game.titles.micro_mutants.bot.player import Player
    from game.titles.micro_mutants.bot.trick_player import TrickPlayer

    if setup.scenario and setup.scenario.is_challenge and not setup.practice:
        return TrickPlayer(setup, load_rules(setup))
    return Player(setup, load_rules(setup))


def load_signs(setup: Setup[Content]) -> Callable[[State, int], Mapping[str, float]]:
    from game.titles.micro_mutants.bot.signs import Signs

    return Signs(setup)


def judge_attempt(setup: Setup[Content], before: State, step: Step[State]) -> bool | None:
    from game.titles.micro_mutants.aim import has_hit

    return has_hit(setup, before, step)


def describe_shot(setup: Setup[Content], before: State, step: Step[State]) -> Shot | None:
    from game.titles.micro_mutants.shots import shot_in

    return shot_in(setup, before, step)


TITLE = Title(
    id="micro-mutants",
    rules_version=2,
    model=MicroMutantsModel(),
    rules=load_rules,
    bot=load_bot,
    view_module="game.titles.micro_mutants.view.look",
    seat_counts=range(2, 5),
    levels=("easy", "normal", "hard", "master"),
    sides=Option("armies", ARMIES),
    options=(
        Option("mode", ("basic", "expert", "targets")),
        Option("terrain", tuple(TERRAINS), suggested="on"),
        Option("mat", MATS, is_minor=True),
        Option("flick", ("skill", "measured"), is_minor=True, formerly="measured"),
        HOUSE,
    ),
    presets=(DRILL,),
    has_aim_assist=True,
    clear_lead=15.0,
    characters={"raider": "Zizzka", "builder": "Brumbold", "gambler": "Flimmra"},
    signs=load_signs,
    attempt=judge_attempt,
    shot=describe_shot,
    is_race=True,
    measures=MEASURES,
    layouts=load_layouts,
)
