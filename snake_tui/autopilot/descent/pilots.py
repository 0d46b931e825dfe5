"""The two pilots for a whole run. Both choose their exits, and their cards, at random."""

import random
from collections import deque

from snake_tui.autopilot.descent.steering import best_way
from snake_tui.autopilot.descent.view import View, view_of
from snake_tui.autopilot.human import Fingers, reaction_ticks
from snake_tui.descent.events import Crashed
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.room import MOVE_FOR_CARD, Room
from snake_tui.engine import Direction
from snake_tui.engine.events import Reversed

KEPT_LENGTH = 8  # A pilot takes no card that would leave it shorter.


class BestPilot:
    """It sees the board as it is, and no key of its own is ever late."""

    def __init__(self, seed: int, *, takes_cards: bool = True) -> None:
        self._chance, self._takes_cards = random.Random(f"choices/{seed}"), takes_cards
        self._exits = [self._chance.random() < 0.5 for _ in range(99)]

    def choose(self, room: Room) -> Direction | None:
        """Ask once before each step."""
        if room.is_choosing:
            return self._pick_card(room)
        return self._steer(room, view_of(room, self._exits[room.stage]))

    def _steer(self, room: Room, view: View) -> Direction | None:
        return best_way(view)

    def _pick_card(self, room: Room) -> Direction | None:
        cards = zip(MOVE_FOR_CARD, room.offer, strict=False)
        moves = [move for move, card in cards if room.length - room.price(card) >= KEPT_LENGTH]
        if not (moves and self._takes_cards):
            return None
        return moves[int(self._chance.random() * len(moves))]


class HumanModel(BestPilot):
    """It has the limits of `HumanPilot`. Whenever the game holds, it catches up."""

    def __init__(self, seed: int, *, takes_cards: bool = True) -> None:
        super().__init__(seed, takes_cards=takes_cards)
        self._fingers = Fingers(str(seed))
        self._past, self._meant = deque[View](), deque[Direction | None]()

    def _steer(self, room: Room, view: View) -> Direction | None:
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
