"""Why a move that is not listed is refused: what is missing for it."""

from collections.abc import Callable, Sequence

from game.core.steps import Move
from game.core.words import Message
from game.titles.on_mars import moves as mv
from game.titles.on_mars.colony import occupied, pieces, rover_of, zone
from game.titles.on_mars.content import Effect
from game.titles.on_mars.rules import blueprints, building, crew, deals, driving, lab, ships, supplies, turns
from game.titles.on_mars.rules.goods import crystals, has_room, pay_crystals, payments
from game.titles.on_mars.rules.play import Play
from game.titles.on_mars.state import SLOT, Task
from game.titles.on_mars.terms import ACTIONS, SPACES, TOP_TECH

NOT_NOW = Message("not-now")


def explain(play: Play, move: Move) -> Message:
    task = play.queue[0]
    if play.player(task.seat).is_automa:
        return NOT_NOW
    match move, task.do:
        case mv.Act(), "turn":
            return _action(play, task.seat, move)
        case mv.Execute() | mv.Use(), "turn":
            return _executive(play, task.seat, move)
        case mv.Act() | mv.Execute() | mv.Use(), _:
            return Message("finish-first" if play.state.round else "set-up-first")
        case mv.Done(), do:
            return Message("main-action-first" if do == "turn" else "must-choose")
        case mv.Build(), "build":
            return _site(play, task, move)
        case mv.Upgrade(), "upgrade":
            return _upgrade(play, task, move)
        case mv.Walk() | mv.Drive(), "move":
            return _way(play, task, move)
        case mv.Lay(at=at), "lay":
            is_taken = at in occupied(play.board, play.state)
            return Message("hex-not-empty") if is_taken else Message("three-from-rover")
        case mv.Settle(), "new-bot" | "displace":
            return Message("not-nearest")
        case mv.Stand(space), "space":
            is_here = task.effect.what not in SPACES or space in SPACES[task.effect.what]
            return Message("space-taken") if is_here else Message("other-side")
        case mv.Claim(), _ if play.player(task.seat).achieved:
            return Message("one-goal")
        case mv.Claim(goal), _ if not play.standing(task.seat).meets(*play.content.goals[goal].needs):
            return Message("goal-not-met")
    return _card(play, task, move)


def _card(play: Play, task: Task, move: Move) -> Message:
    seat, content = task.seat, play.content
    match move, task.do:
        case mv.Learn(tech), "learn" if tech in play.state.grid:
            return _unpaid(play, seat, content.grid[play.state.grid.index(tech)])
        case mv.Develop(tech), "develop":
            for tile in (tile for tile in play.player(seat).lab if tile.tech == tech):
                if not lab.onward(play, seat, tile):
                    return Message("top-level") if tile.level == TOP_TECH else Message("tile-blocked")
                return _unpaid(play, seat, content.lab[tile.level].price)
        case mv.Hire(offer), "hire" if offer in deals.offers_for(play, task):
            return _unpaid(play, seat, deals.price_of(play, task, offer))
        case mv.Take(item), "warehouse" if not play.state.warehouse[SLOT[item]]:
            return Message("sold-out")
        case mv.Take(item), "warehouse" | "choose" if not has_room(play, seat, item):
            return Message("no-room")
    return NOT_NOW


def _unpaid(play: Play, seat: int, price: Sequence[str]) -> Message:
    return NOT_NOW if payments(play, seat, price) else Message("cannot-pay", {"price": " ".join(price)})


def _action(play: Play, seat: int, move: mv.Act) -> Message:
    action, player = play.content.actions[move.action], play.player(seat)
    if play.state.turn.has_acted:
        return Message("one-main-action")
    if move.action not in ACTIONS[player.side]:
        return Message("other-side")
    if action.slots:
        if crew.is_barred(play, seat, move.action):
            return Message("hire-taken")
        if not player.quarters:
            return Message("no-worker")
        surcharge = crew.make_room(play.trial(), move.action)
        ways = payments(play, seat, ("surcharge",) * surcharge, kept=1)
        if not ways:
            return Message("surcharge", {"count": surcharge})
        play = play.trial()
        crew.staff(play, seat, move.action, ways[0])
    return lack(play, seat, action.does)


def _executive(play: Play, seat: int, move: mv.Execute | mv.Use) -> Message:
    content = play.content
    if play.state.turn.has_executed:
        return Message("one-executive-action")
    if isinstance(move, mv.Execute):
        if move.space in play.player(seat).docked:
            return Message("ship-covers")
        price, does = content.depot.spaces[move.space].price, content.depot.spaces[move.space].does
    elif not any(move.card in player.built for player in play.state.players):
        return Message("not-built")
    elif terms := turns.terms_of_use(play, seat, move.card):
        price, does = terms[0], content.blueprints[move.card].does
    else:
        return Message("no-scientist")
    if price > crystals(play, seat):
        return Message("cannot-pay", {"price": " ".join(["crystal"] * price)})
    play = play.trial()
    pay_crystals(play, seat, price)
    return lack(play, seat, does)


