"""What the symbols of a grid mean: by the course's custom, by the grid's shape, or as told."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from snake_tui.engine import Cell
from snake_tui.engine.geometry import DIRECTIONS, moved
from snake_tui.levels.errors import LevelError
from snake_tui.levels.importers.outer_wall import WRAPPING_GAP
from snake_tui.text import quoted
from snake_tui.translation import tr, tr_noop

BLANK = ""
GLYPH_OF = {"floor": ".", "wall": "#", "immune": "+", "gate": "G", "head": "@", "body": "o"}
GLYPH_OF |= {"growth": "*", "poison": "x", "golden": "$", "reverse": "~"}
MOST_SYMBOLS = 16

_COURSE = {"0": "floor", "1": "wall", "2": "immune", "3": "growth", "4": "poison", "5": "gate"}
_COURSE |= {BLANK: "floor", ".": "floor", "X": "immune", "x": "immune"}
_OURS = {glyph: meaning for meaning, glyph in GLYPH_OF.items()}
_SOLID = ("wall", "immune", "gate")

_FILLS = "floor", tr_noop("{symbol} is floor, as it fills the map")
_ENCLOSES = "wall", tr_noop("{symbol} is wall, as it encloses the map")
_IN_LINES = "wall", tr_noop("{symbol} is wall, as it forms lines")
_SCATTERED = "floor", tr_noop("{symbol} is floor, as it is only scattered about")

Legend = Mapping[str, str]  # From a symbol to a key of `GLYPH_OF`.
Rows = Sequence[Sequence[str]]


class Meanings(NamedTuple):
    """A grid's legend. `guesses` has a sentence for each symbol read from the shape alone."""

    legend: dict[str, str]
    guesses: list[str]


def parse_legend(text: str) -> dict[str, str]:
    """Read the symbols' meanings from text such as `0=wall,1=floor`."""
    legend, rest = {}, text.strip()
    while rest:
        entry = re.match(r"([^,=]*|[,=]\s*)=\s*([^,\s]*)\s*,?\s*", rest)
        if entry is None:
            raise LevelError(tr("{text} is not like 0=wall", text=quoted(rest)))
        symbol, meaning = entry[1].strip(), entry[2].lower()
        if meaning not in GLYPH_OF:
            cause = tr_noop("{value} is not one of {choices}")
            raise LevelError(tr(cause, value=quoted(entry[2]), choices=", ".join(GLYPH_OF)))
        legend[BLANK if symbol in ("blank", "space") else symbol] = meaning
        rest = rest[entry.end() :]
    return legend


def legend_text(legend: Legend) -> str:
    return ", ".join(f"{symbol or 'blank'}={meaning}" for symbol, meaning in legend.items())


def is_symbol(token: str) -> bool:
    """One character, a number or a name. Anything else is a slip, such as `#VALUE!`."""
    return len(set(token)) <= 1 or bool(re.fullmatch(r"-?\w+([.:]+\w+)*|\\\w+|\[\]", token))


