"""Short animations laid over a scene. They know cells and colours, and nothing of the rules.

None blinks: a cell lights once and fades. Text is written only on bare floor, and no snake changes
its colour.
"""

import math
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from snake_tui.ui.board.scenes import Scene
from snake_tui.ui.kit.words import in_cells
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.tiles import FULL_GLOW, Mood, Tile

Cell = tuple[int, int]

_TINTABLE = (Kind.FLOOR, Kind.GATE)


class Touch(NamedTuple):
    """A change to one cell, shown if all of `word` is floor. With `clears`, a corpse is floor.

    A snake's body takes no tint, and shows only a touch that `swells` it.
    """

    tint: Kind | None
    glow: int = FULL_GLOW
    text: str = ""
    clears: bool = False
    word: tuple[Cell, ...] = ()
    swells: bool = False
    is_sign: bool = False  # Its text is on a plate of its tint.


Touches = dict[Cell, Touch]


class Effect(NamedTuple):
    """An animation. `draw` takes the share of its time gone by. If it `stays`, its end is kept.

    One that `is_still` needs no frames of its own, and goes with the first tick after its time.
    """

    duration_s: float
    draw: Callable[[float], Touches]
    delay_s: float = 0
    stays: bool = False
    is_still: bool = False


class Overlay:
    """A scene with effects over it."""

    def __init__(self, scene: Scene) -> None:
        self.width, self.height = scene.width, scene.height
        self._scene = scene
        self._effects: list[tuple[float, Effect]] = []
        self._kept: Touches = {}
        self._touches: Touches = {}

    @property
    def focus(self) -> Cell:
        return self._scene.focus

    @property
    def needs_frames(self) -> bool:
        return not all(effect.is_still for _, effect in self._effects)

    def add(self, effect: Effect, now: float) -> None:
        self._effects.append((now + effect.delay_s, effect))

    def update(self, now: float) -> set[Cell]:
        """Bring the effects up to this time, and give the cells to draw again."""
        if not self._effects:
            return set()
        touches, running = Touches(), []
        for start, effect in self._effects:
            if now < start + effect.duration_s:
                running.append((start, effect))
                if now >= start:
                    self._lay(effect.draw((now - start) / effect.duration_s), touches)
            elif effect.stays:
                self._kept |= effect.draw(1)
        before, self._touches, self._effects = self._touches, self._kept | touches, running
        return {cell for cell, _ in before.items() ^ self._touches.items()}

    def tile(self, cell: Cell) -> Tile:
        tile, touch = self._scene.tile(cell), self._touches.get(cell)
        if touch and touch.clears and tile.mood is Mood.DEAD:
            tile = Tile(Kind.FLOOR)
        if touch and touch.swells and tile.kind is Kind.BODY:
            return tile._replace(mood=Mood.SWOLLEN)
        if (
            touch is None
            or tile.text
            or tile.pixels
            or tile.kind not in ((Kind.FLOOR,) if touch.text else _TINTABLE)
        ):
            return tile
        if touch.is_sign:
            tile = Tile(Kind.SIGN)
        return tile._replace(tint=touch.tint, glow=touch.glow, text=touch.text)

    def _lay(self, new: Touches, touches: Touches) -> None:
        """Add an effect's touches. Words are shown whole or not at all, and the older ones stay."""
        written = {cell for cell, touch in touches.items() if touch.word}
        for cell, touch in new.items():
            around = {(x + dx, y) for x, y in touch.word for dx in (-1, 0, 1)}
            if written.isdisjoint({cell, *around}) and is_bare(self._scene, touch.word):
                touches[cell] = touch


def is_bare(scene: Scene, cells: Iterable[Cell]) -> bool:
    """Whether all these cells are floor with nothing on it."""
    for x, y in cells:
        if not (0 <= x < scene.width and 0 <= y < scene.height):
            return False
        tile = scene.tile((x, y))
        if tile.kind is not Kind.FLOOR or tile.text or tile.pixels:
            return False
    return True


def _fading(share: float) -> int:
    return math.ceil(FULL_GLOW * (1 - share))


def ring(centre: Cell, radius: float) -> list[Cell]:
    (x, y), reach = centre, range(-math.ceil(radius), math.ceil(radius) + 1)
    return [
        (x + a, y + b) for a in reach for b in reach if round(math.hypot(a, b)) == round(radius)
    ]


