"""Which keys steer which snake of a match."""

from collections.abc import Sequence

from snake_tui.controls.steering import STEERS, Steer
from snake_tui.engine import Direction
from snake_tui.storage.settings import Settings
from snake_tui.ui.kit.keys import key_name

_SHOWN_ORDER = (Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT)


class Controls:
    """The keys of the people at this keyboard, by seat. `names` has each one's four, to show.

    `keys` also has the keys that pause: those of a run, unless they steer here, or else Escape.
    """

    def __init__(self, people: Sequence[int], settings: Settings) -> None:
        places = dict(enumerate(people, 1))
        self.turn_of: dict[str, tuple[int, Steer]] = {
            key: (seat, way)
            for place, seat in places.items()
            for way in Direction
            for key in settings.versus_keys[f"{way}{place}"]
        }
        if len(places) == 1:  # Alone, a person also has the keys of the single game.
            own = {key: (places[1], way) for way in STEERS for key in settings.keys[way]}
            self.turn_of = own | self.turn_of
        pauses = tuple(key for key in settings.keys["pause"] if key not in self.turn_of)
        self.keys = {**settings.versus_keys, "pause": pauses or ("escape",)}
        self.names = {
            seat: "".join(key_name(self.keys[f"{way}{place}"][0]) for way in _SHOWN_ORDER)
            for place, seat in places.items()
        }