class SymbolLayout:
    """A grid's symbols, and where they lie. Its rows may differ in length."""

    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._at = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
        self._counts = Counter(self._at.values())
        self._width, self._height = max(map(len, rows), default=0), len(rows)
        self._known = _COURSE | _OURS if "#" in self._counts else _COURSE
        if 0 < self._counts[WRAPPING_GAP] == self._ring(0).count(WRAPPING_GAP):
            self._known = self._known | {WRAPPING_GAP: _OURS[WRAPPING_GAP]}  # To be mended.

    def meanings(self, told: Legend) -> Meanings:
        known = {**self._known, **told}
        filler = self._filler(known)
        floor = {filler, *(symbol for symbol, meaning in known.items() if meaning == "floor")}
        enclosing = self._enclosing(floor)
        legend, guesses = {}, []
        for symbol in sorted(self._counts):
            if symbol in known:
                legend[symbol] = known[symbol]
                continue
            if symbol == filler:
                legend[symbol], guess = _FILLS
            elif symbol in enclosing:
                legend[symbol], guess = _ENCLOSES
            else:
                legend[symbol], guess = _IN_LINES if self._forms_lines(symbol) else _SCATTERED
            guesses.append(tr(guess, symbol=symbol))
        return Meanings(legend, guesses)

    @property
    def is_map(self) -> bool:
        """Prose and tables of scores are also rows of tokens, but have no room in them."""
        if len(self._counts) > MOST_SYMBOLS or self._width < 3 or self._height < 2:
            return False
        if self._is_like_a_list_of_numbers():
            sides = self._rows[0], self._rows[-1], [row[-1] for row in self._rows]
            is_walled = [3 * side.count("0") <= len(side) for side in sides]
            if not (all(is_walled) or (is_walled[0] and sides[0] == sides[1])):
                return False
        return self._is_enclosed() or self._is_open_ground()

    def _ring(self, depth: int) -> list[str]:
        return [symbol for cell, symbol in self._at.items() if self._depth(cell) == depth]

    def _inside(self) -> Counter[str]:
        return Counter(symbol for cell, symbol in self._at.items() if self._depth(cell))

    def _depth(self, cell: Cell) -> int:
        x, y = cell
        return min(x, y, len(self._rows[y]) - 1 - x, self._height - 1 - y)

    def _filler(self, known: Legend) -> str | None:
        """The unknown symbol that is the floor, if no known one is."""
        inside, (border, _) = self._inside(), Counter(self._ring(0)).most_common(1)[0]
        known_floor = sum(count for symbol, count in inside.items() if known.get(symbol) == "floor")
        for symbol, count in inside.most_common():
            # On a map with no wall round it, the floor is also the commonest at the border.
            is_plausible = symbol != border or (3 * count > 2 * inside.total() and not known_floor)
            if symbol not in known and is_plausible:
                is_a_wall_too = symbol == border and self._has_room_within(border)
                if not is_a_wall_too:
                    return symbol if count > 2 * known_floor else None
        return None

    def _has_room_within(self, border: str) -> bool:
        """Whether a thick margin of `border` lies round one block of other symbols."""
        others = [cell for cell, symbol in self._at.items() if symbol != border]
        if len(others) < 9:
            return False
        xs, ys = [x for x, _ in others], [y for _, y in others]
        return 3 * len(others) > 2 * (max(xs) - min(xs) + 1) * (max(ys) - min(ys) + 1) >= 18

    def _enclosing(self, floor: set[str | None]) -> set[str]:
        """The symbols of the outer rings, as far in as those are mostly not floor."""
        rings: dict[int, list[str]] = {}
        for cell, symbol in self._at.items():
            rings.setdefault(self._depth(cell), []).append(symbol)
        found: set[str] = set()
        for depth, ring in sorted(rings.items()):
            most_floor = 0.1 if depth else 0.4
            if sum(symbol in floor for symbol in ring) > most_floor * len(ring):
                break
            found.update(ring)
        return found

    def _forms_lines(self, symbol: str) -> bool:
        """A snake's body is a line too, but a short one."""
        cells = {cell for cell, found in self._at.items() if found == symbol}
        joined = sum(any(moved(cell, way) in cells for way in DIRECTIONS) for cell in cells)
        return joined >= 5 and 4 * joined >= 3 * len(cells)

    def _is_like_a_list_of_numbers(self) -> bool:
        return all(
            re.fullmatch("[1-9][0-9]{0,6}", "".join(symbol or " " for symbol in row))
            for row in self._rows
        )

    def _is_enclosed(self) -> bool:
        ring, inside = Counter(self._ring(0)), self._inside()
        border = {ring.most_common(1)[0][0]}
        if self._known.get(next(iter(border))) != "floor":
            border |= {symbol for symbol in ring if self._known.get(symbol) in _SOLID}
            # Walls may have their own symbols for the corners, and for upright and flat.
            only_in_ring = {symbol for symbol in ring if not inside[symbol]}
            if only_in_ring and len(ring) <= 7 and self._is_framed():
                border |= only_in_ring
        room = [count for symbol, count in inside.most_common() if symbol not in border]
        is_walled = 5 * sum(ring[symbol] for symbol in border) >= 3 * ring.total()
        return is_walled and sum(room) >= 3 and 5 * room[0] >= 2 * sum(room)

    def _is_framed(self) -> bool:
        """Whether each side is mostly one symbol, as is not so of a table's first column."""
        rows = [row for row in self._rows if row]
        sides = rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]
        middles = [side[1:-1] for side in sides if len(side) > 2]
        return all(2 * max(Counter(middle).values()) > len(middle) for middle in middles)

    def _is_open_ground(self) -> bool:
        total, is_large = self._counts.total(), min(self._width, self._height) >= 6
        known = sum(count for symbol, count in self._counts.items() if symbol in self._known)
        floor = sum(
            count for symbol, count in self._counts.items() if self._known.get(symbol) == "floor"
        )
        if 10 * known >= 9 * total:
            return (4 if is_large else 2) * floor >= total
        commonest = [count for _, count in self._counts.most_common(3)]
        return is_large and 20 * sum(commonest) >= 19 * total and 5 * commonest[0] >= 3 * total
