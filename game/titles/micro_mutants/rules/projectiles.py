"""What the four projectiles do to the enemies that they reach (MM-17)."""

from functools import partial

from game.titles.micro_mutants.abilities import has_card, hits_bases
from game.titles.micro_mutants.content import Projectile
from game.titles.micro_mutants.events import Fired, Webbed
from game.titles.micro_mutants.mat import IN_FLIGHT
from game.titles.micro_mutants.moves import Launch
from game.titles.micro_mutants.rules.blows import eliminate, hit_base
from game.titles.micro_mutants.rules.draft import Draft
from game.titles.micro_mutants.rules.flight import fire
from game.titles.micro_mutants.rules.landing import come_to_rest
from game.titles.micro_mutants.state import Web
from physics.pieces import Piece, is_within


def shoot(draft: Draft, bug: int, projectile: Projectile, move: Launch) -> None:
    mat = draft.mat
    fired = draft.physics.outcome(
        Fired, partial(fire, mat, draft.state, draft.state.bugs[bug], projectile, move)
    )
    draft.tell(fired)
    come_to_rest(draft, fired.knocked, by=bug)
    gunner = draft.state.bugs[bug]
    if projectile != "bolt" and not mat.holds(*fired.fall.at):
        return
    enemies = draft.state.enemies_of(draft.seat)
    if projectile == "acid":
        puddle = Piece(IN_FLIGHT, mat.token, *fired.fall.at)
        struck = [
            enemy.id for enemy in enemies if is_within(puddle, mat.chip(enemy), draft.content.powers.splash)
        ]
    else:
        struck = [enemy.id for enemy in enemies if enemy.id in fired.bugs]

    if projectile == "web" and not has_card(mat, draft.state, gunner, "venom"):
        _spin(draft, struck)
        return
    for enemy in struck:
        eliminate(draft, enemy, by=bug, cause=projectile)
    for base in fired.bases if hits_bases(mat, draft.state, gunner) else ():
        if draft.state.bases[base].seat != draft.seat:
            hit_base(draft, base, by=bug, outright=has_card(mat, draft.state, gunner, "warhead"))


def _spin(draft: Draft, bugs: list[int]) -> None:
    """When there are webs enough, the oldest is taken up for the new one."""
    if bugs:
        draft.change(webs=(*draft.state.webs, Web(tuple(bugs)))[-draft.content.powers.webs :])
        draft.tell(Webbed(tuple(bugs)))
