from snake_tui.ui import routes
from snake_tui.versus.recordings import load_recording
from tests.helpers import FIXTURES
from tests.ui.player import playing, write_settings

RECORD = load_recording(FIXTURES / "match-1-royale.json").record


async def test_what_is_forbidden_is_hidden_and_its_keys_do_nothing(as_guest):
    ways = [
        (routes.PUZZLE_INPUT(), ["Check", "Open a file"], ["ctrl+r", "ctrl+t", "ctrl+o"]),
        (routes.LEVELS(), ["Import"], ["i"]),
        (routes.MATCH_REPLAY(RECORD), ["Ask again"], ["a"]),
    ]
    async with playing() as player:
        for destination, labels, keys in ways:
            await player.go(destination)
            screen = player.screen
            await player.press(*keys)
            assert player.screen is screen and not [it for it in labels if it in player.text]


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
