"""What the side panel says about an army."""

from game.core.words import tr, tr_as, tr_count
from game.titles.micro_mutants.content import BreedId
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.model import DRILL_FLICKS
from game.titles.micro_mutants.standings import conquered, points
from game.titles.micro_mutants.state import State
from game.titles.micro_mutants.view.cards import breed_card
from game.titles.micro_mutants.view.powers import POWERS
from game.ui.table_view import Row, SeatCard, Stat

MOST_ROWS = 5


def army_card(mat: Mat, state: State, seat: int, *, details: bool) -> SeatCard:
    army = state.armies[seat]
    bugs, bases, supplies = len(state.bugs_of(seat)), len(state.bases_of(seat)), army.supplies
    stats = [
        Stat(
            str(bugs),
            tr_count("bug", "bugs", bugs),
            tr("Bugs on the mat. Captured ones wait in the reserve."),
        )
    ]
    if state.is_expert:
        tip = tr("{price} upgrade a small base and bring a card.", price=mat.content.expert.upgrade_price)
        stats.append(
            Stat(str(bases), tr_count("base", "bases", bases), tr("Bases still standing."), minor=True)
        )
        stats.append(Stat(str(supplies), tr_count("supply", "supplies", supplies), tip))
    else:
        stats.append(
            Stat(str(bases), tr_count("base", "bases", bases), tr("An army that has lost two bases is out."))
        )
        stats.append(Stat(str(army.captures), tr("captured"), tr("Enemy bugs captured so far."), minor=True))
    rows = [_breed_row(mat, state, seat, breed) for breed in mat.content.armies[army.name] if details]
    return SeatCard(stats, rows, army.out, _progress(mat, state, seat) if state.is_expert else ())


def drill_card(state: State) -> SeatCard:
    targets, flicks = len(state.bugs_of(1)), DRILL_FLICKS - state.round + (state.outcome is None)
    return SeatCard(
        [
            Stat(str(targets), tr_count("target", "targets", targets), tr("Land on a target to clear it.")),
            Stat(
                str(flicks),
                tr_count("flick left", "flicks left", flicks),
                tr("Clear them all with as few as you can."),
            ),
        ]
    )


def solo_card(mat: Mat, state: State, *, details: bool) -> SeatCard:
    """Both sides' breeds are explained, since the enemy has no card of its own."""
    bugs = len(state.bugs_of(0))
    enemies = len(state.bugs_of(1))
    stats = [Stat(str(bugs), tr_count("bug", "bugs", bugs), tr("Each flick may be made with any of them."))]
    if enemies:
        tip = tr("They never move by themselves.")
        stats.append(Stat(str(enemies), tr_count("enemy", "enemies", enemies), tip))
    breeds = dict.fromkeys((bug.seat, bug.breed) for bug in state.bugs)
    rows = [_breed_row(mat, state, seat, breed) for seat, breed in breeds if details]
    return SeatCard(stats, rows[:MOST_ROWS])


def _progress(mat: Mat, state: State, seat: int) -> list[Stat]:
    """Towards each way to win, against the enemy that is nearest to falling that way (MM-22)."""
    rivals, last = [other for other in state.seats_in() if other != seat], mat.content.expert.last_bugs
    claimed = {claim.victory for claim in state.claims if claim.seat == seat}
    bases = 2 if "conquest" in claimed else max((conquered(state, other) for other in rivals), default=0)
    fewest = min((len(state.bugs_of(other)) for other in rivals), default=last)
    bugs = 0 if "extermination" in claimed else max(0, fewest - last)
    return [
        Stat(
            f"{bases}/2",
            tr_as("of two bases", "Conquest"),
            tr("Conquest\nDestroy one enemy's main base and one of its side bases."),
        ),
        Stat(
            str(bugs),
            tr("Bugs to wipe out"),
            tr("Extermination\nBring an enemy's bugs on the mat down to {last}.", last=last),
        ),
        Stat(
            str(points(state, seat)),
            tr("Points"),
            tr(
                "Outscoring\nHave the most points when the last supply is taken: 1 for a small base, 2 for a large."
            ),
        ),
    ]


def _breed_row(mat: Mat, state: State, seat: int, breed: BreedId) -> Row:
    card, power, turn = breed_card(mat, state, seat, breed), mat.content.breeds[breed].power, state.turn
    return Row(
        picture=card.picture,
        name=card.name,
        number=sum(bug.breed == breed for bug in state.bugs_of(seat)),
        detail=tr(POWERS[power].short) if power else card.kind,
        tip=f"{card.name}\n{card.kind}\n{card.text}",
        lit=turn.seat == seat
        and turn.stage == "dice"
        and any(die.breed == breed and not die.used for die in turn.dice),
    )
