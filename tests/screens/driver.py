"""A player at the mouse, with ears and with what only tests need."""

from unittest.mock import patch

from game.bots.thinking import decide, question_for
from game.core.title import Budget
from game.screens import places
from game.screens.result import ResultDialog
from game.screens.table import Table
from game.ui.sound import Speaker
from tools.hand import Hand
from tools.proofreading import faults


class Ears(Speaker):
    def __init__(self):
        super().__init__(1.0)
        self.heard = []

    def play_cue(self, cue):
        self.heard.append(cue.effect)


class Driver(Hand):
    def __init__(self, home, size=(1280, 720)):
        super().__init__(home, size, Ears())

    @property
    def camera(self):
        return self.scene.frame.camera

    @property
    def steps(self):
        return self.match.replay.steps

    def play_through(self, title, make, *choices):
        """A whole match from the menu to the end of its replay. The people move as the normal bot would."""
        self.shell.go(places.Menu())
        with patch("game.drivers.matches.fresh_seed", lambda: 4):
            self.click(f"{title.id} Play", *choices, "Start")
        match = self.match
        self.wait_for_turn(pace=2)
        while isinstance(self.scene, Table):
            self.wait_until(lambda: match.has_person(match.to_move))  # a bid may be due beside a bot's
            self.wait_for_turn(pace=2)
            move, done = decide(question_for(match, "normal"), Budget()), len(self.steps)
            make(self, move)
            assert self.steps[done].move == move
            self.wait_for_turn(pace=2)
        assert isinstance(self.scene, ResultDialog)
        self.click("Watch replay", "To the end")
        assert self.sees(f"Move {len(match.replay.steps)} of")
        return match

    def can_press(self, key):
        return bool((spot := self.spot(key)) and spot.click)

    def insist(self):
        """If the table asks whether something should really be left unused."""
        self.click_any("End it anyway", "Skip it anyway", "Make it anyway")

    def assert_tidy(self):
        assert faults(self) == []

    def pick(self, *keys):
        """Click the table's targets."""
        for key in keys:
            self.click(self.scene.controls.target(key).area.center)
