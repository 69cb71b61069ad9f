"""What the bar asks of the player at each decision, and what the choices in a menu are called."""

from collections.abc import Sequence

from game.core.steps import Move
from game.core.words import later, tr, tr_count
from game.titles.on_mars import moves as mv
from game.titles.on_mars.content import Content
from game.titles.on_mars.rules import driving, trips
from game.titles.on_mars.rules.play import Play
from game.titles.on_mars.state import Player, Task
from game.titles.on_mars.terms import ACTIONS
from game.titles.on_mars.view import cards, faces
from game.titles.on_mars.view.names import amount, amounts, card_name, tech_name
from game.titles.on_mars.view.phrases import sentence, sentences
from game.ui.chooser import Option
from game.ui.controls import Prompt

ASKS = {
    "choose": (later("Choose what to gain"), later("Click it on your board.")),
    "trade": (later("Give a resource for two"), later("Click it on your board.")),
    "recruit": (later("Pay for a new colonist"), later("Click a resource on your board.")),
    "warehouse": (later("Take from the warehouse"), later("Click a lit item.")),
    "recall": (
        later("Bring a colonist home"),
        later("Click the action that it is on, or your working area."),
    ),
    "recall-side": (later("Bring your workers home"), later("Click an action on the side that you want.")),
    "blueprint": (later("Take a blueprint"), later("Point at a card to read it.")),
    "learn": (later("Learn a tech"), later("Click a lit tile, and then its space in your lab.")),
    "develop": (later("Develop a tech"), later("Click a lit tile in your lab, and then where it goes.")),
    "build": (later("Construct a building"), later("Click its kind, and then a lit hex.")),
    "upgrade": (later("Upgrade a building"), later("Click one of your blueprints, and then a lit building.")),
    "hire": (later("Hire a scientist or sign a contract"), later("Point at a card to read it.")),
    "ship": (later("Welcome a ship"), later("Click a ship in your depot. That opens the action under it.")),
    "space": (
        later("Choose your space"),
        later("The lower number moves first, and you take the space's bonus."),
    ),
    "dock": (later("Place the shuttle"), later("Click one of the two red spaces.")),
    "lay": (
        later("Put down a discovery tile"),
        later("Click an open tile, and then a hex three from your rover."),
    ),
    "new-bot": (later("Place your new bot"), later("Click a lit hex.")),
    "displace": (later("Your piece has to make way"), later("Click a lit hex.")),
    "extra": (later("Choose your extra"), later("The colony needed that building.")),
    "refill": (later("Choose a contract for the gap"), later("Either of you may sign it later.")),
    "scan": (later("Choose a tile for the radar"), later("Click one of the open discovery tiles.")),
}


def prompt(play: Play, task: Task, moves: Sequence[Move]) -> Prompt:
    turn = play.state.turn
    player = play.player(task.seat)
    match task.do:
        case "turn" if turn.has_acted:
            more = tr("You may still take an executive action on your board.")
            return Prompt(
                tr("End your turn"),
                more if any(isinstance(move, mv.Execute | mv.Use) for move in moves) else "",
            )
        case "turn":
            words = (
                tr("Choose an action in orbit")
                if player.side == "orbit"
                else tr("Choose an action in the colony")
            )
            return Prompt(words, tr("Or click the card, tile or piece that it is about."))
        case "ride":
            words = tr("Travel to the colony?") if player.side == "orbit" else tr("Travel to orbit?")
            is_free = trips.has_free_ride(play, task.seat)
            fare = tr("The ride is free.") if is_free else tr("It costs a ship from your hangar.")
            return Prompt(words, f"{fare} {_homecoming(player)}")
        case "assign":
            words = tr("No room for {goods}", goods=amount(task.effect.what or "mineral", 1))
            return Prompt(words, tr("Click the contract that gets it."))
        case "move" if mv.Collect() in moves and not any(isinstance(move, mv.Walk) for move in moves):
            return Prompt(_steps(play, task), tr("Your rover stands on a tile. You may take it."))
        case "move" if mv.Collect() in moves:
            return Prompt(
                _steps(play, task), tr("Taking the tile ends all movement, so move your bots first.")
            )
        case "move":
            return Prompt(
                _steps(play, task), tr("Click a piece, and then a lit hex. A crystal buys a step more.")
            )
        case "royalty":
            words = tr("The other player used this: {tech}", tech=tech_name(task.effect.what or "shelter"))
            return Prompt(
                words, tr("Click your oxygen to gain one, or a lit space of your lab for a free step.")
            )
        case "space" if not task.effect.what:
            return Prompt(
                tr("Choose where to start"), tr("Spaces 1 to 4 are in orbit, and 5 to 8 in the colony.")
            )
    words, detail = ASKS[task.do]
    if task.used >= task.effect.times and task.effect.boost and task.do != "upgrade":
        return Prompt(tr(words), tr("Spend a colonist for one more, or click Done."))
    return Prompt(tr(words), tr(detail))


