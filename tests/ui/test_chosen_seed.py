"""Retry plays a seed that the player chose once more, unranked."""

from contextlib import closing
from dataclasses import replace

import pytest

from snake_tui.levels import packs
from snake_tui.runs import ranking
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.descent import DESCENT
from snake_tui.runs.modes.original import ORIGINAL
from snake_tui.runs.modes.pit import PIT
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.run import Run
from snake_tui.storage.places import Places
from snake_tui.storage.store import Store
from tests.helpers import autoplayed, crashed, descended
from tests.ui.player import playing, store

SEED = 4711
CHOSEN = ranking.for_options(seed=SEED, real_tick_ms=None)


def seed_and_kind(player):
    attempt = player.screen.attempt
    return attempt.setup.seed, attempt.options.kind


@pytest.mark.parametrize("options", [CHOSEN, CHOSEN.with_hint(), CHOSEN.as_practice()])
@pytest.mark.parametrize("mode", [CAMPAIGN, CLASSIC, ORIGINAL, PIT], ids=lambda mode: mode.name)
def test_a_chosen_seed_is_retried(mode, options):
    setup = replace(mode.setup(), seed=SEED)
    assert ranking.for_retry(Run(setup), options) == (setup, CHOSEN)


def test_the_endless_floors_of_a_chosen_seed_are_retried_from_the_top():
    setup = DESCENT.setup(2, SEED, snake=1)
    assert ranking.for_retry(Run(DESCENT.endless(setup)), CHOSEN) == (setup, CHOSEN)


async def test_play_a_seed_is_retried_also_after_it_has_been_continued():
    store(crashed(descended(lambda room: room.tick == 5)))
    async with playing() as player:
        await player.choose("Descent")
        await player.click("Play a seed")
        await player.press(*str(SEED), "enter")
        setup = player.screen.attempt.setup
        await player.press("down", "r")
        assert (player.screen.attempt.setup, player.screen.attempt.run.ticks) == (setup, 0)
        assert seed_and_kind(player) == (SEED, "unranked")
        await player.press("down", "p", "m", "escape", "home", "enter", "g")
        player.sees("R  Retry")
        await player.press("r")
        assert seed_and_kind(player) == (SEED, "unranked")


@pytest.mark.parametrize(
    "options", [CHOSEN.with_hint(), CHOSEN.as_practice(), PlayOptions().unranked()]
)
def test_whether_the_seed_was_chosen_is_stored_with_the_run(options):
    store(attempt := autoplayed(CLASSIC.setup(), 5, options))
    with closing(Store(Places.find(), print)) as kept:
        assert kept.resume(attempt.uid).options == options


async def test_from_stage_1_is_a_ranked_run_with_a_new_seed():
    setup = replace(CAMPAIGN.setup(2, packs.built_in("orchard")), seed=SEED)
    async with playing(setup, options=CHOSEN) as player:
        await player.press("space", "up", "p", "g", "1")
        assert seed_and_kind(player) == (5, "ranked")
