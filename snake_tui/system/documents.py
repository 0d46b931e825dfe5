"""JSON documents, checked against a declared form, with errors that name the place."""

import json
import re
from typing import Any, TypeVar

import msgspec

from snake_tui.errors import FormError, InputError
from snake_tui.system.files import MEGABYTE, check_length
from snake_tui.text import printable, quoted
from snake_tui.translation import tr, tr_noop

MAX_BYTES = 16 * MEGABYTE  # Room for the longest record allowed, with no two moves alike.
MAX_NESTING = 8
# In memory, a list or an object takes some 25 times what it does in a file, and a value 10 times.
MAX_CONTAINERS, MAX_VALUES = 200_000, 2_000_000

# An escaped backslash and a whole pair are matched only so that they are passed over.
_SURROGATE_ESCAPE = re.compile(r"(?i)\\(?:\\|ud[89ab]..\\ud[c-f]..|(ud[89a-f][0-9a-f]{2}))")

Document = dict[str, Any]
Form = TypeVar("Form")

_WRONG_TYPE = {
    "int": tr_noop("must be a whole number"),
    "str": tr_noop("must be text"),
    "object": tr_noop("must be an object"),
    "array": tr_noop("must be a list"),
}


def converted(value: object, form: type[Form]) -> Form:
    """A parsed value as its declared form. msgspec's complaints are put in our own words."""
    try:
        return msgspec.convert(value, form, str_keys=True)
    except msgspec.ValidationError as error:
        complaint = str(error)
    place = printable("".join(re.findall(r"`\$\.?(.*)`$", complaint)))
    if missing := re.match(r"Object missing required field `(\w+)`", complaint):
        raise FormError(tr("is missing"), key=f"{place}.{missing[1]}".lstrip("."))
    expected = re.match(r"Expected `(\w+)[\w |]*`, got", complaint)
    if expected and expected[1] in _WRONG_TYPE:
        raise FormError(tr(_WRONG_TYPE[expected[1]]), key=place)
    raise FormError(tr("a value has the wrong form"), key=place)


def dump_document(document: msgspec.Struct, indent: int | None = None) -> str:
    return json.dumps(msgspec.to_builtins(document), indent=indent) + "\n"


def check_bulk(text: str) -> None:
    """Refuse, before it is parsed, a document that is larger than any of ours."""
    check_length(len(text), MAX_BYTES)
    if text.count("{") + text.count("[") > MAX_CONTAINERS or text.count(",") > MAX_VALUES:
        raise InputError(tr("it has far more values than any replay"))


def without_lone_surrogates(text: str) -> str:
    """JSON with the replacement character for each half of a surrogate pair that stands alone.

    JSON can spell one, but it is no character, so it could not be printed, hashed or stored.
    """
    if "\\ud" not in text and "\\uD" not in text:
        return text
    return _SURROGATE_ESCAPE.sub(lambda escape: "\\ufffd" if escape[1] else escape[0], text)


def load_json(text: str) -> Any:
    """The value of JSON that comes from outside."""
    return json.loads(without_lone_surrogates(text))


def parse_document(text: str) -> Document:
    """The object that a text holds. Any other JSON value gives an empty one."""
    check_bulk(text)
    too_deep = InputError(tr("nested more than {limit} deep", limit=MAX_NESTING))
    try:
        document = load_json(text)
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
    return document if isinstance(document, dict) else {}


class _Versioned(msgspec.Struct):
    format: int


def read_document(document: Document, form: type[Form], known_format: int) -> Form:
    """One of our own files. Its format is checked first, as a newer one may have another form."""
    found = converted(document, _Versioned).format
    if not 1 <= found <= known_format:
        cause = tr_noop("this is format {found}; this snake-tui reads format {known}")
        raise InputError(tr(cause, found=quoted(found), known=known_format), key="format")
    return converted(document, form)
