"""What the companion asks before the first turn, and after the last."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.titles.on_mars import events as ev
from game.titles.on_mars import terms
from game.titles.on_mars.content import Need
from game.titles.on_mars.ledger import Entry
from game.titles.on_mars.questions import Question, Reply
from game.titles.on_mars.rules.companion.real_table import YES_NO, ask
from game.titles.on_mars.rules.goods import bank
from game.titles.on_mars.rules.lacerda.merits import favoured_kinds
from game.titles.on_mars.rules.play import Play, chore
from game.titles.on_mars.scoring import Score
from game.titles.on_mars.state import Player, State, Tally

# For the parts of the score that the player adds up.
SPANS = {
    "play": (0, 400),
    "techs": (0, 99),
    "blueprints": (-99, 99),
    "scientists": (0, 199),
    "contracts": (-99, 199),
}


def without_table(dealt: State) -> State:
    """The missions and reward tiles stand in until the player has named the real ones."""
    seat = dealt.solo_seat
    players: Any = tuple(player if player.is_automa else Player() for player in dealt.players)
    return replace(
        dealt,
        is_companion=True,
        players=players,
        buildings=(),
        tiles=(),
        stacks=((), (), (), (), ()),
        grid=(None,) * len(dealt.grid),
        display=(None,) * len(dealt.display),
        undealt=(),
        offers=(None,) * len(dealt.offers),
        contracts=(),
        exploration=(None, None),
        unexplored=(),
        queue=(chore(seat, "note"), chore(seat, "wait")),
    )


def correct(play: Play, entry: Entry, value: Reply) -> None:
    """A mission that was not in play begins at its start."""
    lying = [track.mission for track in play.state.missions]
    play.tell(ev.Corrected(entry, value))
    if entry.sort == "mission" and value not in lying:
        target = play.content.missions[play.state.missions[entry.index].mission].target
        play.tell(ev.Corrected(Entry("left", entry.index), target))


def note_set_up(play: Play) -> None:
    missions: list[Reply] = list(terms.MISSIONS)
    for index in range(len(play.state.missions)):
        mission = ask(play, Question("mission", tuple(missions), number=index))
        missions.remove(mission)
        correct(play, Entry("mission", index), mission)

    rewards: list[Reply] = list(terms.REWARDS)
    for index, kind in enumerate(terms.LIFE_SUPPORT):
        reward = ask(play, Question("reward", tuple(rewards), what=kind))
        rewards.remove(reward)
        correct(play, Entry("reward", index), reward)


def count_up(play: Play, needs: Sequence[Need]) -> None:
    lacerda = 1 - play.state.solo_seat
    bank(play, lacerda)

    score: Any = tuple(_points_for(play, part) for part in Score._fields)
    counts = tuple(range(terms.MARKERS + 1))
    advanced: Any = tuple(
        ask(play, Question("advanced", counts, what=kind)) if kind in favoured_kinds(play, lacerda) else 0
        for kind in terms.KINDS
    )
    lead = sum(score) - sum(play.standing(lacerda).score(advanced))
    known = {"lead": lead, "colony-level": play.state.level}

    met = []
    for number, need in enumerate(needs):
        if need.count in known:
            met.append(known[need.count] >= need.at_least)
        else:
            met.append(ask(play, Question("need", YES_NO, number=number)) == "yes")

    play.tell(ev.Tallied(Tally(score, advanced, tuple(met))))
    play.tell(ev.Ended("missions"))


def _points_for(play: Play, part: str) -> int:
    scoring = play.content.scoring
    number = Score._fields.index(part)
    by_count = {
        "cubes": scoring.cubes,
        "ships": [scoring.ship * ships for ships in range(terms.SHIPS + 1)],
        "colonists": scoring.colonists,
    }
    if part not in by_count:
        points: int = ask(play, Question("part", span=SPANS[part], number=number))
        return points
    count: int = ask(play, Question("part", tuple(range(len(by_count[part]))), number=number))
    return by_count[part][count]
