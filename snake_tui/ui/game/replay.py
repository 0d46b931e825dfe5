"""Watching a recorded run."""

from textual.app import ComposeResult

from snake_tui.formats.match_file import MatchReplay
from snake_tui.formats.recordings import Recording
from snake_tui.formats.replay_file import Replay
from snake_tui.runs import ranking
from snake_tui.runs.attempt import REWIND_MS, ticks_in
from snake_tui.runs.playback import Playback
from snake_tui.runs.record import Record
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.game.opening import screen_class
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.destination import Destination
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.sharing import export_replay
from snake_tui.ui.pages.viewer import Viewer


class ReplayScreen(Viewer[Playback]):
    BINDINGS = [
        bind("l", "last_seconds", tr_noop("Last 3 s")),
        bind("g", "race", tr_noop("Race")),
        bind("e", "export", tr_noop("Export")),
        bind("end", "end", "", show=False),  # The row of keys is full, and this has a button.
    ]

    def __init__(self, record: Record, player: str) -> None:
        super().__init__(Playback(record))
        self._player = player
        self.arena = screen_class(record.setup).make_arena(self.playback.run, self.transport)
        self.arena.scoreboard.label = tr("Replay: {name}", name=player)

    @property
    def tick_ms(self) -> int:
        return self.playback.run.tick_ms

    def content(self) -> ComposeResult:
        yield self.arena

    def on_mount(self) -> None:
        self.call_later(self.play)  # After the viewer's own handler, which pauses.

    def show_position(self) -> None:
        self.arena.show(self.playback.run)

    def show_step(self) -> None:
        self.arena.advance(self.playback.run, self.tick_ms / 1000 / self.pace.factor)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "race":
            return self.playback.record.setup.mode.has_ghosts
        return action != "export" or self.context.can_take_files

    def action_last_seconds(self) -> None:
        self.action_end()
        self.action_seek(self.playback.length - ticks_in(REWIND_MS, self.tick_ms))
        self.play()

    def action_race(self) -> None:
        ghost = self.playback.record
        self.go(routes.PLAY(ghost.setup, ranking.for_race(ghost)))

    def action_export(self) -> None:
        export_replay(self, self.playback.record, self._player)


async def open_recording(_: Context, recording: Recording) -> Destination:
    if isinstance(recording, Replay):
        return routes.REPLAY(recording.record, recording.name)
    if isinstance(recording, list):
        return routes.GAMES(recording)
    return routes.MATCH_REPLAY(
        recording.record if isinstance(recording, MatchReplay) else recording
    )
