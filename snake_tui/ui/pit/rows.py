"""The two rows of words round the field: figures above it, and people and news below."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len
from rich.style import Style

from snake_tui.engine import Cell
from snake_tui.engine.geometry import distance
from snake_tui.pit.events import Happening
from snake_tui.pit.names import CROWN, name_of
from snake_tui.pit.tuning import PitTuning
from snake_tui.translation import tr
from snake_tui.ui.kit import words
from snake_tui.ui.kit.widgets.facts import bar
from snake_tui.ui.kit.widgets.lines import BOLD, DIM, PLAIN, REVERSE, padded, width_of
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line, Skin
from snake_tui.ui.pit.scene import PitScene

GAP = 2
METER_COLUMNS = 7
MOST_LEADERS = 3
MOST_PEOPLE = 16


def figure(name: str, value: str, ink: Style = PLAIN) -> Line:
    return (name + " ", DIM), (value, BOLD + ink)


def figures(scene: PitScene, tuning: PitTuning, skin: Skin) -> list[Line]:
    """The followed snake's figures. They have fixed widths, so that a change moves nothing."""
    frame, seat = scene.frame, scene.followed
    if seat not in frame.snakes:
        return []
    _, length, score = frame.snakes[seat]
    place = f"{list(frame.snakes).index(seat) + 1}/{len(frame.snakes)}"
    ink = skin.ink(Kind.GOLDEN) if seat == frame.crown else PLAIN
    shown = [figure(tr("Length"), f"{length:<3}", ink), figure(tr("Score"), f"{score:<6,}", ink)]
    if seat == scene.own:
        shown.append(_dash_meter(length, frame.since_dash.get(seat), tuning, skin))
    else:
        shown.insert(0, ((tr("Watching {name}", name=name_of(seat, frame.names)), BOLD),))
    return [*shown, figure(tr("Place"), f"{place:<5}", ink)]


def _dash_meter(length: int, since_dash: int | None, tuning: PitTuning, skin: Skin) -> Line:
    name, charge = (tr("Dash") + " ", DIM), _dash_charge(since_dash, tuning)
    if since_dash is None and length < tuning.least_length_to_dash:
        need = tr("needs {length}", length=tuning.least_length_to_dash)
        return name, (words.left(need, METER_COLUMNS), DIM)
    return name, *bar(charge, METER_COLUMNS, skin.ink(Kind.BODY if charge == 1 else Kind.GATE))


def _dash_charge(since_dash: int | None, tuning: PitTuning) -> float:
    """It runs down during a dash, and is full again when the next may begin."""
    if since_dash is None:
        return 1
    if since_dash < tuning.dash_ticks:
        return 1 - (since_dash + 1) / tuning.dash_ticks
    return (since_dash + 1 - tuning.dash_ticks) / (tuning.dash_every - tuning.dash_ticks)


def sights(scene: PitScene, skin: Skin) -> Iterator[Line]:
    """The crown's wearer, whatever is happening, and the next leaders, each with the way there."""
    frame, gold = scene.frame, skin.ink(Kind.GOLDEN)
    for place, seat in enumerate(list(frame.snakes)[:MOST_LEADERS], 1):
        mark, style = (CROWN, BOLD + gold) if seat == frame.crown else (f"{place}.", DIM)
        name = tr("You") if seat == scene.own else name_of(seat, frame.names)
        yield (f"{mark} {name} ", style), (_length_and_way(scene, seat), style)
        if place == 1 and frame.happening and frame.happening[0] != Happening.BOUNTY:
            yield ((f"★ {_way(scene.focus, frame.happening[1])}", BOLD + gold),)


def people(scene: PitScene, width: int, skin: Skin) -> list[Line]:
    """The nearest other people that there is room for, by name, and a count of the rest."""
    frame, style = scene.frame, skin.ink(Kind.GATE)
    others = [seat for seat in frame.names if seat != scene.followed and seat in frame.snakes]
    others.sort(key=lambda seat: distance(frame.snakes[seat][0], scene.focus))
    shown: list[Line] = [
        ((name_of(seat, frame.names) + " ", style), (_length_and_way(scene, seat), style))
        for seat in others[:MOST_PEOPLE]
    ]
    if len(nearest := fitting(shown, width)) == len(others):
        return sorted(nearest, key=lambda line: line[0][0])
    room = width - cell_len(tr("{count} more", count=len(others))) - GAP
    if not (nearest := fitting(shown, room)):
        return []
    rest: Line = ((tr("{count} more", count=len(others) - len(nearest)), DIM),)
    return [*sorted(nearest, key=lambda line: line[0][0]), rest]


def _length_and_way(scene: PitScene, seat: int) -> str:
    """Nothing for the followed snake, whose length is among the figures."""
    head, length, _ = scene.frame.snakes[seat]
    return "" if seat == scene.followed else f"{length} {_way(scene.focus, head)}"


def _way(start: Cell, end: Cell) -> str:
    """Two columns. A slanting way has two arrows, as many fonts have no slanting ones."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    across = ("→" if dx > 0 else "←") if 2 * abs(dx) > abs(dy) else ""
    down = ("↓" if dy > 0 else "↑") if 2 * abs(dy) > abs(dx) else ""
    return words.left(across + down if dx < 0 else down + across, 2)


def row(first: Iterable[Line], last: Iterable[Line], width: int) -> Line:
    """Some parts from the left, and others at the right. Those that do not fit are left out."""
    left = _joined(fitting(first, width - 2))
    right = _joined(fitting(last, width - 2 - width_of(left) - GAP))
    return *padded(((" ", PLAIN), *left), width - 1 - width_of(right)), *right, (" ", PLAIN)


def announcement(text: str, width: int) -> Line:
    return ((words.centred(words.shortened(text, width), width), BOLD + REVERSE),)


def fitting(parts: Iterable[Line], width: int) -> list[Line]:
    kept = []
    for part in parts:
        if (width := width - width_of(part)) < 0:
            break
        kept.append(part)
        width -= GAP
    return kept


def _joined(parts: Sequence[Line]) -> Line:
    return tuple(span for part in parts for span in ((" " * GAP, PLAIN), *part))[1:]
