from snake_tui.levels import packs
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.options import PlayOptions, RunKind
from snake_tui.storage import progress
from tests.helpers import autoplayed
from tests.ui.player import playing, store

PRACTICE = PlayOptions(kind=RunKind.PRACTICE)


async def test_continue_names_a_practice_run_and_offers_a_ranked_one_first():
    store(autoplayed(CLASSIC.setup(), 9, PRACTICE))
    async with playing() as player:
        player.sees("Practice: Classic")
    store(autoplayed(CAMPAIGN.setup(), 9))
    store(autoplayed(CLASSIC.setup(), 20, PRACTICE))
    async with playing() as player:
        assert "Practice" not in player.text
        await player.press("enter")
        assert player.app.screen_stack[-2].attempt.options.kind is RunKind.RANKED


async def test_a_practice_clear_shows_no_stars_and_leads_back_to_the_real_thing():
    async with playing(CAMPAIGN.setup(1, packs.built_in("orchard")), options=PRACTICE) as player:
        player.sees("Practice: no stars")
        await player.press("space")
        await player.steer()
        player.sees("Stage cleared (practice)", "Practice earns no stars")
        assert "▀█████▀" not in player.text
        await player.click("Play this stage for real")
        assert player.app.context.store.read(progress.clears, "orchard") == {}
        attempt = player.app.screen_stack[1].attempt
        assert (attempt.run.game.stage, attempt.options.kind) == (1, RunKind.RANKED)
