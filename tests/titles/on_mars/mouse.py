"""Making a move of On Mars as a person would."""

from game.titles.on_mars.moves import Done, Ride
from game.titles.on_mars.view.layout import Layout
from game.titles.on_mars.view.routes import routes


def place(player, thing):
    match = player.match
    return player.camera.to_screen(Layout(match.setup.content, match.replay.state)[thing].center)


def make(player, move):
    match = player.match
    controls = player.scene.controls
    if move == Done():
        player.click(*filter(player.spot, ["End turn", "Stay", "Done", "Skip"]))
        player.insist()
    elif move == Ride():
        player.click("Travel")
    else:
        route = routes(match.replay.state, match.to_move, move)[0]
        while player.scene.controls is controls and controls.chosen != route:
            begun = controls.chosen if controls.chosen == route[: len(controls.chosen)] else ()
            before = controls.chosen
            player.click(place(player, route[len(begun)]))
            assert player.scene.controls is not controls or controls.chosen != before
        if player.scene.controls is controls:
            player.click(f"choice {controls.routes[route].index(move) + 1}")
