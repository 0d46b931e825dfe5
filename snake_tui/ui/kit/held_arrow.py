"""Whether an arrow key is being held down. A terminal sends only its repeats."""

from textual import events

ARROWS = ("up", "down", "left", "right")
TAP_GAP_S = 0.1  # A finger cannot tap faster.
HELD_AFTER_S = 0.25
LONGEST_GAP_S = 0.4  # While the screen is busy, the repeats of a held key are read unevenly.


class HeldArrow:
    def __init__(self) -> None:
        self.key = ""
        self._since = self._latest = 0.0

    @property
    def is_held(self) -> bool:
        return bool(self.key) and self._latest - self._since > HELD_AFTER_S

    def note(self, event: events.Event) -> None:
        key = event.key if isinstance(event, events.Key) and event.key in ARROWS else ""
        gap_s = LONGEST_GAP_S if self.is_held else TAP_GAP_S
        if key != self.key or event.time - self._latest > gap_s:
            self._since = event.time
        self.key, self._latest = key, event.time

    def turned(self, index: int, by: int, count: int) -> int:
        """The next of so many choices. Taps go round, but a held key stops at the end."""
        return max(0, min(count - 1, index + by)) if self.is_held else (index + by) % count
