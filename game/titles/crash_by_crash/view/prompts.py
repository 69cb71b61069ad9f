"""What the bar asks of the player, by how far a move has been picked."""

from game.core.title import Setup
from game.core.words import later, tr, tr_count
from game.titles.crash_by_crash.content import YELLOW, Content
from game.titles.crash_by_crash.state import State
from game.titles.crash_by_crash.terms import head_start
from game.titles.crash_by_crash.view.routes import EXCHANGE, MAGNET, Route, holds_magnet
from game.titles.crash_by_crash.view.words import card_name
from game.ui.controls import Prompt

AIMS = {
    "nudge": later("Click the scooter of yours that is to move."),
    "skid": later("Click the enemy scooter that is to move."),
    "swap": later("Click one of two scooters in a line."),
    "tow-away": later("Click the enemy scooter that is to go."),
    "flying-dutchman": later("Click the cell that the attendant is to fly to."),
}


def prompt(setup: Setup[Content], state: State, chosen: Route, *, must_lift: bool) -> Prompt:
    content = setup.content
    if state.turn.is_stationing:
        return Prompt(
            tr("Choose the attendant's flower"),
            tr("Click a lit cell. He stops any push, and either side can move him."),
        )
    if holds_magnet(state) or MAGNET in chosen:
        return Prompt(
            tr("Place the magnet"), tr("Click a lit cell. It pulls in every scooter that is two cells away.")
        )
    if chosen:
        return _going_on(content, state, chosen)
    if state.turn.number is None:
        left = content.limits.parked - len(state.on_floor(state.side))
        how = tr("Click a free cell. Dark ones score most, but the side on fewer pips moves first.")
        if points := head_start(setup):
            how = tr(
                "Dark cells score most. The side on fewer pips moves first, and the other gets +{points}.",
                points=points,
            )
        return Prompt(tr_count("Park your last scooter", "Park a scooter: {count} to go", left), how)
    if state.turn.owed:
        words = tr_count("Take a card", "Take {count} cards", state.turn.owed)
        return Prompt(words, tr("Click an open card, or the deck."))
    if state.turn.actions == 2:
        return Prompt(tr("Both actions are done"), tr("End your turn, or undo."))
    if must_lift:
        return Prompt(
            _action(state),
            tr("Your supply is empty: click one of your scooters to lift it, then push with it."),
        )
    return Prompt(_action(state), tr("Press on a lit cell, pull back from the scooter to hit, and let go."))


def _action(state: State) -> str:
    turn = state.turn
    if turn.card in YELLOW:
        return tr("{card}: now ring a bell", card=card_name(turn.card))
    if turn.card:
        return tr("{card}: now place a scooter", card=card_name(turn.card))
    if turn.lifted_from is not None:
        return tr("Push with the lifted scooter")
    which = tr("Second action") if turn.actions else tr("First action")
    return tr("{action}: push, play a card or move the attendant", action=which)


def _going_on(content: Content, state: State, chosen: Route) -> Prompt:
    sort, which = chosen[0]
    is_halfway = len(chosen) > 1
    if chosen[0] == EXCHANGE:
        how = (
            tr("Click one more.") if is_halfway else tr("Click two of your cards. You then take two others.")
        )
        return Prompt(tr("Exchange two cards"), how)
    if sort == "hand":
        card = state.hands[state.turn.seat][which]
        return Prompt(card_name(card), tr("Now click where it is to go.") if is_halfway else tr(AIMS[card]))
    if which == state.attendant and state.turn.has_flown:
        return Prompt(
            tr("Move the attendant"), tr("Click a lit cell. After the Flying Dutchman, 4 cells are free too.")
        )
    if which == state.attendant:
        how = tr_count(
            "Click a lit cell: 2 cells are free, and 4 cost {count} point.",
            "Click a lit cell: 2 cells are free, and 4 cost {count} points.",
            content.points.long_walk,
        )
        return Prompt(tr("Move the attendant"), how)
    return Prompt(
        tr("Click the scooter to hit"), tr("Choose the force first, if you want more than the least.")
    )
