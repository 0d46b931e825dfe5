"""A room's gates. A meal opens a pair in the side walls, and it shuts behind the snake."""

from snake_tui.descent import body, cells
from snake_tui.descent.cells import HEIGHT, WIDTH
from snake_tui.descent.first.settings import score, settings_of
from snake_tui.descent.parts import PLAYER, Deed, count
from snake_tui.engine.geometry import LEFT, RIGHT, Cell, Direction, moved
from snake_tui.engine.world import Marker, Piece, World

CLEAR_AHEAD = 4  # The cells in front of a new gate that are free.


class ShutGates(Piece):
    """Shows the gates that have shut, for as long as a snake still lies in them."""

    def markers(self, world: World) -> dict[Cell, Marker]:
        snakes = (who.snake for who in world.alive if who.snake.links_in_gates)
        ends = (
            moved(at, way) for snake in snakes for at in snake for way in snake.joints(at) if way
        )
        shut = (
            cell for cell in ends if cell in world.terrain.solid and cell not in world.level.snake
        )
        return {
            cell: Marker("gate", is_pending=True) for cell in shut if cell not in world.gates.cells
        }


def open_gates(world: World) -> None:
    """Open a pair of gates, unless one is open already."""
    if world.gates.cells:
        return
    free = body.free_floor(world) & ~cells.bits(world.apples)
    off_tracks = free & ~cells.bits(world.level.set_cells)
    left, right = (
        _sites(x, inward, off_tracks) or _sites(x, inward, free)
        for x, inward in ((0, RIGHT), (WIDTH - 1, LEFT))
    )
    if left and right:
        world.gates.cells = world.chance.choice(left), world.chance.choice(right)


def _sites(x: int, inward: Direction, free: int) -> list[Cell]:
    walls, steps = ((x, y) for y in range(2, HEIGHT - 2)), range(1, CLEAR_AHEAD + 1)
    return [wall for wall in walls if all(cells.bit(moved(wall, inward, n)) & free for n in steps)]


def pass_gates(world: World) -> None:
    """Count and shut the gates if the player has just passed them."""
    player = world.contestants[PLAYER]
    if player.through_gate and not player.is_held:
        player.gates += 1
        world.gates.cells = ()
        count(world, Deed.GATES)
        score(world, settings_of(world).gate_points)
