"""Each kind of recording goes to its own viewer."""

from snake_tui.play.match_file import MatchReplay
from snake_tui.play.replay_file import Replay
from snake_tui.ui import routes
from snake_tui.ui.kit.context import Context
from snake_tui.ui.kit.destination import Destination
from snake_tui.versus.recordings import Recording


async def open_recording(_: Context, recording: Recording) -> Destination:
    if isinstance(recording, Replay):
        return routes.REPLAY(recording.record, recording.name)
    if isinstance(recording, list):
        return routes.GAMES(recording)
    return routes.MATCH_REPLAY(
        recording.record if isinstance(recording, MatchReplay) else recording
    )
