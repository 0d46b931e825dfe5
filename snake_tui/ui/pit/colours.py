"""The colours of the snakes in view. Each keeps its own while it is there."""

from collections import Counter
from collections.abc import Collection, Mapping

from snake_tui.engine import Cell
from snake_tui.engine.geometry import disc, distance
from snake_tui.pit.picture import SnakeStatus, Spot
from snake_tui.ui.look.snakes import OF_THE_PIT, SKINS

NEIGHBOURHOOD = 5  # No snake within so many cells of a head has that head's colour.


class Colours:
    """Gives looks to seats. There are more snakes than colours, but seldom in one view."""

    def __init__(self, own_skin: str) -> None:
        own_hue = _hue_of(own_skin)
        self._looks = [name for name in OF_THE_PIT if _hue_of(name) != own_hue]
        self._given: dict[int, str] = {}

    def of(self, seat: int, snakes: Mapping[int, SnakeStatus]) -> str:
        if seat not in self._given:
            self._given[seat] = self._rarest_near(seat, snakes)
        return self._given[seat]

    def keep_only(self, seats: Collection[int]) -> None:
        self._given = {seat: look for seat, look in self._given.items() if seat in seats}

    def part_neighbours(
        self, snakes: Mapping[int, SnakeStatus], spots: Mapping[Cell, Spot]
    ) -> set[int]:
        """Change the colour of each snake that comes up to its like, and give their seats."""
        given, changed = self._given, set[int]()
        if len(set(given.values())) == len(given):
            return changed
        wearers = Counter(given.values())
        for seat in [seat for seat in given if wearers[given[seat]] > 1 and seat in snakes]:
            x, y = snakes[seat][0]
            near = (spots.get((x + dx, y + dy)) for dx, dy in disc(NEIGHBOURHOOD))
            taken = {given.get(spot[1]) for spot in near if spot and spot[1] != seat}
            if given[seat] in taken and not taken.issuperset(self._looks):
                given[seat] = self._rarest_near(seat, snakes, taken)
                changed.add(seat)
        return changed

    def _rarest_near(
        self, seat: int, snakes: Mapping[int, SnakeStatus], taken: Collection[str | None] = ()
    ) -> str:
        """A look that nobody in view has, or else the one whose nearest wearer is farthest off.

        A seat has its favourite, so that a snake which comes back mostly looks as it did.
        """
        nearest = dict.fromkeys(self._looks, 1_000)
        for other, look in self._given.items():
            if other != seat and other in snakes:
                nearest[look] = min(nearest[look], distance(snakes[other][0], snakes[seat][0]))
        first = seat % len(self._looks)
        looks = self._looks[first:] + self._looks[:first]
        return max((look for look in looks if look not in taken), key=nearest.__getitem__)


def _hue_of(skin: str) -> str:
    """Its colour on a dark floor."""
    return SKINS[skin].hues.split()[0]
