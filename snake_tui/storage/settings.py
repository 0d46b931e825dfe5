"""The settings file. Only what the player changes is rewritten, so comments and slips stay."""

import os
import tomllib
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from snake_tui.controls.keys import (
    DEFAULT_KEYS,
    VERSUS_KEYS,
    Keys,
    fault_in,
    plain_key,
    with_defaults,
)
from snake_tui.errors import FormError, InputError, reason
from snake_tui.runs.options import Speed
from snake_tui.storage.backlog import Backlog
from snake_tui.storage.places import Places
from snake_tui.system import guest
from snake_tui.system.files import MEGABYTE, read_text, save_file
from snake_tui.text import composed, printable, quoted
from snake_tui.translation import LANGUAGES, tr, tr_noop

FORMAT = 1
USUAL_NAME, MAX_NAME = "Player", 16
LOCK_WAIT_S = 2.0
GLYPH_SETS = ("auto", "pictures", "default", "course", "ascii")
CELL_SIZES = ("auto", "4x2", "2x1", "1x1", "half")

T = TypeVar("T")

_KEY_TABLES = {"keys": DEFAULT_KEYS, "versus_keys": VERSUS_KEYS}
_NEW_FILE = f"# snake-tui settings. Edit freely: your comments are kept.\nformat = {FORMAT}\n"


@dataclass(frozen=True)
class Settings:
    name: str = USUAL_NAME
    speed: Speed = Speed.NORMAL
    theme: str = "snake-dark"
    glyphs: str = "auto"
    skin: str = "green"
    cell_size: str = "auto"
    reduced_motion: bool = False
    bell: bool = False
    language: str = "auto"
    keys: Keys = field(default_factory=lambda: DEFAULT_KEYS)
    versus_keys: Keys = field(default_factory=lambda: VERSUS_KEYS)
    classic_speeds_up: bool = False
    classic_board: str = "20x14"
    classic_twists: tuple[str, ...] = ()
    lineup: tuple[str, ...] = ("human", "easy")
    match_rules: str = "party"
    arena: str = "meadow"


def clean_name(text: str) -> str:
    return composed(printable(text)).strip()[:MAX_NAME]


def stored_language(places: Places) -> str:
    """The language alone, for commands with no screen, which ignore the other settings and their
    faults.
    """
    with suppress(InputError, ValueError, RecursionError):
        return _as_choice(
            tomllib.loads(read_text(places.settings, limit=MEGABYTE)).get("language", "auto")
        )
    return "auto"


