"""The list of twists, which is also a grid of how far each, and each pair, has been taken."""

from collections.abc import Collection, Mapping

from textual.content import Content

from snake_tui.engine.twists import TWISTS, clash
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.translation import tr
from snake_tui.ui.kit.words import fitted, left

NAME_COLUMNS = 13
_MARKS = "○◐●"  # For each split that has been reached.
MostApples = Mapping[tuple[str, ...], int]


def grid_heading() -> Content:
    """The key to the marks, and over each column the initial of its twist."""
    key = " ".join(
        f"{mark}{apples}" for mark, apples in zip(_MARKS, CLASSIC.split_apples, strict=True)
    )
    initials = "".join(left(tr(twist.title)[0], 2) for twist in TWISTS.values())
    title = fitted(tr("Twists"), NAME_COLUMNS), "bold"
    return Content.assemble(title, key, "\n", " " * NAME_COLUMNS, initials)


def grid_row(name: str, chosen: Collection[str], most: MostApples) -> Content:
    """A twist's line: a cell for it with each twist above it, and last for it alone."""
    others = list(TWISTS)[: list(TWISTS).index(name) + 1]
    label = fitted(f"{'✓' if name in chosen else ' '} {tr(TWISTS[name].title)}", NAME_COLUMNS)
    cells = (_cell(tuple(dict.fromkeys((other, name))), chosen, most) for other in others)
    return Content.assemble((label, "bold" if name in chosen else ""), Content(" ").join(cells))


def _cell(twists: tuple[str, ...], chosen: Collection[str], most: MostApples) -> Content:
    if clash(twists[0], twists[-1]):
        return Content(" ")
    reached = sum(most.get(twists, 0) >= apples for apples in CLASSIC.split_apples)
    mark = _MARKS[reached - 1] if reached else "+" if twists in most else "·"
    style = "bold" if reached else "dim"
    return Content.styled(mark, "reverse" if set(twists) == set(chosen) else style)
