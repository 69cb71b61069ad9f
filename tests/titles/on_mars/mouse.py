"""Making a move of On Mars as a person would."""

from game.titles.on_mars.moves import Collect, Done, Ride
from game.titles.on_mars.view.layout import Layout
from game.titles.on_mars.view.prompts import done_label


def place(player, thing):
    match = player.match
    return player.camera.to_screen(Layout(match.setup, match.replay.state)[thing].center)


def make(player, move):
    """It may be a shortcut for two."""
    controls = player.scene.controls
    buttons = {
        Done(): done_label(player.match.replay.state.queue[0]),
        Ride(): "Travel",
        Collect(): "Take the tile",
    }
    if move in buttons:
        player.click(buttons[move])
        player.insist()
        return

    if move not in controls.offer.moves:
        player.click("Pay otherwise")
    routes = controls.routes_of(move)
    onward = [route for route in routes if route[: len(controls.chosen)] == controls.chosen]
    route = min(onward or routes, key=len)
    while is_open(player, controls) and controls.chosen != route:
        begun = controls.chosen if controls.chosen == route[: len(controls.chosen)] else ()
        before = controls.chosen
        player.click(place(player, route[len(begun)]))
        assert not is_open(player, controls) or controls.chosen != before
    if is_open(player, controls):
        player.click(f"choice {controls.routes[route].index(move) + 1}")
    player.insist()


def is_open(player, controls):
    return getattr(player.scene, "controls", None) is controls
