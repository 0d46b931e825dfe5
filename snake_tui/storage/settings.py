"""The settings file. Only what the player changes is rewritten, so comments and slips stay."""

import os
import tomllib
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from snake_tui.errors import InputError
from snake_tui.play.attempt import Speed
from snake_tui.storage.keys import DEFAULT_KEYS, Keys, fault_in, plain_key
from snake_tui.text import MEGABYTE, printable, quoted, read_text, reason, write_text

FORMAT = 1
MAX_NAME = 16
GLYPH_SETS = ("default", "course", "ascii")
CELL_SIZES = ("auto", "4x2", "2x1", "1x1", "half")

_NEW_FILE = f"# snake-tui settings. Edit freely: your comments are kept.\nformat = {FORMAT}\n"


@dataclass(frozen=True)
class Settings:
    name: str = "Player"
    speed: str = Speed.NORMAL.value
    theme: str = "snake-dark"
    glyphs: str = "default"
    cell_size: str = "auto"
    reduced_motion: bool = False
    bell: bool = False
    keys: Keys = field(default_factory=lambda: DEFAULT_KEYS)


def clean_name(text: str) -> str:
    return printable(text).strip()[:MAX_NAME]


class SettingsFile:
    """`problems` says what in the file was passed over."""

    def __init__(self, path: Path, themes: Collection[str]) -> None:
        self.path = path
        self.settings = Settings()
        self.problems: list[str] = []
        self._choices = {
            "speed": [speed.value for speed in Speed],
            "theme": sorted(themes),
            "glyphs": GLYPH_SETS,
            "cell_size": CELL_SIZES,
        }
        try:
            values = self._read()[1]
        except InputError as error:
            self.problems.append(f"{error}. The default settings are in use.")
            return
        for key, value in values.items():
            try:
                if key != "format":
                    self.settings = replace(self.settings, **{key: self._checked(key, value)})
            except InputError as error:
                self.problems.append(f"{path}: {quoted(key)} is ignored: {error}.")

    def change(self, **changes: Any) -> None:
        """Apply changes, then store them. If storing fails they still hold until the game ends."""
        import tomlkit  # Slow to import, and most launches change nothing.
        from tomlkit.exceptions import TOMLKitError

        before, self.settings = self.settings, replace(self.settings, **changes)
        try:
            document = tomlkit.parse(self._read()[0])
            document.setdefault("format", FORMAT)
            for key, value in changes.items():
                if key != "keys":
                    document[key] = value
                    continue
                if not isinstance(document.get(key), dict):
                    document[key] = {}
                for action, bound in value.items():
                    if bound != before.keys[action] or action in document[key]:
                        document[key][action] = list(bound)
            write_text(self.path, tomlkit.dumps(document))
        except (OSError, TOMLKitError) as error:
            raise InputError(reason(error), source=str(self.path)) from None

    def _read(self) -> tuple[str, dict[str, Any]]:
        text = read_text(self.path, limit=MEGABYTE) if os.path.lexists(self.path) else _NEW_FILE
        try:
            values = tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError(f"not valid TOML: {error}", source=str(self.path)) from None
        if (found := values.get("format", FORMAT)) != FORMAT:
            cause = f"this is format {quoted(found)}; this snake-tui reads format {FORMAT}"
            raise InputError(cause, source=str(self.path))
        return text, values

    def _checked(self, key: str, value: Any) -> Any:
        if key in self._choices:
            if value not in self._choices[key]:
                raise InputError(f"{quoted(value)} is not one of {', '.join(self._choices[key])}")
            return value
        if key in ("reduced_motion", "bell"):
            if not isinstance(value, bool):
                raise InputError(f"it must be true or false, not {quoted(value)}")
            return value
        if key == "name":
            if not isinstance(value, str) or not clean_name(value):
                raise InputError("it must be some text in quotes")
            return clean_name(value)
        if key == "keys":
            return _checked_keys(value)
        raise InputError("there is no such setting")


def _checked_keys(table: object) -> Keys:
    if not isinstance(table, dict):
        raise InputError("it must be a table")
    keys = dict(DEFAULT_KEYS)
    for action, value in table.items():
        bound = [value] if isinstance(value, str) else value
        if action not in keys:
            raise InputError(f"{quoted(action)} is not one of {', '.join(keys)}")
        if not isinstance(bound, list) or not all(isinstance(key, str) for key in bound):
            raise InputError(f'{action} must be a list of keys, such as ["w", "up"]')
        keys[action] = tuple(map(plain_key, bound))
    if fault := fault_in(keys):
        raise InputError(fault)
    return keys
