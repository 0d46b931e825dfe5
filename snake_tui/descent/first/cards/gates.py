"""The gate cards. A pair of gates serves once, and it takes a meal to open the next."""

from snake_tui.descent import body, cells
from snake_tui.descent.body import Safety
from snake_tui.descent.events import Blocked
from snake_tui.descent.first import food, rivals
from snake_tui.descent.first.cards.card import FREE_RESCUE, AffectedCells, Card, Family
from snake_tui.descent.generator import EXITS
from snake_tui.descent.parts import PLAYER
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Event, Fate, PassedGate
from snake_tui.engine.geometry import distance, moved
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class GateCard(Card):
    family = Family.GATES


class Toll(GateCard):
    id, name, price = 11, "toll", 8
    title = tr_noop("Toll")
    line = tr_noop("Each gate that you pass adds {gain} segments")
    gain = 2

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if _is_own_pass(event):
            body.grow(world, player, self.gain)
            return player.snake
        return None


class Ward(GateCard):
    id, name, price = 12, "ward", 11
    title = tr_noop("Ward")
    line = tr_noop("Once a room, a gate shields you from your next crash")
    _is_used = False

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if _is_own_pass(event) and not self._is_used:
            self._is_used = Safety.of(world).has_shield = True
            return player.snake
        return None


class Slipstream(GateCard):
    id, name, price = 13, "slipstream", 10
    title = tr_noop("Slipstream")
    line = tr_noop("Leave a gate to eat and strike all in a wide lane")
    reach, damage = 3, 5

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if not _is_own_pass(event):
            return None
        head, way = player.snake.head, player.snake.heading
        starts = [moved(head, way.clockwise, aside) for aside in range(-self.reach, self.reach + 1)]
        swept = [moved(start, way, ahead) for start in starts for ahead in range(cells.WIDTH)]
        swept = [cell for cell in swept if world.terrain.is_floor(cell)]
        food.devour(world, swept)
        rivals.strike(world, swept, self.damage)
        return swept


class Burrow(GateCard):
    id, name, price = 2, "burrow", 5
    title = tr_noop("Burrow")
    line = tr_noop("While gates are open, any outer wall is one")
    priority = FREE_RESCUE

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if not (isinstance(event, Blocked) and event.fate is Fate.WALL):
            return None
        cell, gates = event.cell, world.gates
        is_plain_wall = cell in world.terrain.walls and not any(cell in way for way in EXITS)
        if not (cells.is_border(cell) and is_plain_wall and gates.cells):
            return None
        near, far = sorted(gates.cells, key=lambda gate: distance(gate, cell))
        gates.cells = cell, far
        world.latest.changed += near, cell
        return gates.cells


class Tuck(GateCard):
    id, name, price = 14, "tuck", 5
    title = tr_noop("Tuck")
    line = tr_noop("A gate coils you up, and keeps you safe for a while")
    safe_ticks = 20

    def react(self, world: World, player: Contestant, event: Event) -> AffectedCells:
        if not _is_own_pass(event):
            return None
        was = list(player.snake)
        body.coil(world, player)
        body.keep_safe(world, player, self.safe_ticks)
        return was


def _is_own_pass(event: Event) -> bool:
    return isinstance(event, PassedGate) and event.seat == PLAYER
