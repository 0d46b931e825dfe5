"""The frozen values of which an edition is made: cards, bosses, kinds of room and so on."""

from collections.abc import Iterator
from functools import cache
from types import FunctionType
from typing import Any, NoReturn, Self


class Tuned:
    """A frozen value whose fields are its numbers and words, and whose methods are its behaviour.

    Each public attribute in a class's body is a field, with its usual value. An instance may be
    given others. It is no dataclass, as there are some eighty to define at every launch.
    """

    name = ""  # By which a patch finds it.

    def __init__(self, **fields: object) -> None:
        if unknown := fields.keys() - set(_field_names(type(self).__mro__)):
            raise TypeError(f"{type(self).__name__} has no field {', '.join(sorted(unknown))}")
        vars(self).update(fields)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is frozen")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tuned) or type(other) is not type(self):
            return False
        return vars(other) == vars(self) or other.fields() == self.fields()

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        given = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({given})"

    def fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _field_names(type(self).__mro__)}

    def changed(self, **fields: object) -> Self:
        """A copy with other values in these fields."""
        return type(self)(**vars(self) | fields)


def parts_in(value: object) -> Iterator[Tuned]:
    """Every tuned value in a value, at any depth."""
    if isinstance(value, Tuned):
        yield value
        yield from parts_in(tuple(value.fields().values()))
    elif isinstance(value, tuple):
        for item in value:
            yield from parts_in(item)


def with_part(value: Any, new: Tuned) -> Any:
    """A value with `new` in the place of each part that has its name, at any depth."""
    if not any(part.name == new.name for part in parts_in(value)):
        return value
    if isinstance(value, tuple):
        return tuple(with_part(item, new) for item in value)
    if value.name == new.name:
        return new
    return value.changed(**{name: with_part(old, new) for name, old in value.fields().items()})


@cache
def _field_names(classes: tuple[type, ...]) -> tuple[str, ...]:
    names = set()
    for base in classes[:-1]:  # All but `object`.
        names |= {*base.__annotations__}
        for name, value in vars(base).items():
            if not name.startswith("_") and not isinstance(value, FunctionType | property):
                names.add(name)
    return tuple(sorted(names))
