"""What a table adds to the career, and the next game of its series. Each is on disk before the end is shown."""

from datetime import date
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.core.accuracy import Ground
from game.core.career import Feat
from game.core.records import feat_in, feat_key, opponent_in
from game.core.steps import Result
from game.core.story import Story
from game.core.title import Shot
from game.screens.shell import Shell


class Scorekeeper:
    def __init__(self, shell: Shell, story: Story[Any], *, deals_series: bool = True) -> None:
        self._shell = shell
        self._deals_series = deals_series
        self._story = story
        self._preset = story.title.preset_for(story.setup.options)
        self._shots: list[Shot] = []  # that no replay will hold, and the career does not yet
        self._hinted: set[int] = set()  # steps
        self._is_helped = False
        self._is_settled = False
        self.best: Feat | None = None  # to beat, as it stood before this match
        self.new_best: Feat | None = None
        self.next_game: Path | None = None

    def note_hint(self) -> None:
        self._hinted.add(len(self._story) + 1)
        self._is_helped = True

    def note_undo(self) -> None:
        """The shot that is taken back still counts."""
        self._is_helped = True

    def note_step(self, number: int) -> None:
        story = self._story
        step = story.step(number)
        describe = story.title.shot
        if describe is None or story.title.saves(story.setup) or not story.setup.seats[step.seat].is_person:
            return
        if shot := describe(story.setup, story.state_after(number - 1), step):
            self._shots.append(shot._replace(is_helped=shot.is_helped or number in self._hinted))
            self._is_helped |= shot.is_helped

    def settle(self) -> None:
        """Call whenever the story may have ended."""
        result = self._story.result
        if result is None or self._is_settled:
            return
        self._is_settled = True
        self._set_out_next_game(result)
        self._keep_feat()
        self.keep_shots()

    def keep_shots(self) -> None:
        shots = self._shots
        self._shots = []
        ground: Ground = "practice" if self._preset else "challenges"
        day = date.today()
        if shots:
            self._shell.career.change(lambda career: career.with_shots(day, ground, shots))

    def _set_out_next_game(self, result: Result) -> None:
        story = self._story
        series = story.setup.series.after(result) if story.setup.series else None
        if series and not series.is_over and self._deals_series:
            self.next_game = self._shell.matches.set_out(story.title, replace(story.setup, series=series))

    def _keep_feat(self) -> None:
        story = self._story
        career = self._shell.career
        if self._preset and story.setup.seats[0].is_person:
            key = feat_key(story.title.id, self._preset.scenario.id, is_helped=self._is_helped)
        elif opponent := opponent_in(story.title, story.setup):
            key = feat_key(story.title.id, opponent)
        else:
            return
        self.best = career.values.feats.get(key)
        feat = feat_in(story, date.today())
        if feat and feat.beats(self.best):
            self.new_best = feat
            career.keep({key: feat})
