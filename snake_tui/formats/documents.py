"""JSON files that users bring, read with errors that name the key."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from snake_tui.battlesnake.protocol import MISSHAPEN
from snake_tui.engine import Level
from snake_tui.errors import InputError
from snake_tui.levels.reader import read_level
from snake_tui.system.files import MEGABYTE, check_length
from snake_tui.text import quoted
from snake_tui.translation import tr, tr_noop

MAX_BYTES = 16 * MEGABYTE  # Room for the longest record allowed, with no two moves alike.
MAX_NESTING = 8
# In memory, a list or an object takes some 25 times what it does in a file, and a value 10 times.
MAX_CONTAINERS, MAX_VALUES = 200_000, 2_000_000

_WRONG_TYPE = {
    int: tr_noop("must be a whole number"),
    str: tr_noop("must be text"),
    dict: tr_noop("must be an object"),
    list: tr_noop("must be a list"),
}


class Document(dict[str, Any]):
    def field(self, key: str, wanted: type) -> Any:
        if type(self.get(key)) is not wanted:
            raise InputError(tr(_WRONG_TYPE[wanted]) if key in self else tr("is missing"), key=key)
        return self[key]

    @contextmanager
    def reading(self, key: str) -> Iterator[None]:
        try:
            yield
        except MISSHAPEN:
            raise InputError(tr("is not in the form that snake-tui writes"), key=key) from None


def check_bulk(text: str) -> None:
    """Refuse, before it is parsed, a document that is larger than any of ours."""
    check_length(len(text), MAX_BYTES)
    if text.count("{") + text.count("[") > MAX_CONTAINERS or text.count(",") > MAX_VALUES:
        raise InputError(tr("it has far more values than any replay"))


def parse_document(text: str) -> Document:
    """What is not an object gives an empty one."""
    check_bulk(text)
    too_deep = InputError(tr("nested more than {limit} deep", limit=MAX_NESTING))
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        cause = tr("not valid JSON, or cut short ({reason})", reason=error.msg.removesuffix(" at"))
        raise InputError(cause, line=error.lineno) from None
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise InputError(tr("holds a number too long to read")) from None
    layer = [document]
    for _ in range(MAX_NESTING + 1):
        nests = (item for item in layer if isinstance(item, dict | list))
        layer = [item for nest in nests for item in (nest.values() if type(nest) is dict else nest)]
    if layer:
        raise too_deep
    return Document(document if isinstance(document, dict) else {})


def check_version(document: Document, key: str, known: int) -> int:
    found: int = document.field(key, int)
    if not 1 <= found <= known:
        cause = tr_noop("this replay has version {found}; this snake-tui reads up to {known}")
        raise InputError(tr(cause, found=quoted(found), known=known), key=key)
    return found


def levels_in(document: Document, most: int) -> tuple[Level, ...]:
    texts, levels = document.field("levels", list), []
    if not 1 <= len(texts) <= most or not all(isinstance(text, str) for text in texts):
        raise InputError(
            tr("must be the texts of 1 to {most} level files", most=most), key="levels"
        )
    for number, text in enumerate(texts, 1):
        try:
            levels.append(read_level(text))
        except InputError as error:
            raise InputError(str(error), place=tr("level {number}", number=number)) from None
    return tuple(levels)
