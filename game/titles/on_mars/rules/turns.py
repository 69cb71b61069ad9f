"""A turn of the colonization phase: the main action (OM-5, OM-6) and the executive action (OM-12, OM-14)."""

from collections.abc import Iterator, Sequence

from game.core.steps import Move
from game.titles.on_mars import events as ev
from game.titles.on_mars.content import Effect
from game.titles.on_mars.moves import Act, Done, Execute, Use
from game.titles.on_mars.rules.crew import is_barred, make_room, staff
from game.titles.on_mars.rules.goods import crystals, pay_crystals, payments
from game.titles.on_mars.rules.play import Play
from game.titles.on_mars.state import Task
from game.titles.on_mars.terms import ACTIONS, ActionId, BlueprintId, ScientistId


def is_only_moving(effects: Sequence[Effect]) -> bool:
    """The control center may be taken without a step, so the colony always has an action to offer."""
    return all(effect.do == "move" for effect in effects)


def acts(play: Play, seat: int, action: ActionId) -> Iterator[Act]:
    slots, does = play.content.actions[action].slots, play.content.actions[action].does
    if not slots:
        if is_only_moving(does) or play.is_usable(seat, does):
            yield Act(action)
    elif play.player(seat).quarters and not is_barred(play, seat, action):
        for way in payments(play, seat, ("surcharge",) * make_room(play.trial(), action), kept=1):
            staffed = play.trial()
            staff(staffed, seat, action, way)
            if staffed.is_usable(seat, does):
                yield Act(action, way)


def terms_of_use(play: Play, seat: int, card: BlueprintId) -> tuple[int, ScientistId | None] | None:
    """The crystals that it costs and the scientist who has to move there, if it can be used at all."""
    player, kind = play.player(seat), play.content.blueprints[card].kind
    for one in player.scientists:
        if play.content.scientists[one.scientist].works_in == kind:
            return 0, None if one.post == card else one.scientist
    if card not in player.built:
        return None
    is_staffed = any(one.post == card for one in play.player(1 - seat).scientists)
    return 0 if is_staffed else play.content.depot.building, None


def _is_worth(play: Play, seat: int, price: int, effects: Sequence[Effect]) -> bool:
    if price > crystals(play, seat):
        return False
    paid = play.trial()
    pay_crystals(paid, seat, price)
    return paid.is_usable(seat, effects)


def executive_options(play: Play, seat: int) -> Iterator[Move]:
    for index, space in enumerate(play.content.depot.spaces):
        if index not in play.player(seat).docked and _is_worth(play, seat, space.price, space.does):
            yield Execute(index)
    for card in (*play.player(seat).built, *play.player(1 - seat).built):
        terms = terms_of_use(play, seat, card)
        if terms and _is_worth(play, seat, terms[0], play.content.blueprints[card].does):
            yield Use(card)


def turn_options(play: Play, task: Task) -> Iterator[Move]:
    seat, turn, may_end = task.seat, play.state.turn, True
    for action in () if turn.has_acted else ACTIONS[play.player(seat).side]:
        for move in acts(play, seat, action):
            may_end = False
            yield move
    if may_end:
        yield Done()
    if not turn.has_executed:
        yield from executive_options(play, seat)


def take_turn(play: Play, task: Task, move: Act | Execute | Use) -> None:
    seat, content = task.seat, play.content
    play.push(task)
    match move:
        case Act(action, surcharge):
            play.tell(ev.Acted(seat, action))
            staff(play, seat, action, surcharge)
            does = content.actions[action].does
        case Execute(space):
            play.tell(ev.Executed(seat, space))
            pay_crystals(play, seat, content.depot.spaces[space].price)
            does = content.depot.spaces[space].does
        case Use(card):
            price, scientist = terms_of_use(play, seat, card) or (0, None)
            play.tell(ev.Used(seat, card, scientist))
            pay_crystals(play, seat, price)
            does = content.blueprints[card].does
    play.note(**{"has_acted" if isinstance(move, Act) else "has_executed": True})
    play.grant(seat, does, must=not is_only_moving(does))
