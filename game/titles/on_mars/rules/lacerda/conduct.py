"""Lacerda's turn and his trips, and which of his habits answers each effect."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.titles.on_mars import events as ev
from game.titles.on_mars.content import Effect
from game.titles.on_mars.events import Reason
from game.titles.on_mars.rules import crew
from game.titles.on_mars.rules.goods import contribute, crystals, pay_crystals
from game.titles.on_mars.rules.lacerda import merits, picks, works
from game.titles.on_mars.rules.lacerda.table import Asked, Table
from game.titles.on_mars.rules.play import Play, chore
from game.titles.on_mars.state import Task
from game.titles.on_mars.terms import NUMBERED, ROVER_STEPS, SPACES, ActionId, Side, Tile, other_side

AS_ANYBODY = ("round", "begin", "close", "shuttle", "gain", "points")
OWN_STEP = ("turn", "ride", "grow")  # each is shown as a move of its own
ON_ARRIVAL = Effect("build")
DRIVE = Effect("move", rover=ROVER_STEPS)


class Habit(NamedTuple):
    resolve: Callable[[Table, Task], None]
    obstacle: Callable[[Table, Task], Reason | None] = lambda table, task: None


def resolve(table: Table, task: Task) -> None:
    if not is_idle(table, task):
        HABITS[task.do].resolve(table, task)


def is_idle(table: Table, task: Task) -> bool:
    """Whether he has nothing to do for a task."""
    has_use = works.has_upgrade_left(table, task) if task.do == "upgrade" else task.used < task.effect.times
    return not has_use or task.do not in HABITS or HABITS[task.do].obstacle(table, task) is not None


def drive_instead(play: Play, seat: int, reason: Reason) -> None:
    play.tell(ev.Said(reason))
    play.grant(seat, [DRIVE])


def _obstacle(table: Table, effects: Sequence[Effect]) -> Reason | None:
    """Resources are of no use to him."""
    found: Reason = "no-offer"
    for effect in effects:
        if effect.do == "points" or (effect.do == "gain" and effect.what == "crystal"):
            return None
        if effect.do == "warehouse" and not _brings_crystals(table, effect):
            continue
        if effect.do in HABITS:
            reason = HABITS[effect.do].obstacle(table, Task(table.seat, effect, must=True))
            if reason is None:
                return None
            found = reason
    return found


def _brings_crystals(table: Table, effect: Effect) -> bool:
    return table.play.automa.keeps_crystals and effect.what != "resource" and table.may_hold_crystals()


def _known_obstacle(table: Table, effects: Sequence[Effect]) -> Reason | None:
    """One that nobody has to be asked about."""
    try:
        return _obstacle(table, effects)
    except Asked:
        return None


def _turn_up_card(table: Table, task: Task) -> None:
    play = table.play
    deck = play.content.solo.deck
    if not play.automa.deck:
        play.tell(ev.Reshuffled(len(deck)))

    drawn = play.chance.choice(play.automa.deck)
    play.tell(ev.Drew(drawn))
    track = play.state.missions["abc".index(deck[drawn].mission)]
    if play.automa.is_second_pass and track.left:
        play.tell(ev.Said("second-pass"))
        contribute(play, task.seat, track.mission)
    play.push(chore(task.seat, "act"))


def _follow_card(table: Table, task: Task) -> None:
    play = table.play
    card = play.content.solo.deck[play.automa.card or 0]
    action = NUMBERED[play.player(task.seat).side][card.number - 1]
    if reason := _act(table.trial(), action):
        drive_instead(play, task.seat, reason)
    else:
        _act(table, action)


def _act(table: Table, action: ActionId) -> Reason | None:
    """What stopped him, if anything. He may have begun by then, so it is tried out first."""
    play = table.play
    seat = table.seat
    rules = play.content.actions[action]

    if crew.is_barred(play, seat, action):
        return "hire-taken"
    if reason := _known_obstacle(table, rules.does):
        return reason
    surcharge = table.crowd(action) if rules.slots else 0
    if surcharge > crystals(play, seat):
        return "no-crystals"

    play.tell(ev.Acted(seat, action))
    table.staff(action, surcharge)
    play.grant(seat, rules.does, must=play.content.is_revised)
    return _obstacle(table, rules.does)


def _rove(table: Table) -> None:
    table.drive(partial(_may_take, table), partial(merits.of_tile, table.play, table.seat))


def _may_take(table: Table, tile: Tile, fare: int) -> bool:
    """With the crystals that the way there would leave him."""
    if tile in table.play.player(table.seat).found:
        return False
    if 0 < fare <= crystals(table.play, table.seat):
        table = table.trial()
        pay_crystals(table.play, table.seat, fare)
    return _known_obstacle(table, table.play.content.tile(tile)) is None


def _recruit(table: Table, task: Task) -> None:
    drive_instead(table.play, task.seat, "colonist-bonus")


def _move(table: Table, task: Task) -> None:
    if task.effect.bots is not None:
        works.advance_pointer(table.play)
    if task.effect.rover is not None:
        _rove(table)


def _no_shuttle(table: Table, task: Task) -> Reason | None:
    return None if table.is_shuttle_leaving() else "stays"


def _ride(table: Table, task: Task) -> None:
    play = table.play
    card = play.automa.card
    if card is not None and play.content.solo.deck[card].stays:
        play.tell(ev.Said("stays"))
        return

    side = other_side(play.player(task.seat).side)
    play.tell(ev.Said("rides"))
    if side == "colony":
        table.lay()
        if not play.content.is_revised:
            play.grant(task.seat, [ON_ARRIVAL])
    play.push(chore(task.seat, "space", side))


def _stand(table: Table, task: Task) -> None:
    play = table.play
    side: Side = "orbit" if task.effect.what == "orbit" else "colony"
    taken = table.rival_space(side)
    free = [one for one in play.content.solo.spaces if one in SPACES[side] and one != taken]

    space = play.chance.choice(free)
    play.tell(ev.ArrivedByLot(task.seat, space))
    play.grant(task.seat, play.content.spaces[space - 1], must=play.content.is_revised)
    if side == "colony" and play.content.is_revised:
        play.grant(task.seat, [ON_ARRIVAL])  # which comes before the bonus


HABITS: dict[str, Habit] = {
    "turn": Habit(_turn_up_card),
    "act": Habit(_follow_card),
    "ride": Habit(_ride, _no_shuttle),
    "space": Habit(_stand),
    "grow": Habit(works.grow),
    "blueprint": Habit(picks.take_blueprint, picks.no_blueprint),
    "learn": Habit(picks.learn, picks.no_tech),
    "develop": Habit(picks.develop, picks.no_development),
    "royalty": Habit(picks.take_royalty, picks.no_royalty),
    "warehouse": Habit(picks.resupply, picks.no_wares),
    "hire": Habit(picks.hire, picks.no_offer),
    "refill": Habit(lambda table, task: table.refill()),
    "extra": Habit(picks.take_extra),
    "build": Habit(works.build, works.no_site),
    "upgrade": Habit(works.upgrade, works.no_upgrade),
    "recruit": Habit(_recruit),
    "move": Habit(_move),
    "displace": Habit(lambda table, task: table.make_way(task)),
    "scan": Habit(lambda table, task: table.scan(task)),
}
