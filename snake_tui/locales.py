"""The user's locale, wherever the system keeps it."""

import os
import sys


def name(*variables: str) -> str:
    """The first of these variables that is set, or else the language that Windows is in."""
    return next(filter(None, map(os.environ.get, variables)), "") or _of_the_system()


def _of_the_system() -> str:
    if sys.platform != "win32":
        return ""
    import ctypes
    import locale

    return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
