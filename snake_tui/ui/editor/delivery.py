"""All that a paste or a file brings to Levels: packs, other maps and runs."""

from collections.abc import Sequence
from typing import NamedTuple

from snake_tui.errors import InputError
from snake_tui.formats.codes import messages
from snake_tui.levels.chat import Contents, SentPack, has_own_levels, read_contents
from snake_tui.levels.errors import LevelError
from snake_tui.levels.files import MAX_BYTES, pick_stage
from snake_tui.levels.importers.symbols import Legend
from snake_tui.levels.reading import LoadedLevel
from snake_tui.system.files import check_length
from snake_tui.text import printable_lines
from snake_tui.translation import tr_n
from snake_tui.ui.editor.importing import ReadStage


class Delivery(NamedTuple):
    """`read_map` reads any of the maps that are in no pack, and `first` is the first of them.

    `faults` say what had to be left out.
    """

    first: LoadedLevel | None
    read_map: ReadStage
    packs: Sequence[SentPack] = ()
    runs: messages.Found | None = None
    faults: Sequence[InputError] = ()


def unpack(pasted: str) -> Delivery:
    check_length(len(pasted), MAX_BYTES)
    message = printable_lines(pasted)
    contents, runs, faults = Contents([], [], []), None, list[InputError]()
    if has_runs := messages.has_runs(message):
        try:
            runs = messages.read_message(message)
        except InputError as fault:
            faults.append(fault)

    def read_map(stage: int, legend: Legend) -> LoadedLevel:
        return pick_stage((read_contents(message, legend) if legend else contents).others, stage)

    first = None
    try:
        # The rows of emoji in the lines of several runs could be taken for a map.
        if has_own_levels(message) or not has_runs:
            contents = read_contents(message)
            first = read_map(1, {}) if contents.others else None
    except LevelError as fault:
        if not (runs or contents.packs):
            raise  # Nothing else came with it, so it can be mended.
        faults.append(fault)
        if later := len(contents.others[1:]):
            faults.append(_left_behind(later))
    return Delivery(first, read_map, contents.packs, runs, [*contents.faults, *faults])


def _left_behind(count: int) -> InputError:
    return InputError(
        tr_n(
            "{count} level after the faulty one; paste it by itself",
            "{count} levels after the faulty one; paste them by themselves",
            count,
        )
    )
