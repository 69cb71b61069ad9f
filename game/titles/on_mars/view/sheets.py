"""What the Cards button lists."""

from functools import partial

from game.core.words import tr, tr_count
from game.titles.on_mars import terms
from game.titles.on_mars.content import Content
from game.titles.on_mars.state import Automa, State
from game.titles.on_mars.view import art, cards, faces
from game.titles.on_mars.view.names import MISSION_NAMES, amount, amounts, name, solo_card_name
from game.titles.on_mars.view.phrases import sentences
from game.ui import sprites
from game.ui.table_view import Card, Sheet

ABREAST = 4


def sheets(content: Content, state: State) -> list[Sheet]:
    def plans(level: int) -> list[Card]:
        return [
            cards.blueprint(content, key) for key, plan in content.blueprints.items() if plan.level == level
        ]

    blueprints = [
        *_rows(tr("They fit any plain building of their kind."), plans(1)),
        *_rows(tr("They need a complex of three or more."), plans(3)),
    ]
    scientists = _rows(
        tr("They score everybody's advanced buildings."),
        [cards.scientist(content, key) for key in content.scientists],
    )
    contracts = _rows(
        tr(
            "They fill the gaps that scientists leave, and cost {price}.",
            price=amounts(content.contract_price),
        ),
        [cards.contract(content, key) for key in content.contracts],
    )
    goals = _rows(
        tr("You may complete one. In place of its own reward: {common}", common=sentences(content.any_goal)),
        [cards.goal(content, key) for key in content.goals],
    )
    tiles = _rows(
        tr("A rover may take the tile that it stops on."),
        [cards.tile(content, key) for key in (terms.LETTERS[0], *content.discoveries)],
    )
    missions = _rows(
        tr("Those of this game are framed."), [_mission(content, state, key) for key in content.missions]
    )

    listed = [
        Sheet(tr("Blueprints"), blueprints),
        Sheet(tr("Scientists"), scientists),
        Sheet(tr("Contracts"), contracts),
        Sheet(tr("Private goals"), goals),
        Sheet(tr("Discoveries"), tiles),
        Sheet(tr("Missions"), missions),
    ]
    if automa := state.automa:
        deck = [_solo_card(content, automa, card) for card in range(len(content.solo.deck))]
        listed.append(Sheet(tr("Lacerda"), _rows(tr("His deck. The discards are framed."), deck)))
    return listed


def _rows(heading: str, listed: list[Card]) -> list[tuple[str, list[Card]]]:
    starts = range(0, len(listed), ABREAST)
    return [("" if start else heading, listed[start : start + ABREAST]) for start in starts]


def _mission(content: Content, state: State, key: terms.MissionId) -> Card:
    mission = content.missions[key]
    kind = tr("Short mission") if mission.deck == "short" else tr("Long mission")
    target = tr_count("It has {count} step.", "It has {count} steps.", mission.target)
    earns = tr("Both players count. Each time earns {goods}.", goods=amount("crystal", mission.crystals))
    is_in_play = any(track.mission == key for track in state.missions)
    return Card(faces.mission(key), tr(MISSION_NAMES[key]), kind, f"{target} {earns}", is_in_play)


def _solo_card(content: Content, automa: Automa, index: int) -> Card:
    card = content.solo.deck[index]
    is_discarded = index not in automa.deck
    lines = [f"{name(side)}: {name(terms.NUMBERED[side][card.number - 1])}" for side in terms.SIDES]
    if card.stays:
        lines.append(tr("He does not ride the shuttle."))
    picture = partial(sprites.badge, str(card.number), fill=art.PALE, ink=art.INK)
    kind = tr("Discarded") if is_discarded else tr("In his deck")
    return Card(picture, solo_card_name(content, index), kind, "\n".join(lines), is_discarded)
