"""Retrying, times, skins and medals, and dialogs that keep off the board."""

import pytest

from snake_tui.levels import packs
from snake_tui.levels.stage_words import PACKS
from snake_tui.runs import wording
from snake_tui.runs.earned import Earned
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.ranking import Clear
from snake_tui.runs.record import Record
from snake_tui.storage import progress
from snake_tui.ui.look import snakes
from tests.helpers import make_level, slow_cases
from tests.ui.player import CLOCK, playing
from tests.ui.sample_data import furnish

ORCHARD = packs.built_in("orchard")
RING = CUSTOM.setup(make_level("oo@*.... ........", "wrap = true"))


def note(player, stage, clear):
    record = Record(CAMPAIGN.setup(stage, ORCHARD), "")
    player.app.context.store.write(stage, lambda db: progress.note_clear(db, record, clear))


@pytest.mark.parametrize(
    ("time_ms", "shown"), [(18_459, "18.45 s"), (50, "0.05 s"), (62_070, "1:02.07")]
)
def test_times_have_hundredths(time_ms, shown):
    assert wording.exact(time_ms) == shown


def test_at_least_eight_skins_can_be_earned_and_some_are_free():
    assert len(snakes.unlocked(Earned(progress.MOST_STARS), since=Earned())) >= 8
    assert snakes.next_to_unlock(progress.MOST_STARS) is None
    assert sum(skin.is_open(Earned()) for skin in snakes.CHOICES.values()) >= 3


async def test_r_retries_a_short_run_at_once_and_keeps_its_score():
    async with playing(RING) as player:
        await player.press("right", "r")
        assert player.screen.attempt.run.ticks == 0
        assert [(run.score, run.ending) for run in player.stored] == [(10, "quit")]


async def test_r_does_not_end_a_long_run_even_if_it_is_held():
    async with playing(RING) as player:
        await player.press("right")
        await player.tick(210)
        for _ in range(12):
            CLOCK.now += 0.04
            await player.pilot.press("r")
        player.sees("Paused")
        assert player.stored[0].ending is None
        await player.press("r")
        player.sees("Steer to start")


async def test_a_clear_shows_the_gain_and_a_new_skin_and_is_one_key_from_a_retry():
    async with playing() as player:
        note(player, 1, Clear(1, 30_000))
        note(player, 2, Clear(1, 30_000))
        await player.choose("Campaign")
        await player.press("home", "enter")
        await player.steer()
        await player.press("x")
        player.sees("23.75 s", "Old best", "30.00 s −6.25", "New skin: Bee")
        await player.click("Use this skin")
        assert player.app.context.settings.skin == "bee"
        player.sees("✓ In use", "Stage cleared")
        await player.press("r")
        player.sees("Stage 1 of 8", "Steer to start", "Your best", "23.75 s")


async def test_the_map_shows_a_medal_only_for_a_time_that_earns_it():
    async with playing() as player:
        note(player, 1, Clear(1, 59_000))
        note(player, 2, Clear(1, 1_000))
        await player.choose("Campaign")
        player.sees("1.00 s ◉", "59.00 s")
        assert "59.00 s ◉" not in player.text


async def test_every_stage_of_the_map_is_reached_by_keys_and_shown():
    async with playing(size=(50, 15)) as player:
        await player.choose("Campaign")
        for pack in PACKS.values():
            await player.press("end")
            assert player.text.count(pack.stages[-1].name) == 2 and pack.title in player.text
            await player.press("down")


async def test_a_locked_skin_is_previewed_and_not_kept():
    furnish()
    async with playing() as player:
        await player.choose("Settings")
        await player.press(*["right"] * 5)
        player.sees("Ladybird (needs ★ 10)", "You have 8 of the 10", "•▆")
        assert player.app.context.settings.skin == "green"
        await player.press("left")
        assert player.app.context.settings.skin == "bee"


BLUE_FROM_THE_LIST, GOLD_FROM_THE_LIST = ("enter", "down", "enter"), ("enter", "end", "enter")


@pytest.mark.parametrize(
    "keys",
    [
        (*BLUE_FROM_THE_LIST, *GOLD_FROM_THE_LIST),
        *slow_cases(
            (*BLUE_FROM_THE_LIST, "right", "right", "right"),
            ("right", *GOLD_FROM_THE_LIST),
            ("right", "down", "up", "left", "left"),
        ),
    ],
)
async def test_looking_at_a_locked_skin_keeps_the_one_that_was_chosen(keys):
    async with playing() as player:
        await player.choose("Settings")
        await player.press(*keys)
        player.sees("Locked.")
        assert player.app.context.settings.skin == "blue"


async def test_classic_can_speed_up_and_has_its_own_table_then():
    async with playing() as player:
        await player.choose("Classic")
        await player.press("f", "p")
        await player.steer(150)
        assert player.screen.ticker.interval_s < 0.14
        player.sees("speeding up", "Speed", "Board filled")
        assert player.screen.attempt.setup.score_table != CLASSIC.setup().score_table


async def test_a_skin_on_which_the_arrows_rested_is_kept_and_named():
    async with playing() as player:
        await player.choose("Settings")
        await player.press("right")
        CLOCK.now += 2
        await player.press("right", "right", "right")
        player.sees("Locked.", "You keep Blue.")
        assert player.app.context.settings.skin == "blue"
