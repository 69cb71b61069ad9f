"""Changed copies of the tuples that states are made of."""

from typing import Any, TypeVar

Item = TypeVar("Item")


def put(items: tuple[Item, ...], index: int, item: Item) -> Any:
    """The result is untyped so that it may stand for a tuple of a fixed length."""
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """With one such item less, if there is any."""
    if item not in items:
        return items
    index = items.index(item)
    return items[:index] + items[index + 1 :]
