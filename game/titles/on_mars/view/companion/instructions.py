"""What the companion tells the player to do, and why."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.steps import Event
from game.core.title import Setup
from game.core.words import later, tr
from game.titles.on_mars import events as ev
from game.titles.on_mars.content import Content
from game.titles.on_mars.options import level_needs
from game.titles.on_mars.questions import Question, Topic
from game.titles.on_mars.scoring import Score
from game.titles.on_mars.state import State
from game.titles.on_mars.terms import LETTERS, ROVER_STEPS, SPACES
from game.titles.on_mars.view import chronicle
from game.titles.on_mars.view.names import MISSION_NAMES, amount, card_name, name, tech_name
from game.titles.on_mars.view.phrases import goal_words


class Instruction(NamedTuple):
    words: str
    reason: str = ""


# Each with its reason. {what} is the question's subject.
QUESTIONS: dict[Topic, tuple[str, str]] = {
    "mission": (
        later("Which mission lies on {letter}?"),
        later("Set up for two. Lacerda gets no private goals, and no bot on the map."),
    ),
    "reward": (
        later("Reward tile: {what}. What does it count?"),
        later("He scores it when he builds what the colony needs."),
    ),
    "crowd": (
        later("Put his colonist on “{what}”. How many others are there?"),
        later("Each costs him a crystal. If all slots were full, whoever had most there leaves first."),
    ),
    "blueprint": (
        later("Give him the leftmost blueprint of the fuller row. Which is it?"),
        later("If the rows are equal, take the lower."),
    ),
    "tech": (later("Give him the cheapest tech. Which is it?"), later("Of several, the leftmost.")),
    "ware": (
        later("Take one of what the warehouse has most of. What is it?"),
        later("Of equals, the leftmost, with crystals first. It goes to the supply."),
    ),
    "scientist": (
        later("Give him the scientist whose kind has the most blueprints. Who is it?"),
        later("Add your own blueprints of that kind, built or not, to his count on the button."),
    ),
    "contract": (
        later("Give him the most valuable contract on offer. Which is it?"),
        later("It counts as done at once."),
    ),
    "site": (
        later("Build for him: {what}. How large is its group now?"),
        later("As the largest complex that his tech or yours allows. He needs no bot nearby."),
    ),
    "needed-site": (
        later("If the colony needs it, build for him: {what}. How large is its group now?"),
        later(
            "It is needed while there are at most {level}. Make the largest complex that his tech or yours allows."
        ),
    ),
    "needed": (
        later("{what}: did the colony need it?"),
        later("It did if there were at most {level} before."),
    ),
    "mines": (later("On how many mines is his colonist or marker?"), later("The reward tile counts them.")),
    "upgrade": (
        later("Upgrade a building with the first of these cards that fits. Which?"),
        later(
            "What his scientists score comes first, then level 3. Spare his miners, and complexes of three."
        ),
    ),
    "rival-tech": (
        later("{what}: on which level is your tile?"),
        later("He uses it to do more. Answer 0 if you have none."),
    ),
    "reach": (
        later("Drive his rover to the nearest tile. How many crystals does he need?"),
        later(
            "He has {steps} free steps, plus your rover tech. He ignores resources, and what he cannot use."
        ),
    ),
    "tile": (
        later("Give him that tile. Which is it?"),
        later("Of tiles that are equally near, he takes the first in this list."),
    ),
    "gathered": (
        later("How many crystals did his rover pick up?"),
        later(
            "It takes the shortest way with the most. If the tile is too far, it drives only its free steps."
        ),
    ),
    "radar": (
        later("Put the left open discovery on his Radar. Which is it?"),
        later("He resolves it at once."),
    ),
    "lay": (
        later("He rides down. Put the left discovery tile three hexes from his rover."),
        later("Towards the nearest research tile, and then as far from your rover as you can."),
    ),
    "space": (
        later("He travels: {what}. Which of these spaces is yours?"),
        later("His card has no X. He draws one of the free spaces."),
    ),
    "advanced": (
        later("{what}: how many advanced ones are yours?"),
        later("His scientist scores yours too."),
    ),
}
PARTS = {
    "play": (later("How many points are you on?"), later("First deliver what your contracts still need.")),
    "cubes": (later("How many progress cubes have you placed?"), ""),
    "ships": (later("How many ships are in your hangar?"), ""),
    "colonists": (
        later("How many colonists are in your quarters?"),
        later("First bring home those at work, and those on the actions of your side."),
    ),
    "techs": (later("What do your techs score?"), later("Each by its column: {columns}.")),
    "blueprints": (
        later("What do your blueprints score?"),
        later("{low} or {high} for each that is built, and as much off for each that is not."),
    ),
    "scientists": (
        later("What do your scientists score?"),
        later("{each} for every advanced building of their kind, Lacerda's too."),
    ),
    "contracts": (
        later("What do your contracts score?"),
        later("Those done count for you, and the others against you."),
    ),
}
# What he says without doing anything.
STANDSTILLS = ("stays", "no-tile")
# And why he drives.
DETOURS = (
    "no-crystals", "no-blueprints", "no-markers", "no-techs", "lab-full", "lab-stuck", "no-site", "no-upgrade",
    "hire-taken", "no-offer", "colonist-bonus", "impossible",
)  # fmt: skip


def instruction(
    setup: Setup[Content], state: State, events: Sequence[Event]
) -> tuple[Instruction, list[str]]:
    """The large one, and whatever else is to be done. The events are those since the player's last news."""
    chores = [words for event in events for words in _chores(event, 1 - state.solo_seat)]
    if events and isinstance(events[-1], ev.TieBroken) and events[-1].about == "table":
        chores.append(chronicle.tie_words(setup.content, events[-1]))

    reasons = [event for event in events if isinstance(event, ev.Said)]
    chores[:0] = [chronicle.quoted(event) for event in reasons if event.reason in DETOURS]
    found = sorted(tile.upper() for tile in state.players[1 - state.solo_seat].found if tile in LETTERS)
    if found and state.turn.question and state.turn.question.topic == "reach":
        chores.append(
            tr("He has these research tiles, and passes them by: {letters}.", letters=", ".join(found))
        )
    if state.turn.question:
        return _asking(setup, state, state.turn.question), chores
    if state.ending:
        return Instruction(tr("The game is over.")), []
    if not state.round:
        space = state.players[1 - state.solo_seat].space
        reason = tr(
            "Choose your own space and take its bonus. The shuttle starts on the red space of his side."
        )
        return Instruction(tr("Put his astronaut on space {number}.", number=space), reason), chores

    if not state.missions_remaining:
        chores.append(tr("The end is called: finish that round, and play one more."))
    if reasons and reasons[-1].reason in STANDSTILLS:
        return Instruction(chronicle.quoted(reasons[-1])), chores

    large = Instruction(tr("Go on with the game."))
    reason = ""
    for event in events:
        reason = chronicle.quoted(event) if isinstance(event, ev.Said) else reason
        if words := _outcome(setup.content, event):
            large = Instruction(words, reason)
    return large, chores


