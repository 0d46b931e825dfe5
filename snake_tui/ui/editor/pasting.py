"""What is pasted on the title, in Levels or in Records: a run, a level or a pack."""

from snake_tui.errors import InputError
from snake_tui.formats.codes.messages import has_runs
from snake_tui.levels import LevelError
from snake_tui.levels.chat import has_own_levels, read_message
from snake_tui.levels.errors import NoMapError
from snake_tui.levels.reading import LoadedLevel
from snake_tui.runs.setup import Setup
from snake_tui.storage import own_packs
from snake_tui.system.files import MEGABYTE, check_length, save_once
from snake_tui.text import printable_lines
from snake_tui.translation import tr
from snake_tui.ui import routes
from snake_tui.ui.editor.levels import LevelsScreen
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.destination import Destination


async def receive(context: Context, pasted: str) -> Destination | LevelsScreen:
    """A run is raced. A level or a pack is added in Levels, which shows any fault in it."""

    def is_only_runs() -> bool:
        check_length(len(pasted), MEGABYTE)
        message = printable_lines(pasted)
        if has_own_levels(message):
            return False
        if has_runs(pasted):
            return True
        try:
            read_message(message)
        except NoMapError:
            raise InputError(tr("no run, level or pack is in what was pasted")) from None
        except LevelError:
            pass  # Levels shows the fault.
        return False

    return routes.RACE(pasted) if await context.ponder(is_only_runs) else LevelsScreen(pasted)


async def keep_levels(context: Context, setup: Setup) -> None:
    """Add the levels that came inside a friend's run to the player's own."""
    shelf = context.places.levels
    stages = [LoadedLevel(level, None, []) for level in setup.brought_stages]

    def keep() -> str:
        if stages[1:]:
            return own_packs.keep(shelf, setup.title, stages).name
        save_once(shelf, stages[0].level.name, ".toml", stages[0].text)
        return stages[0].level.name

    context.inform(tr("{name} is among your levels.", name=await context.in_thread(keep)))
