"""The names and sentences of Crash by Crash."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar

from msgspec.structs import asdict

from game.core.words import Message, later, tr, tr_count
from game.titles.crash_by_crash.content import BLUE, YELLOW, Content
from game.titles.crash_by_crash.view import art
from game.ui.phrasebook import Phrasebook
from game.ui.table_view import Card

CARDS = {
    "turbo": (later("Turbo"), later("Your push has {turbo} more force.")),
    "spin": (later("Spin"), later("Push every neighbour, with force {spin}.")),
    "long-shot": (later("Long Shot"), later("Hit from afar: range {long_shot}.")),
    "bulldozer": (later("Bulldozer"), later("Your push moves the whole row.")),
    "dynamo": (later("Dynamo"), later("Push, then batteries +{dynamo}.")),
    "spotlight": (later("Spotlight"), later("Ring now, and your scooters on light cells score {spotlight}.")),
    "jackpot": (later("Jackpot"), later("Ring now, and your scooters on black cells score {jackpot}.")),
    "blackout": (
        later("Blackout"),
        later("Ring now, and the other side scores without its best {blackout}."),
    ),
    "nudge": (later("Nudge"), later("One of your scooters jumps in a line: range {reach}.")),
    "skid": (later("Skid"), later("An enemy scooter jumps in a line: range {reach}.")),
    "swap": (later("Swap"), later("Two scooters in a line change places: range {reach}.")),
    "tow-away": (later("Tow Away"), later("An ordinary enemy scooter leaves the game for good.")),
    "flying-dutchman": (later("Flying Dutchman"), later("Put the attendant on any free cell.")),
}

# What each card is good for, to end a sentence.
USES = {
    "turbo": later("its harder push knocks off enemies that stand far from a drop"),
    "spin": later("it can knock off several enemies with one scooter"),
    "long-shot": later("it lets you hit from a dark cell far away"),
    "bulldozer": later("it can drive a whole row over the edge"),
    "dynamo": later("it gives back the batteries for a hard push"),
    "spotlight": later("it makes your scooters on light cells score"),
    "jackpot": later("it makes your scooters on black cells score more"),
    "blackout": later("it keeps the other side's best scooters out of a scoring"),
    "nudge": later("it moves one of your scooters to a darker cell"),
    "skid": later("it moves an enemy to a lighter cell"),
    "swap": later("it trades your light cell for an enemy's dark one"),
    "tow-away": later("it takes an enemy out of every scoring to come"),
    "flying-dutchman": later("it lets the attendant sweep a row off the floor, wherever it stands"),
}

# A label and its tip.
LABELS: dict[tuple[str, ...], tuple[str, str]] = {
    ("side", "red"): (later("Red"), later("Black bumpers and a star.")),
    ("side", "blue"): (later("Blue"), later("White bumpers and stripes.")),
    ("character", "raider"): (
        later("the rammer"),
        later("She knocks your scooters off the floor whenever she can."),
    ),
    ("character", "builder"): (
        later("the tiler"),
        later("She fills the black cells with her scooters, one after another."),
    ),
    ("character", "gambler"): (
        later("the card sharp"),
        later("He plays his cards as fast as they come, and trusts the deck for more."),
    ),
    ("option", "rules"): (later("Rules"), ""),
    ("option", "rules", "standard"): (
        later("Standard"),
        later("Place as often as you like. A magnet pulls from all round."),
    ),
    ("option", "rules", "publisher"): (
        later("Publisher's"),
        later(
            "One scooter a tile at the start, a second placement costs points, and magnets pull in straight lines."
        ),
    ),
    ("option", "head-start"): (
        later("Head start"),
        later(
            "The side that moves second begins with some points. As written it gets none, "
            "and whoever parks last can always take the first move."
        ),
    ),
    ("option", "self-ringing"): (
        later("A bell rings by itself"),
        later(
            "After five rounds without a scoring, the bell nearest to the attendant rings. "
            "As written none does; so that a match ends, one still rings after thirty."
        ),
    ),
    ("measure", "lead"): (later("Lead gained"), ""),
    ("measure", "cleared"): (later("Enemies off the floor"), ""),
    ("measure", "bells"): (later("Bells rung"), ""),
    ("part", "head-start"): (later("Head start"), later("For the side that moved second.")),
    ("part", "scored"): (
        later("From scorings"),
        later("The pips under the scooters, each time a bell rang."),
    ),
    ("part", "knocked"): (
        later("Scooters knocked off"),
        later("For enemies sent over the edge or into a hole."),
    ),
    ("part", "paid"): (later("Paid"), later("For the attendant's long walks, and for second placements.")),
    ("part", "points"): (later("Points"), ""),
    ("part", "scooters"): (later("Scooters on the floor"), later("The first thing to break a tie.")),
    ("part", "batteries"): (later("Batteries left"), later("The second thing to break a tie.")),
}

VERDICTS = {
    "last-scoring": later("The last bell has rung."),
    "floor-cleared": later("One side has no scooter left on the floor."),
}

MESSAGES = {
    # Why a move is refused.
    "choose-a-flower": later("The attendant begins in the middle of a flower. Click a lit cell."),
    "park-first": later("Park a scooter first: click any free cell."),
    "take-first": later("Take a card first, from the open ones or the deck."),
    "slot-empty": later("That card has been taken."),
    "act-first": later("You must take at least one action."),
    "actions-used": later("You have had both actions. End your turn, or undo."),
    "not-free": later("That cell is not free."),
    "one-a-tile": later("Only one scooter may be parked on each tile."),
    "place-lifted": later("Place the scooter that you lifted, or undo."),
    "must-place": later("A blue card must be followed by placing a scooter."),
    "must-ring": later("A yellow card must be followed by an action that rings a bell."),
    "use-supply": later("You still have scooters in supply. Press on a free cell beside the one to hit."),
    "lift-own": later("Only your own can be lifted. To hit this one, press on a free cell beside it."),
    "lift-first": later("Your supply is empty. Click one of your scooters to lift it first."),
    "another-cell": later("A lifted scooter must go to another cell."),
    "no-magnet": later("Your magnet is not in your supply."),
    "must-attract": later("The magnet needs a scooter within two cells."),
    "nothing-to-hit": later("There is no scooter to hit that way."),
    "place-beside": later("A scooter is placed beside another, to push it. Press on a lit cell."),
    "press-beside": later("To hit this scooter, press on a free cell beside it and pull back."),
    "no-place-for-magnet": later("There is no cell on which the magnet may be placed now."),
    "no-batteries": later("You do not have enough batteries."),
    "spin-is-gentle": later("A spin takes no batteries."),
    "no-way": later("The attendant goes 2 or 4 cells in a line, never onto a bell or over a drop."),
    "cannot-pay": later("You have too few points: that costs {points}."),
    "not-in-hand": later("You do not hold that card."),
    "first-action-only": later("Blue and yellow cards can only be the first action of a turn."),
    "too-early": later("No bell may ring before the third turn of the side that moved second."),
    "no-bell-in-reach": later("No single action can ring a bell now, so this card cannot be played."),
    "nowhere-to-place": later("No scooter could be placed after that."),
    "aim-nudge": later("Nudge moves one of your scooters to a free cell in its range."),
    "aim-skid": later("Skid moves an enemy scooter to a free cell in its range."),
    "aim-swap": later("Swap needs two scooters in a line, within its range."),
    "aim-tow-away": later("Tow Away takes an enemy scooter, but not the magnet or their last on the floor."),
    "aim-flying-dutchman": later("The attendant needs a free cell."),
    # Why the computer would make a move.
    "nothing-better": later("There is nothing more to gain this turn."),
    "do-exchange": later("Click Exchange, and give up the two marked cards."),
    "actions-over": later("Both actions are used, so end the turn."),
    "stop-here": later(
        "Stop here, with the pips at {own} to {other}: a second action would give away more than it gains."
    ),
    "station-here": later(
        "From here he can shove scooters along six lines. Bells that lie on them: {bells}."
    ),
    "park-inside": later("This cell adds {pips} to your every scoring, and has no drop beside it."),
    "park-at-edge": later("This cell adds {pips} to your every scoring, though it lies beside a drop."),
    "park-to-begin": later("The pips then stand {own} to {other}, which gives you the first move."),
    "park-to-lead": later(
        "This leaves the first move to the other side, but you lead {own} to {other} in pips."
    ),
    "good-card": later("Take {card}: {use}."),
    "try-the-deck": later(
        "Try the deck: {percent}% of the unseen cards are blue or a Flying Dutchman, the cards for knock-offs."
    ),
    "exchange": later("Give up {card} and {second} for two new cards, which may gain more."),
    "exchange-to-charge": later(
        "Give up {card} and {second}: you get two new cards, and batteries +{batteries}."
    ),
    "tow-away": later("Tow this enemy away: its cell scores {pips}, and it never comes back."),
    "now-win": later("This ends the game, and you win {own} to {other}."),
    "now-ring": later("Ring this bell, and the scoring goes {own} to {other}."),
    "now-knock-off": later("This knocks the enemy off the floor: points +{points}."),
    "next-win": later("After this your second action can end the game, and you win {own} to {other}."),
    "next-ring": later("After this your second action can ring a bell, for a scoring of {own} to {other}."),
    "next-knock-off": later(
        "After this your second action can knock the enemy off the floor: points +{points}."
    ),
    "next-gain-pips": later("After this your second action can bring the pips to {own} to {other}."),
    "gain-pips": later(
        "This gains {gain} on the other side in every scoring: the pips then stand {own} to {other}."
    ),
    "leave-edge": later(
        "This guards against knock-offs: your scooters beside a drop go from {was} to {now}."
    ),
    "drive-to-edge": later("This prepares knock-offs: the enemies beside a drop go from {was} to {now}."),
    "hold-pips": later("This rings no bell, and leaves the pips at {own} to {other}."),
    "lift-win": later("Lift this scooter: you can then end the game in this turn, and win {own} to {other}."),
    "lift-ring": later(
        "Lift this scooter: you can then ring in this turn, for a scoring of {own} to {other}."
    ),
    "lift-knock-off": later(
        "Lift this scooter: you can then knock the enemy off in this turn, for points +{points}."
    ),
    "lift-to-place": later(
        "Lift this scooter and place it anew: your turn can end with the pips at {own} to {other}."
    ),
    "card-win": later("With {card} you can end the game in this turn, and win {own} to {other}."),
    "card-ring": later("With {card} you can ring in this turn, for a scoring of {own} to {other}."),
    "card-knock-off": later("With {card} you can knock the enemy off in this turn: points +{points}."),
    "card-to-place": later("With {card} your turn can end with the pips at {own} to {other}."),
    # Why it would have made another move than the one that was played.
    "rather-win": later("End the game in this turn, and win {own} to {other}."),
    "rather-play-on": later("Play on: with the move that was made, the game is lost {own} to {other}."),
    "rather-knock-off": later("Knock the enemy off: the turn can earn {better} that way, not {played}."),
    "rather-save": later("Keep your points: this turn costs {better}, not {played}."),
    "rather-batteries": later("Have batteries for the next pushes: this leaves you {better}, not {played}."),
    "rather-away": later(
        "Stay away from the drops: this leaves {better} of your scooters beside one, not {played}."
    ),
    "rather-pips": later(
        "The turn can end with the pips at {own} to {other}, not {played_own} to {played_other}."
    ),
    "rather-ring": later("Ring in this turn instead of waiting: the scoring goes {own} to {other}."),
    "rather-wait": later("Leave the bell alone: ringing it loses the scoring {own} to {other}."),
    "rather-scoring": later("The scoring can go {own} to {other}, not {played_own} to {played_other}."),
    "rather-keep": later("Keep {card} for a turn in which it gains more."),
    "rather-survive": later(
        "The chance that the other side can win in its next turn is then {better}%, not {played}%."
    ),
    "rather-shelter": later(
        "The chance that the best answer knocks one of yours off is then {better}%, not {played}%."
    ),
    "rather-deny": later(
        "The chance that the best answer rings a scoring that you lose is then {better}%, not {played}%."
    ),
    "rather-hold": later(
        "Your pips are harder to take away: after the best answer you stand about {gain} better."
    ),
    "rather-darker": later("Park on a darker cell: this one scores {better}, not {played}."),
    "rather-lighter": later("Park on a {better}, not a {played}: the lower sum gets the first move."),
    "rather-inside": later("Park away from the edge, where one gentle push cannot knock you off."),
    "rather-later": later(
        "This gains no more at once, but left the better chance when both moves were tried out."
    ),
}


def card_name(card: str) -> str:
    return tr(CARDS[card][0])


def card_use(card: str) -> str:
    return tr(USES[card])


def card_timing(card: str) -> str:
    if card in BLUE:
        return tr("Blue: your first action, and the second must place a scooter")
    if card in YELLOW:
        return tr("Yellow: your first action, and the second must ring a bell")
    return tr("Grey: either action")


def card_face(content: Content, card: str) -> Card:
    kind = tr("Blue") if card in BLUE else tr("Yellow") if card in YELLOW else tr("Grey")
    effects = content.effects
    text = tr(
        CARDS[card][1], spotlight=content.points.spotlight, jackpot=content.points.jackpot, **asdict(effects)
    )
    points = content.points.knock_off + effects.stunt
    if card in BLUE and effects.stunt:
        text += " " + tr("Each knock-off scores {points}.", points=points)
    elif card == "flying-dutchman" and effects.dutchman:
        text = tr("The attendant flies. Walk him next: each knock-off scores {points}.", points=points)
    return Card(partial(art.card_badge, card), card_name(card), kind, text)


def card_tip(content: Content, card: str) -> str:
    lines = [card_name(card), card_face(content, card).text, card_timing(card) + "."]
    if count := content.effects.recharge:
        lines.append(
            tr_count("Any card brings a battery back.", "Any card brings {count} batteries back.", count)
        )
    return "\n".join(lines)


class Words(Phrasebook):
    labels, messages, verdicts = LABELS, MESSAGES, VERDICTS
    namers: ClassVar[Mapping[str, Callable[[str], str]]] = {
        "card": card_name,
        "second": card_name,
        "use": card_use,
    }

    @classmethod
    def say(cls, message: Message) -> str:
        words = super().say(message)
        if opener := message.values.get("opener"):
            return tr("Play {card}. {reason}", card=card_name(str(opener)), reason=words)
        return words
