"""The coach's sentences: why a move is good, and why it is better than another."""

from game.core.words import later
from game.titles.micro_mutants.view.powers import EVOLUTIONS

ADVICE = {
    # What a shot wins.
    "capture-odds": later("Attack the {target} with the {breed}: {chance}% to capture it."),
    "knock-odds": later("Knock the {target} with the {breed}: {chance}% that it is lost."),
    "web-odds": later("Cast the web at the {target}: {chance}% to hold it fast."),
    "damage-odds": later("Attack the base with the {breed}: {chance}% to damage it."),
    "destroy-odds": later("Attack the base with the {breed}: {chance}% to destroy it."),
    "win-odds": later("Attack the base with the {breed}: {chance}% to win the game."),
    "guard-odds": later("Attack the base with the {breed}: {chance}% to end the {target}'s guard."),
    "supply-odds": later("Go for the supply with the {breed}: {chance}% to take it."),
    "power-at-bug": later("Land the {breed} here for {power}: {chance}% in all to hit the {target}."),
    "power-at-base": later("Land the {breed} here for {power}: {chance}% in all to hit a base."),
    "power-at-supply": later("Land the {breed} here for {power}: {chance}% in all to take a supply."),
    "throw-meteors-odds": later("Throw the meteors here: {chance}% to hit an enemy bug."),
    "throw-entrances-odds": later(
        "Throw the entrances here: {chance}% that a bug comes out in range of a base."
    ),
    "stings": later("Sting the {target}: that cannot miss."),
    "eliminates": later("Use {power}. Bugs lost: {taken} of the enemy's, {lost} of yours."),
    "same-target": later("On the same target that is {chance}% to hit, and yours was {was}%."),
    # What a quiet move avoids or prepares. A risk is that of being captured in the enemies' next turns.
    "escapes": later(
        "Get the {breed} away from the {target}: its risk of capture falls from {before}% to {risk}%."
    ),
    "prepares-bug": later(
        "Line the {breed} up for the {target}: {chance}% to hit next turn, at {risk}% risk of capture."
    ),
    "prepares-base": later(
        "Line the {breed} up for a base: {chance}% to hit next turn, at {risk}% risk of capture."
    ),
    "prepares-supply": later(
        "Line the {breed} up for a supply: {chance}% to take it next turn, at {risk}% risk of capture."
    ),
    "covers": later("Cover your {target} with the {breed}: {chance}% to hit whoever captures it."),
    "guards": later("Land the {breed} star side up by your base ({chance}%): it then blocks a hit."),
    "advances": later("Bring the {breed} {cm} cm nearer to an enemy base, at {risk}% risk of capture."),
    "waits": later("Let the {breed} wait here, at {risk}% risk of capture."),
    "reinforce-odds": later("Bring the {breed} back here: one more bug, at {risk}% risk of capture."),
    "hatch-odds": later("Hatch the {target} from your reserve here, at {risk}% risk of capture."),
    "repels": later("Shove them away: the {breed}'s risk of capture falls from {before}% to {risk}%."),
    # What goes first.
    "carry-it": later("Use Carry."),
    "other-bug": later("Use another {breed}."),
    "other-target": later("Pick another target."),
    "other-choice": later("Choose another."),
    "elsewhere": later("Put it {amount} cm from there."),
    "aim-left": later("Aim {amount}° further left."),
    "aim-right": later("Aim {amount}° further right."),
    "pull-more": later("Send it {amount} cm further."),
    "pull-less": later("Send it {amount} cm less far."),
    "loft-higher": later("Raise the loft to {amount}°."),
    "loft-lower": later("Lower the loft to {amount}°."),
    # What comes after.
    "earns-a-shot": later("That earns an extra shot."),
    "it-threatens": later("It could hit your base: {threat}%."),
    "takes-two": later("It takes two at once in {double}%."),
    "falls-in": later("It goes in {chance}% of the time."),
    "goes-by-bank": later("It is a bank shot."),
    "goes-by-lob": later("It goes over the wall."),
    "goes-by-glide": later("It goes across the ice."),
    "more-stars": later("Star up for {power}: {more}%, not {less}%."),
    "less-risk": later("Risk of capture: {less}%, not {more}%."),
    "yours-had": later("Your chance was {was}%."),
    "yours-risked": later("Yours put the {mover} at {was}% risk."),
    "yours-lost": later("Yours loses the {mover} in {was}%."),
    "yours-flew-off": later("Yours leaves the mat in {was}%."),
    "yours-took-nothing": later("Yours attacked nothing."),
    "yours-passed": later("Passing gave that up."),
    **{f"card-{effect}": text for effect, (_, text) in EVOLUTIONS.items()},
}
