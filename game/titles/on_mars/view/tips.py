"""The tips for what is no card: spaces, actions, hexes and the parts of a player's board."""

from game.core.words import tr, tr_count
from game.titles.on_mars import terms
from game.titles.on_mars.colony import colony_of
from game.titles.on_mars.state import Building
from game.titles.on_mars.view.names import amount, amounts, card_name, measure_name, name, solo_card_name
from game.titles.on_mars.view.painter import Painter
from game.titles.on_mars.view.phrases import sentences
from game.titles.on_mars.view.things import Thing


def tip_for(painter: Painter, thing: Thing, names: list[str]) -> str:
    return _board_tip(painter, thing) if thing.seat is None else _own_tip(painter, thing, names)


def _board_tip(painter: Painter, thing: Thing) -> str:
    content, state, key = painter.content, painter.state, thing.key
    match thing.sort:
        case "space":
            bonus = content.spaces[key - 1]
            about = tr("On arrival: {bonus}", bonus=sentences(bonus)) if bonus else tr("It has no bonus.")
            return tr("Space {number}: the lower number moves first", number=key) + f"\n{about}"
        case "action":
            return f"{name(key)}\n{_action_tip(painter, key)}"
        case "ware":
            return f"{name(key)}\n" + tr("In the warehouse. It is filled again when the colony level rises.")
        case "berth":
            return tr(
                "The shuttle\nIt moves down a space each round. From the red one it flies to the other side, and "
                "whoever is on its side may ride for free. At colony level 4 it stops."
            )
        case "kind":
            return f"{name(key)}\n{_kind_tip(painter, key)}"
        case "level":
            return tr(
                "Colony level\nIt rises when there are enough of all four life-support buildings. That brings new "
                "blueprints, fills the warehouse, allows one more ship, and from level 3 brings the end nearer."
            )
        case "support":
            reward = state.rewards[terms.LIFE_SUPPORT.index(key)]
            return tr(
                "Life support: {kind}\nThe next level needs {needed}. Building one that is needed earns an extra, "
                "and {points} times this: {what}.",
                kind=name(key),
                needed=state.level + 1,
                points=amount("star", content.rewards[reward]),
                what=measure_name(content, reward),
            )
        case "hex":
            return _hex_tip(painter, key)
    return ""


def _action_tip(painter: Painter, action: terms.ActionId) -> str:
    rules = painter.content.actions[action]
    lines = [sentences(rules.does)]
    if action == "welcome":
        price = amounts(painter.content.ship_price)
        lines.append(tr("It costs {price}, and brings two colonists, or one and a bot.", price=price))
    elif action == "upgrade":
        lines.append(tr("Each takes a blueprint, a mineral and a bot nearby."))
    if rules.slots:
        lines.append(tr("It needs a worker, and a crystal or colonist for each one that is there already."))
    return "\n".join(lines)


def _kind_tip(painter: Painter, kind: terms.Kind) -> str:
    lines = [
        tr(
            "It costs {price}, and gives {goods} for each building of its complex.",
            price=amount(terms.MATERIAL.get(kind, "colonist"), 1),
            goods=amount(terms.PRODUCT[kind], 1),
        )
    ]
    if kind == "shelter":
        lines.append(tr("Each shelter adds two beds, and room for one more of each resource."))
    elif any(painter.state.stacks[terms.KINDS.index(kind)][:1]):
        lines.append(tr("The next one scatters crystals around it."))
    return "\n".join(lines)


def _hex_tip(painter: Painter, at: int) -> str:
    state = painter.state
    building = colony_of(painter.content.board, state.buildings).at.get(at)
    lines = _building_lines(painter, building) if building else []
    if any(at in player.bots for player in state.players):
        lines += [tr("Bot"), tr("Its owner can construct and upgrade on this hex and the six around it.")]
    if at in state.crystals:
        lines += [name("crystal"), tr("A rover picks it up in passing.")]
    return "\n".join(lines)


