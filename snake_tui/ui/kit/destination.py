"""A screen to go to, named so that asking for it does not import it."""

from typing import Any, Generic, NamedTuple, ParamSpec

P = ParamSpec("P")


class Destination(NamedTuple):
    target: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]


class Route(Generic[P]):
    """A screen's address, `module:name` under `ui`. Calling a route gives a destination.

    The name is a screen's class, or an async function that takes the context before the route's
    own arguments, may read the disk, and gives a screen, another destination or `None`.
    """

    def __init__(self, target: str) -> None:
        self.target = f"snake_tui.ui.{target}"

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Destination:
        return Destination(self.target, args, kwargs)
