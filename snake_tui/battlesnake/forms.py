"""The parts of requests and frames that we rely on. Whatever else they hold is left as it is."""

import re
from typing import Annotated, Any

from msgspec import Meta, Struct

from snake_tui.errors import FormError
from snake_tui.system.documents import converted
from snake_tui.text import quoted
from snake_tui.translation import tr

Json = dict[str, Any]
Number = int | float | str  # `whole` reads it.


class PointForm(Struct):
    x: Number
    y: Number


class NamedForm(Struct):
    id: str | int


class SnakeForm(NamedForm):
    health: Number
    body: Annotated[list[PointForm], Meta(min_length=1)]


class ContentsForm(Struct, kw_only=True):
    snakes: list[SnakeForm]
    food: list[PointForm] | None = None
    hazards: list[PointForm] | None = None


class BoardForm(ContentsForm, kw_only=True):
    width: Number
    height: Number


class RequestForm(Struct):
    turn: Number
    board: BoardForm


class FrameForm(ContentsForm, kw_only=True):
    turn: Number


class DeathForm(Struct):
    cause: Any
    turn: Number


def whole(value: Any) -> int:
    """A whole number. Some tools write 5 as 5.0, or as text."""
    if type(value) is int:
        return value
    if not re.fullmatch(r"-?[0-9]{1,18}(\.0*)?", str(value).strip()):
        raise FormError(tr("{text} is not a whole number", text=quoted(value)))
    return int(str(value).partition(".")[0])


def object_in(parent: Json, key: str) -> Json:
    """The object under a key. It is empty if there is none, or only some other empty value."""
    if not isinstance(found := parent.get(key) or {}, dict):
        raise FormError(tr("must be an object"), key=key)
    return found


def check(value: object, form: type[Struct]) -> None:
    """Raise `FormError` unless a value has a form."""
    converted(value, form)
