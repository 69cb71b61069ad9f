"""Scientists (OM-14), contracts (OM-15) and private goals (OM-17)."""

from collections.abc import Iterator

from game.core.steps import Move
from game.titles.on_mars import events as ev
from game.titles.on_mars.moves import Aside, Claim, Declare, Deliver, Discard, Hire, Refill
from game.titles.on_mars.rules.crew import has_use, use_up
from game.titles.on_mars.rules.goods import contribute, is_running, pay, payments, send_newcomers
from game.titles.on_mars.rules.play import Play
from game.titles.on_mars.scoring import last_deliveries, still_wanted
from game.titles.on_mars.state import Task
from game.titles.on_mars.terms import CHORES, SCIENTISTS, ContractId, OfferId


def offers_for(play: Play, task: Task) -> list[OfferId]:
    return [
        offer
        for offer in play.state.offers
        if offer and task.effect.what in (None, "scientist" if offer in SCIENTISTS else "contract")
    ]


def price_of(play: Play, task: Task, offer: OfferId) -> tuple[str, ...]:
    if task.effect.free:
        return ()
    return play.content.scientists[offer].price if offer in SCIENTISTS else play.content.contract_price


def hire_options(play: Play, task: Task) -> Iterator[Move]:
    kept = task.used >= task.effect.times  # the colonist for a boost
    for offer in offers_for(play, task) if has_use(play, task) else ():
        yield from (
            Hire(offer, way) for way in payments(play, task.seat, price_of(play, task, offer), kept=kept)
        )


def hire(play: Play, task: Task, move: Hire) -> None:
    use_up(play, task)
    pay(play, task.seat, move.pay)
    send_newcomers(play, task.seat, move.pay.count("colonist"))
    sign(play, task.seat, move.offer)


def sign(play: Play, seat: int, offer: OfferId) -> None:
    play.tell(ev.Signed(seat, offer))
    if offer in SCIENTISTS:
        contribute(play, seat, "scientists")


def refill_options(play: Play, task: Task) -> Iterator[Move]:
    yield from map(Refill, play.state.contracts)


def refill(play: Play, task: Task, move: Refill) -> None:
    play.tell(ev.Offered(move.contract))


def fulfilled(play: Play, seat: int) -> list[ContractId]:
    """And not yet declared."""
    standing = play.standing(seat)
    return [
        deal.contract for deal in standing.player.deals if not deal.is_done and standing.is_fulfilled(deal)
    ]


def complete(play: Play, seat: int, contract: ContractId) -> None:
    play.tell(ev.Completed(seat, contract))
    contribute(play, seat, "contracts")


def declare_unasked(play: Play) -> None:
    """Only while a mission counts contracts can there be a reason to wait."""
    if not is_running(play, "contracts"):
        for seat in range(2):
            for contract in fulfilled(play, seat):
                complete(play, seat, contract)


def asides(play: Play, task: Task) -> Iterator[Move]:
    """What a seat may do besides the decision that it faces."""
    seat, player, turn = task.seat, play.player(task.seat), play.state.turn
    if task.do == "assign":
        return
    for deal in player.deals:
        for item in dict.fromkeys(play.content.contracts[deal.contract].goods):
            is_held = player.has(item) or (item == "crystal" and player.waiting)
            if is_held and still_wanted(play.content, deal, item):
                yield Deliver(deal.contract, item)
    if task.do == "turn":
        yield from map(Declare, fulfilled(play, seat))
    if not turn.is_open or turn.seat != seat or (task.do in CHORES and task.do != "turn"):
        return
    standing = play.standing(seat)
    for goal in player.goals:
        if goal != "hidden":
            if player.achieved is None and standing.meets(*play.content.goals[goal].needs):
                yield from (Claim(goal), Claim(goal, its_own=True))
            yield Discard(goal)


def do_aside(play: Play, seat: int, move: Aside) -> None:
    match move:
        case Deliver(contract, item):
            is_waiting = item == "crystal" and play.player(seat).waiting
            play.tell(ev.Delivered(seat, contract, item, "waiting" if is_waiting else "stock"))
        case Declare(contract):
            complete(play, seat, contract)
        case Claim(goal, its_own):
            play.tell(ev.Claimed(seat, goal))
            play.grant(seat, play.content.goals[goal].gives if its_own else play.content.any_goal)
        case Discard(goal):
            play.tell(ev.Discarded(seat, goal))
            play.note(credit=play.state.turn.credit + 1)


def settle_contracts(play: Play, seat: int) -> None:
    for contract, item in last_deliveries(play.content, play.player(seat)):
        play.tell(ev.Delivered(seat, contract, item, "stock"))
    for contract in fulfilled(play, seat):
        play.tell(ev.Completed(seat, contract))
