"""Turning wishes for seats and options into a Setup, or saying what is wrong with them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.core.errors import SetupError
from game.core.scenario import SCORE, VICTORY, Scenario
from game.core.series import SIDES, side_of
from game.core.steps import Result
from game.core.title import GUEST, HOUSE, AnyTitle, Option, Seat, Setup

PRACTICE = Option("practice", ("off", "on"))
AIM_ASSIST = Option("assist", ("off", "on"))  # for every person, or a list with a value for each seat


def make_setup(
    title: AnyTitle,
    kinds: Sequence[str],
    wishes: Mapping[str, str],
    content: Any,
    scenario: Scenario | None = None,
    *,
    is_hosted: bool = False,
) -> Setup:
    """`wishes` holds any of the title's options, `practice`, `assist`, and its sides as a comma-separated list.

    A bot's kind may name one of the title's characters, as `hard/raider` does.
    """
    if GUEST in kinds and not is_hosted:
        raise SetupError(f"a seat can be {GUEST} only in a match that `flickbox host` opens")
    known = [option.key for option in (*title.options, title.sides, PRACTICE)]
    if title.has_aim_assist:
        known.append(AIM_ASSIST.key)
    for key in wishes:
        if key not in known:
            raise SetupError(f"{title.id} has no option {key!r}; it has {_listed(known)}")
    usual = {option.key: option.values[0] for option in title.options}
    if wishes.get(HOUSE.key) == "off":
        usual |= {option.key: option.as_written for option in title.options if option.as_written}
    options = {key: wishes.get(key, value) for key, value in usual.items()}
    practice = wishes.get(PRACTICE.key, "off")
    _check_value(PRACTICE, practice)
    _check_seat_count(title, options, len(kinds), scenario)

    sides = [side.strip() for side in wishes[title.sides.key].split(",")] if title.sides.key in wishes else []
    count = title.side_count(len(kinds))
    if len(sides) > count:
        raise SetupError(
            f"{title.sides.key} names {len(sides)} for {count} {'seats' if count == len(kinds) else 'teams'}"
        )
    sides += [side for side in title.sides.values if side not in sides]
    assists = _assists(wishes.get(AIM_ASSIST.key, "off"), kinds)
    seats = tuple(
        _seat(title, kind, sides[seat % count], has_assist=assists[seat]) for seat, kind in enumerate(kinds)
    )
    preset = title.preset_for(options)
    setup = Setup(
        seats, options, content, practice == "on" or bool(preset), preset.scenario if preset else scenario
    )
    check_setup(title, setup)
    return setup


def check_setup(title: AnyTitle, setup: Setup) -> None:
    declared = {option.key: option for option in title.options}
    for key, value in setup.options.items():
        if key not in declared:
            raise SetupError(f"{title.id} has no option {key!r}")
        _check_value(declared[key], value)
    _check_seat_count(title, setup.options, len(setup.seats), setup.scenario)
    measures = (SCORE, VICTORY, *title.measures)
    if setup.scenario and setup.scenario.measure not in measures:
        raise SetupError(f"measure cannot be {setup.scenario.measure!r}; choose from {_listed(measures)}")
    for seat in setup.seats:
        _kind(title, seat.kind)
        _check_value(title.sides, seat.side)
        _check_character(title, seat)
    if sum(seat.is_automa for seat in setup.seats) > 1:
        raise SetupError(f"only one seat can be {title.automa}")
    sides, count = [seat.side for seat in setup.seats], title.side_count(len(setup.seats))
    if len(set(sides[:count])) < count:
        raise SetupError(f"{title.sides.key} must differ from seat to seat")
    if sides[count:] != sides[: len(sides) - count]:
        raise SetupError("partners must sit opposite each other")
    if setup.has_guests and (setup.scenario or title.accompanies(setup)):
        raise SetupError("a scenario or a companion is for one screen, so it can have no guest")
    if setup.series and (setup.series.is_over or not suits_series(setup)):
        raise SetupError("this match cannot be a game of that series")


def with_names(setup: Setup, names: Iterable[str]) -> Setup:
    """The people at this screen who have no name yet get these, in their order."""
    unused = iter(names)
    seats = (replace(one, name=one.name or next(unused, "")) if one.is_here else one for one in setup.seats)
    return replace(setup, seats=tuple(seats))


def suits_series(setup: Setup) -> bool:
    """Two sides play for the same prize, and in earnest."""
    has_two_sides = len({seat.side for seat in setup.seats}) == SIDES
    has_automa = any(seat.is_automa for seat in setup.seats)
    return has_two_sides and not (has_automa or setup.practice or setup.scenario)


def final_winners(setup: Setup, result: Result) -> tuple[int, ...]:
    """Those of the series, if this match ends one."""
    series = setup.series.after(result) if setup.series else None
    if series is None or not series.is_over:
        return result.winners
    return tuple(seat for seat in range(len(setup.seats)) if side_of(seat) == series.leader)


def _assists(wish: str, kinds: Sequence[str]) -> list[bool]:
    values = [value.strip() for value in wish.split(",")]
    for value in values:
        _check_value(AIM_ASSIST, value)
    if len(values) == 1:
        values *= len(kinds)
    if len(values) != len(kinds):
        raise SetupError(f"{AIM_ASSIST.key} names {len(values)} for {len(kinds)} seats")
    return [value == "on" and kind in ("human", GUEST) for value, kind in zip(values, kinds, strict=True)]


def _check_seat_count(
    title: AnyTitle, options: Mapping[str, str], count: int, scenario: Scenario | None
) -> None:
    is_alone = count == 1 and title.layouts is not None and scenario is not None and scenario.is_challenge
    if preset := title.preset_for(options):
        if count != 1:
            wish = " ".join(f"{key}={value}" for key, value in preset.options.items())
            raise SetupError(f"{wish} is for one seat, not {count}")
    elif count not in title.seat_counts and not is_alone:
        counts = title.seat_counts
        span = f" {'to' if counts.step == 1 else 'or'} ".join(map(str, sorted({counts[0], counts[-1]})))
        raise SetupError(f"{title.id} takes {span} seats, not {count}")


def _seat(title: AnyTitle, wish: str, side: str, *, has_assist: bool) -> Seat:
    kind, _, character = wish.partition("/")
    return Seat(_kind(title, kind), side, title.characters.get(character, ""), has_assist, character)


def _check_character(title: AnyTitle, seat: Seat) -> None:
    if seat.character and seat.kind not in title.levels:
        raise SetupError(f"only {_listed(title.levels)} can have a character, and not {seat.kind}")
    if seat.character and seat.character not in title.characters:
        raise SetupError(
            f"{title.id} has no character {seat.character!r}; choose from {_listed(title.characters)}"
        )


def _kind(title: AnyTitle, wish: str) -> str:
    kinds = ("human", *title.opponents, "random")
    if wish in (*kinds, GUEST):
        return wish
    raise SetupError(f"{wish!r} is not a seat in {title.id}; choose from {_listed(kinds)}")


def _check_value(option: Option, value: str) -> None:
    if value not in option.values and option.is_number:
        first, *_, last = sorted(option.values, key=int)
        raise SetupError(f"{option.key} cannot be {value!r}; choose a whole number from {first} to {last}")
    if value not in option.values:
        raise SetupError(f"{option.key} cannot be {value!r}; choose from {_listed(option.values)}")


def _listed(words: Iterable[str]) -> str:
    return ", ".join(words)
