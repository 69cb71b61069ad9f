"""What the answers to the companion's questions look like."""

from functools import partial
from typing import Any

from game.core.words import later, tr
from game.titles.on_mars.content import Content
from game.titles.on_mars.questions import Question, Topic
from game.titles.on_mars.state import State
from game.titles.on_mars.view import art, faces
from game.titles.on_mars.view.names import MISSION_NAMES, card_name, measure_name, name
from game.titles.on_mars.view.phrases import tile_name
from game.ui.table_view import Picture

WORDS = {
    "yes": later("Yes"),
    "no": later("No"),
    "not-needed": later("Not needed"),
    "too-far": later("Too far for him"),
    "impossible": later("Impossible, so he drives"),
    "done": later("Done"),
}
NOTHING: dict[Topic, str] = {
    "site": later("No tile or site"),
    "needed-site": later("No tile or site"),
    "upgrade": later("None of them fits"),
    "reach": later("No such tile"),
    "space": later("None of them"),
}


def reply_words(content: Content, state: State, question: Question, reply: Any) -> str:
    if reply is None:
        return tr(NOTHING[question.topic]) if question.topic in NOTHING else tr("There is none")
    if isinstance(reply, int):
        return str(reply)
    if reply in WORDS:
        return tr(WORDS[reply])

    match question.topic:
        case "mission":
            return tr(MISSION_NAMES[reply])
        case "reward":
            return measure_name(content, reply)
        case "tile" | "radar":
            return tile_name(content, reply)
        case "scientist":
            his = state.players[1 - state.solo_seat]
            kind = content.scientists[reply].scores
            count = sum(content.blueprints[card].kind == kind for card in (*his.plans, *his.built))
            return f"{card_name(content, reply)}\n{name(kind)}: {count}"
        case "contract":
            return f"{card_name(content, reply)}: {content.contracts[reply].points}"
        case "upgrade":
            plan = content.blueprints[reply]
            needs = tr("{kind}, level {level}", kind=name(plan.kind), level=plan.level)
            return f"{card_name(content, reply)}\n{needs}"
        case "blueprint":
            return card_name(content, reply)
    return name(reply)


def reply_picture(content: Content, question: Question, reply: Any) -> Picture | None:
    if not isinstance(reply, str) or reply in WORDS:
        return None
    match question.topic:
        case "mission":
            return faces.mission(reply)
        case "reward":
            return faces.sign(faces.measure_sign(reply))
        case "tile" | "radar":
            return faces.tile(content, reply)  # type: ignore[arg-type]
        case "tech":
            return partial(art.tech, reply)
        case "ware":
            return faces.sign(reply)
    return faces.card(content, reply)
