"""Lacerda's rover on the map, and the tiles that he puts down for it."""

from collections.abc import Callable
from typing import Any

from game.titles.on_mars import events as ev
from game.titles.on_mars.colony import pieces, rover_of
from game.titles.on_mars.moves import Settle
from game.titles.on_mars.rules import driving, trips
from game.titles.on_mars.rules.goods import borrow, crystals, pay_crystals
from game.titles.on_mars.rules.lacerda.ties import best
from game.titles.on_mars.rules.play import Play
from game.titles.on_mars.state import Task
from game.titles.on_mars.terms import LETTERS, ROVER_STEPS, Tile


def fare_to(play: Play, seat: int, at: int) -> int:
    """In crystals, with the best rover tech in play."""
    distance = play.board.distances[rover_of(play.board, play.state, seat)][at]
    return max(0, distance - ROVER_STEPS - max(player.level("rover") for player in play.state.players))


def drive(
    play: Play, seat: int, is_wanted: Callable[[Tile, int], bool], merit: Callable[[Tile], Any]
) -> None:
    """He pays only for steps that get him to a tile."""
    board = play.board
    start = rover_of(board, play.state, seat)
    free = (one for one in play.state.tiles if one.at != play.player(1 - seat).rover)
    wanted = [one for one in free if is_wanted(one.tile, fare_to(play, seat, one.at))]
    if not wanted:
        play.tell(ev.Said("no-tile"))
        return

    goal = best(play, "tile", wanted, lambda one: (-board.distances[start][one.at], merit(one.tile)))
    distance = board.distances[start][goal.at]
    level = play.player(seat).level("rover")
    uses_tech = play.content.is_revised or distance > ROVER_STEPS + level
    if uses_tech and play.player(1 - seat).level("rover") > level:
        level = borrow(play, seat, "rover")

    fare = fare_to(play, seat, goal.at)
    if fare <= crystals(play, seat):
        play.tell(ev.Said("nearest-tile"))
        pay_crystals(play, seat, fare)
        if distance:
            driving.travel(play, seat, "rover", start, goal.at, gathers=True)
        driving.collect(play, seat, goal.tile, goal.at)
        return
    barred = pieces(board, play.state) | set(driving.tiles_of(play))
    left = board.distances[goal.at]
    stops = [
        at for ring in board.rings[start][1 : 1 + ROVER_STEPS + level] for at in ring if at not in barred
    ]

    def progress(at: int) -> tuple[int, int]:
        return -left[at], len(set(board.route(start, at, play.state.crystals)) & set(play.state.crystals))

    play.tell(ev.Said("towards-tile"))
    if stops:
        driving.travel(play, seat, "rover", start, best(play, "stop", stops, progress), gathers=True)


def lay(play: Play, seat: int) -> None:
    """The left tile, towards the nearest research tile that he could take, and then far from the other rover."""
    board, state, sites = play.board, play.state, trips.discovery_sites(play, seat)
    tile = next(filter(None, state.exploration), None)
    if not tile or not sites:
        return
    from_his, from_theirs = (board.distances[rover_of(board, state, one)] for one in (seat, 1 - seat))
    research = [
        one.at for one in state.tiles if one.tile in LETTERS and one.tile not in play.player(seat).found
    ]
    nearest = [at for at in research if from_his[at] == min(from_his[other] for other in research)]
    at = best(
        play,
        "place",
        sites,
        lambda at: (-min((board.distances[at][one] for one in nearest), default=0), from_theirs[at]),
    )
    play.tell(ev.Said("lays"))
    driving.explore(play, seat, tile, at)


def make_way(play: Play, task: Task) -> None:
    """As near to a tile as he can get."""
    board, tiles = play.board, driving.tiles_of(play)
    places = [move.at for move in driving.refuge_options(play, task) if isinstance(move, Settle)]
    if places:
        at = best(
            play, "stop", places, lambda at: -min((board.distances[at][tile] for tile in tiles), default=0)
        )
        driving.make_way(play, task, Settle(at))
