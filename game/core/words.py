"""Text for players. Rules speak in messages; whoever shows one puts it into words."""

from gettext import gettext, ngettext

from msgspec import Struct


class Message(Struct, frozen=True):
    """A key that the title has a sentence for, and the values that fill it."""

    key: str
    values: dict[str, str | int] = {}


def tr(template: str, /, **values: object) -> str:
    """Translate one of our own templates and fill it. Values are never read as templates."""
    return gettext(template).format(**values)


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    return ngettext(one, many, count).format(count=count, **values)


def later(template: str) -> str:
    """Mark a template in a table, to be passed to `tr` when it is shown."""
    return template
