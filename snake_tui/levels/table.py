"""A TOML table whose values are checked as they are read, with errors that name the line."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Collection
from typing import Any

from snake_tui.levels.errors import LevelError
from snake_tui.text import quoted

MAX_SECONDS = 86_400


class Table:
    def __init__(self, values: dict[str, Any], text: str, path: tuple[str, ...] = ()) -> None:
        self._values = values
        self._text = text
        self._path = path

    @classmethod
    def parse(cls, text: str) -> Table:
        try:
            return cls(tomllib.loads(text), text)
        except RecursionError:
            raise LevelError("not valid TOML: it is nested too deeply") from None
        except ValueError as error:
            cause, _, place = str(error).partition(" (at ")
            raise LevelError(f"not valid TOML: {cause}", place=place.rstrip(")")) from None

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def line_of(self, key: str) -> int:
        """The line that a key stands on, or 0. tomllib does not say, so this searches."""
        position = 0
        for part in (*self._path, key):
            pattern = rf"""(?m)^[^#\n]*?(?<![\w-])["']?{re.escape(part)}["']?[ \t]*[=\].]"""
            match = re.compile(pattern).search(self._text, position)
            if match is None:
                return 0
            position = match.start()
        return self._text.count("\n", 0, position) + 1

    def error(self, key: str, cause: str) -> LevelError:
        name, line = ".".join((*self._path, key))[:60], self.line_of(key[:200])
        return LevelError(cause, place=f"line {line}, {name}" if line else name)

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self._values:
            if key not in keys:
                from difflib import get_close_matches

                near = get_close_matches(key.lower(), keys, n=1)
                advice = f"did you mean {near[0]}?" if near else f"the keys are {', '.join(keys)}"
                raise self.error(key, f"unknown key; {advice}")

    def table(self, key: str, keys: Collection[str]) -> Table | None:
        if key not in self:
            return None
        table = Table(self._get(key, None, (dict,), "a table"), self._text, (*self._path, key))
        table.allow_only(keys)
        return table

    def text(self, key: str) -> str:
        return str(self._get(key, None, (str,), "text in quotes"))

    def flag(self, key: str, default: bool) -> bool:
        return bool(self._get(key, default, (bool,), "true or false"))

    def choice(self, key: str, options: tuple[str, str]) -> str:
        """One of `options`, of which the first is the default."""
        wanted = " or ".join(f'"{option}"' for option in options)
        value = self._get(key, options[0], (str,), wanted)
        if value not in options:
            raise self.error(key, f"must be {wanted}, not {quoted(value)}")
        return str(value)

    def integer(self, key: str, default: int | None, low: int, high: int) -> int:
        return int(self._within(key, self._get(key, default, (int,), "a whole number"), low, high))

    def number(self, key: str, default: float, low: float, high: float) -> float:
        return self._within(key, self._get(key, default, (int, float), "a number"), low, high)

    def milliseconds(self, key: str, default_s: float, low_s: float) -> int:
        return round(self.number(key, default_s, low_s, MAX_SECONDS) * 1000)

    def _within(self, key: str, value: float, low: float, high: float) -> float:
        if not low <= value <= high:
            raise self.error(key, f"must be from {low:,} to {high:,}, not {_shown(value)}")
        return value

    def _get(self, key: str, default: object, types: tuple[type, ...], wanted: str) -> Any:
        value = self._values.get(key, default)
        if value is None:
            raise self.error(key, "this key is required")
        if type(value) not in types:
            raise self.error(key, f"must be {wanted}, not {_shown(value)}")
        return value


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, int) and abs(value) > 10**18:
        return "a number this large"
    return str(value).lower() if isinstance(value, int | float) else quoted(value)
