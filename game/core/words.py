"""Text for players. Rules speak in messages; whoever shows one puts it into words."""

import gettext

from msgspec import Struct

# The functions of `gettext` itself search the disk on every call; an object does not.
_language = gettext.NullTranslations()
_code = "en"


def language() -> str:
    return _code


def speak(code: str) -> None:
    global _code
    _code = code


class Message(Struct, frozen=True):
    """A key that the title has a sentence for, and the values that fill it."""

    key: str
    values: dict[str, str | int] = {}


def tr(template: str, /, **values: object) -> str:
    """Translate one of our own templates and fill it. Values are never read as templates."""
    return _language.gettext(template).format(**values)


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    return _language.ngettext(one, many, count).format(count=count, **values)


def tr_name(name: str) -> str:
    """A name from a content file: translated if it is one of ours, and never read as a template."""
    return _language.gettext(name) if name else name


def later(template: str) -> str:
    """Mark a template in a table, to be passed to `tr` when it is shown."""
    return template


def figure(number: int, *, signed: bool = False) -> str:
    """With a minus sign as long as the plus."""
    return (f"{number:+}" if signed else str(number)).replace("-", "–")
