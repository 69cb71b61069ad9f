"""The screen for each place. Each is imported on the way to it, so that the menu opens sooner."""

from game.screens import places
from game.screens.shell import Shell
from game.ui.scene import Scene


def scene_for(shell: Shell, place: places.Place) -> Scene:
    match place:
        case places.Menu():
            from game.screens.menu import Menu

            return Menu(shell)
        case places.NewMatch(title, is_companion, opponent):
            from game.screens.setup import SetupScreen

            return SetupScreen(shell, title, is_companion=is_companion, opponent=opponent)
        case places.Table(driver):
            from game.screens.table import Table

            return Table(shell, driver)
        case places.Hosting():
            from game.screens.network.hosting import Hosting

            return Hosting(shell, place)
        case places.Join():
            from game.screens.network.join import Join

            return Join(shell)
        case places.Lobby():
            from game.screens.network.lobby import Lobby

            return Lobby(shell, place)
        case places.SharedTable():
            from game.screens.network.table import SharedTable

            return SharedTable(shell, place)
        case places.Challenges(chosen):
            from game.screens.challenges.browser import Browser

            return Browser(shell, chosen)
        case places.Try():
            from game.screens.challenges.table import TryTable

            return TryTable(shell, place)
        case places.Editor(sketch, origin):
            from game.screens.editor.screen import Editor

            return Editor(shell, sketch, origin)
        case places.Career(page):
            from game.screens.career.screen import CareerScreen

            return CareerScreen(shell, page)
        case places.Library():
            from game.screens.watching.library import Library

            return Library(shell)
        case places.Viewer(recording):
            from game.screens.watching.viewer import Viewer

            return Viewer(shell, recording)
        case places.Rules(title):
            from game.screens.help import Help

            return Help(shell, title)
        case places.Settings():
            from game.screens.settings import SettingsDialog

            return SettingsDialog(shell)
