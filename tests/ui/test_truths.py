"""What the screens say is so."""

from dataclasses import replace

import pytest

from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.ui import routes
from tests.helpers import make_level
from tests.ui.player import playing


async def test_after_a_clear_continue_names_the_next_stage_and_old_news_is_gone():
    async with playing(CAMPAIGN.setup()) as player:
        await player.press("enter")
        await player.steer()
        await player.press("m")
        player.sees("The Course, stage 2", "★ 3/108")
        assert "best 0" not in player.text
        await player.press("enter", "space")
        player.sees("Pillars", "Stage 2 of 12")
        assert not any(news in player.text for news in ("Grew", "Through the", "shrank"))


@pytest.mark.parametrize(("rows", "is_warned"), [("oo@..*", False), ("oo@..x", True)])
async def test_poison_is_called_fatal_only_where_there_is_some(rows, is_warned):
    async with playing(CUSTOM.setup(make_level(rows))) as player:
        assert ("Poison is fatal now!" in player.text) == is_warned


async def test_the_footer_offers_pause_while_something_plays():
    async with playing() as player:
        await player.go(routes.AUTOPILOT(replace(CLASSIC.setup(), seed=1)))
        player.sees("Space Pause")
        await player.press("space")
        player.sees("Space Play")
