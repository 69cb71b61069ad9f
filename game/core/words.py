"""Text for players. Rules speak in messages; whoever shows one puts it into words."""

import gettext
import io
import locale
import os
import subprocess
import sys
from contextlib import suppress
from functools import cache
from importlib.resources import files

from msgspec import Struct

LANGUAGES = {"en": "English", "de": "Deutsch"}  # each in its own words

# The functions of `gettext` itself search the disk on every call; an object does not.
_language = gettext.NullTranslations()
_code = "en"


def language() -> str:
    return _code


def set_language(code: str) -> None:
    """One of the LANGUAGES, or "system"."""
    global _language, _code
    _code = system_language() if code == "system" else code
    _language = _catalogue(_code)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(files("assets").joinpath(f"locale/{code}.mo").read_bytes()))


def system_language() -> str:
    """The first of the system's that Flickbox speaks."""
    wishes = (
        next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
        or _desktop_language()
    )
    codes = (wish[:2].lower() for wish in wishes.split(":"))
    return next((code for code in codes if code in LANGUAGES), "en")


@cache
def _desktop_language() -> str:
    """Windows sets none of the variables, and nor does macOS outside a terminal."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        with suppress(OSError):
            return subprocess.run(
                ["defaults", "read", "-g", "AppleLocale"], capture_output=True, text=True
            ).stdout
    return ""


class Message(Struct, frozen=True):
    """A key that the title has a sentence for, and the values that fill it."""

    key: str
    values: dict[str, str | int] = {}


def tr(template: str, /, **values: object) -> str:
    """Translate one of our own templates and fill it. Values are never read as templates."""
    return _language.gettext(template).format(**values)


def tr_as(sense: str, template: str, /, **values: object) -> str:
    """For English words that another language has more than one translation of. `sense` tells them apart."""
    return _language.pgettext(sense, template).format(**values)


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    return _language.ngettext(one, many, count).format(count=count, **values)


def tr_name(name: str) -> str:
    """A name from a content file: translated if it is one of ours, and never read as a template."""
    return _language.gettext(name) if name else name


def later(template: str) -> str:
    """Mark a template in a table, to be passed to `tr` when it is shown."""
    return template


def decimal(number: float) -> str:
    """With as few places as it needs."""
    return f"{number:g}".replace(".", tr_as("decimal point", "."))


def figure(number: int, *, signed: bool = False) -> str:
    """With a minus sign as long as the plus."""
    return (f"{number:+}" if signed else str(number)).replace("-", "–")
