"""The gate cards. A pair of gates serves once, and it takes a meal to open the next."""

from snake_tui.descent import body, cells, food, rivals
from snake_tui.descent.body import Safety
from snake_tui.descent.cards.card import Card, Touched
from snake_tui.descent.events import Blocked
from snake_tui.descent.generator import EXITS
from snake_tui.descent.kinds import Family
from snake_tui.descent.parts import PLAYER
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.events import Event, Fate, PassedGate
from snake_tui.engine.geometry import moved
from snake_tui.engine.world import World
from snake_tui.translation import tr_noop


class GateCard(Card):
    family = Family.GATES


class Toll(GateCard):
    name, title, price = "toll", tr_noop("Toll"), 8
    line = tr_noop("Each gate that you pass adds 2 segments")

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if _is_own_pass(event):
            body.grow(world, own, 2)
            return own.snake
        return None


class Ward(GateCard):
    name, title, price = "ward", tr_noop("Ward"), 11
    line = tr_noop("Once a room, a gate shields you from your next crash")
    _is_used = False

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if _is_own_pass(event) and not self._is_used:
            self._is_used = Safety.of(world).has_shield = True
            return own.snake
        return None


class Slipstream(GateCard):
    name, title, price = "slipstream", tr_noop("Slipstream"), 10
    line = tr_noop("Leave a gate to eat and strike all in a wide lane")

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if not _is_own_pass(event):
            return None
        head, way = own.snake.head, own.snake.heading
        starts = [moved(head, way.clockwise, aside) for aside in range(-3, 4)]
        swept = [moved(start, way, ahead) for start in starts for ahead in range(cells.WIDTH)]
        swept = [cell for cell in swept if world.terrain.is_floor(cell)]
        food.devour(world, swept)
        rivals.strike(world, swept, 5)
        return swept


class Burrow(GateCard):
    name, title, price = "burrow", tr_noop("Burrow"), 5
    line = tr_noop("While gates are open, any outer wall is one")

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if not (isinstance(event, Blocked) and event.fate is Fate.WALL):
            return None
        cell, gates = event.cell, world.gates
        is_plain_wall = cell in world.terrain.walls and not any(cell in it for it in EXITS)
        if not (cells.is_border(cell) and is_plain_wall and gates.cells):
            return None
        near, far = sorted(gates.cells, key=lambda gate: cells.distance(gate, cell))
        gates.cells = cell, far
        world.latest.changed += near, cell
        return gates.cells


class Tuck(GateCard):
    name, title, price = "tuck", tr_noop("Tuck"), 5
    line = tr_noop("A gate coils you up, and keeps you safe for a while")

    def react(self, world: World, own: Contestant, event: Event) -> Touched:
        if not _is_own_pass(event):
            return None
        was = list(own.snake)
        body.coil(world, own)
        body.keep_safe(world, own, 20)
        return was


def _is_own_pass(event: Event) -> bool:
    return isinstance(event, PassedGate) and event.seat == PLAYER
