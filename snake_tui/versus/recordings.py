"""Any file that `replay` opens, known by its content."""

from pathlib import Path

from snake_tui.errors import naming
from snake_tui.files import read_text
from snake_tui.play import match_file
from snake_tui.play.documents import parse_document
from snake_tui.play.match_file import MatchReplay
from snake_tui.play.replay_file import Replay, read_replay
from snake_tui.versus.log import MOST_BYTES, Log, is_log

Recording = Replay | MatchReplay | Log


def load_recording(path: Path) -> Recording:
    with naming(path):
        text = read_text(path, limit=MOST_BYTES)
        if is_log(text):
            return Log(text)
        document = parse_document(text)
        is_match = document.get("kind") == match_file.KIND
        return match_file.read_match(document) if is_match else read_replay(document)
