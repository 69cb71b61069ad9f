"""The lead that a seat may expect at the end of the game."""

import math
from collections.abc import Sequence

from game.titles.on_mars.bot.clock import turns_left
from game.titles.on_mars.bot.outlook import Outlook
from game.titles.on_mars.bot.worths import Worths
from game.titles.on_mars.content import Content, Need
from game.titles.on_mars.enact import with_player
from game.titles.on_mars.scoring import Standing
from game.titles.on_mars.state import State

# The points still to come were fitted to bot games.
PACE = 5.6  # for each turn
COMES_TRUE = 0.7  # the share of what the bot's judgement hopes for
UPKEEP = 22.0  # less for the goods and places that a seat needs just to keep that pace
LACERDA_PACE = 3.5
LACERDA_PLAN = 7.0  # what he gets back for a blueprint that is not built yet
FAILURE = 10.0  # how far behind it counts to miss a condition of the solo level
RESOLVE = 0.2  # a condition gets more care than other projects do, so its odds are raised to this power


def expected_lead(content: Content, worths: Worths, state: State, seat: int, needs: Sequence[Need]) -> float:
    if state.automa is None:
        return prospects(content, worths, state, seat) - prospects(content, worths, state, 1 - seat)
    if state.players[seat].is_automa:
        return -expected_lead(content, worths, state, 1 - seat, needs)
    outlook = Outlook(content, worths, state, seat, needs)
    lead = prospects(content, worths, state, seat) - lacerdas_prospects(outlook, state)
    margin = lead + 0.5 - max((need.at_least for need in needs if need.count == "lead"), default=0)
    if state.ending:
        chance = float(Standing(content, state, seat).meets(*outlook.needs))
    else:
        aims, turns = outlook.aims(state), outlook.time(state).turns
        chance = math.prod(outlook.odds(aims.work_for(need), turns) ** RESOLVE for need in outlook.needs)
    return chance * margin + (1 - chance) * (min(0.0, margin) - FAILURE)


def prospects(content: Content, worths: Worths, state: State, seat: int) -> float:
    """Without private goals, since only one seat's are known."""
    score = sum(Standing(content, state, seat).score())
    if state.ending:
        return score
    state = with_player(state, seat, goals=())
    outlook = Outlook(content, worths, state, seat, ())
    hopes, time = (
        sum(outlook.parts(state)._replace(life_support=0.0, missions=0.0)) - score,
        outlook.time(state),
    )
    return score + COMES_TRUE * hopes + PACE * time.turns - UPKEEP * time.short


def lacerdas_prospects(outlook: Outlook, state: State) -> float:
    seat = 1 - outlook.seat
    turns = turns_left(state, seat, outlook.last_round)
    plans = LACERDA_PLAN * len(state.players[seat].plans) * min(1.0, turns / outlook.worths.long_game)
    return sum(Standing(outlook.content, state, seat).score()) + plans + LACERDA_PACE * turns
