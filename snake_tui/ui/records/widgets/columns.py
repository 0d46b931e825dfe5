"""Sharing a table's width among its columns. Nothing is cut while there is room for it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from snake_tui.ui.kit.words import shortened

MOST_PADDING = 3
SHORTEST_CUT = 6


class ColumnWidths(NamedTuple):
    """The width of each column that is shown, by its key, and the padding on both sides of each."""

    widths: dict[str, int]
    padding: int


def share_out(
    room: int, whole: Mapping[str, int], wordy: Mapping[str, int], spare: Sequence[str]
) -> ColumnWidths:
    """Fill `room` with columns whose longest cells are as wide as `whole` says.

    Only `wordy` columns are cut. Before one is cut below the width given there, the `spare`
    columns are left out, in their order.
    """
    widths = dict(whole)
    least = {key: min(width, wordy.get(key, width)) for key, width in whole.items()}
    for key in spare:
        if _left_over(room, least) < 0 and key in widths:
            del widths[key], least[key]
    cuttable = [key for key in widths if key in wordy]
    if not cuttable:
        return ColumnWidths(widths, 1)
    while _left_over(room, widths) < 0:
        longest = max(cuttable, key=lambda key: widths[key] - least[key])
        if widths[longest] <= SHORTEST_CUT:
            break
        widths[longest] -= 1
    padding = min(MOST_PADDING, 1 + max(0, _left_over(room, widths)) // (2 * len(widths)))
    widths[cuttable[-1]] += max(0, _left_over(room, widths, padding))
    return ColumnWidths(widths, padding)


def cut(text: str, width: int) -> str:
    """Shorten a cell, but keep what follows its last comma: that tells one table from another."""
    head, comma, tail = text.rpartition(", ")
    room = width - cell_len(comma + tail)
    if comma and room >= SHORTEST_CUT:
        return shortened(head, room) + comma + tail
    return shortened(text, width)


def _left_over(room: int, widths: Mapping[str, int], padding: int = 1) -> int:
    return room - sum(widths.values()) - 2 * padding * len(widths)
