"""Cards and tiles as they read when they are enlarged."""

from functools import partial

from game.core.words import tr
from game.titles.on_mars import terms
from game.titles.on_mars.content import Content
from game.titles.on_mars.scoring import Standing
from game.titles.on_mars.terms import BlueprintId, ContractId, GoalId, ScientistId, Tech, Tile
from game.titles.on_mars.view import art, faces
from game.titles.on_mars.view.names import GOAL_NAMES, amount, amounts, card_name, name, tech_name
from game.titles.on_mars.view.phrases import need_words, sentences
from game.ui.table_view import Card


def blueprint(content: Content, key: BlueprintId, *, is_built: bool = False) -> Card:
    plan = content.blueprints[key]
    kind = tr("{kind}, level {level}", kind=name(plan.kind), level=plan.level)
    return Card(
        faces.card(content, key, is_done=is_built), card_name(content, key), kind, sentences(plan.does)
    )


def blueprint_terms(content: Content, key: BlueprintId, *, is_taken: bool, is_built: bool) -> str:
    plan, points = content.blueprints[key], content.blueprint_points(key)
    if is_built:
        return tr("Built, it scores {points}. Its action is an executive action.", points=points)
    lines = [tr("Taking it gives {goods}.", goods=amount(terms.PRODUCT[plan.kind], 1))] * (not is_taken)
    lines += [tr("It needs a complex of three.")] * (plan.level == 3)
    return " ".join([*lines, tr("Built, it scores {points}; unbuilt, it costs as much.", points=points)])


def scientist(content: Content, key: ScientistId) -> Card:
    one = content.scientists[key]
    text = tr(
        "Scores {points} for each advanced {scored}. Works any advanced {worked} for free.",
        points=content.scoring.scientist,
        scored=name(one.scores),
        worked=name(one.works_in),
    )
    return Card(
        faces.card(content, key), card_name(content, key), tr("Costs {price}", price=amounts(one.price)), text
    )


def contract(content: Content, key: ContractId, *, is_done: bool = False) -> Card:
    one = content.contracts[key]
    if one.needs and one.needs.count == "complex":
        text = tr("Have an advanced building in such a complex of {size} or more.", size=one.needs.at_least)
    else:
        text = (
            need_words(content, one.needs) if one.needs else tr("Deliver {goods}.", goods=amounts(one.goods))
        )
    worth = tr("+{points} if done, –{penalty} if not", points=one.points, penalty=one.penalty)
    return Card(faces.card(content, key, is_done=is_done), card_name(content, key), worth, text)


def goal(content: Content, key: GoalId, standing: Standing | None = None) -> Card:
    """With a standing, also how far that seat has got."""
    is_done = standing is not None and standing.player.achieved == key
    needs = [
        need_words(content, need, standing.count(need.count, need.what) if standing else None)
        for need in content.goals[key].needs
    ]
    own = sentences(content.goals[key].gives)
    if standing is None:
        lines = [*needs, tr("Reward: {own}", own=own)]
    elif is_done:
        lines = [tr("Completed.")]
    else:
        lines = [*needs, tr("Reward: {own}\nOr: {common}", own=own, common=sentences(content.any_goal))]
    picture = faces.goal(content, key, is_done=is_done)
    return Card(picture, tr(GOAL_NAMES[key]), tr("Private goal"), "\n".join(lines))


def tile(content: Content, key: Tile) -> Card:
    if key in terms.LETTERS:
        title, kind = tr("Research tile {letter}", letter=key.upper()), tr("One of each letter")
    else:
        title, kind = tr("Discovery tile"), tr("A rover collects it")
    return Card(faces.tile(content, key), title, kind, sentences(content.tile(key)))


def tech(key: Tech, about: str) -> Card:
    text = {
        "rover": tr("One more rover step for each level."),
        "upgrade": tr("One more upgrade at a time for each level."),
        "ship": tr("One more colonist on a ship for each level."),
    }.get(key) or tr("Build onto a complex of this kind that has as many buildings as the tech has levels.")
    shared = tr("The other player may use it too, and its owner then gets an oxygen or a free step.")
    return Card(partial(art.tech, key), tech_name(key), about, f"{text}\n{shared}")
