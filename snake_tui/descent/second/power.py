"""The action key: what each snake does with it, and when it is ready."""

from snake_tui.descent import body, cells
from snake_tui.descent.events import Used
from snake_tui.descent.parts import PLAYER, Deed, RoomPiece, count
from snake_tui.descent.second import combat
from snake_tui.descent.second.charms import Cue
from snake_tui.descent.second.combat import foes_in
from snake_tui.descent.second.hand import cue
from snake_tui.descent.second.settings import settings_of
from snake_tui.descent.tuned import Tuned
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.geometry import Cell, distance, moved
from snake_tui.engine.level import Level
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class Skill(Tuned):
    """A snake's own move. Its blows grow with the foes, so that it is of use on every floor."""

    title: str
    line: str
    extra_moves = 0  # That the snake makes on the same tick, as far as its way is clear.
    strength = 1  # Of its blow, in beetles' health.

    def gives_venom(self) -> bool:
        return False

    def area(self, world: World, player: Contestant) -> list[Cell]:
        """The cells that it would reach now."""
        raise NotImplementedError

    def perform(self, world: World, player: Contestant, foes: list[Cell]) -> None:
        combat.hit(world, foes, self.strength * settings_of(world).toughness)


class Spray(Skill):
    name, title = "spray", tr_noop("Spray")
    line = tr_noop("Sprays venom over the floor ahead")
    ahead, aside = 9, 2

    def gives_venom(self) -> bool:
        return True

    def area(self, world: World, player: Contestant) -> list[Cell]:
        return _lane(player, self.ahead, self.aside)

    def perform(self, world: World, player: Contestant, foes: list[Cell]) -> None:
        combat.poison(world, foes, self.strength * settings_of(world).toughness)


class Dash(Skill):
    name, title = "dash", tr_noop("Dash")
    line = tr_noop("Darts ahead unharmed, and hits all on both sides")
    extra_moves = 3
    beyond, aside = 2, 2  # How far it hits past the cells that it darts over.
    safe_ticks = 4

    def area(self, world: World, player: Contestant) -> list[Cell]:
        return _lane(player, self.extra_moves + self.beyond, self.aside)

    def perform(self, world: World, player: Contestant, foes: list[Cell]) -> None:
        super().perform(world, player, foes)
        body.keep_safe(world, player, self.safe_ticks)


class Gulp(Skill):
    name, title = "gulp", tr_noop("Gulp")
    line = tr_noop("Sucks in the food that is near, and hits the rest")
    reach = 3

    def area(self, world: World, player: Contestant) -> list[Cell]:
        head = player.snake.head
        near = cells.around(head, self.reach)
        return [cell for cell in near if distance(cell, head) <= self.reach]

    def perform(self, world: World, player: Contestant, foes: list[Cell]) -> None:
        super().perform(world, player, foes)
        combat.gulp(world, player.snake.head, self.reach)


class Shed(Skill):
    name, title = "shed", tr_noop("Shed")
    line = tr_noop("Coils up, and the old skin hits all beside it")

    def area(self, world: World, player: Contestant) -> list[Cell]:
        skin = cells.bits(player.snake)
        return cells.cells_in(skin | cells.spread(skin))

    def perform(self, world: World, player: Contestant, foes: list[Cell]) -> None:
        super().perform(world, player, foes)
        body.coil(world, player)


class Flip(Skill):
    name, title = "flip", tr_noop("Flip")
    line = tr_noop("Swaps head and tail, safely, and hits all round both")
    reach = 4
    safe_ticks = 16

    def area(self, world: World, player: Contestant) -> list[Cell]:
        ends = player.snake.head, player.snake.tail
        return [cell for end in ends for cell in cells.around(end, self.reach)]

    def perform(self, world: World, player: Contestant, foes: list[Cell]) -> None:
        super().perform(world, player, foes)
        if not cells.is_border(player.snake.tail):  # It would turn the snake into the door.
            body.reverse(world, player)
        body.keep_safe(world, player, self.safe_ticks)


class Power(RoomPiece):
    """The snake's action in play: whether its key is pressed, and when it is ready again."""

    def __init__(self, level: Level) -> None:
        self.action = Skill()
        self.ready_at = 0
        self.is_pressed = False

    def use(self, world: World) -> int:
        """Perform the action if it was asked for and is ready. Gives the extra moves to make."""
        is_pressed, self.is_pressed = self.is_pressed, False
        if not is_pressed or world.tick <= self.ready_at:
            return 0
        self.ready_at = world.tick + settings_of(world).recharge
        player = world.contestants[PLAYER]
        area = self.action.area(world, player)
        world.tell(Used(PLAYER, tuple(area)))
        self.action.perform(world, player, foes_in(world, area))
        count(world, Deed.ACTIONS)
        cue(world, Cue.ACTION, player.snake.head)
        return self.action.extra_moves


def _lane(player: Contestant, length: int, aside: int) -> list[Cell]:
    head, way = player.snake.head, player.snake.heading
    starts = (moved(head, way.clockwise, steps) for steps in range(-aside, aside + 1))
    return [moved(start, way, steps) for start in starts for steps in range(1, length + 1)]
