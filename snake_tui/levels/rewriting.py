"""Changing the text of a level file, with its comments and its layout kept."""

import re
from collections.abc import MutableMapping, Sequence
from contextlib import suppress
from typing import Any

import tomlkit

_STRING_OR_COMMENT = re.compile(
    r"""(?s)\"\"\".*?\"\"\"|'''.*?'''|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|(#[^\n]*)"""
)


def renamed(text: str, name: str) -> str:
    document = tomlkit.parse(text)
    document["name"] = name
    return tomlkit.dumps(document)


def patched(text: str, old: dict[str, Any], new: dict[str, Any], rows: Sequence[str] | None) -> str:
    """A level file with the values that differ written anew, and the map if `rows` are given."""
    document = tomlkit.parse(text)
    _patch(document, old | {"format": document.get("format")}, new, is_top=True)
    if rows:
        document["map"] = tomlkit.string("\n".join(["", *rows, ""]), multiline=True)
    return tomlkit.dumps(document)


def comments_in(text: str) -> str:
    """A level file's comments, each on a line of its own."""
    return "".join(f"{comment}\n" for comment in _STRING_OR_COMMENT.findall(text) if comment)


def _patch(
    table: MutableMapping[str, Any], old: dict[str, Any], new: dict[str, Any], *, is_top: bool
) -> None:
    for key in old.keys() - new.keys():
        with suppress(KeyError):
            del table[key]
    for key, value in new.items():
        if value == old.get(key):
            continue
        if isinstance(value, dict) and key in table:
            _patch(table[key], old.get(key, {}), value, is_top=False)
        elif isinstance(value, dict) and not is_top:
            # A table with a heading would take in the keys that follow a dotted one.
            inline = tomlkit.inline_table()
            inline.update(value)
            table[key] = inline
        else:
            table[key] = value
