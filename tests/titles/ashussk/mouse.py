"""Making a move of Ashussk as a person would."""

from game.titles.ashussk.moves import Attack, Build, EndTurn, March, Promote, Train
from game.titles.ashussk.view.layout import layout_of


def make(player, move):
    state, screen = player.match.replay.state, player.camera.to_screen
    layout = layout_of(state)

    def unit(number):
        return screen(layout.standing(state)[number][0])

    def select(number):
        if getattr(player.scene.controls, "chosen", ()) != (("unit", number),):
            player.click(unit(number))

    match move:
        case Build(site):
            player.click(screen(layout.site(state.seat, site)[0]))
        case Train(kind):
            player.click(screen(layout.recruit(kind).center))
        case Promote(number):
            select(number)
            player.click(player.scene.controls.actions()[0].label)
        case March(number, to):
            select(number)
            player.click(screen(layout.cells[to]))
        case Attack(number, cell, enters, left_out):
            select(number)
            player.click(screen(layout.cells[cell]), *map(unit, left_out))
            player.click(*filter(player.spot, ["Charge instead" if enters else "Shoot instead"]), "Attack")
        case EndTurn():
            player.click("End turn")
            player.insist()
