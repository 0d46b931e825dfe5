"""The one family of errors that users are meant to read."""


class InputError(Exception):
    """Something the user gave cannot be used. It reads `file: place: cause`."""

    def __init__(self, cause: str, *, place: str = "", source: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.place = place
        self.source = source

    def __str__(self) -> str:
        return ": ".join(part for part in (self.source, self.place, self.cause) if part)