def _asking(setup: Setup[Content], state: State, question: Question) -> Instruction:
    content = setup.content
    his = state.players[1 - state.solo_seat]
    if question.topic == "need":
        needs = level_needs(setup)
        goal = goal_words(content, needs[min(question.number, len(needs) - 1)])
        return Instruction(
            tr("{goal}. Have you met this?", goal=goal), tr("You win only if you meet every goal.")
        )
    if question.kinds:
        kinds = ", ".join(map(name, dict.fromkeys(question.kinds)))
        return Instruction(
            tr("Give him a blueprint that his scientists score: {kinds}. Which is it?", kinds=kinds),
            tr("Of several, or if there is none, the leftmost of the fuller row; of equal rows, the lower."),
        )

    words, reason = (
        PARTS[Score._fields[question.number]] if question.topic == "part" else QUESTIONS[question.topic]
    )
    subject = tech_name if question.topic == "rival-tech" else name
    values = {
        "what": subject(question.what) if question.what else "",
        "letter": "ABC"[question.number % 3],
        "level": state.level,
        "steps": ROVER_STEPS + his.level("rover"),
        "columns": ", ".join(str(column.points) for column in content.lab),
        "low": content.scoring.level_1,
        "high": content.scoring.level_3,
        "each": content.scoring.scientist,
    }
    return Instruction(tr(words, **values), tr(reason, **values) if reason else "")


def _outcome(content: Content, event: Event) -> str:
    match event:
        case ev.Obtained(card=card) | ev.Signed(offer=card):
            return tr("He has taken: {card}.", card=card_name(content, card))
        case ev.Improved(card=card):
            return tr("He has built: {card}.", card=card_name(content, card))
        case ev.Erected(kind=kind):
            return tr("He has built: {card}.", card=name(kind))
        case ev.Researched(tech=tech, level=level):
            return tr("His {tech} is on level {level}.", tech=tech_name(tech), level=level)
        case ev.Arrived(space=space):
            return tr("Put his astronaut on space {number}.", number=space)
        case ev.Said("nearest-tile" | "towards-tile"):
            return tr("His rover has moved.")
    return ""


def _chores(event: Event, lacerda: int) -> Iterator[str]:
    """What is to be done on the real table, and was part of no question."""
    match event:
        case ev.Said("no-crystals" | "impossible"):
            yield tr("If you have just placed his colonist, take it back.")
        case ev.Arrived(space=space):
            words = later("Put his astronaut in orbit, on space {number}.")
            if space in SPACES["colony"]:
                words = later("Put his astronaut in the colony, on space {number}.")
            yield tr(words, number=space)
        case ev.Counted(mission=mission):
            yield tr("Move the mission cube down: {what}.", what=tr(MISSION_NAMES[mission]))
        case ev.Scored(points=points, why="progress"):
            yield tr("Progress cubes score. His make {points}.", points=amount("star", points))
        case ev.Erected(kind="mine"):
            yield tr("Put one of his colonists on the mine.")
        case ev.Staffed(source="hire"):
            yield tr("Take his colonist off “{action}”.", action=name("hire"))
        case ev.Refilled():
            yield tr("Shuffle the contracts, and fill the gap with the top one.")
        case ev.Borrowed(seat=seat, tech=tech) if seat == lacerda:
            yield tr("He used your {tech}: take an oxygen, or develop it.", tech=tech_name(tech))
        case ev.MayBorrow(tech=tech):
            yield tr("If the {tech} is yours, take an oxygen or develop it.", tech=tech_name(tech))
