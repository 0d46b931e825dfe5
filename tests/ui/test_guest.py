from types import SimpleNamespace

import pytest

from snake_tui.formats.recordings import load_recording
from snake_tui.ui import cpu_budget, routes
from tests.helpers import FIXTURES
from tests.ui.player import playing, write_settings
from tests.ui.sample_data import furnish

RECORD = load_recording(FIXTURES / "match-1-royale.json").record


async def test_what_is_forbidden_is_hidden_and_its_keys_do_nothing(as_guest):
    ways = [
        (routes.PUZZLE_INPUT(), ["Check", "Open a file"], ["ctrl+r", "ctrl+o"]),
        (routes.LEVELS(), ["Import"], ["i"]),
        (routes.MATCH_REPLAY(RECORD), [], ["a"]),
    ]
    async with playing() as player:
        for destination, labels, keys in ways:
            await player.go(destination)
            screen = player.screen
            await player.press(*keys)
            assert player.screen is screen and not [
                label for label in labels if label in player.text
            ]
        await player.press("m")
        assert "Next death" in player.text and "Ask the bot" not in player.text


async def test_the_lobby_offers_no_bot_and_hides_the_owners(as_guest):
    write_settings('lineup = ["human", "http://secret.example/key"]')
    async with playing() as player:
        assert "secret" in player.app.context.settings.lineup[1]
        await player.choose("Versus")
        await player.press("down", "down")
        for _ in range(7):
            await player.press("right")
            assert "URL" not in player.text and "secret" not in player.text


async def test_ctrl_v_names_the_keys_that_paste_and_does_not_paste_what_was_shared():
    async with playing() as player:
        await player.choose("Levels")
        await player.press("enter", "c", "v", "ctrl+v")
        player.sees("Ctrl+Shift+V")
        assert "format" in player.app.clipboard and not player.screen.query_one("TextBox").text


async def test_no_file_is_offered_and_no_folder_is_named(as_guest, home):
    furnish()
    write_settings('speed = "ludicrous"')
    async with playing() as player:
        [problem] = player.app.context.settings_file.problems
        assert problem.startswith("settings.toml: 'speed' is ignored")
        await player.choose("Records")
        await player.click("Best")
        await player.press("e", "enter", "e", "escape", "c")
        player.sees("Copied, if your terminal allows that.")
        await player.go(routes.MATCH_REPLAY(RECORD))
        await player.press("e", "s", "c")
        await player.go(routes.WATCH())
        await player.press("o")
        player.sees("The autopilot plays")
        await player.go(routes.EDITOR(None))
        player.app.clear_notifications()
        await player.press("s")
        player.sees("Saved my-level.toml")
    assert not {"replays", "copied", "tests"} & {path.name for path in home.iterdir()}


def test_a_guests_game_rests_once_it_has_used_more_than_its_share(monkeypatch):
    clock = SimpleNamespace(real=0, cpu=0)
    fake = SimpleNamespace(monotonic=lambda: clock.real, process_time=lambda: clock.cpu)
    monkeypatch.setattr(cpu_budget, "time", fake)
    budget = cpu_budget.CpuBudget()
    clock.real, clock.cpu = 1000, 100  # Ordinary play saves up no more than one burst.
    assert budget.rest_owed_s() == 0
    for _ in range(600):
        clock.real, clock.cpu = clock.real + 0.1, clock.cpu + 0.1
        clock.real += budget.rest_owed_s()
    assert (clock.real - 1000) / 3 + 3 == pytest.approx(60)
