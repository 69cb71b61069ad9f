"""Whether one of a solo level's goals can no longer be met, whatever is played. In doubt, it can."""

from game.titles.on_mars.content import Need
from game.titles.on_mars.scoring import Standing
from game.titles.on_mars.terms import KINDS, LETTERS, MARKERS, TOP_TECH


def is_out_of_reach(standing: Standing, need: Need) -> bool:
    return not standing.meets(need) and _most(standing, need) < need.at_least


def _most(standing: Standing, need: Need) -> int:
    """That the count could still come to."""
    content = standing.content
    state = standing.state
    player = standing.player
    rival = state.players[1 - standing.seat]

    match need.count, need.what:
        case "goal", _:
            return bool(player.goals)
        case "tech-level", str(tech):
            is_top_taken = sum(tile.level == TOP_TECH for tile in player.lab) >= len(content.lab[-1].spaces)
            if tech != "shelter" and any(tile.tech == tech for tile in rival.lab):
                return 0
            return TOP_TECH - is_top_taken
        case "scientists", str(scientist):
            return scientist in state.offers
        case "contracts", what:
            taken = {deal.contract for deal in rival.deals}
            return sum(
                what in (None, key, one.kind) for key, one in content.contracts.items() if key not in taken
            )
        case "advanced", kind:
            own = [*player.plans, *player.built]
            free = [card for card in (*state.display, *state.undealt) if card]
            held, left = (
                sum(kind in (None, content.blueprints[card].kind) for card in cards) for cards in (own, free)
            )
            return held + min(left, MARKERS - len(own))
        case "research", _:
            return len({*player.found, *(one.tile for one in state.tiles)}.intersection(LETTERS))
        case "enlarged", kind if kind in KINDS[:-1]:
            stack = state.stacks[KINDS.index(kind)]
            return state.count(kind) + len(stack) if stack else 0
    return need.at_least
