"""Advice that is given only once. An empty file for each says that it has been."""

from contextlib import suppress

from snake_tui.storage.places import Places


def is_first_time(places: Places, notice: str) -> bool:
    with suppress(OSError):
        (places.data / "notices").mkdir(parents=True, exist_ok=True)
        (places.data / "notices" / notice).touch(exist_ok=False)
        return True
    return False
