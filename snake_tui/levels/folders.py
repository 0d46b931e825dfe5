"""Which files in a folder are levels, and in which order."""

import re
from pathlib import Path

from snake_tui.errors import InputError
from snake_tui.levels.errors import LevelError
from snake_tui.system.files import list_folder

# What editors, tools and authors leave beside the levels.
_NOT_A_LEVEL = re.compile(
    r"""(?ix)
    .*(~ | \.(bak|backup|old|orig|rej|save|sw[op]|tmp)[0-9]*) | \#.*\# | ~\$.*
    | (readme|licen[cs]e|copying|changelog)([._-][a-z._-]*)?(?<!\.toml) | thumbs\.db | desktop\.ini
    | .*\.(png|jpe?g|gif|svg|pdf|zip)
    """
)


def level_names(folder: Path) -> list[str]:
    """A folder's level files in order: 2 before 10, and `Level.toml` before `Level (2).toml`."""
    try:
        names = [entry.name for entry in list_folder(folder) if entry.is_file()]
    except InputError as error:
        raise LevelError(error.cause, source=error.source) from None
    return sorted((name for name in names if not _NOT_A_LEVEL.fullmatch(name)), key=_order)


def _order(name: str) -> tuple[str, str]:
    stem = name.rpartition(".")[0] or name
    return re.sub(r"\d+", lambda number: number[0].zfill(20), stem.lower()), name
