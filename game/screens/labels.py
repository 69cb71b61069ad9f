"""Words that several screens use for seats and results."""

from game.core.steps import Result
from game.core.story import only_person, seat_names
from game.core.title import AnyTitle, Setup
from game.core.words import later, tr
from game.ui.table_view import Label, look_of

KINDS = {
    "human": (later("Person"), later("Somebody at this screen.")),
    "easy": (later("Easy"), later("The computer, as a careless beginner.")),
    "normal": (later("Normal"), later("The computer, as a steady player.")),
    "hard": (later("Hard"), later("The computer, at its best.")),
    "random": (later("Random"), later("The computer, moving at random.")),
}


def kind_label(title: AnyTitle, kind: str) -> Label:
    return look_of(title).label("seat", kind) if kind == title.automa else Label(*map(tr, KINDS[kind]))


def headline(title: AnyTitle, setup: Setup, result: Result) -> str:
    if title.preset_for(setup.options):
        return tr("Well done!") if result.winners else tr("Practice is over")
    if setup.scenario and setup.scenario.is_challenge:
        return tr("Solved!") if result.winners == (0,) else tr("Not this time")
    if not result.winners:
        return tr("A draw")
    if result.winners == (only_person(setup),) and not setup.seats[result.winners[0]].name:
        return tr("You win!")
    names = [seat_names(setup)[winner] for winner in result.winners]
    if len(names) == 1:
        return tr("{name} wins", name=names[0])
    return tr("{names} and {last} win", names=", ".join(names[:-1]), last=names[-1])
