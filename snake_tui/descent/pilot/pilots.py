"""The two pilots for a whole run. Both choose their exits, and their cards, at random."""

import random
from collections.abc import Sequence

from snake_tui.autopilot.human import Reflexes
from snake_tui.descent.cards.card import Card
from snake_tui.descent.editions import latest
from snake_tui.descent.events import Crashed
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.pilot.steering import best_way
from snake_tui.descent.pilot.view import RoomView, view_of
from snake_tui.descent.room import MOVE_FOR_CARD, Room
from snake_tui.engine import Direction
from snake_tui.engine.events import Reversed

KEPT_LENGTH = 8  # A pilot takes no card that would leave it shorter.


class BestPilot:
    """A pilot that sees the board as it is, and whose keys are never late."""

    def __init__(self, seed: int, *, takes_cards: bool = True) -> None:
        self._chance, self._takes_cards = random.Random(f"choices/{seed}"), takes_cards
        self._exits = [self._chance.random() < 0.5 for _ in range(latest().room_count + 1)]

    def choose(self, room: Room) -> Direction | None:
        """The next move. Ask once before each tick."""
        if room.is_choosing:
            return self._pick_card(room)
        return self._steer(room, view_of(room, self.pick_exit(room)))

    def pick_exit(self, room: Room) -> int:
        return self._exits[room.stage]

    def liked(self, cards: Sequence[type[Card]]) -> Sequence[type[Card]]:
        """The cards that it draws one from, out of those that it can pay for."""
        return cards if self._takes_cards else ()

    def _steer(self, room: Room, view: RoomView) -> Direction | None:
        return best_way(view)

    def _pick_card(self, room: Room) -> Direction | None:
        cards = self.liked(
            [card for card in room.offer if room.length - room.price(card) >= KEPT_LENGTH]
        )
        if not cards:
            return None
        return MOVE_FOR_CARD[room.offer.index(cards[int(self._chance.random() * len(cards))])]


class HumanModel(BestPilot):
    """A pilot with a person's reflexes. Whenever the game holds, it catches up."""

    def __init__(self, seed: int, *, takes_cards: bool = True) -> None:
        super().__init__(seed, takes_cards=takes_cards)
        self._reflexes = Reflexes[RoomView](seed)

    def _steer(self, room: Room, view: RoomView) -> Direction | None:
        events = room.world.latest.events
        holds = (event for event in events if isinstance(event, Crashed | Reversed))
        if room.tick == 0 or any(event.seat == PLAYER for event in holds):
            self._reflexes.catch_up(room.level.tick_ms)
        expected = self._reflexes.see(view)
        for turn in self._reflexes.meant:
            expected = expected.after(turn)
        way = best_way(expected)
        return self._reflexes.press(None if way is expected.heading else way)


PILOTS = {"best": BestPilot, "human": HumanModel}
