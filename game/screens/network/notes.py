"""The card that says what holds a shared match up, or what the others are asking."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.core.words import tr, tr_count
from game.network import company
from game.network import messages as m
from game.network.driver import GuestDriver
from game.screens import places
from game.screens.network.parts import about_knock, door_actions
from game.screens.note import Note
from game.screens.question import Question, Wording
from game.screens.shell import Shell
from game.ui import theme
from game.ui.widgets import Action


def room_note(shell: Shell, driver: GuestDriver[Any]) -> Note | None:
    """The most pressing."""
    seen = driver.seen
    status = driver.status
    if seen.saving_problem:
        return Note(tr("Your replay is not being saved"), seen.saving_problem, ink=theme.DANGER)
    if driver.whole:
        return _proposal_note(driver, status) if status and seen.link == "open" else None
    if seen.link == "ended":
        leave = Action(tr("Main menu"), partial(shell.go, places.Menu()))
        return Note(tr("You are out of this match"), seen.problem, actions=[leave], ink=theme.DANGER)
    if seen.link == "lost":
        words = tr("Flickbox keeps calling. You can also leave, and take the match up later with Continue.")
        return Note(tr("The host is missing"), words, ink=theme.DANGER)
    if status is None:
        return None
    if status.cannot_save:
        words = tr("The host cannot write to its disk. The match goes on as soon as it can.")
        return Note(tr("The match is held up"), words, ink=theme.DANGER)
    return (
        _proposal_note(driver, status) or _knock_note(driver, status) or _missing_note(shell, driver, status)
    )


def _proposal_note(driver: GuestDriver[Any], status: m.Status) -> Note | None:
    proposal = status.proposal
    if proposal is None:
        return None
    names = company.names_in(driver.story.setup)
    name = names[proposal.seat]
    if proposal.kept is None:
        heading, words = tr("Rematch?"), tr("{name} would like to play again.", name=name)
    else:
        moves = len(driver.story) - proposal.kept
        heading = tr("Undo?")
        words = tr_count(
            "{name} asks to take back the last move.",
            "{name} asks to take back the last {count} moves.",
            moves,
            name=name,
        )
    vote = partial(driver.vote, proposal)
    if set(proposal.undecided).intersection(driver.seats):
        answers = [
            Action(tr("No"), partial(vote, False)),
            Action(tr("Agree"), partial(vote, True), primary=True),
        ]
        return Note(heading, words, actions=answers, ink=theme.ACCENT)
    waiting = tr(
        "Waiting for {names} to agree.", names=company.listed([names[seat] for seat in proposal.undecided])
    )
    if proposal.seat in driver.seats:
        return Note(
            heading, waiting, actions=[Action(tr("Never mind"), partial(vote, False))], ink=theme.ACCENT
        )
    return Note(heading, f"{words} {waiting}", ink=theme.ACCENT)


def _knock_note(driver: GuestDriver[Any], status: m.Status) -> Note | None:
    for knocker in status.knockers[:1]:
        words = tr("Every seat is taken, so they would watch.")
        return Note(
            about_knock(knocker), words, actions=door_actions(driver.visit, knocker), ink=theme.ACCENT
        )
    return None


def _missing_note(shell: Shell, driver: GuestDriver[Any], status: m.Status) -> Note | None:
    seats = [seat for seat in company.missing_seats(status) if seat not in driver.resigned]
    if not seats or driver.story.result:
        return None
    names = company.names_in(driver.story.setup)
    who = company.listed([names[seat] for seat in seats])
    heading = tr_count("{names} is missing", "{names} are missing", len(seats), names=who)
    actions = []
    if driver.seats:
        actions.append(
            Action(tr("Let the computer play"), partial(_ask_to_hand_over, shell, driver, seats, who))
        )
    return Note(
        heading, tr("They can come back at any time, also days later."), actions=actions, ink=theme.DANGER
    )


def _ask_to_hand_over(shell: Shell, driver: GuestDriver[Any], seats: Sequence[int], who: str) -> None:
    def hand_over() -> None:
        for seat in seats:
            driver.visit.ask(m.HandOver(seat))

    reason = tr("The computer plays for {names} until they come back. Its moves stand.", names=who)
    wording = Wording(tr("Let the computer play?"), reason, tr("Keep waiting"), tr("Let it play"))
    shell.app.push(Question(shell.app, wording, hand_over))
