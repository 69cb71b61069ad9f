"""The end of a shared match, from which everybody has to want to go on."""

from collections.abc import Callable
from typing import Any

from game.core.steps import Result
from game.core.words import tr, tr_count
from game.network import company
from game.network import messages as m
from game.network.driver import GuestDriver
from game.screens.frame import Frame
from game.screens.result import ResultDialog
from game.screens.scorekeeper import Scorekeeper
from game.screens.shell import Shell
from game.ui.widgets import Action


class SharedResult(ResultDialog):
    def __init__(
        self,
        shell: Shell,
        driver: GuestDriver[Any],
        frame: Frame,
        result: Result,
        scorekeeper: Scorekeeper,
        go_on: Callable[[], None],
    ) -> None:
        super().__init__(shell, driver, frame, result, scorekeeper)
        self._guest = driver
        self._go_on = go_on

    def update(self, seconds: float) -> bool:
        driver = self._guest
        before = driver.seen
        driver.poll(is_ready=True)
        if driver.is_rematch_agreed:
            self._go_on()
        return super().update(seconds) or driver.seen is not before

    def _onward(self) -> Action:
        driver = self._guest
        status = driver.status
        if driver.has_sequel:
            return Action(
                tr("Next game"),
                self._go_on,
                tr("Or later: it waits under Continue."),
                primary=True,
                is_default=True,
            )
        if not driver.seats:
            return Action(tr("Rematch"), None, tr("That is for the players to say."))
        if status is None or driver.seen.link != "open" or company.missing_seats(status):
            return Action(tr("Rematch"), None, tr("Everybody has to be here for it."))
        if status.proposal and not set(status.proposal.undecided).intersection(driver.seats):
            return Action(tr("Rematch"), None, self._remark())
        return Action(tr("Rematch"), driver.ask_for_rematch, primary=True, is_default=True)

    def _remark(self) -> str:
        """There is always one, so that the buttons stay where they are."""
        driver = self._guest
        status = driver.status
        names = company.names_in(driver.story.setup)
        if driver.seen.link != "open":
            return tr("The host has left.")
        if status and (gone := [names[seat] for seat in company.missing_seats(status)]):
            return tr_count("{names} has left.", "{names} have left.", len(gone), names=company.listed(gone))
        if status and status.proposal:
            return _about(status.proposal, driver, names)
        return super()._remark() or " "


def _about(proposal: m.Proposal, driver: GuestDriver[Any], names: list[str]) -> str:
    if set(proposal.undecided).intersection(driver.seats):
        return tr("{name} would like to play again.", name=names[proposal.seat])
    return tr(
        "Waiting for {names} to agree.", names=company.listed([names[seat] for seat in proposal.undecided])
    )
