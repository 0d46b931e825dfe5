"""The chain: it gains links while the player keeps at it, and loses them when they stop."""

from __future__ import annotations

from typing import NamedTuple

from snake_tui.descent.second.settings import RoomSettings


class Links(NamedTuple):
    """A chain's length, with the tick on which it next slips and the one on which it last rose.

    One that `is_plain` is the chain as it would be with no card to lengthen it.
    """

    length: int = 1
    slips_at: int = 0
    rose_at: int = 0
    is_plain: bool = False

    def longest(self, settings: RoomSettings) -> int:
        return settings.longest_chain + (0 if self.is_plain else settings.more_links)

    def lasts(self, settings: RoomSettings) -> int:
        """The ticks for which it holds, each time that it is kept."""
        ticks = settings.chain_ticks - settings.ticks_less_a_link * (self.length - 1)
        ticks = max(ticks, settings.least_chain_ticks)
        return ticks if self.is_plain else ticks * settings.chain_time_percent // 100

    def kept(self, tick: int, settings: RoomSettings, *, adds_link: bool) -> Links:
        """The chain with its whole time again. It gains one link a tick at most."""
        links = self
        if adds_link and self.rose_at != tick and self.length < self.longest(settings):
            links = self._replace(length=self.length + 1, rose_at=tick)
        return links._replace(slips_at=tick + links.lasts(settings))

    def slipped(self, tick: int, settings: RoomSettings) -> Links:
        """The chain on this tick, which is a link shorter if its time is up."""
        if self.length == 1 or tick < self.slips_at:
            return self
        slips_at = tick + self.lasts(settings) // settings.slip_speedup
        return self._replace(length=self.length - 1, slips_at=slips_at)
