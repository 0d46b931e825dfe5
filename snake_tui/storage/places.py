"""Where things are kept. `SNAKE_TUI_HOME` puts them all in one folder."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from snake_tui.system.guest import DATABASE


class Places(NamedTuple):
    data: Path
    config: Path

    @classmethod
    def find(cls) -> "Places":
        if home := os.environ.get("SNAKE_TUI_HOME"):
            folder = Path(home).expanduser().absolute()
            return cls(folder, folder)
        import platformdirs  # Late, so that with a folder given, the engine needs no library.

        folders = platformdirs.PlatformDirs("snake-tui", appauthor=False)
        return cls(folders.user_data_path, folders.user_config_path)

    @property
    def database(self) -> Path:
        return self.data / DATABASE

    @property
    def settings(self) -> Path:
        return self.config / "settings.toml"

    @property
    def levels(self) -> Path:
        return self.data / "levels"

    @property
    def drafts(self) -> Path:
        return self.data / "drafts"

    @property
    def tests(self) -> Path:
        return self.data / "tests"

    @property
    def replays(self) -> Path:
        return self.data / "replays"

    @property
    def copied(self) -> Path:
        return self.data / "copied"

    @property
    def puzzle_input(self) -> Path:
        return self.data / "puzzle-input.txt"

    @property
    def server(self) -> Path:
        return self.data / "server"

    @property
    def bot_output(self) -> Path:
        return self.data / "bot-output"

    @property
    def guest_log(self) -> Path:
        return self.data / "guest.log"

    @property
    def locks(self) -> Path:
        return self.data / "locks"


def is_first_time(places: Places, notice: str) -> bool:
    with suppress(OSError):
        (places.data / "notices").mkdir(parents=True, exist_ok=True)
        (places.data / "notices" / notice).touch(exist_ok=False)
        return True
    return False