def _building_lines(painter: Painter, building: Building) -> list[str]:
    content = painter.content
    size = len(colony_of(content.board, painter.state.buildings).groups[building.at])
    lines = [
        name(building.kind),
        tr("In a complex of {size}.", size=size) if size > 1 else tr("It stands alone."),
    ]
    if building.card:
        lines.append(
            f"{card_name(content, building.card)}: {sentences(content.blueprints[building.card].does)}"
        )
    if building.card or building.miner is not None:
        goods = amount(terms.PRODUCT[building.kind], 1)
        lines.append(tr("It gives {goods} on each trip to orbit.", goods=goods))
    return lines


def _own_tip(painter: Painter, thing: Thing, names: list[str]) -> str:
    content, key, seat = painter.content, thing.key, thing.seat or 0
    player = painter.state.players[seat]
    match thing.sort:
        case "rover":
            return f"{name('rover')} · {names[seat]}\n" + tr(
                "It collects crystals on its way, and may take the tile where it stops."
            )
        case "stock" if key == "crystal":
            return tr(
                "Crystals\nThey pay for executive actions and extra steps. New ones wait until your next turn, "
                "and the depot holds {most}.",
                most=player.depot,
            )
        case "stock":
            wild = "\n" + tr("A mineral can stand in for any resource.") if key == "mineral" else ""
            return f"{name(key)}\n" + tr("There is room for {most}.", most=player.storage) + wild
        case "lab":
            column = content.lab[key[0] - 1]
            space = column.space(key[1])
            lines = [
                tr("Lab, level {level}", level=key[0]),
                tr("A tech here is worth {worth}.", worth=amount("star", column.points)),
            ]
            if column.price:
                lines.append(tr("The step costs {price}.", price=amounts(column.price)))
            if space and space.bonus:
                lines.append(tr("On arrival: {bonus}", bonus=sentences(space.bonus)))
            return "\n".join(lines)
        case "depot":
            is_last = key == len(content.depot.spaces)
            does = (
                tr("Use one of your built blueprints.")
                if is_last
                else sentences(content.depot.spaces[key].does)
            )
            covered = "\n" + tr("Welcome its ship to open it.") if key in player.docked else ""
            return tr("Executive action") + f"\n{does}{covered}"
        case "counter":
            return _counter_tip(painter, key, seat)
        case "goal":
            return tr("A private goal, face down.")
        case "solo-card":
            return _deck_tip(painter)
        case "pointer":
            return tr("Lacerda's pointer\nHe builds this kind next, or the next one that life support needs.")
    return ""


def _deck_tip(painter: Painter) -> str:
    content = painter.content
    deck = painter.state.automa.deck if painter.state.automa else ()
    discards = [solo_card_name(content, card) for card in range(len(content.solo.deck)) if card not in deck]
    about = tr(
        "Lacerda's card\nThe number picks his action, and with an X he does not ride the shuttle. On his "
        "second pass through the deck, each card also advances the mission of its letter."
    )
    return f"{about}\n" + tr("His discards: {cards}.", cards=", ".join(discards) or tr("nothing"))


def _counter_tip(painter: Painter, counter: str, seat: int) -> str:
    player = painter.state.players[seat]
    match counter:
        case "quarters":
            return tr(
                "Quarters\nColonists at home, and the beds. They work on actions, or are spent to do more."
            )
        case "shelters" | "bots":
            return tr(
                "Shelters and bots\nHe gains one of each with every colony level. Reward tiles count them."
            )
        case "working":
            return tr("Working area\nColonists that were spent. They come home when you travel.")
        case "hangar":
            worth = amount("star", painter.content.scoring.ship)
            return tr("Hangar\nEach ship is worth {worth}, or one trip without the shuttle.", worth=worth)
        case "cubes":
            placed = ", ".join(map(name, player.cubes)) or tr("nothing")
            return tr(
                "Progress cubes\nOne for each kind of complex built onto. So far: {kinds}.", kinds=placed
            )
    letters = sum(tile in terms.LETTERS for tile in player.found)
    lines = [
        tr("Tiles collected"),
        tr_count("{count} discovery tile", "{count} discovery tiles", len(player.found) - letters),
        tr_count("{count} research tile", "{count} research tiles", letters),
    ]
    return "\n".join(lines)
