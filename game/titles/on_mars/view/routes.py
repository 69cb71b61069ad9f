"""How each move is made with the mouse: the things to click, one after the other."""

from game.core.steps import Move
from game.core.words import Message
from game.titles.on_mars import moves as mv
from game.titles.on_mars.colony import colony_of, rover_of, zone
from game.titles.on_mars.content import Content
from game.titles.on_mars.state import State
from game.titles.on_mars.terms import ACTIONS, BLUEPRINTS, CONTRACTS, ActionId
from game.titles.on_mars.view.player_board import goal_at
from game.titles.on_mars.view.things import Thing

Route = tuple[Thing, ...]

# The main action behind each display.
BEHIND: dict[str, ActionId] = {
    "display": "blueprint",
    "grid": "learn",
    "ware": "resupply",
    "kind": "construct",
    "offer": "hire",
}


def routes(state: State, seat: int, move: Move) -> list[Route]:
    """Moves with the same route, or an empty one, are told apart in a menu. Those with none are buttons."""
    player, doing = state.players[seat], state.queue[0].do
    match move:
        case mv.Act(action):
            return [(Thing("action", action),)]
        case mv.Execute(index) | mv.Welcome(index):
            return [(Thing("depot", index, seat),)]
        case mv.Use(card):
            return [(Thing("card", card, seat if card in player.built else 1 - seat),)]
        case mv.Take(item) if doing == "warehouse":
            return [(Thing("ware", item),)]
        case mv.Take(item) | mv.Give(item):
            return [(Thing("stock", item, seat),)]
        case mv.Recall(station):
            return [(Thing("counter", station, seat) if station == "working" else Thing("action", station),)]
        case mv.RecallSide(side):
            return [(Thing("action", action),) for action in ACTIONS[side] if action in player.workers]
        case mv.Obtain(card):
            return [(Thing("display", card),)]
        case mv.Learn(tech, height):
            return [(Thing("grid", tech), Thing("lab", (1, height), seat))]
        case mv.Develop(tech, height):
            tile = next(tile for tile in player.lab if tile.tech == tech)
            target = Thing("lab", (tile.level + 1, height), seat)
            if doing == "royalty":
                return [(target,)]
            beside = [one for one in player.lab if one.level == tile.level and abs(one.height - height) == 1]
            return [
                *[(target,)] * (len(beside) == 1),
                (Thing("lab", (tile.level, tile.height), seat), target),
            ]
        case mv.Build(kind, at):
            return [(Thing("kind", kind), Thing("hex", at))]
        case mv.Upgrade(card, at):
            return [(Thing("card", card, seat), Thing("hex", at))]
        case mv.Hire(offer):
            return [(Thing("offer", offer),)]
        case mv.Walk(start, at):
            return [(Thing("hex", start), Thing("hex", at))]
        case mv.Drive(at):
            return [(Thing("rover", seat=seat), Thing("hex", at))]
        case mv.Settle(at):
            return [(Thing("hex", at),)]
        case mv.Lay(tile, at):
            return [(Thing("open", tile), Thing("hex", at))]
        case mv.Scan(tile):
            return [(Thing("open", tile),)]
        case mv.Stand(space):
            return [(Thing("space", space),)]
        case mv.Dock(side):
            return [(Thing("berth", (side, 1)),)]
        case mv.Deliver(contract) | mv.Declare(contract) | mv.Assign(contract):
            return [(Thing("card", contract, seat),)]
        case mv.Claim(goal) | mv.Discard(goal):
            return [(Thing("goal", player.goals.index(goal), seat),)]
        case mv.Extra() | mv.Refill():
            return [()]
    return []


def attempt(content: Content, state: State, seat: int, route: Route) -> Move | Message | None:
    """What a route that leads to no move was meant to be, so that the rules can say what is missing."""
    first, last, doing = route[0], route[-1], state.queue[0].do
    if last.sort == "hex":
        return _on_the_map(content, state, seat, first, last.key)
    match last.sort, doing:
        case "action", _:
            return mv.Act(last.key)
        case "space", "space":
            return mv.Stand(last.key)
        case "depot", _ if last.seat == seat:
            return mv.Execute(last.key) if last.key < len(content.depot.spaces) else Message("use-a-card")
        case "card", "turn" if last.key in BLUEPRINTS:
            return mv.Use(last.key)
        case "card", "upgrade" if last.key in state.players[seat].plans:
            return Message("card-fits-nothing")
        case "card", _ if last.key in CONTRACTS and last.seat == seat:
            return Message("nothing-to-deliver")
        case "goal", _ if last.seat == seat and (goal := goal_at(state.players[seat], last.key)):
            return mv.Claim(goal)
        case sort, "turn" if sort in BEHIND:
            return mv.Act(BEHIND[sort])
        case "ware", "warehouse":
            return mv.Take(last.key)
        case "grid", "learn":
            return mv.Learn(last.key, 0)
        case "offer", "hire":
            return mv.Hire(last.key)
        case "kind", "build":
            sites = colony_of(content.board, state.buildings).sites(last.key, seat)
            near = zone(content.board, state.players[seat].bots).intersection(sites)
            return mv.Build(last.key, min(near or sites or [content.board.middle]))
        case "lab", "develop" if last.seat == seat:
            tiles = (tile for tile in state.players[seat].lab if (tile.level, tile.height) == last.key)
            return next((mv.Develop(tile.tech, tile.height) for tile in tiles), None)
    return None


def _on_the_map(content: Content, state: State, seat: int, first: Thing, at: int) -> Move | Message | None:
    match first.sort, state.queue[0].do:
        case "kind", _:
            return mv.Build(first.key, at)
        case "card", _:
            return mv.Upgrade(first.key, at)
        case "open", _:
            return mv.Lay(first.key, at)
        case "rover", _ if at != rover_of(content.board, state, seat):
            return mv.Drive(at)
        case "hex", "move" if first.key != at:
            return mv.Walk(first.key, at)
        case _, "new-bot" | "displace":
            return mv.Settle(at)
        case _, "build" | "upgrade" | "lay" | "move":
            return Message("pick-first")
    return None
