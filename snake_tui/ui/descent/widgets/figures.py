"""The figures of a Descent, as lines of a scoreboard."""

from math import ceil

from rich.cells import cell_len

from snake_tui.descent.readouts import ActionState
from snake_tui.descent.room import Room
from snake_tui.runs.wording import clock
from snake_tui.translation import tr, tr_n
from snake_tui.ui.kit.widgets.facts import bar, fits_large, large, pair
from snake_tui.ui.kit.widgets.lines import BLANK, BOLD, DIM, PLAIN, REVERSE, padded, width_of
from snake_tui.ui.kit.words import shortened
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line, Skin

CHARGE_COLUMNS = 8
WIDE_COLUMNS = 50  # From this width, figures stand side by side.
GAP = 4


def points(count: int) -> str:
    return tr_n("{count:,} pt", "{count:,} pts", count)


def large_score(room: Room, score: int, skin: Skin, width: int, *, is_ascii: bool) -> list[Line]:
    """The score and its factors. Its name and its commas give way, to keep its digits large."""
    figure, name, factors = f"{score:,}", tr("Score"), _factors(room, skin, width)
    ink, caption = skin.ink(Kind.GOLDEN), ((name, DIM),)
    if width >= WIDE_COLUMNS:
        return large(figure, ink, [BLANK, caption, factors], width, is_ascii=is_ascii)
    if not (is_ascii or fits_large(figure, width)) and fits_large(str(score), width):
        figure = str(score)
    fits_alone = not is_ascii and fits_large(figure, width)
    is_in_the_way = fits_alone and not fits_large(figure, width, cell_len(name))
    beside = [] if is_in_the_way else [BLANK, caption]
    return [*large(figure, ink, beside, width, is_ascii=is_ascii), _at_right(factors, width)]


def short_score(room: Room, score: int, skin: Skin, width: int) -> list[Line]:
    factors = _at_right(_factors(room, skin, width), width)
    return [pair(tr("Score"), f"{score:,}", width), factors]


def counts(room: Room, skin: Skin, width: int) -> list[Line]:
    """The length, the action, the cost of a crash and the time until hunger."""
    column = (width - GAP) // 2 if width >= WIDE_COLUMNS else width
    lines = [
        pair(tr("Length"), str(room.length), column),
        *([_action(room.action, skin, column)] if room.action else []),
        pair(tr("A crash costs"), str(room.crash_cost_after_shield), column),
        pair(tr("Hunger in"), clock(_fed_ms(room)), column),
    ]
    if column == width:
        return lines
    rows = zip(lines[::2], [*lines[1::2], BLANK], strict=False)
    return [padded(left, width - column) + right for left, right in rows]


def charge(action: ActionState) -> int:
    """How many columns of the action's bar are full."""
    return int(CHARGE_COLUMNS * (1 - action.wait_ticks / action.recharge_ticks))


def chain(room: Room) -> tuple[str, str]:
    """The chain's words, in two parts. The first is lit, and shrinks until a link slips."""
    if (state := room.chain) is None:
        return "", ""
    words = tr("chain {chain}", chain=state.links)
    lit = ceil(len(words) * state.time_left)
    return words[:lit], words[lit:]


def _factors(room: Room, skin: Skin, width: int) -> Line:
    """The latest points, the multiplier and the chain. The points are left out if need be."""
    multiplier = f" × {room.multiplier}", BOLD + skin.ink(Kind.GROWTH)
    if room.chain is None:
        return (multiplier,)
    ink, (lit, drained) = skin.ink(Kind.GATE), chain(room)
    times: Line = multiplier, (" × ", ink), (lit, ink + REVERSE), (drained, ink)
    whole = (points(room.chain.latest_points), skin.ink(Kind.GOLDEN)), *times
    return whole if width_of(whole) <= width else times


def _action(action: ActionState, skin: Skin, width: int) -> Line:
    name = shortened(tr(action.title), width - CHARGE_COLUMNS - 1)
    ink = DIM if action.wait_ticks else BOLD + skin.ink(Kind.EXIT)
    charged = bar(charge(action) / CHARGE_COLUMNS, CHARGE_COLUMNS, ink)
    return *padded(((name, ink),), width - CHARGE_COLUMNS), *charged


def _at_right(line: Line, width: int) -> Line:
    return (" " * (width - width_of(line)), PLAIN), *line


def _fed_ms(room: Room) -> int:
    """The time until hunger begins. It falls as each second of the room ends."""
    return max(0, room.settings.hunger_from * room.level.tick_ms - room.time_ms // 1000 * 1000)
