"""Wording that several screens share, so that they agree. Widths are in terminal columns."""

from rich.cells import cell_len, chop_cells, set_cell_size
from textual.content import Content

from snake_tui.translation import tr_noop

MEDAL = "◉"
# Over ssh or in tmux the game cannot tell which terminal it is in, so this names them all.
COPYING_BY_HAND = tr_noop(
    "To copy it by hand, drag over it with Shift held (Option in iTerm2, Fn in Terminal.app)."
)
ACTIONS = {
    "up": tr_noop("Up"),
    "down": tr_noop("Down"),
    "left": tr_noop("Left"),
    "right": tr_noop("Right"),
    "turn_left": tr_noop("Turn left"),
    "turn_right": tr_noop("Turn right"),
    "action": tr_noop("Action"),
    "pause": tr_noop("Pause"),
    "hint": tr_noop("Hint"),
}


def emphasised(sentence: str, part: str, style: str) -> Content:
    before, found, after = sentence.partition(part)
    return Content.assemble(before, (found, style), after)


def fitted(text: str, width: int) -> str:
    """Text padded or cut to a width."""
    if cell_len(text) > width:
        return set_cell_size(text, width - 1) + "…"
    return set_cell_size(text, width)


def shortened(text: str, width: int) -> str:
    return fitted(text, min(width, cell_len(text)))


def left(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def right(text: str, width: int) -> str:
    return " " * (width - cell_len(text)) + text


def centred(text: str, width: int) -> str:
    return left(" " * ((width - cell_len(text)) // 2) + text, width)


def apart(name: str, value: str, width: int) -> str:
    """The name at one end, and the value at the other."""
    return name + right(value, width - cell_len(name))


def in_cells(text: str, columns: int) -> list[str]:
    """Cut text in parts that each fill one cell of a board.

    What is too wide for one is left out.
    """
    return [
        left(part, columns) for part in chop_cells(text, columns) if 0 < cell_len(part) <= columns
    ]


def wrapped(text: str, width: int) -> list[str]:
    return [line.plain.rstrip() for line in Content(text).wrap(max(2, width))] if text else []
