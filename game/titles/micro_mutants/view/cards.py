"""The open cards of Micro Mutants: breeds, projectiles and evolutions (MM-5, MM-21)."""

from functools import lru_cache, partial

from game.core.words import tr
from game.titles.micro_mutants.abilities import cards_of, reach
from game.titles.micro_mutants.content import PROJECTILES, BreedId
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.state import Base, Bug, State
from game.titles.micro_mutants.view import chips, markers
from game.titles.micro_mutants.view.powers import EVOLUTIONS, FIRES_TWICE, POWERS, power_name, power_text
from game.titles.micro_mutants.view.words import army_name, breed_name
from game.ui.table_view import Card, Picture, Sheet


def portrait(mat: Mat, state: State, seat: int, breed: BreedId, *, star: bool = False) -> Picture:
    return _picture(chips.Kind(state.armies[seat].name, breed, mat.shapes[breed]), star)


@lru_cache(maxsize=64)
def _picture(kind: chips.Kind, star: bool) -> Picture:
    """The same object each time, so that equal cards compare equal."""
    return partial(chips.portrait, kind, star=star)


def breed_card(mat: Mat, state: State, seat: int, breed: BreedId) -> Card:
    power, picture = mat.content.breeds[breed].power, portrait(mat, state, seat, breed)
    if power is None:
        faces = mat.content.die_faces(state.armies[seat].name)
        odds = tr("It is on {faces} of a die's {sides} sides.", faces=faces.count(breed), sides=len(faces))
        return Card(picture, breed_name(breed), tr("No power"), odds)
    text = power_text(mat.content, power, reach(mat, state, Bug(0, seat, breed)), len(state.armies))
    if power in PROJECTILES:
        text = tr("{fire}. {effect}", fire=tr(POWERS[power].short), effect=text)
    return Card(picture, breed_name(breed), tr("{power}, with star up", power=power_name(power)), text)


def evolution_card(mat: Mat, state: State, base: Base, index: int) -> Card:
    card = cards_of(mat, state, base)[index]
    name, text = EVOLUTIONS[card.effect]
    if card.effect == "reach" and mat.content.breeds[card.breed].power in PROJECTILES:
        text = FIRES_TWICE
    is_held = index in base.cards and state.is_standing(base)
    if not state.is_standing(base):
        status = tr("Lost with its base")
    else:
        status = tr("In play") if is_held else tr("Left base") if base.wing == "left" else tr("Right base")
    picture = portrait(mat, state, base.seat, card.breed, star=True)
    return Card(picture, tr(name), status, tr(text, breed=breed_name(card.breed)), is_held)


def army_sheet(mat: Mat, state: State, seat: int, owner: str) -> Sheet:
    army = state.armies[seat].name
    breeds = mat.content.armies[army]
    rows = [(tr("Breeds"), [breed_card(mat, state, seat, breed) for breed in breeds])]
    projectiles = [
        Card(
            partial(markers.round_marker, power),
            power_name(power),
            breed_name(breed),
            power_text(mat.content, power, 0, len(state.armies)),
        )
        for breed in breeds
        if (power := mat.content.breeds[breed].power) and power in PROJECTILES
    ]
    if projectiles:
        rows.append((tr("Projectiles"), projectiles))
    if state.is_expert:
        wings = [base for base in state.bases if base.seat == seat and base.wing]
        rows.append(
            (
                tr("Evolutions"),
                [evolution_card(mat, state, base, index) for base in wings for index in range(2)],
            )
        )
    return Sheet(f"{owner} · {army_name(army)}", rows)
