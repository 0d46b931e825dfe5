"""The two pilots for a whole run."""

from typing import cast

from snake_tui.autopilot.human import Reflexes
from snake_tui.descent.events import Crashed, Used
from snake_tui.descent.parts import PLAYER
from snake_tui.descent.pilot.drafting import DRAFTS
from snake_tui.descent.pilot.steering import best_way
from snake_tui.descent.pilot.view import RoomView, view_of
from snake_tui.descent.room import Room
from snake_tui.descent.second import combat, power
from snake_tui.descent.second.charms import Cue
from snake_tui.descent.second.room import SecondRoom
from snake_tui.engine import Direction
from snake_tui.engine.game import Action, Move


class BestPilot:
    """A pilot that sees the board as it is, and whose keys are never late."""

    def __init__(self, seed: int, cards: str = "random") -> None:
        self._draft = DRAFTS[cards](seed)
        self._exits: dict[int, int] = {}

    def choose(self, room: Room) -> Move:
        """The next move. Ask once before each tick, in a run of the newest edition."""
        room = cast(SecondRoom, room)
        if room.is_choosing:
            return self._draft.pick(room)
        if room.goal.is_met and room.stage not in self._exits:
            self._exits[room.stage] = self._draft.pick_exit(room)
        turn = self._steer(room, view_of(room, self._exits.get(room.stage, 0)))
        return Action.KEY if turn is None and _is_time_to_act(room) else turn

    def _steer(self, room: SecondRoom, view: RoomView) -> Direction | None:
        return None if (way := best_way(view)) is view.heading else way


class HumanModel(BestPilot):
    """A pilot with a person's reflexes. It catches up after a hold, or after its own dash."""

    def __init__(self, seed: int, cards: str = "random") -> None:
        super().__init__(seed, cards)
        self._reflexes = Reflexes[RoomView](seed)

    def _steer(self, room: SecondRoom, view: RoomView) -> Direction | None:
        moves_the_head = isinstance(room.breed.action, power.Dash | power.Flip)
        jolts = Crashed | Used if moves_the_head else Crashed
        own_events = (event for event in room.world.latest.events if event.seat == PLAYER)
        if room.tick == 0 or any(isinstance(event, jolts) for event in own_events):
            self._reflexes.catch_up(room.level.tick_ms)
        expected = self._reflexes.see(view)
        for turn in self._reflexes.meant:
            expected = expected.after(turn)
        return self._reflexes.press(super()._steer(room, expected))


def _is_time_to_act(room: SecondRoom) -> bool:
    """Whether the action is ready, and it or a card that it sets off would reach a foe."""
    if room.ticks_to_action or room.tick % 2:
        return False
    world, player = room.world, room.world.contestants[PLAYER]
    if not combat.foes_near(world, player.snake.head, 9):
        return False
    has_tricks = any(held.card.cue is Cue.ACTION for held in room.hand)
    if has_tricks and combat.foes_near(world, player.snake.head, 5):
        return True
    return bool(combat.foes_in(world, set(room.breed.action.area(world, player))))


PILOTS = {"best": BestPilot, "human": HumanModel}
