"""Words for who is in a room and what they have said, for the window and the terminal alike."""

from collections.abc import Sequence

from game.core.story import seat_names
from game.core.title import Setup
from game.core.words import later, tr
from game.network import messages as m

REMARKS: dict[m.Remark, str] = {
    "undone": later("A move was taken back for {name}."),
    "undo-refused": later("{name} said no to the undo."),
    "undo-lapsed": later("Play went on, so nothing was taken back."),
    "rematch-refused": later("{name} said no to a rematch."),
    "stood-in": later("The computer plays for {name}."),
    "returned": later("{name} is back."),
}


def names_in(setup: Setup) -> list[str]:
    """As the others know them, so nobody is "You"."""
    return seat_names(setup, has_you=False)


def speaker(line: m.Said, names: Sequence[str]) -> str:
    if line.seat is not None and line.seat < len(names):
        return names[line.seat]
    return tr("{name} (watching)", name=line.name) if line.name else tr("An onlooker")


def words_of(line: m.Said, names: Sequence[str]) -> str:
    name = speaker(line, names)
    return f"{name}: {line.words}" if line.remark == "said" else tr(REMARKS[line.remark], name=name)


def missing_seats(status: m.Status) -> list[int]:
    return [seat for seat, presence in enumerate(status.presences) if presence == "missing"]


def listed(names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return tr("{names} and {last}", names=", ".join(names[:-1]), last=names[-1])


def onlooker_words(status: m.Status) -> str:
    names = [name or tr("An onlooker") for name in status.onlookers]
    return tr("Watching: {names}", names=", ".join(names)) if names else ""
