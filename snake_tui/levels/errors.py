"""The errors that reading a level raises."""

from snake_tui.errors import InputError


class LevelError(InputError):
    """A level cannot be read. `source`, `place` and `cause` say which, where and why."""


class NoMapError(LevelError):
    """The text is something else, such as prose or a list of scores."""
