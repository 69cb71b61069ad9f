"""The names and sentences of Micro Mutants."""

from game.core.words import Message, later, tr

BREEDS = {
    "drone": later("Drone"),
    "hornet": later("Hornet"),
    "warper": later("Warper"),
    "repulsor": later("Repulsor"),
    "lancer": later("Lancer"),
    "worker": later("Worker"),
    "larva": later("Larva"),
    "acid-spitter": later("Acid Spitter"),
    "spider": later("Spider"),
    "exterminator": later("Exterminator"),
    "trooper": later("Trooper"),
    "green-beret": later("Green Beret"),
    "sergeant": later("Sergeant"),
    "tank-beetle": later("Tank Beetle"),
    "rocketeer": later("Rocketeer"),
    "comrade": later("Comrade"),
    "poisoner": later("Poisoner"),
    "saboteur": later("Saboteur"),
    "bomber": later("Bomber"),
    "carrier": later("Carrier"),
}

# A label and its tip.
LABELS: dict[tuple[str, ...], tuple[str, str]] = {
    ("side", "flyborgs"): (later("Flyborgs"), ""),
    ("side", "chitinians"): (later("Chitinians"), ""),
    ("side", "usarthropods"): (later("USArthropods"), ""),
    ("side", "sovietopters"): (later("Sovietopters"), ""),
    ("drill",): (later("Practice mat"), later("Eight targets and no opponent: get a feel for the flick.")),
    ("option", "mode"): (later("Game"), ""),
    ("option", "mode", "basic"): (later("Basic game"), later("Destroy two bases of each enemy.")),
    ("option", "mode", "targets"): (later("Practice mat"), ""),
    ("part", "points"): (later("Points for bases"), later("Two for each large base destroyed.")),
    ("part", "forward"): (
        later("Bugs in enemy ground"),
        later("Nearer to an enemy's base than to their own."),
    ),
    ("part", "bugs"): (later("Bugs on the mat"), ""),
    ("part", "bases"): (later("Bases left"), ""),
    ("part", "captures"): (later("Bugs captured"), ""),
    ("part", "flicks"): (later("Flicks"), ""),
}

VERDICTS = {
    "last-standing": later("The last army standing: every enemy has lost two bases."),
    "round-limit": later("Time ran out. Points decide, then bugs in enemy ground, then bugs on the mat."),
    "targets-cleared": later("Every target is cleared."),
    "out-of-flicks": later("That was the last flick."),
}

MESSAGES = {
    "game-over": later("The game is over."),
    "malformed": later("That is not a move in this game."),
    "not-yours": later("That bug is not yours."),
    "strength": later("A flick goes up to {cm} cm."),
    "still-deploying": later("Click Ready first."),
    "in-reserve": later("That {breed} is in your reserve."),
    "already-moved": later("This {breed} has had its move. No bug moves twice in a turn."),
    "reinforce-now": later("The dice are done. Place a reinforcement, or skip it."),
    "die-used": later("The {breed} die is used up. Flick a lit bug."),
    "not-rolled": later("Neither die shows the {breed}. Flick a lit bug."),
    "no-reinforcement": later("The {breed} comes back only when you roll it and have none on the mat."),
    "far-from-base": later("Too far out. Place it within {cm} cm of one of your bases."),
    "no-room": later("No room there. It must lie on the mat and touch nothing."),
    "only-flicks": later("On the practice mat you only flick."),
    "formation-is-good": later("The ready formation is a good one."),
    "nothing-better": later("No move improves your position."),
    "reinforce": later("Bring the {breed} back here."),
    "better-ground": later("Move the {breed} to better ground."),
    "attack-base": later("Attack the base with the {breed}."),
    "attack-bug": later("Attack the {target} with the {breed}."),
}

MISSES = {
    "short": later("{gap} mm short"),
    "long": later("{gap} mm long"),
    "left": later("{gap} mm to the left"),
    "right": later("{gap} mm to the right"),
}


def breed_name(breed: str) -> str:
    return tr(BREEDS[breed])


def army_name(army: str) -> str:
    return tr(LABELS["side", army][0])


def miss(gap: int, way: str) -> str:
    return tr(MISSES[way], gap=gap)


def say(message: Message) -> str:
    values = {
        key: breed_name(str(value)) if key in ("breed", "target") else value
        for key, value in message.values.items()
    }
    return tr(MESSAGES[message.key], **values)
