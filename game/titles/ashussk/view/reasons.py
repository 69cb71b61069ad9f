"""Why the computer would make a move, in words: what is to be done, and what that wins or avoids."""

from game.core.words import later

STEPS = {
    "build-home": later("Build a home field"),
    "build-outer": later("Build an outer field"),
    "upgrade-home": later("Upgrade a home field"),
    "upgrade-outer": later("Upgrade an outer field"),
    "train-archer": later("Train an archer"),
    "train-spear": later("Train a spear fighter"),
    "train-knife": later("Train a knife fighter"),
    "promote-archer": later("Upgrade the archer"),
    "promote-spear": later("Upgrade the spear fighter"),
    "promote-knife": later("Upgrade the knife fighter"),
    "march-archer": later("Move the archer"),
    "march-spear": later("Move the spear fighter"),
    "march-knife": later("Move the knife fighter"),
    "attack-archer": later("Attack with the archer"),
    "attack-spear": later("Attack with the spear fighter"),
    "attack-knife": later("Attack with the knife fighter"),
    "attack-sparing": later("Attack, with helpers left out"),
    "end": later("End the turn"),
    "other-build": later("Choose another field"),
    "other-promote": later("Upgrade another unit"),
    "other-march": later("Move another unit"),
    "other-cell": later("Move it to another cell"),
    "other-target": later("Attack somewhere else"),
    "other-team": later("Attack with another team"),
}

VICTIMS = {
    "archer": later("an enemy archer"),
    "spear": later("an enemy spear fighter"),
    "knife": later("an enemy knife fighter"),
}

REASONS = {
    "nothing-better": later(
        "{step}: nothing more is worth its price or risk. The risk to your fortress in the next round is {percent}%."
    ),
    "earn": later("{step}: your average income rises from {income} to {raised} a turn."),
    "earn-outside": later(
        "{step}: your average income rises from {income} to {raised}. The risk of "
        "losing the field next round is {percent}%."
    ),
    "man-the-walls": later(
        "{step}: the risk that your fortress falls in the next round drops from {before}% to {after}%."
    ),
    "man-the-walls-thrice": later(
        "{step}, then two more: the risk that your fortress falls in the next round drops from {before}% to {after}%."
    ),
    "raise-troops": later(
        "{step} with the spare points: it is one more die in the defence of your fortress."
    ),
    "promote": later("{step} with the spare points: it then rolls {least} to {most}."),
    "raid-field": later("{step}, to take an unguarded outer field that brings an enemy {income} a turn."),
    "take-ground": later(
        "{step}, to take an unbuilt outer field. Building there costs {price} and brings {income} a turn."
    ),
    "deny-ground": later("{step}, to take an unbuilt outer field before an enemy builds on it."),
    "guard-field": later(
        "{step}, to guard an outer field: the risk of losing it in a round drops from {before}% to {after}%."
    ),
    "watch-field": later("{step}, to guard an outer field: an enemy then has to win a fight for it."),
    "cover": later(
        "{step}, for a post on the battlefield. From there its die joins the fights "
        "at {fields} of the {all} outer fields."
    ),
    "advance": later(
        "{step} with the spare points: its distance from the weakest enemy fortress drops from {before} to {after}."
    ),
    "fell-unit": later("{step}, to fell {victim}: the attack has a chance of {percent}%."),
    "fell-guard": later(
        "{step}, to fell {victim} that guards an outer field: the attack has a chance of {percent}%."
    ),
    "clear-tunnel": later(
        "{step}, to fell {victim} that shuts your tunnel: the attack has a chance of {percent}%."
    ),
    "thin-garrison": later(
        "{step}, to fell the strongest in an enemy's fortress: the attack has a chance of {percent}%."
    ),
    "bring-help": later(
        "{step}, to prepare an attack that is too hard yet: your dice there will average {ours}, against {theirs}."
    ),
    "blockade": later(
        "{step}, to shut the enemy's tunnel. For {price} in all, the blockade "
        "outlasts a turn with a chance of {percent}%."
    ),
    "firm-blockade": later(
        "{step}, to back up your blockade. For {price} in all, it outlasts the "
        "enemy's turn with a chance of {percent}%."
    ),
    "storm": later("{step}, to storm a fortress: it falls this turn with a chance of {percent}%."),
    "bared-fortress": later(
        "{step}. The move that was made raised the risk of losing the fortress from {before}% to {after}%."
    ),
    "bared-field": later(
        "{step}. The move that was made raised the risk of losing an outer field from {before}% to {after}%."
    ),
    "long-odds": later(
        "{step}. The attack that was made staked a unit that cost {price} on a chance of {percent}%."
    ),
}
