"""The small dialogs between the menu and a game."""

from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

from snake_tui.levels import packs
from snake_tui.levels.daily import today
from snake_tui.levels.stage_words import FIRST_WORLD
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.daily import DAILY
from snake_tui.system import guest
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.home.progress import read_progress
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.destination import Destination
from snake_tui.ui.pages.dialog import Dialog
from snake_tui.ui.pages.file_picker import FilePicker

if TYPE_CHECKING:
    from snake_tui.formats.recordings import Recording


async def open_main_action(context: Context) -> Destination | None:
    """Open Continue or Play, for a key that comes before the title knows which it offers."""
    store, speed = context.store, context.settings.speed
    return (await context.in_thread(lambda: read_progress(store, speed))).main.destination


class _Show(Enum):
    CAMPAIGN = auto()
    CLASSIC = auto()
    DAILY = auto()
    FILE = auto()


class WatchDialog(Dialog[_Show]):
    def __init__(self) -> None:
        choices = {
            _Show.CAMPAIGN: (tr("The autopilot plays the Campaign"), "1"),
            _Show.CLASSIC: (tr("The autopilot fills a Classic board"), "2"),
            _Show.DAILY: (tr("The autopilot plays the Daily"), "3"),
        }
        if not guest.is_on():
            choices[_Show.FILE] = (tr("Open a replay file or log"), "o")
        super().__init__(tr("Watch"), choices=choices)

    def choose(self, result: _Show) -> None:
        match result:
            case _Show.CAMPAIGN:
                self.replace_with(routes.AUTOPILOT(CAMPAIGN.setup(1, packs.built_in(FIRST_WORLD))))
            case _Show.CLASSIC:
                self.replace_with(routes.AUTOPILOT(CLASSIC.setup()))
            case _Show.DAILY:
                self.replace_with(routes.AUTOPILOT(DAILY.setup(today())))
            case _Show.FILE:
                from snake_tui.formats.recordings import ReadOptions, load_recording

                folder = self.context.places.replays
                read = partial(load_recording, reading=ReadOptions(warn=self.context.warn))
                picker = FilePicker(tr_noop("Open a replay file or log"), read, folder)
                self.open(picker, self._replay)

    def _replay(self, recording: "Recording | None") -> None:
        if recording:
            self.replace_with(routes.RECORDING(recording))
