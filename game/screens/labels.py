"""Words that several screens use for seats and results."""

from game.core.career import Feat
from game.core.series import GAMES, Series, side_of
from game.core.setups import final_winners
from game.core.steps import Result
from game.core.story import only_person, seat_names
from game.core.title import AnyTitle, Setup
from game.core.words import figure, later, tr, tr_count
from game.ui.table_view import Label, look_of

KINDS = {
    "human": (later("Person"), later("Somebody at this screen.")),
    "guest": (later("A friend"), later("Somebody at another computer. You get an invitation to send them.")),
    "easy": (later("Easy"), later("The computer, as a careless beginner.")),
    "normal": (later("Normal"), later("The computer, as a steady player.")),
    "hard": (later("Hard"), later("The computer, as a strong player who answers at once.")),
    "master": (later("Master"), later("The computer at its best. It takes a few seconds to think.")),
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


def series_words(setup: Setup, series: Series, *, is_brief: bool = False) -> str:
    """How it stands before a game, with the wins of the only person first."""
    game = tr("Game {number} of {all}", number=series.game, all=GAMES)
    if is_brief:
        game = tr("Game {number}", number=series.game)
    own = side_of(only_person(setup) or 0)
    return f"{game}  ·  {series.wins[own]} – {series.wins[1 - own]}" if series.winners else game


def series_headline(setup: Setup, result: Result) -> str:
    """For the match that ends one."""
    winners = final_winners(setup, result)
    if not winners:
        return tr("The series is drawn")
    if winners == (only_person(setup),) and not setup.seats[winners[0]].name:
        return tr("You win the series!")
    names = [seat_names(setup)[seat] for seat in winners]
    if len(names) == 1:
        return tr("{name} wins the series", name=names[0])
    return tr("{names} and {last} win the series", names=", ".join(names[:-1]), last=names[-1])


def feat_words(title: AnyTitle, feat: Feat, *, is_preset: bool = False) -> str:
    if is_preset:
        return tr_count(
            "{count} target in {flicks} flicks",
            "{count} targets in {flicks} flicks",
            feat.score,
            flicks=feat.spent,
        )
    if title.is_race:
        return tr("a win in round {number}", number=feat.spent)
    return tr_count("{score} point", "{score} points", abs(feat.score), score=figure(feat.score))