class SettingsFile:
    """The stored settings. `problems` lists what was ignored; `warn` hears of a failed write."""

    def __init__(
        self, places: Places, themes: Collection[str], warn: Callable[[str], None]
    ) -> None:
        self.path = path = places.settings
        self._lock_path = places.locks / "settings"
        self.backlog = Backlog[tuple[tuple[str, ...], object]](
            self._write,
            lambda error: warn(
                tr(
                    "This setting could not be saved, so it lasts until you quit. {error}.",
                    error=error,
                )
            ),
        )
        self.settings = Settings()
        self.problems: list[str] = []
        self._choices = {
            "speed": [speed.value for speed in Speed],
            "theme": sorted(themes),
            "glyphs": GLYPH_SETS,
            "cell_size": CELL_SIZES,
            "language": ("auto", *LANGUAGES),
        }
        try:
            values = self._read()[1]
        except InputError as error:
            self.problems.append(tr("{error}. The default settings are in use.", error=error))
            return
        for key, value in values.items():
            try:
                if key != "format":
                    self.settings = replace(self.settings, **{key: self._checked(key, value)})
            except InputError as error:
                problem = tr_noop("{path}: {key} is ignored: {error}.")
                shown = guest.shown(path)
                self.problems.append(tr(problem, path=shown, key=quoted(key), error=error))

    def change(self, **changes: Any) -> None:
        """Change some settings. They hold at once, and are stored soon."""
        before, self.settings = self.settings, replace(self.settings, **changes)
        for key, value in changes.items():
            if key not in _KEY_TABLES:
                self.backlog.add(key, ((key,), list(value) if isinstance(value, tuple) else value))
                continue
            for action, bound in value.items():
                if bound != getattr(before, key)[action]:
                    self.backlog.add((key, action), ((key, action), list(bound)))

    def _write(self, changes: list[tuple[tuple[str, ...], object]]) -> None:
        """Into the file as it now is, which another game may have changed."""
        import tomlkit  # Slow to import, and most launches change nothing.
        from tomlkit.exceptions import TOMLKitError

        from snake_tui.system.locks import Lock

        lock = Lock(self._lock_path)
        lock.acquire(LOCK_WAIT_S)
        try:
            document = tomlkit.parse(self._read()[0])
            document.setdefault("format", FORMAT)
            for (key, *action), value in changes:
                if not action:
                    document[key] = value
                    continue
                if not isinstance(document.get(key), dict):
                    document[key] = {}
                document[key][action[0]] = value
            for table in {key[0] for key, _ in changes if len(key) > 1}:
                if not _are_usable(document[table], _KEY_TABLES[table]):
                    # With what the file had, these keys clash. The whole set in use does not.
                    document[table].update(
                        {a: list(k) for a, k in getattr(self.settings, table).items()}
                    )
            save_file(self.path, tomlkit.dumps(document))
        except TOMLKitError as error:
            raise InputError(reason(error), source=str(self.path)) from None
        finally:
            lock.release()

    def _read(self) -> tuple[str, dict[str, Any]]:
        text = read_text(self.path, limit=MEGABYTE) if os.path.lexists(self.path) else _NEW_FILE
        try:
            values = tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError(
                tr("not valid TOML: {reason}", reason=error), source=str(self.path)
            ) from None
        if (found := values.get("format", FORMAT)) != FORMAT:
            cause = tr_noop("this is format {found}; this snake-tui reads format {known}")
            raise InputError(tr(cause, found=quoted(found), known=FORMAT), source=str(self.path))
        return text, values

    def _checked(self, key: str, value: Any) -> Any:
        if key in self._choices:
            if (choice := _as_choice(value)) not in self._choices[key]:
                raise _not_one_of(value, self._choices[key])
            return Speed(choice) if key == "speed" else choice
        if key in ("reduced_motion", "bell", "classic_speeds_up"):
            fault = tr("it must be true or false, not {value}", value=quoted(value))
            return _as_form(value, bool, fault)
        if key == "name":
            fault = tr("it must be some text in quotes")
            if name := clean_name(_as_form(value, str, fault)):
                return name
            raise InputError(fault)
        if key in (
            "match_rules",
            "skin",
            "classic_board",
        ):  # An unknown one is ignored where it is used.
            return _as_choice(value)
        if key == "arena":  # Likewise. It may be the name of a file, whose case matters.
            return printable(str(value))
        if key == "lineup":
            fault = tr('it must be a list of seats, such as ["human", "easy"]')
            return tuple(map(printable, _as_form(value, list[str], fault)))
        if key == "classic_twists":
            from snake_tui.levels.twist_names import chosen_twists  # The title needs no engine.

            return chosen_twists(
                _as_form(value, list[str], tr("it must be a list of names in quotes"))
            )
        if key in _KEY_TABLES:
            return _checked_keys(value, _KEY_TABLES[key])
        raise InputError(tr("there is no such setting"))


def _as_choice(value: object) -> str:
    """The name of a choice, however it was typed."""
    return printable(str(value)).strip().lower()


def _as_form(value: object, form: type[T], fault: str) -> T:
    """A value of the right form. People type this file, so the `fault` gives an example."""
    from snake_tui.system.documents import converted  # A first launch has no settings.

    try:
        return converted(value, form)
    except FormError:
        raise InputError(fault) from None


def _not_one_of(value: object, choices: Collection[str]) -> InputError:
    cause = tr("{value} is not one of {choices}", value=quoted(value), choices=", ".join(choices))
    return InputError(cause)


def _are_usable(keys: object, defaults: Keys) -> bool:
    try:
        return bool(_checked_keys(keys, defaults))
    except InputError:
        return False


def _checked_keys(table: object, defaults: Keys) -> Keys:
    chosen = {}
    for action, value in _as_form(table, dict[str, Any], tr("it must be a table")).items():
        if action == "pause" and defaults is VERSUS_KEYS:
            continue  # Before version 1.4, matches had a Pause key of their own.
        if action not in defaults:
            raise _not_one_of(action, defaults)
        advice = tr('{action} must be a list of keys, such as ["w", "up"]', action=action)
        bound = [value] if isinstance(value, str) else _as_form(value, list[str], advice)
        chosen[action] = tuple(map(plain_key, bound))
    keys = with_defaults(chosen, defaults)
    if fault := fault_in(keys):
        raise InputError(fault)
    return keys
