"""Cards on the table that can be read where they lie: in a large display, or on the large board."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.words import figure, tr
from game.titles.on_mars import terms
from game.titles.on_mars.content import Content, Need
from game.titles.on_mars.scoring import LARGE_COMPLEX, Standing
from game.titles.on_mars.state import Deal
from game.titles.on_mars.view import cards, faces
from game.titles.on_mars.view.names import GOAL_NAMES, amount, amounts, card_name, measure_name, name, out_of
from game.titles.on_mars.view.painter import Painter
from game.titles.on_mars.view.phrases import gist, need_words, sentences
from game.ui import theme
from game.ui.table_view import Picture
from game.ui.theme import Colour, mix

FOOT = 20
WIDE = 200  # from which a card has room for its picture


class Print(NamedTuple):
    """What a card in a display says."""

    paper: Colour
    texts: Sequence[str]  # the fullest first
    price: Sequence[str]
    worth: str = ""


class Strip(NamedTuple):
    """And one on the board."""

    paper: Colour
    picture: Picture
    name: str
    texts: Sequence[str]
    progress: str = ""
    is_met: bool = False


def _print_of(content: Content, key: str) -> Print:
    if key in terms.BLUEPRINTS:
        plan = content.blueprints[key]
        needed = [plan.kind] * (1 if plan.level == 1 else LARGE_COMPLEX)
        about = tr(
            "For: {kind}. Taking it gives {goods}.",
            kind=name(plan.kind),
            goods=amount(terms.PRODUCT[plan.kind], 1),
        )
        texts = [f"{sentences(plan.does)}\n{about}", sentences(plan.does), gist(plan.does)]
        return Print(faces.PLAN, texts, [*needed, "mineral"], f"±{content.blueprint_points(key)}")

    if key in terms.SCIENTISTS:
        one = content.scientists[key]
        points = amount("star", content.scoring.scientist)
        brief = tr("{points} for each advanced {scored}.", points=points, scored=name(one.scores))
        return Print(faces.SCIENTIST, [cards.scientist(content, key).text, brief], one.price)

    contract = content.contracts[key]  # type: ignore[index]
    text = cards.contract(content, key).text  # type: ignore[arg-type]
    brief = need_words(content, contract.needs) if contract.needs else amounts(contract.goods)
    worth = tr("{gain} or {loss}", gain=figure(contract.points, signed=True), loss=figure(-contract.penalty))
    return Print(faces.CONTRACT, [text, brief], content.contract_price, worth)


def draw_in_display(painter: Painter, key: str, rect: FRect) -> None:
    card = _print_of(painter.content, key)
    inside = rect.inflate(-10, -8)
    painter.box(rect, mix(card.paper, theme.BLACK, 0.25))

    is_wide = rect.width > WIDE
    if is_wide:
        painter.stamp(faces.card(painter.content, key), (inside.left + 22, inside.top + 32), 58)
        inside = FRect(inside.left + 50, inside.top, inside.width - 50, inside.height)

    title = inside.move_to(height=32)
    used = painter.passage(
        [card_name(painter.content, key)], title, theme.Type(15 if is_wide else 13.5, "Bold")
    )
    body = FRect(inside.left, inside.top + used + 3, inside.width, inside.height - used - FOOT - 1)
    style = theme.FINE if is_wide else painter.small_print()
    texts = [text for text in card.texts[:-1] if painter.fits(text, body, style)]
    painter.passage([*texts, card.texts[-1]], body, style, mix(theme.TEXT, card.paper, 0.12))

    foot = FRect(rect.left, rect.bottom - FOOT, rect.width, FOOT)
    painter.box(foot, mix(card.paper, theme.BLACK, 0.6))
    for place, token in enumerate(card.price):
        painter.sign(token, (foot.left + 11 + 15 * place, foot.centery), 15)
    if card.worth:
        painter.sign("star", (foot.right - 9, foot.centery), 12)
        painter.text(card.worth, (foot.right - 17, foot.centery), theme.Type(12, "Semibold"), align=1)


def strip_of_card(standing: Standing, key: str) -> Strip:
    content = standing.content
    player = standing.player
    if key in terms.CONTRACTS:
        return _strip_of_deal(standing, next(deal for deal in player.deals if deal.contract == key))

    is_built = key in player.built
    picture = faces.card(content, key, is_done=is_built)
    if is_built or key in terms.SCIENTISTS:
        paper = faces.BUILT if is_built else faces.SCIENTIST
        return Strip(paper, picture, card_name(content, key), _print_of(content, key).texts[-2:])

    plan = content.blueprints[key]  # type: ignore[index]
    unbuilt = tr("Not built yet: {kind}.", kind=name(plan.kind))
    return Strip(faces.PLAN, picture, card_name(content, key), [f"{unbuilt} {gist(plan.does)}", unbuilt])


def _strip_of_deal(standing: Standing, deal: Deal) -> Strip:
    content = standing.content
    contract = content.contracts[deal.contract]
    is_met = standing.is_fulfilled(deal)
    picture = faces.card(content, deal.contract, is_done=is_met)
    title = card_name(content, deal.contract)
    if is_met:
        return Strip(faces.BUILT, picture, title, [tr("Completed.")], is_met=True)
    if contract.needs:
        text = measure_name(content, contract.needs.count)
        return Strip(faces.CONTRACT, picture, title, [text], _progress(standing, [contract.needs]))

    wanted = Counter(contract.goods) - Counter(deal.delivered)
    progress = out_of(len(deal.delivered), len(contract.goods))
    return Strip(faces.CONTRACT, picture, title, [amounts(wanted.elements())], progress)


def strip_of_goal(standing: Standing, key: terms.GoalId | None) -> Strip:
    """Without a key, one that lies face down."""
    content = standing.content
    is_done = key is not None and key == standing.player.achieved
    picture = faces.goal(content, key, is_done=is_done)
    if key is None:
        return Strip(faces.GOAL, picture, tr("Private goal"), [])

    title = tr(GOAL_NAMES[key])
    if is_done:
        return Strip(faces.BUILT, picture, title, [tr("Completed.")], is_met=True)
    if standing.player.achieved:
        return Strip(theme.LINE, picture, title, [tr("Good for 1 crystal")])

    needs = content.goals[key].needs
    text = ", ".join(measure_name(content, need.count, need.what) for need in needs)
    return Strip(faces.GOAL, picture, title, [text], _progress(standing, needs), standing.meets(*needs))


def _progress(standing: Standing, needs: Sequence[Need]) -> str:
    counts = (min(need.at_least, standing.count(need.count, need.what)) for need in needs)
    return out_of(sum(counts), sum(need.at_least for need in needs))


def draw_strip(painter: Painter, strip: Strip, rect: FRect) -> None:
    style = painter.small_print("Bold")
    line = 1.2 * style.size
    has_text = rect.height >= 2 * line + 1 and bool(strip.texts)
    head = FRect(rect.left + 4, rect.top + 1, rect.width - 8, line + 2 if has_text else rect.height - 2)
    painter.box(rect, mix(strip.paper, theme.BLACK, 0.3), 5)

    if not has_text:
        size = min(18, rect.height)
        painter.stamp(strip.picture, (head.left + 0.3 * size, head.centery), size)
        head = FRect(head.left + 0.8 * size, head.top, head.width - 0.8 * size, head.height)
    if strip.progress:
        ink = theme.GOOD if strip.is_met else theme.ACCENT
        head.width -= painter.text(strip.progress, head.midright, style, ink, align=1) + 3
    painter.passage([strip.name, strip.name.partition(" ")[0]], head, style, is_centred=True)

    if has_text:
        body = FRect(head.left, head.bottom - 1, rect.width - 7, rect.bottom - head.bottom + 1)
        painter.passage(strip.texts, body, painter.small_print(), mix(theme.TEXT, strip.paper, 0.2))