def bulge(cell_at: Callable[[int], Cell], length: int, width: int = 1) -> Effect:
    """A swelling that runs down a snake, which may itself be moving."""

    def draw(share: float) -> Touches:
        front = 1 + int(share * (length + width - 2))
        indices = range(max(1, front - width + 1), min(front + 1, length))
        return dict.fromkeys(map(cell_at, indices), Touch(None, swells=True))

    return Effect(min(1.0, 0.3 + 0.05 * length), draw)


def floating(start: Cell, text: str, tint: Kind, columns: int) -> Effect:
    """Words that rise from above a cell, or sink from below one near the top."""
    pieces = in_cells(text, columns)
    way = -1 if start[1] > 3 else 1

    def draw(share: float) -> Touches:
        x, y = start[0], start[1] + way * (1 + int(share * 3))
        glow = _fading(max(0, share - 0.5))
        word = tuple((x + n, y) for n in range(len(pieces)))
        return {
            at: Touch(tint, glow, text, word=word) for at, text in zip(word, pieces, strict=True)
        }

    return Effect(0.8, draw)


def glow(cells: Iterable[Cell], tint: Kind) -> Effect:
    """Cells that light up and fade. A snake swells there."""
    lit = list(cells)
    return Effect(0.6, lambda share: dict.fromkeys(lit, Touch(tint, _fading(share), swells=True)))


def flash(tints: Mapping[Cell, Kind]) -> Effect:
    """Floor that lights up briefly. It fades in one step, as it may be most of the board."""
    bright, dim = ({at: Touch(tint, glow) for at, tint in tints.items()} for glow in (FULL_GLOW, 3))
    return flipbook([bright, dim], 0.3)


def pulse(centre: Cell, tint: Kind, reach: int = 2, duration_s: float = 0.45) -> Effect:
    """A ring that spreads and fades."""

    def draw(share: float) -> Touches:
        return dict.fromkeys(ring(centre, 1 + int(share * reach)), Touch(tint, _fading(share)))

    return Effect(duration_s, draw)


def sparkle(centre: Cell, tint: Kind, delay_s: float = 0) -> Effect:
    """Sparks that fly out in eight directions."""

    def draw(share: float) -> Touches:
        (x, y), stage = centre, int(share * 3)
        ways = [(math.cos(n * math.pi / 4), math.sin(n * math.pi / 4)) for n in range(8)]
        spark = Touch(tint, _fading(share / 2), "*+·"[stage])
        return {(x + round(a * (stage + 1)), y + round(b * (stage + 1))): spark for a, b in ways}

    return Effect(0.6, draw, delay_s)


def fireworks(size: tuple[int, int], tints: Sequence[Kind]) -> list[Effect]:
    chance = random.Random(0)
    places = [(chance.randrange(size[0]), chance.randrange(size[1])) for _ in range(12)]
    return [sparkle(at, tints[n % len(tints)], n * 0.05) for n, at in enumerate(places)]


def crumble(cells: Sequence[Cell], tint: Kind, delay_s: float) -> Effect:
    """A snake that comes apart from its head on. The crumbs lie where it did."""
    chance = random.Random(len(cells))
    flights = [(chance.randint(-2, 2), chance.randint(-2, 2)) for _ in cells[:60]]

    def draw(share: float) -> Touches:
        broken = cells[: math.ceil(min(1, share * 1.6) * len(cells))]
        touches = dict.fromkeys(broken, Touch(tint, 5, "::", clears=True))
        for index, ((x, y), (dx, dy)) in enumerate(zip(broken, flights, strict=False)):
            if (age := (share * 1.6 - index / len(cells)) / 0.6) < 1 and share < 1:
                at = x + round(dx * age), y + round(dy * age)
                touches[at] = Touch(tint, _fading(age / 2), "▚▞"[index % 2], clears=at in touches)
        return touches

    return Effect(0.7, draw, delay_s, stays=True)


def marks(cells: Iterable[Cell], text: str, tint: Kind) -> Effect:
    """Marks on the floor for a moment. They do not move or fade, so that there can be many."""
    touches = dict.fromkeys(cells, Touch(tint, FULL_GLOW, text))
    return Effect(0.3, lambda _: touches, is_still=True)


def flipbook(pages: Sequence[Touches], duration_s: float) -> Effect:
    """Pictures that are shown one after another."""
    return Effect(duration_s, lambda share: pages[int(share * len(pages))])


def written(word: Sequence[Cell], parts: Sequence[str], touch: Touch, duration_s: float) -> Effect:
    """Words that stand still for a while, with a part of them in each cell."""
    touches = {
        cell: touch._replace(text=part, word=tuple(word))
        for cell, part in zip(word, parts, strict=True)
    }
    return Effect(duration_s, lambda _: touches, is_still=True)
