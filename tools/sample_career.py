"""A made-up career, so that the tour has full pages to show."""

from datetime import date, timedelta
from itertools import cycle
from random import Random

from msgspec.structs import replace

from game.core.career import Best, Career, Feat
from game.core.challenge import MEDALS
from game.core.collection import daily_id, stock_ids
from game.core.content import stock_content
from game.core.match import begin
from game.core.records import automa_at, feat_key
from game.core.saves import start_match
from game.core.setups import make_setup
from game.core.title import Shot
from game.screens.shell import Shell
from game.titles.catalogue import TITLES

NAMES = "ABCD"


def fill_career(shell: Shell) -> None:
    shell.career.change(_filled)
    title = TITLES["duell"]
    for seed in range(9):
        kinds = ["human"] * 4 if seed < 4 else ["human", title.levels[seed % 2]]
        setup = make_setup(title, kinds, {}, stock_content(title))
        seats = (replace(seat, name=name) for seat, name in zip(setup.seats, NAMES, strict=False))
        match = start_match(shell.home, begin(title, replace(setup, seats=tuple(seats)), seed))
        rules = title.rules(setup)
        while match.to_move is not None:
            match.play(rules.sample_move(match.replay.state, Random(match.bot_seed())), match.next_step)
        match.close()


def _filled(career: Career) -> Career:
    chance = Random(1)
    today = date.today()
    solved = [daily_id(today - timedelta(days=ago)) for ago in (1, 2, 3, 5)]
    for title in TITLES.values():
        ids = stock_ids(title.id)
        solved += ids[: len(ids) * 3 // 5]
        feats = {feat_key(title.id, "hard"): Feat(today, 128, 12)}
        for preset in title.presets:
            feats[feat_key(title.id, preset.scenario.id)] = Feat(today, 8, 21)
            feats[feat_key(title.id, preset.scenario.id, is_helped=True)] = Feat(today, 8, 14)
        if title.automa:
            feats[feat_key(title.id, automa_at(title, "2"))] = Feat(today, 104)
        career = career.with_feats(feats)
    for challenge, medal in zip(solved, cycle((*MEDALS, "gold", "gold")), strict=False):
        career = career.with_best(challenge, Best(medal, 1))
    distances = [chance.randrange(60, 280) for _ in range(400)]
    shots = [Shot(chance.random() < 0.6 - way / 700 + done / 1200, way) for done, way in enumerate(distances)]
    return career.with_shots(today, "practice", shots)
