"""A board as plain text, with the protocol's coordinates."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from snake_tui.engine import Cell, Direction
from snake_tui.engine.battlesnake import hazards_in
from snake_tui.engine.starts import official_area
from snake_tui.engine.world import World
from snake_tui.translation import tr

_ARROWS = dict(zip(Direction, "^>v<", strict=True))


class MoveMark(NamedTuple):
    """A character for the cells that some moves lead to, and what the legend says of it."""

    char: str
    meaning: str
    moves: Sequence[Direction]


def played(move: Direction | None) -> MoveMark:
    return MoveMark("!", tr("played"), [move] if move else [])


def draw(world: World, seat: int, names: Sequence[str], marks: Sequence[MoveMark]) -> list[str]:
    """The rows, with a legend beside them. The own body's arrows lead to its head."""
    own, (edge, width, height) = world.contestants[seat], official_area(world.level)
    chars: dict[Cell, str] = dict.fromkeys(hazards_in(world), "~") | dict.fromkeys(
        world.apples, "*"
    )
    chars |= {cell: _ARROWS[way] for cell in own.snake if (way := own.snake.joints(cell)[0])}
    chars[own.snake.head] = "@"
    legend = [_about("@", names[seat], own.length, own.health)]
    others = (contestant for contestant in world.alive if contestant is not own)
    for letter, who in zip(ascii_lowercase, others, strict=False):
        chars |= dict.fromkeys(who.snake, letter) | {who.snake.head: letter.upper()}
        legend.append(_about(letter.upper(), names[who.seat], who.length, who.health))
    staying = {cell for contestant in world.alive for cell in contestant.body[:-1]}
    for mark in marks:
        targets = (world.terrain.ahead(own.snake.head, way) for way in mark.moves)
        chars |= {
            at: mark.char for at in targets if world.terrain.is_floor(at) and at not in staying
        }
    meanings = {mark.char: mark.meaning for mark in marks} | {"*": tr("food"), "~": tr("hazard")}
    legend += (f"{char} {words}" for char, words in meanings.items() if char in chars.values())
    rows = [
        f"{height - 1 - y:>3} "
        + " ".join(chars.get((x + edge, y + edge), ".") for x in range(width))
        for y in range(height)
    ]
    rows.append("    " + " ".join(str(x % 10) for x in range(width)))
    rows += [" " * len(rows[0])] * (len(legend) - len(rows))
    return [
        f"{row}   {words}".rstrip()
        for row, words in zip(rows, [*legend, *[""] * len(rows)], strict=False)
    ]


def _about(mark: str, name: str, length: int, health: int) -> str:
    return f"{mark} " + tr(
        "{name}: length {length}, health {health}", name=name, length=length, health=health
    )