def _homecoming(player: Player) -> str:
    """Those on the actions of the side that is left stay there."""
    staying = sum(action in ACTIONS[player.side] for action in player.workers)
    coming = min(player.working + len(player.workers) - staying, player.beds - player.quarters)
    parts = [tr_count("{count} colonist comes home.", "{count} colonists come home.", coming)] * bool(coming)
    parts += [tr_count("{count} stays on its action.", "{count} stay on their actions.", staying)] * bool(
        staying
    )
    return " ".join(parts)


def _steps(play: Play, task: Task) -> str:
    parts = []
    if task.effect.bots is not None:
        parts.append(tr_count("{count} step for bots", "{count} steps for bots", driving.bot_steps(task)))
    if task.effect.rover is not None:
        left = max(0, driving.rover_steps(play, task))
        parts.append(tr_count("{count} step for the rover", "{count} steps for the rover", left))
    return "  ·  ".join(parts)


def done_label(task: Task) -> str:
    if task.do == "turn":
        return tr("End turn")
    if task.do == "ride":
        return tr("Stay")
    return tr("Done") if task.used or task.driven else tr("Skip")


def option(content: Content, move: Move) -> Option:
    match move:
        case mv.Extra(index):
            effect = content.extras[index]
            return Option(sentence(effect), [faces.sign(faces.effect_sign([effect]))])
        case mv.Refill(contract):
            card = cards.contract(content, contract)
            return Option(card_name(content, contract), [card.picture], f"{card.kind}\n{card.text}")
        case mv.Deliver(item=item):
            return Option(tr("Deliver {goods}.", goods=amount(item, 1)), [faces.sign(item)])
        case mv.Declare():
            return Option(tr("Declare it complete"), [faces.sign("contract")])
        case mv.Claim(goal, its_own):
            effects = content.goals[goal].gives if its_own else content.any_goal
            words = tr("Complete it: {reward}", reward=sentences(effects))
            return Option(words, [faces.sign(faces.effect_sign(effects))])
        case mv.Discard():
            return Option(tr("Give it up, to pay 1 crystal in this turn"), [faces.sign("crystal")])
    return _way_to_pay(move)


def _way_to_pay(move: Move) -> Option:
    pay: tuple[str, ...] = getattr(move, "pay", ())
    parts = [tr("Pay {price}", price=amounts(pay))] * bool(pay)
    if isinstance(move, mv.Welcome):
        parts.insert(0, tr("With a bot") if move.with_bot else tr("Colonists only"))
    if getattr(move, "borrow", False):
        parts.append(tr("Use the other player's tech"))
    elif isinstance(move, mv.Drive | mv.Upgrade):
        parts.append(tr("Pay with crystals") if isinstance(move, mv.Drive) else tr("Spend a colonist"))
    return Option("  ·  ".join(parts) or tr("Pay nothing"), [faces.sign(token) for token in pay])
