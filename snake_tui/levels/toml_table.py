"""A TOML table whose values are checked as they are read, with errors that name the line."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Collection
from typing import Any

from snake_tui.levels.errors import LevelError
from snake_tui.text import quoted
from snake_tui.translation import tr, tr_noop

MAX_SECONDS = 86_400


class TomlTable:
    def __init__(self, values: dict[str, Any], text: str, path: tuple[str, ...] = ()) -> None:
        self._values = values
        self._text = text
        self._path = path

    @classmethod
    def parse(cls, text: str) -> TomlTable:
        try:
            return cls(tomllib.loads(text), text)
        except RecursionError:
            raise LevelError(tr("not valid TOML: it is nested too deeply")) from None
        except ValueError as error:
            raise _syntax_error(error, text) from None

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
        return LevelError(cause, line=self.line_of(key[:200]), key=".".join((*self._path, key)))

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self._values:
            if key not in keys:
                from difflib import get_close_matches

                if near := get_close_matches(key.lower(), keys, n=1):
                    raise self.error(key, tr("unknown key; did you mean {key}?", key=near[0]))
                raise self.error(key, tr("unknown key; the keys are {keys}", keys=", ".join(keys)))

    def table(self, key: str, keys: Collection[str]) -> TomlTable | None:
        if key not in self:
            return None
        table = TomlTable(
            self._get(key, None, (dict,), tr("a table")), self._text, (*self._path, key)
        )
        table.allow_only(keys)
        return table

    def text(self, key: str) -> str:
        return str(self._get(key, None, (str,), tr("text in quotes")))

    def texts(self, key: str) -> list[str]:
        """A list of texts. One text by itself counts as a list of one."""
        wanted = tr("a list of names in quotes")
        value = self._get(key, [], (list, str), wanted)
        for item in (items := value if isinstance(value, list) else [value]):
            if not isinstance(item, str):
                raise self.error(
                    key, tr("must be {wanted}, not {value}", wanted=wanted, value=_shown(item))
                )
        return items

    def flag(self, key: str, default: bool) -> bool:
        return bool(self._get(key, default, (bool,), tr("true or false")))

    def choice(self, key: str, options: tuple[str, str]) -> str:
        """One of `options`, of which the first is the default."""
        wanted = tr('"{one}" or "{other}"', one=options[0], other=options[1])
        value = self._get(key, options[0], (str,), wanted)
        if value not in options:
            raise self.error(
                key, tr("must be {wanted}, not {value}", wanted=wanted, value=quoted(value))
            )
        return str(value)

    def integer(self, key: str, default: int | None, low: int, high: int) -> int:
        value = self._get(key, default, (int,), tr("a whole number"))
        return int(self._within(key, value, low, high))

    def number(self, key: str, default: float, low: float, high: float) -> float:
        return self._within(key, self._get(key, default, (int, float), tr("a number")), low, high)

    def milliseconds(self, key: str, default_s: float, low_s: float) -> int:
        return round(self.number(key, default_s, low_s, MAX_SECONDS) * 1000)

    def _within(self, key: str, value: float, low: float, high: float) -> float:
        if not low <= value <= high:
            cause = tr_noop("must be from {low:,} to {high:,}, not {value}")
            raise self.error(key, tr(cause, low=low, high=high, value=_shown(value)))
        return value

    def _get(self, key: str, default: object, types: tuple[type, ...], wanted: str) -> Any:
        value = self._values.get(key, default)
        if value is None:
            raise self.error(key, tr("this key is required"))
        if type(value) not in types:
            raise self.error(
                key, tr("must be {wanted}, not {value}", wanted=wanted, value=_shown(value))
            )
        return value


def _syntax_error(error: ValueError, text: str) -> LevelError:
    # Before Python 3.14, tomllib gives the place only as a part of its message.
    fault, _, where = str(error).partition(" (at ")
    cause = tr("not valid TOML: {reason}", reason=fault)
    if at := re.match(r"line (\d+), column (\d+)", where):
        place = tr("line {line}, column {column}", line=at[1], column=at[2])
        return LevelError(cause, place=place, line=int(at[1]))
    if where:
        return LevelError(cause, place=tr("end of document"), line=text.count("\n") + 1)
    return LevelError(cause)


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return tr("a list") if isinstance(value, list) else tr("a table")
    if isinstance(value, int) and abs(value) > 10**18:
        return tr("a number this large")
    return str(value).lower() if isinstance(value, int | float) else quoted(value)
