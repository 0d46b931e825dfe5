import subprocess
import sys

import pytest

from snake_tui.errors import InputError
from snake_tui.system import guest
from snake_tui.system.files import list_folder, read_text, save_file
from tests.helpers import AS_MODULE, level_text


@pytest.fixture
def outside(tmp_path):
    (path := tmp_path / "secret.toml").write_text(level_text("oo@*."))
    return path


@pytest.mark.parametrize("place", [0, None], ids=["before", "after"])
def test_no_command_is_run(cli, tmp_path, place):
    words = ["solve", "--check", f"touch {tmp_path / 'ran'}"]
    words.insert(len(words) if place is None else place, "--guest")
    status, _, err = cli(*words)
    assert (status, (tmp_path / "ran").exists()) == (2, False) and "runs no commands" in err


def test_no_bot_is_contacted(cli, serve):
    bot = serve()
    status, _, err = cli("--guest", "match", bot.url, "easy")
    assert (status, bot.heard) == (2, []) and "contacts no bots" in err


@pytest.mark.parametrize(
    "command",
    [
        "level check",
        "level edit",
        "solve",
        "replay",
        "autoplay --level",
        "match easy easy --output",
    ],
)
def test_no_file_outside_is_used(cli, outside, command):
    status, _, err = cli("--guest", *command.split(), outside)
    assert status == 2 and "guest mode" in err and outside.read_text() == level_text("oo@*.")


def test_the_games_own_folder_is_in_reach_but_no_way_out_of_it(as_guest, home, outside):
    assert read_text(save_file(home / "levels" / "mine.txt", "text"), limit=9) == "text"
    ways_out = [home / ".." / outside.name, home.with_name("home-2") / "file"]
    if sys.platform != "win32":
        (home / "link").symlink_to(outside)
        ways_out.append(home / "link")
    for path in ways_out:
        for use in (
            lambda file: read_text(file, limit=999),
            lambda file: save_file(file, ""),
            list_folder,
        ):
            with pytest.raises(InputError, match="guest mode"):
                use(path)


@pytest.mark.parametrize(("options", "status"), [([], 2), (["--trusted"], 0)])
def test_it_is_on_when_served_unless_trusted(monkeypatch, tmp_path, options, status):
    monkeypatch.setenv("TEXTUAL_DRIVER", "textual.drivers.web_driver:WebDriver")
    command = [*AS_MODULE, *options, "match", "easy", "easy", "--output", tmp_path / "m.json"]
    assert subprocess.run(command, capture_output=True).returncode == status and not guest.is_on()
