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
    ("character", "raider"): (
        later("the pirate"),
        later("Bids high for the villains that you collect, to spoil your sets."),
    ),
    ("character", "builder"): (
        later("the set collector"),
        later("Bids high for every villain that adds to one of its own sets."),
    ),
    ("character", "gambler"): (
        later("the high roller"),
        later("Plays all or nothing: mostly bids its highest card or its lowest."),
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
    "alone-villain": later(
        "Nobody can bid against you, so your {card} takes this villain, worth {points} to you."
    ),
    "sure-villain": later(
        "No rival card beats your {card}. It takes a villain worth {points} to you and {theirs} to a rival."
    ),
    "high-villain": later(
        "Your {card} beats {percent}% of the rival cards, for a villain worth {points} to you and {theirs} to a rival."
    ),
    "low-villain": later(
        "Either you get {points} for just your {card}, or a rival spends a stronger card and yours comes back."
    ),
    "send-the-droid": later(
        "Spend no card on a villain worth {points} to you. The droid finds a better one {percent}% of the time."
    ),
    "stay-out": later(
        "Stay out with the droid: you keep every rebel card, and whoever takes this villain spends one."
    ),
    "alone-vader": later("Nobody can bid against you: Vader costs you {points}, but your {card} comes back."),
    "sure-vader": later(
        "No rival card beats your {card}, so it comes back. Vader costs you {points}, "
        "but every other rebel that is bid is lost."
    ),
    "high-vader": later(
        "Your {card} beats {percent}% of the rival cards. If it wins, Vader costs you {points}, but only "
        "the losers give up their cards."
    ),
    "low-vader": later(
        "Risk only your {card}: if it is beaten you lose it, but Vader costs the winner {points}."
    ),
    "dodge-vader": later(
        "Stay out with the droid: this bid then costs you neither Vader's {points} nor a rebel card."
    ),
    "keep-villain": later(
        "Keep it: that spends your droid, but brings you {points}, where a rival would get up to {theirs}."
    ),
    "give-villain": later(
        "Give it away: the rival gets {theirs} and you pass up {points}, but your droid comes back for another try."
    ),
    "keep-vader": later("Keep him: he costs you {points}, but your droid comes back for another try."),
    "give-vader": later("Pass him on: that spends your droid, but the rival loses {points} instead of you."),
    # Why one move is better than another.
    "higher-villain": later(
        "The {card} beats {percent}% of the rival cards, the {played} only {before}%. This villain is "
        "worth {points} to you and {theirs} to a rival."
    ),
    "lower-villain": later(
        "Bid the {card} and save the {played}: a card that wins is spent, here for {points} to you, or "
        "to keep {theirs} from a rival."
    ),
    "droid-instead-villain": later(
        "Send the droid and save the {played}: you pass up {points}, but whoever takes this villain spends a card."
    ),
    "rebel-instead-villain": later(
        "Bid the {card}: against the droid, a rival's weakest card can take this villain, worth {theirs} "
        "there and {points} to you."
    ),
    "higher-vader": later(
        "Against Vader a beaten card is lost. The {card} beats {percent}% of the rival cards, the "
        "{played} only {before}%."
    ),
    "lower-vader": later(
        "Bid the {card}, not the {played}: winning Vader costs you {points}, and if you are beaten you "
        "lose the smaller card."
    ),
    "droid-instead-vader": later(
        "Send the droid: the {played} either wins Vader, which costs you {points}, or is beaten and lost."
    ),
    "rebel-instead-vader": later(
        "Bid the {card}, not the droid: it beats {percent}% of the rival cards, and against Vader a "
        "beaten card is lost."
    ),
    "other-rival": later(
        "Give it to the rival whose score it makes {score}, not to the one whose score it makes {before}."
    ),
}


class Words(Phrasebook):
    labels, messages, verdicts = LABELS, MESSAGES, VERDICTS
