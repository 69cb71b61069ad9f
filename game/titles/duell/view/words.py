"""The names and sentences of Duell der Mächte. The cards' names are content."""

from game.core.words import later
from game.ui.phrasebook import Phrasebook

ALIKE = later("All rebels have the same cards.")

LABELS: dict[tuple[str, ...], tuple[str, str]] = {
    ("side", "luke"): ("Luke", ALIKE),
    ("side", "han"): ("Han", ALIKE),
    ("side", "leia"): ("Leia", ALIKE),
    ("side", "yoda"): ("Yoda", ALIKE),
    ("option", "open-count"): (
        later("Open count"),
        later(
            "The table shows which cards each seat has spent, and what is left in the deck. "
            "As written you have to remember that. The computer always does."
        ),
    ),
    ("option", "lone-bidder"): (
        later("No droid for the last bidder"),
        later(
            "Whoever is the last with rebel cards has to play them. "
            "As written they keep R2-D2, and can send it through the deck until a good card comes."
        ),
    ),
    ("measure", "villains"): (later("Villains won"), ""),
    ("measure", "lead"): (later("Lead gained"), ""),
    ("part", "villains"): (later("Villains"), later("The values of the villains won.")),
    ("part", "sets"): (later("Sets"), later("The bonuses for two, three or four of one villain.")),
    ("part", "vaders"): (later("Vader cards"), later("The smaller loss also breaks a tie.")),
    ("part", "points"): (later("Points"), ""),
    ("part", "cards"): (later("Villain cards"), later("The second thing to break a tie.")),
}

VERDICTS = {
    "rebels-spent": later("Every rebel card has been spent."),
    "deck-empty": later("The deck has run out."),
}

MESSAGES = {
    # Why a move is refused.
    "give-first": later("First keep the card that was turned up, or give it away."),
    "alone": later("The last bidder has to play rebel cards."),
    "not-in-hand": later("You do not hold that card."),
    # Why the computer would make a move.
    "dodge-vader": later("Stay out of this one, so that you lose no rebel card."),
    "outbid-vader": later("Bid your highest: if it wins, you keep it."),
    "spare-a-card": later("You may well lose this card, so bid one that you can spare."),
    "send-the-droid": later("This one is not worth a rebel card. Try the next."),
    "bid-low": later("Bid low: it is cheap if it wins, and comes back if it does not."),
    "bid-high": later("Bid high: this one is worth {points} to you."),
    "deny": later("Bid high: this one would bring a rival {points}."),
    "keep-villain": later("Keep it: it is worth more than your droid."),
    "give-villain": later("Give it where it does least, and keep your droid."),
    "keep-vader": later("Keep him: your droid is worth more than the loss."),
    "give-vader": later("Pass him on: that is worth your droid."),
}


class Words(Phrasebook):
    labels, messages, verdicts = LABELS, MESSAGES, VERDICTS
