"""A boss's health and phases. It has a snake's body, but only the player's blows hurt it."""

from itertools import islice
from typing import cast

from snake_tui.descent import body, cells
from snake_tui.descent.bosses import Boss, BossKind
from snake_tui.descent.events import Roared
from snake_tui.descent.parts import BOSS, PLAYER, boss_of
from snake_tui.descent.readouts import Pose
from snake_tui.descent.second.ledger import Doses
from snake_tui.descent.second.settings import settings_of
from snake_tui.engine.contestant import Contestant
from snake_tui.engine.geometry import Cell, distance
from snake_tui.engine.world import Layer, Marker, World
from snake_tui.translation import tr


class FighterKind(BossKind):
    """A boss with phases. For each it has a line in `cries`, and its ticks in `attack_every`.

    While it comes in, and while it roars between phases, nothing hurts it. After a bite it cannot
    be bitten for `bitten_ticks`: one that `keeps_body` fades, and any other loses its tail.
    """

    cries: tuple[str, ...]
    attack_every: tuple[int, ...] = (60, 50, 40)
    hardness = 100  # Its health, in hundredths of the floor's figure.
    length = 14
    keeps_body = False
    turning_distance = 4  # From the player's head.
    armoured = 3  # The segments at its front, which cannot be bitten.
    entrance_ticks = 20
    roar_ticks = 30
    bitten_ticks = 22
    dazed_ticks = 14
    alert_ticks = 28  # After a daze, for which it cannot be dazed again.
    dazed_damage = 2  # A daze multiplies each blow by this.

    @property
    def phases(self) -> int:
        return len(self.attack_every)

    def cry(self, phase: int) -> str:
        return tr(self.cries[phase - 1])

    def attack(self, world: World, boss: Contestant, phase: int) -> None:
        raise NotImplementedError


class Fighter(Boss):
    """A boss of this edition in play. `lost` is the health that it has lost."""

    kind: FighterKind

    def __init__(self, kind: FighterKind) -> None:
        super().__init__(kind)
        self.phase = 1
        self.lost = 0
        self.venom = 0
        self.doses: Doses = {}
        self.dazed_until = self.bitten_until = 0
        self.guarded_until = self._attacks_at = kind.entrance_ticks

    def full_health(self, world: World) -> int:
        return settings_of(world).boss_health * self.kind.hardness // 100

    def armour(self, boss: Contestant) -> list[Cell]:
        """The cells of its front."""
        return list(islice(boss.snake, self.kind.armoured))

    def is_guarded(self, world: World) -> bool:
        return world.tick < self.guarded_until

    def is_dazed(self, world: World) -> bool:
        return world.tick <= self.dazed_until

    def is_faded(self, world: World) -> bool:
        return self.kind.keeps_body and (self.is_guarded(world) or world.tick < self.bitten_until)

    def pose(self, world: World) -> Pose:
        return Pose(self.kind.look, self.phase, self.is_dazed(world), self.is_faded(world))

    def suffer(self, world: World, damage: int) -> int:
        """Take a blow, and give what it did. A daze adds to it, but it ends with the phase."""
        if self.is_dazed(world):
            damage *= self.kind.dazed_damage
        end = self.full_health(world) * self.phase // self.kind.phases
        done = min(damage, end - self.lost)
        self.lost += done
        if self.lost == end and self.phase < self.kind.phases:
            self.phase += 1
            self.guarded_until = world.tick + self.kind.roar_ticks
            self._attacks_at = world.tick + 1
            world.tell(Roared(BOSS, self.phase))
        return done

    def daze(self, world: World) -> None:
        if world.tick > self.dazed_until + self.kind.alert_ticks:
            self.dazed_until = world.tick + self.kind.dazed_ticks

    def note_bite(self, world: World) -> None:
        self.bitten_until = world.tick + self.kind.bitten_ticks

    def make_way(self, world: World, boss: Contestant) -> None:
        """Get it out if it is shut in.

        One that keeps its body turns round. Until it can, it draws in its tail.
        """
        if not self.kind.keeps_body:
            body.make_way(world, boss)
            return
        beside = cells.spread(cells.bit(boss.snake.head))
        if beside & body.free_floor(world):
            return
        if self._can_turn_round(world, boss):
            boss.snake.reverse()
            world.latest.changed += boss.snake
        elif beside & cells.bits(islice(boss.snake, 2, None)):  # Otherwise the player must move.
            boss.owed += len(body.cut(world, boss, 1))

    def _can_turn_round(self, world: World, boss: Contestant) -> bool:
        """Whether its tail has a way out, and could become its front with no surprise."""
        player, end = world.contestants[PLAYER].snake, list(boss.snake)[-self.kind.armoured :]
        has_way_out = cells.spread(cells.bit(boss.snake.tail)) & body.free_floor(world)
        away = min(distance(cell, player.head) for cell in end)
        is_clear = not any(cell in player or cells.is_border(cell) for cell in end)
        return bool(has_way_out) and is_clear and away >= self.kind.turning_distance

    def lose_tail(self, world: World, boss: Contestant) -> tuple[Cell, ...]:
        boss.owed = 0
        return body.cut(world, boss, len(boss.snake) - self.kind.armoured)

    def update(self, world: World) -> None:
        if world.tick < self.dazed_until:
            self.route = ()
        else:
            super().update(world)
        if (boss := boss_of(world)) is None:
            return
        if world.tick == 1:
            world.tell(Roared(BOSS, 1))
        if world.tick >= self.bitten_until:
            boss.owed = self.kind.length - len(boss.snake)
        if world.tick >= self._attacks_at and not self.is_dazed(world):
            self._attacks_at = world.tick + self.kind.attack_every[self.phase - 1]
            self.kind.attack(world, boss, self.phase)

    def markers(self, world: World) -> dict[Cell, Marker]:
        if (boss := boss_of(world)) is None:
            return {}
        plate = Marker("stone", layer=Layer.OVER_SNAKES)
        look = self.kind.look
        head = Marker("boss", look, self.is_dazed(world), Layer.OVER_SNAKES, snake=look)
        plates = dict.fromkeys(self.armour(boss), plate)
        return super().markers(world) | plates | {boss.snake.head: head}


def fighter_of(world: World) -> Fighter:
    """The mind of a room's boss. It is the last of the pieces."""
    return cast(Fighter, world.pieces[-1])
