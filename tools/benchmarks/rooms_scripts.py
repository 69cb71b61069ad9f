"""Matches that are played here beforehand, so that the load on a server takes no rules and no bots to make."""

import time
from dataclasses import dataclass
from pathlib import Path

from msgspec import Raw

from game.bots.selfplay import at_full_budget
from game.bots.thinking import question_for
from game.core.content import stock_content
from game.core.match import Match
from game.core.recorder import Recorder
from game.core.saves import deal
from game.core.setups import make_setup
from game.core.title import AnyTitle, Setup
from game.network.messages import encode
from game.titles.crash_by_crash.moves import Push
from game.titles.micro_mutants.moves import Flick, Launch

PULLED = (Flick, Launch, Push)


@dataclass(frozen=True)
class Cue:
    step: int
    seat: int
    move: Raw
    is_pulled: bool
    local_time: float  # s to play and record it; for a bot's move, also to think of it


@dataclass(frozen=True)
class Script:
    title: AnyTitle
    setup: Setup
    seed: int
    cues: tuple[Cue, ...]  # in the order of sending
    lines: tuple[bytes, ...]  # of its replay


def hosted_setup(title: AnyTitle, *kinds: str) -> Setup:
    return make_setup(title, kinds, {}, stock_content(title), is_hosted=True)


def rehearse(title: AnyTitle, opponent: str, seed: int, folder: Path) -> Script:
    """The easy bot finds every move. Where two seats bid at once, the later is first to send half of the time."""
    setup = hosted_setup(title, "guest", opponent)
    path = folder / f"{title.id}-{opponent}-{seed}"
    match = Match(deal(title, setup, seed), Recorder(path))
    cues: list[Cue] = []
    is_early = False
    joint_decisions = 0
    while match.to_move is not None:
        is_joint = len(match.due()) > 1
        asked_at = time.perf_counter()
        question = question_for(match, "easy")
        move = at_full_budget(question)
        decided_at = time.perf_counter()
        match.play(move, question.step)
        local_time = time.perf_counter() - (decided_at if match.has_person(question.seat) else asked_at)
        cue = Cue(question.step, question.seat, Raw(encode(move)), isinstance(move, PULLED), local_time)
        if is_early:
            cues.insert(-1, cue)
        else:
            cues.append(cue)
        if is_joint:
            joint_decisions += 1
        is_early = is_joint and joint_decisions % 2 == 0
    return Script(title, setup, seed, tuple(cues), tuple(path.read_bytes().splitlines(keepends=True)))
