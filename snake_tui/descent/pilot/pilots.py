"""The two pilots for a whole run. Both choose their exits, and their cards, at random."""

import random
from collections import deque
from collections.abc import Sequence

from snake_tui.autopilot.human import Fingers, reaction_ticks
from snake_tui.descent.cards import Card
from snake_tui.descent.events import Crashed
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.pilot.steering import best_way
from snake_tui.descent.pilot.view import RoomView, view_of
from snake_tui.descent.room import MOVE_FOR_CARD, Room
from snake_tui.descent.settings import ROOMS
from snake_tui.engine import Direction
from snake_tui.engine.events import Reversed

KEPT_LENGTH = 8  # A pilot takes no card that would leave it shorter.


class BestPilot:
    """It sees the board as it is, and no key of its own is ever late."""

    def __init__(self, seed: int, *, takes_cards: bool = True) -> None:
        self._chance, self._takes_cards = random.Random(f"choices/{seed}"), takes_cards
        self._exits = [self._chance.random() < 0.5 for _ in range(ROOMS + 1)]

    def choose(self, room: Room) -> Direction | None:
        """Ask once before each step."""
        if room.is_choosing:
            return self._pick_card(room)
        return self._steer(room, view_of(room, self.pick_exit(room)))

    def pick_exit(self, room: Room) -> int:
        return self._exits[room.stage]

    def liked(self, cards: Sequence[type[Card]]) -> Sequence[type[Card]]:
        """Those that it draws from, of the cards that it can pay for."""
        return cards if self._takes_cards else ()

    def _steer(self, room: Room, view: RoomView) -> Direction | None:
        return best_way(view)

    def _pick_card(self, room: Room) -> Direction | None:
        cards = self.liked([it for it in room.offer if room.length - room.price(it) >= KEPT_LENGTH])
        if not cards:
            return None
        return MOVE_FOR_CARD[room.offer.index(cards[int(self._chance.random() * len(cards))])]


class HumanModel(BestPilot):
    """It has the limits of `HumanPilot`. Whenever the game holds, it catches up."""

    def __init__(self, seed: int, *, takes_cards: bool = True) -> None:
        super().__init__(seed, takes_cards=takes_cards)
        self._fingers = Fingers(str(seed))
        self._past, self._meant = deque[RoomView](), deque[Direction | None]()

    def _steer(self, room: Room, view: RoomView) -> Direction | None:
        events, tick_ms = room.world.latest.events, room.level.tick_ms
        if not room.tick or any(
            isinstance(it, Crashed | Reversed) and it.seat == PLAYER for it in events
        ):
            delay = reaction_ticks(tick_ms)
            self._past, self._meant = deque(maxlen=delay + 1), deque(maxlen=delay)
            self._fingers.keys.clear()
        self._past.append(view)
        expected = self._past[0]
        for turn in self._meant:
            expected = expected.after(turn)
        way = best_way(expected)
        self._meant.append(None if way is expected.heading else way)
        return self._fingers.press(self._meant[-1], tick_ms)


PILOTS = {"best": BestPilot, "human": HumanModel}