def lack(play: Play, seat: int, effects: Sequence[Effect]) -> Message:
    """Why none of the effects can be used."""
    if not effects or play.is_usable(seat, effects):
        return NOT_NOW
    task = Task(seat, effects[0])
    return _LACKS[task.do](play, task) if task.do in _LACKS else Message("no-use")


def _lack_for_building(play: Play, task: Task) -> Message:
    seat = task.seat
    kinds = [kind for kind in building.kinds_for(task) if building.in_supply(play, seat, kind)]
    if not kinds:
        return Message("none-left")
    can_pay = (
        play.player(seat).quarters if kind == "mine" else payments(play, seat, building.price_of(task, kind))
        for kind in kinds
    )
    return Message("no-site") if any(can_pay) else Message("no-material")


def _lack_for_upgrading(play: Play, task: Task) -> Message:
    player = play.player(task.seat)
    if not player.plans:
        return Message("no-plans")
    if not player.has("mineral") and not task.effect.free:
        return Message("cannot-pay", {"price": "mineral"})
    is_far = any(blueprints.fitting(play, task.seat, card) for card in player.plans)
    return Message("no-bot-near") if is_far else Message("nothing-fits")


def _lack_for_learning(play: Play, task: Task) -> Message:
    prices = [price for tech, price in zip(play.state.grid, play.content.grid, strict=True) if tech]
    if not prices:
        return Message("none-left")
    if not lab.free_heights(play, task.seat, 1):
        return Message("lab-full")
    return _unpaid(play, task.seat, min(prices, key=len))


def _lack_for_developing(play: Play, task: Task) -> Message:
    levels = [tile.level for tile in play.player(task.seat).lab if lab.onward(play, task.seat, tile)]
    return _unpaid(play, task.seat, play.content.lab[min(levels)].price) if levels else Message("lab-stuck")


_LACKS: dict[str, Callable[[Play, Task], Message]] = {
    "build": _lack_for_building,
    "upgrade": _lack_for_upgrading,
    "learn": _lack_for_learning,
    "develop": _lack_for_developing,
    "blueprint": lambda play, task: (
        Message("none-left") if blueprints.has_marker(play, task.seat) else Message("no-markers")
    ),
    "warehouse": lambda play, task: (
        Message("no-room") if supplies.stocked(play, task) else Message("sold-out")
    ),
    "gain": lambda play, task: Message("no-room"),
    "hire": lambda play, task: Message("too-dear") if deals.offers_for(play, task) else Message("none-left"),
    "ship": lambda play, task: (
        _unpaid(play, task.seat, play.content.ship_price)
        if ships.may_welcome(play, task.seat)
        else Message("ships-by-level")
    ),
}


def _site(play: Play, task: Task, move: mv.Build) -> Message:
    seat, kind, player = task.seat, move.kind, play.player(task.seat)
    sites = play.colony.sites(kind, seat)
    if kind not in building.kinds_for(task):
        return NOT_NOW
    if not building.in_supply(play, seat, kind):
        return Message("none-left")
    if kind == "mine" and not player.quarters:
        return Message("no-miner")
    if not payments(play, seat, building.price_of(task, kind)):
        return _unpaid(play, seat, building.price_of(task, kind))
    if move.at in play.colony.at:
        return Message("built-on")
    if move.at not in sites:
        return Message("not-a-site")
    if move.at not in zone(play.board, player.bots):
        return Message("no-bot-near")
    if sites[move.at] > max(one.level(kind) for one in play.state.players):
        return Message("needs-tech", {"tech": kind, "level": sites[move.at]})
    return NOT_NOW


def _upgrade(play: Play, task: Task, move: mv.Upgrade) -> Message:
    player = play.player(task.seat)
    if move.card not in player.plans:
        return NOT_NOW
    if move.at not in blueprints.fitting(play, task.seat, move.card):
        card = play.content.blueprints[move.card]
        return Message("needs-kind" if card.level == 1 else "needs-complex", {"kind": card.kind})
    is_near = task.effect.anywhere or move.at in zone(play.board, player.bots)
    return NOT_NOW if is_near else Message("no-bot-near")


def _way(play: Play, task: Task, move: mv.Walk | mv.Drive) -> Message:
    seat, board, tile = task.seat, play.board, driving.tiles_of(play).get(move.at)
    if isinstance(move, mv.Walk):
        if task.effect.bots is None or move.start not in play.player(seat).bots:
            return NOT_NOW
        start, steps = move.start, driving.bot_steps(task)
    elif task.effect.rover is None:
        return NOT_NOW
    else:
        start = rover_of(board, play.state, seat)
        steps = max(driving.rover_steps(play, task), driving.rover_steps(play, task, borrows=True))
    if move.at in pieces(board, play.state):
        return Message("piece-there")
    if board.distances[start].get(move.at, 0) > steps + crystals(play, seat):
        return Message("too-far")
    if tile and isinstance(move, mv.Drive):
        return Message("same-letter") if tile in play.player(seat).found else Message("tile-of-no-use")
    return NOT_NOW
