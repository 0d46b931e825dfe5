"""Words for people, through gettext. A message is a whole sentence with named `{fields}`.

JSON, traces, file formats and stored keys never pass through here.
"""

import gettext
import os
import re
import sys
from pathlib import Path

LANGUAGES = {"en": "English", "ko": "한국어"}  # Each by its own name.
FOLDER = Path(__file__).with_name("locale")

catalogue = gettext.NullTranslations()


def use_language(setting: str, encoding: str) -> None:
    """Choose the language.

    `setting` is a language or `auto`. One that cannot be encoded gives way to English.
    """
    global catalogue
    language = setting if setting in LANGUAGES else _asked_for()
    can_write = "?" not in LANGUAGES[language].encode(encoding, "replace").decode(encoding)
    catalogue = gettext.NullTranslations()
    if language != "en" and can_write:
        catalogue = gettext.translation("snake-tui", FOLDER, [language])


def _asked_for() -> str:
    """LANGUAGE may list several."""
    names = locale_name("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG").split(":")
    codes = (re.split("[_.@-]", name)[0] for name in names)
    return next((code for code in codes if code in LANGUAGES), "en")


def tr(message: str, /, **fields: object) -> str:
    # To gettext, the empty message means the catalogue's header.
    return message and catalogue.gettext(message).format(**fields)


def tr_n(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which is also a field."""
    return catalogue.ngettext(singular, plural, count).format(count=count, **fields)


def tr_noop(message: str) -> str:
    """Marks a constant for extraction. It goes through `tr` when it is shown."""
    return message


def locale_name(*variables: str) -> str:
    """The first of these variables that is set, or else the language that Windows is in."""
    return next(filter(None, map(os.environ.get, variables)), "") or _windows_locale()


def _windows_locale() -> str:
    if sys.platform != "win32":
        return ""
    import ctypes
    import locale

    return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
