"""Help is one screen, about the game that is being played."""

import re

import pytest

from snake_tui.controls.keys import DEFAULT_KEYS
from snake_tui.levels import arenas, packs
from snake_tui.levels.stage_words import PACKS
from snake_tui.matches.lineup import RULES, Lineup, parse_seats
from snake_tui.matches.match import MatchOptions
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.pit import PIT
from snake_tui.runs.options import PlayOptions
from snake_tui.ui import routes
from snake_tui.ui.board import guide
from snake_tui.ui.descent import help as descent_help
from snake_tui.ui.game import help as game_help
from snake_tui.ui.look.tiles import SQUARE
from tests.helpers import descended, slow_cases
from tests.ui.player import playing, write_settings


def assert_all_is_in_view(player):
    assert player.screen.query_one("Overflow").max_scroll_y == 0, player.text
    for panel in player.screen.query("Glossary"):
        assert len(panel.lines) <= panel.size.height, player.text


async def test_help_offers_no_retry_once_r_has_another_use():
    write_settings('[keys]\nhint = ["r"]')
    async with playing(CLASSIC.setup()) as player:
        await player.press("p", "question_mark")
        player.sees("Hint   R")
        assert "Retry" not in player.text


async def test_the_help_of_a_match_names_no_pause_key_that_steers_there():
    write_settings('[keys]\npause = ["8"]')
    lineup = Lineup(RULES["party"], arenas.empty_arena((20, 14)), parse_seats(["human"] * 4), 0)
    async with playing() as player:
        await player.go(routes.MATCH(lineup, MatchOptions()))
        await player.press("escape", "question_mark")
        assert re.search("Pause +Esc", player.text), player.text


def test_keys_are_listed_in_one_order_however_they_were_given():
    keys = {"action": ("space",), "right": ("d",), "down": ("s",), "left": ("a",), "up": ("w",)}
    assert list(guide.named_keys(keys).items()) == [("Steer", "WASD"), ("Action", "Space")]
    assert guide.named_keys(keys | {"up": ("pageup", "8")})["Steer"] == "Pageup A S D 8"


@pytest.mark.parametrize("language", ["en", *slow_cases("ko")])
@pytest.mark.parametrize("setup", [None, *slow_cases(PIT.setup())], ids=["title", "pit"])
async def test_help_is_one_screen(setup, language):
    write_settings(f'language = "{language}"')
    async with playing(setup) as player:
        await player.press("p", "question_mark")
        assert_all_is_in_view(player)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ko"])
async def test_the_help_of_every_stage_is_one_screen_even_with_a_ghost(language):
    write_settings(f'language = "{language}"')
    async with playing(CAMPAIGN.setup(1, packs.built_in("orchard"))) as player:
        board = player.app.screen_stack[1].arena.board
        for name, pack in PACKS.items():
            for stage in range(1, len(pack.stages) + 1):
                run = Attempt(CAMPAIGN.setup(stage, packs.built_in(name)), PlayOptions()).run
                await player.go(routes.HELP(game_help.guide_to(run, True, DEFAULT_KEYS, board)))
                assert_all_is_in_view(player)
                await player.press("escape")


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ko"])
async def test_the_help_of_a_deep_room_is_one_screen(language):
    write_settings(f'language = "{language}"')
    room = descended(lambda room: room.stage >= 8 and room.tick > 20).run.game
    async with playing() as player:
        await player.go(routes.HELP(descent_help.guide_to(room, DEFAULT_KEYS, SQUARE)))
        assert_all_is_in_view(player)


async def test_in_the_least_window_help_scrolls_to_its_last_rule():
    async with playing(CLASSIC.setup(), size=(50, 15)) as player:
        await player.press("p", "question_mark")
        player.sees("Legend", "Scroll")
        await player.press("end")
        player.sees("fatal.")
