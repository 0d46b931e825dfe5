"""The people at the keyboard. Each has a queue of turns that no other's keys can touch."""

from snake_tui.engine import AppleKind, Direction
from snake_tui.engine.match import Match
from snake_tui.play.lineup import Lineup
from snake_tui.play.series import Reply
from snake_tui.play.steering import TurnQueue
from snake_tui.storage.settings import Settings
from snake_tui.ui.kit import ticker
from snake_tui.ui.kit.keys import key_name

_SHOWN_ORDER = (Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT)


class Controls:
    def __init__(self, lineup: Lineup, settings: Settings) -> None:
        self.keys = settings.versus_keys
        places = dict(enumerate(lineup.people, 1))
        self._turn_of = {
            key: (seat, way)
            for place, seat in places.items()
            for way in Direction
            for key in self.keys[f"{way}{place}"]
        }
        if len(places) == 1:  # Alone, a person also has the keys of the single game.
            own = {
                key: (places[1], way)
                for way in Direction
                for key in settings.keys[way]
                if key not in self.keys["pause"]
            }
            self._turn_of = own | self._turn_of
        self.names = {
            seat: "".join(key_name(self.keys[f"{way}{place}"][0]) for way in _SHOWN_ORDER)
            for place, seat in places.items()
        }
        self.drop_turns()

    def drop_turns(self) -> None:
        self._queues = {seat: TurnQueue() for seat in self.names}

    def press(self, key: str, match: Match) -> bool:
        """Whether it was somebody's key."""
        if key in self._turn_of:
            seat, way = self._turn_of[key]
            self._queues[seat].press(way, match.contestants[seat].snake.heading, ticker.now())
        return key in self._turn_of

    def with_turns(self, replies: list[Reply], match: Match) -> list[Reply]:
        for seat, queue in self._queues.items():
            if match.contestants[seat].out is None:
                replies[seat] = Reply(queue.take(ticker.now()))
        return replies

    def follow(self, match: Match) -> None:
        """After a step, in which a gate or an apple may have turned a snake."""
        for seat, queue in self._queues.items():
            each = match.contestants[seat]
            if each.passage[1] or each.ate is AppleKind.REVERSE:
                queue.redirect()
