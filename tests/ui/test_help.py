from tests.ui.player import playing, write_settings


async def test_help_offers_no_retry_once_r_has_another_use():
    write_settings('[keys]\nhint = ["r"]')
    async with playing(size=(80, 60)) as player:
        await player.press("question_mark")
        player.sees("Hint           R")
        assert "Retry" not in player.text
