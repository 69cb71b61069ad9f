"""Lacerda's turn and his trips, and which of his habits answers each effect."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.titles.on_mars import events as ev
from game.titles.on_mars.content import Effect
from game.titles.on_mars.events import Reason
from game.titles.on_mars.rules import crew, supplies, trips
from game.titles.on_mars.rules.goods import CRYSTAL, contribute, crystals, pay_crystals
from game.titles.on_mars.rules.lacerda import picks, roving, works
from game.titles.on_mars.rules.play import Play, chore
from game.titles.on_mars.state import Lying, Task
from game.titles.on_mars.terms import NUMBERED, SPACES, ActionId, Side, other_side

AS_ANYBODY = ("round", "begin", "close", "shuttle", "gain", "points")
OWN_STEP = ("turn", "ride", "grow")  # each is shown as a move of its own
ON_ARRIVAL = Effect("build")


class Habit(NamedTuple):
    resolve: Callable[[Play, Task], None]
    obstacle: Callable[[Play, Task], Reason | None] = lambda play, task: None


def resolve(play: Play, task: Task) -> None:
    if not is_idle(play, task):
        HABITS[task.do].resolve(play, task)


def is_idle(play: Play, task: Task) -> bool:
    """Whether he has nothing to do for a task."""
    uses = works.upgrades_allowed(play, task) if task.do == "upgrade" else task.effect.times
    return task.used >= uses or task.do not in HABITS or HABITS[task.do].obstacle(play, task) is not None


def _obstacle(play: Play, seat: int, effects: Sequence[Effect]) -> Reason | None:
    """Resources are of no use to him."""
    found: Reason = "no-offer"
    for effect in effects:
        if effect.do == "points" or (effect.do == "gain" and effect.what == "crystal"):
            return None
        if effect.do == "warehouse" and "crystal" not in supplies.stocked(play, Task(seat, effect)):
            continue
        if effect.do in HABITS:
            if (reason := HABITS[effect.do].obstacle(play, Task(seat, effect))) is None:
                return None
            found = reason
    return found


def _take_turn(play: Play, task: Task) -> None:
    seat, deck = task.seat, play.content.solo.deck
    if play.state.automa and not play.state.automa.deck:
        play.tell(ev.Reshuffled(len(deck)))
    if (automa := play.state.automa) is None:
        return
    drawn = play.chance.choice(automa.deck)
    play.tell(ev.Drew(drawn))
    track = play.state.missions["abc".index(deck[drawn].mission)]
    if automa.is_second_pass and track.left:
        play.tell(ev.Said("second-pass"))
        contribute(play, seat, track.mission)
    action = NUMBERED[play.player(seat).side][deck[drawn].number - 1]
    if reason := _act(play.trial(), seat, action):
        play.tell(ev.Said(reason))
        _rove(play, seat)
    else:
        _act(play, seat, action)


def _act(play: Play, seat: int, action: ActionId) -> Reason | None:
    """What stopped him, if anything. He may have begun by then, so it is tried out first."""
    slots, does = play.content.actions[action].slots, play.content.actions[action].does
    if crew.is_barred(play, seat, action):
        return "hire-taken"
    if reason := _obstacle(play, seat, does):
        return reason
    surcharge = crew.make_room(play.trial(), action) if slots else 0
    if surcharge > crystals(play, seat):
        return "no-crystals"
    play.tell(ev.Acted(seat, action))
    crew.staff(play, seat, action, CRYSTAL * surcharge)
    play.grant(seat, does)
    return _obstacle(play, seat, does)


def _rove(play: Play, seat: int) -> None:
    roving.drive(play, seat, [lying for lying in play.state.tiles if _may_take(play, seat, lying)])


def _may_take(play: Play, seat: int, lying: Lying) -> bool:
    """With the crystals that the way there would leave him."""
    if lying.tile in play.player(seat).found:
        return False
    if 0 < (fare := roving.fare_to(play, seat, lying.at)) <= crystals(play, seat):
        play = play.trial()
        pay_crystals(play, seat, fare)
    return _obstacle(play, seat, play.content.tile(lying.tile)) is None


def _recruit(play: Play, task: Task) -> None:
    play.tell(ev.Said("colonist-bonus"))
    _rove(play, task.seat)


def _move(play: Play, task: Task) -> None:
    if task.effect.bots is not None:
        works.advance_pointer(play)
    if task.effect.rover is not None:
        _rove(play, task.seat)


def _ride(play: Play, task: Task) -> None:
    seat, automa = task.seat, play.state.automa
    if automa and automa.card is not None and play.content.solo.deck[automa.card].stays:
        play.tell(ev.Said("stays"))
        return
    side = other_side(play.player(seat).side)
    play.tell(ev.Said("rides"))
    if side == "colony":
        roving.lay(play, seat)
        play.grant(seat, [ON_ARRIVAL])
    play.push(chore(seat, "space", side))


def _stand(play: Play, task: Task) -> None:
    side: Side = "orbit" if task.effect.what == "orbit" else "colony"
    taken = play.player(1 - task.seat).space
    space = play.chance.choice(
        [one for one in play.content.solo.spaces if one in SPACES[side] and one != taken]
    )
    play.tell(ev.ArrivedByLot(task.seat, space))
    play.grant(task.seat, play.content.spaces[space - 1])


HABITS: dict[str, Habit] = {
    "turn": Habit(_take_turn),
    "ride": Habit(_ride, lambda play, task: None if trips.has_free_ride(play, task.seat) else "stays"),
    "space": Habit(_stand),
    "grow": Habit(works.grow),
    "blueprint": Habit(picks.take_blueprint, picks.no_blueprint),
    "learn": Habit(picks.learn, picks.no_tech),
    "develop": Habit(picks.develop, picks.no_development),
    "royalty": Habit(picks.take_royalty, picks.no_royalty),
    "warehouse": Habit(picks.resupply, picks.no_wares),
    "hire": Habit(picks.hire, picks.no_offer),
    "refill": Habit(picks.refill),
    "extra": Habit(picks.take_extra),
    "build": Habit(works.build, works.no_site),
    "upgrade": Habit(works.upgrade, works.no_upgrade),
    "recruit": Habit(_recruit),
    "move": Habit(_move),
    "displace": Habit(roving.make_way),
    "scan": Habit(roving.scan),
}
