"""What the four projectiles do to the enemies that they reach (MM-17)."""

from functools import partial

from game.titles.micro_mutants.abilities import only_webs, shot_force
from game.titles.micro_mutants.content import Projectile
from game.titles.micro_mutants.events import Fired, Webbed
from game.titles.micro_mutants.mat import IN_FLIGHT
from game.titles.micro_mutants.moves import Launch
from game.titles.micro_mutants.rules.blows import eliminate, hit_base
from game.titles.micro_mutants.rules.draft import MatDraft
from game.titles.micro_mutants.rules.flight import fire
from game.titles.micro_mutants.rules.landing import come_to_rest
from physics.pieces import Piece, is_within


def shoot(draft: MatDraft, bug: int, projectile: Projectile, move: Launch) -> None:
    mat = draft.mat
    before = draft.state
    gunner = before.bugs[bug]
    fired = draft.physics.outcome(Fired, partial(fire, mat, before, gunner, projectile, move))
    draft.tell(fired)
    come_to_rest(draft, before, fired.knocked, by=bug)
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

    if only_webs(mat, before, gunner):
        if struck:
            draft.tell(Webbed(tuple(struck)))
        return
    for enemy in struck:
        eliminate(draft, enemy, by=bug, cause=projectile)
    force = shot_force(mat, before, gunner)
    for base in fired.bases:
        if force and before.bases[base].seat != draft.seat:
            hit_base(draft, base, by=bug, force=force)
