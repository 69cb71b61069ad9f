"""What sets the bot's levels apart: the hand, the temper, and how many flicks it imagines."""

from msgspec import Struct
from msgspec.structs import replace

from game.core.title import Level
from game.titles.micro_mutants.bot.outlook import Temper
from game.titles.micro_mutants.bot.styles import Style
from game.titles.micro_mutants.mat import Mat
from physics.constants import LOFTS, USUAL_LOFT
from physics.hand import EXPERT, FAIR, NOVICE, Hand

HANDS: dict[Level, Hand] = {"easy": NOVICE, "normal": FAIR, "hard": EXPERT, "master": EXPERT}
# A measured flick shows its line, so only the distance is misjudged.
MEASURED_HANDS: dict[Level, Hand] = {
    "easy": Hand(0, 0.2),
    "normal": Hand(0, 0.1),
    "hard": Hand(0, 0.04),
    "master": Hand(0, 0.04),
}


class Skill(Struct, frozen=True):
    hand: Hand
    temper: Temper
    headings: int  # directions tried for a move that aims at nothing
    first_look: int  # flicks imagined for each aim at a piece
    finalists: int  # of those aims, and as many of the others
    second_look: int  # flicks imagined for each finalist
    confirmed: int = 0  # flicks run in pymunk for each of the best few
    refined: int = 0  # finalists whose neighbouring aims are tried too
    foresight: int = 0  # with 1 it reckons with Sting and Blast before it flicks; with 2, with every power
    plans_throws: bool = False  # it works out what falling into terrain would bring
    lofts: tuple[int, ...] = (USUAL_LOFT,)  # those that it tries
    places: int = 12  # tried for a bug that is put down
    throws: int = 6  # imagined at each place
    style: Style | None = None


SKILLS: dict[Level, Skill] = {
    "easy": Skill(NOVICE, Temper(caution=0.1, ambition=0.1, advance=0.8), 6, 4, 2, 8),
    "normal": Skill(
        FAIR,
        Temper(caution=0.95, ambition=0.45, advance=0.5, bases=0.85),
        12,
        10,
        4,
        40,
        confirmed=4,
        foresight=1,
        lofts=(15, USUAL_LOFT, 45, 55),
    ),
    "hard": Skill(
        EXPERT,
        Temper(caution=1.5, ambition=0.45, advance=0.5, follow_up=0.8, bases=0.6, powers=0.5),
        headings=16,
        first_look=24,
        finalists=6,
        second_look=100,
        confirmed=6,
        refined=3,
        foresight=2,
        plans_throws=True,
        lofts=tuple(LOFTS),
    ),
}

# The expert game has three ways to win, and rewards holding the middle, where the supplies lie.
HARD_AT_EXPERT = replace(
    SKILLS["hard"],
    temper=Temper(
        caution=1.3,
        ambition=0.3,
        advance=0.45,
        follow_up=0.3,
        bases=0.55,
        powers=0.5,
        greed=1.1,
        forage=0.9,
        lead=1.3,
        swing=4.0,
    ),
    first_look=40,
    finalists=8,
    second_look=200,
)


def hand_of(mat: Mat, level: Level) -> Hand:
    return (HANDS if mat.is_skill else MEASURED_HANDS)[level]


def skill_of(mat: Mat, level: Level, hand: Level, *, is_expert: bool) -> Skill:
    if level == "master":  # it finds its candidates as hard does, and looks at more of them
        return replace(skill_of(mat, "hard", hand, is_expert=is_expert), first_look=60, places=24, throws=60)
    skill = replace(
        HARD_AT_EXPERT if is_expert and level == "hard" else SKILLS[level], hand=hand_of(mat, hand)
    )
    if not mat.is_skill:
        return replace(skill, lofts=(USUAL_LOFT,))
    # Whoever can choose the face reckons with every power. The estimator knows knocks, so pymunk is not asked.
    return replace(skill, foresight=2 if skill.foresight else 0, confirmed=0)
