"""Tables with nothing in them, and a dialog with no game behind it."""

import pytest

from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.ui.game.game_over import GameOver
from snake_tui.ui.home.screen import MenuScreen
from tests.helpers import autoplayed, crashed
from tests.ui.player import playing, store

MOVES = ("up", "pageup", "down", "pagedown", "ctrl+home", "ctrl+end")
ROW_LABELS = ("Replay", "Race", "Sort", "Delete", "Tables", "Modes")
ROW_KEYS = ("enter", "g", "c", "e", "k", "n", "p", "s", "t", "d", "delete")


@pytest.mark.parametrize(
    ("way", "words"),
    [
        (("right", "right"), "No scores here yet"),
        (("right",), "Nothing to count yet"),
        (("left",), "No runs yet"),
        (("left", "left"), "No matches yet"),
    ],
)
async def test_an_empty_table_offers_no_key_for_a_row_and_survives_them_all(way, words):
    async with playing() as player:
        await player.choose("Records")
        await player.press(*way)
        player.sees(words)
        footer = player.lines[-1]
        await player.press(*MOVES, "up", *ROW_KEYS)
        assert [key for key in ROW_LABELS if key in footer] == []


async def test_the_history_is_empty_once_its_last_run_is_deleted():
    store(crashed(autoplayed(CLASSIC.setup(), 40)))
    async with playing() as player:
        await player.choose("Records")
        await player.press("left")
        player.sees("Replay", "Delete")
        await player.press("delete", "y", "up", *ROW_KEYS, "left", "left", "up", *ROW_KEYS)
        player.sees("No scores here yet")


@pytest.mark.parametrize("has_gone", [False, True])
async def test_a_dialog_that_mounts_after_its_game_has_closed_goes_too(has_gone):
    async with playing(CLASSIC.setup()) as player:
        game = player.screen
        dialog = GameOver(crashed(game.attempt), game.guard, is_kept=False)
        dialog.arena = game.arena
        game.close()
        if has_gone:
            await player.settle()
        player.app.push_screen(dialog)
        await player.settle()
        assert isinstance(player.screen, MenuScreen)
