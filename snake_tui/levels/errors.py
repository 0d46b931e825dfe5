"""The errors that reading a level raises."""

from snake_tui.errors import InputError
from snake_tui.translation import tr


class LevelError(InputError):
    """A level cannot be read. `source`, `place` and `cause` say which, where and why."""


class NoMapError(LevelError):
    """The text is something else, such as prose or a list of scores."""


def no_map_found() -> NoMapError:
    return NoMapError(tr("no map found: not a level file, an nSnake map, a grid or a drawing"))
