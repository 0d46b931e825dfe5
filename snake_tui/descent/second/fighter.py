"""A boss's health and phases. It has a snake's body, but only the player's blows hurt it."""

from itertools import islice

from snake_tui.descent import body
from snake_tui.descent.bosses import Boss
from snake_tui.descent.events import Roared
from snake_tui.descent.parts import BOSS, boss_of
from snake_tui.descent.second.settings import settings_of
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.geometry import Cell
from snake_tui.engine.level import Level
from snake_tui.engine.world import Layer, Marker, World

LENGTH, ARMOURED = 14, 3  # The front cannot be bitten.
PHASES = 3
ENTRANCE_TICKS, ROAR_TICKS, DAZED_TICKS, REGROWTH_TICKS = 20, 30, 14, 22


class Fighter(Boss):
    """A boss with phases, each of which has a line in `cries`. It attacks at each `attack_every`.

    While it comes in, and while it roars between phases, nothing hurts it. `hardness` is its health
    in hundredths of the floor's figure.
    """

    cries: tuple[str, str, str]
    attack_every = (60, 50, 40)
    hardness = 100

    def __init__(self, level: Level) -> None:
        super().__init__(level)
        self.lost, self.phase, self.venom, self.venom_by = 0, 1, 0, ""
        self.guarded_until, self.dazed_until, self.regrows_at = ENTRANCE_TICKS, 0, 0
        self._attacks_at = ENTRANCE_TICKS

    def attack(self, world: World, boss: Contestant) -> None:
        raise NotImplementedError

    def full_health(self, world: World) -> int:
        return settings_of(world).boss_health * self.hardness // 100

    def is_guarded(self, world: World) -> bool:
        return world.tick < self.guarded_until

    def is_dazed(self, world: World) -> bool:
        return world.tick <= self.dazed_until

    def suffer(self, world: World, damage: int) -> int:
        """Take a blow, and give what it did. It is doubled by a daze, and ends with the phase."""
        end = self.full_health(world) * self.phase // PHASES
        done = min(damage * (1 + self.is_dazed(world)), end - self.lost)
        self.lost += done
        if self.lost == end and self.phase < PHASES:
            self.phase += 1
            self.guarded_until, self._attacks_at = world.tick + ROAR_TICKS, world.tick + 1
            world.tell(Roared(BOSS, self.phase))
        return done

    def daze(self, world: World) -> None:
        if world.tick > self.dazed_until + 2 * DAZED_TICKS:
            self.dazed_until = world.tick + DAZED_TICKS

    def lose_tail(self, world: World, boss: Contestant) -> tuple[Cell, ...]:
        boss.owed, self.regrows_at = 0, world.tick + REGROWTH_TICKS
        return body.cut(world, boss, len(boss.snake) - ARMOURED)

    def update(self, world: World) -> None:
        if world.tick < self.dazed_until:
            self.route = ()
        else:
            super().update(world)
        if (boss := boss_of(world)) is None:
            return
        if world.tick == 1:
            world.tell(Roared(BOSS, 1))
        if world.tick >= self.regrows_at:
            boss.owed = LENGTH - len(boss.snake)
        if world.tick >= self._attacks_at and not self.is_dazed(world):
            self._attacks_at = world.tick + self.attack_every[self.phase - 1]
            self.attack(world, boss)

    def markers(self, world: World) -> dict[Cell, Marker]:
        if (boss := boss_of(world)) is None:
            return {}
        tint = "key" if self.is_guarded(world) else "venom" if self.venom else ""
        plates = dict.fromkeys(armour(boss), Marker("stone", layer=Layer.OVER_SNAKES, tint=tint))
        head = Marker("boss", is_pending=self.is_dazed(world), layer=Layer.OVER_SNAKES)
        return super().markers(world) | plates | {boss.snake.head: head}


def armour(boss: Contestant) -> list[Cell]:
    return list(islice(boss.snake, ARMOURED))


def fighter_of(world: World) -> Fighter:
    """The mind of a room's boss. It is the last of the pieces."""
    mind = world.pieces[-1]
    assert isinstance(mind, Fighter)
    return mind
