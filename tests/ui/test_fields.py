"""Text fields, and keys that must reach the right place."""

import pytest

from snake_tui.runs.modes.classic import CLASSIC
from tests.helpers import autoplayed, crashed
from tests.ui.player import playing, store, write_settings


async def game_over(player):
    await player.press("up")
    await player.tick(50)
    player.sees("Game over")


@pytest.mark.parametrize("text", ["http://127.0.0.1:8000/a/long/path/end", "뱀" * 15 + "end"])
async def test_text_wider_than_its_field_shows_and_lets_the_arrows_go(text):
    async with playing() as player:
        await player.choose("Versus")
        field = player.screen.query("Input").first().focus()
        await player.settle()
        await player.paste(text)
        assert "end" in player.lines[field.region.y]
        await player.press("down")
        assert player.screen.focused is not field


async def test_a_wide_name_leaves_room_for_every_column():
    store(crashed(autoplayed(CLASSIC.setup(), 150)), name="뱀" * 16)
    async with playing() as player:
        await player.choose("Records")
        await player.click("Best")
        player.sees("2027-01-01", "…")
        await player.press("n", *"Bob", "enter")
        assert [run.name for run in player.stored] == ["Bob"]


async def test_emptying_the_name_keeps_the_old_one():
    write_settings('name = "Ann"')
    async with playing() as player:
        await player.choose("Settings")
        await player.press("end", *["backspace"] * 3, "escape")
        assert player.app.context.settings.name == "Ann"


@pytest.mark.parametrize("way", ["key", "click"])
async def test_the_game_over_dialog_has_no_field_until_asked_and_then_replaces_the_name(way):
    write_settings('name = "Ann"')
    async with playing(CLASSIC.setup()) as player:
        await game_over(player)
        assert not player.screen.query_one("Input").display
        await (player.press("n") if way == "key" else player.click("Name"))
        await player.press(*"Bob", "enter")
        player.sees("Game over")
        assert not player.screen.query_one("Input").display
        assert [run.name for run in player.stored] == ["Bob"]


async def test_enter_on_done_binds_no_key():
    async with playing() as player:
        before = player.app.context.settings.keys
        await player.choose("Settings")
        await player.click("↑ W K")
        player.sees("Done")
        await player.press("enter")
        assert "Done" not in player.text and player.app.context.settings.keys == before


async def test_a_pause_key_does_not_take_the_bars_own():
    write_settings('[keys]\npause = ["m"]')
    async with playing(CLASSIC.setup()) as player:
        await player.press("up", "m")
        player.sees("Paused")
        await player.press("m")
        player.sees("Continue")
