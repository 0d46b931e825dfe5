"""Words that must be whole and in view, in both languages."""

import re

import pytest
from rich.cells import cell_len

from snake_tui.engine import Cause
from snake_tui.levels import packs
from snake_tui.levels.stage_words import PACKS
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.pit import PIT
from snake_tui.runs.pit_figures import LifeFigures
from snake_tui.runs.pit_recap import LifeEnd
from snake_tui.translation import tr, use_language
from snake_tui.ui import routes
from snake_tui.ui.kit.widgets.lines import width_of
from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.look.skin import Skin
from snake_tui.ui.look.themes import THEMES
from snake_tui.ui.pages.dialog import Dialog
from snake_tui.ui.pit.recap import band
from snake_tui.ui.records.widgets.death_map import DeathMap
from tests.helpers import autoplayed, crashed, slow_cases
from tests.ui.player import playing, store, write_settings

in_both_languages = pytest.mark.parametrize("language", ["en", *slow_cases("ko")])


async def resize(player, *size):
    await player.pilot.resize_terminal(*size)
    await player.settle()


async def assert_choices_fit(player, count):
    for size in ((80, 24), (50, 15), (120, 35)):
        await resize(player, *size)
        labels = [choice.label.plain for choice in player.screen.query(Choice) if choice.region]
        assert len(labels) == count
        player.sees(*labels)
        assert max(map(cell_len, player.lines)) == size[0]


@in_both_languages
async def test_the_choice_of_a_briefing_is_whole(language):
    write_settings(f'language = "{language}"')
    async with playing(CAMPAIGN.setup()) as player:
        await assert_choices_fit(player, 1)


async def test_a_choice_in_wide_letters_is_cut_to_its_columns():
    async with playing() as player:
        await player.app.push_screen(Dialog("", choices={1: ("뱀" * 30, "y")}))
        await player.settle()
        player.sees("…")
        assert max(map(cell_len, player.lines)) == 80


@in_both_languages
async def test_the_choices_after_a_death_in_the_pit_are_whole(language):
    write_settings(f'language = "{language}"')
    async with playing(PIT.setup()) as player:
        await player.press("up")
        await player.tick(400)
        await assert_choices_fit(player, 4)


@in_both_languages
async def test_each_figure_of_a_lost_run_has_one_line_beside_the_widest_board(language):
    write_settings(f'language = "{language}"')
    async with playing(CAMPAIGN.setup()) as player:
        await player.press("enter", "up")
        await player.tick(40)
        for size in ((74, 24), (80, 24), (120, 35)):
            await resize(player, *size)
            player.sees(*map(tr, ("Time", "Longest", "Apples", "Poison", "Gates")))
            assert "…" not in player.screen.query_one("RunSummary").text


@pytest.mark.slow
async def test_the_courses_map_of_deaths_is_whole_in_the_usual_window():
    store(crashed(autoplayed(CAMPAIGN.setup(), 5)))
    async with playing() as player:
        await player.choose("Records")
        await player.press("right")
        assert player.screen.query_one(DeathMap).query_one("Board").shows_all


@in_both_languages
@pytest.mark.parametrize("width", [50, 76, 80, 161])
def test_the_recap_under_a_servers_pit_is_a_rectangle_with_every_figure(language, width):
    use_language(language, "utf-8")
    life = LifeFigures(123_450, 400, 9000, 1_125_000, 400, 64, 123, 3, 725_000)
    death = LifeEnd((0, 0), Cause.BODY, "가" * 16)
    lines = band(life, death, LifeFigures._fields, width, Skin(THEMES["snake-dark"], "default"))
    assert [width_of(line) for line in lines] == [width] * 4
    text = "".join(words for line in lines for words, _ in line)
    assert all(figure in text for figure in ("★ 18:45", "★ 400", "★ 64", "★ 123", "★ 12:05"))


@in_both_languages
@pytest.mark.parametrize(
    "sizes",
    [
        pytest.param([(81, 24), (50, 15)], id="two"),
        pytest.param([(width, 24) for width in range(80, 115)], id="all", marks=pytest.mark.slow),
    ],
)
async def test_the_lobby_shows_why_a_match_cannot_start(language, sizes):
    write_settings(f'language = "{language}"\nlineup = {["human"] * 6}')
    async with playing() as player:
        await player.go(routes.LOBBY())
        error = player.screen.query_one("#error")
        for size in sizes:
            await resize(player, *size)
            await player.press("ctrl+s")
            shown = "".join(player.lines[y] for y in error.region.line_range if y < size[1] - 1)
            assert error.content and set(error.content.split()) <= set(shown.split()), size
            player.sees(tr("Start the match"))


@pytest.mark.parametrize("language", ["en", "ko"])
async def test_the_overviews_large_figure_says_that_it_is_the_daily_streak(language):
    write_settings(f'language = "{language}"')
    async with playing() as player:
        await player.go(routes.RECORDS(None, ""))
        facts = player.screen.query_one("OverviewTab Facts")
        for size in ((80, 24), (50, 15)):
            await resize(player, *size)
            player.sees(tr("Your play"), *tr("Daily streak").split())
            assert "╭─╮" in facts.text  # The figure is still large.
            assert max(map(cell_len, facts.text.splitlines())) <= facts.size.width


@in_both_languages
async def test_the_campaigns_tabs_keep_clear_of_the_stars(language):
    write_settings(f'language = "{language}"')
    async with playing(size=(50, 15)) as player:
        await player.go(routes.CAMPAIGN())
        titles = "|".join(packs.pack_title(name) for name in PACKS)
        for _ in PACKS:
            assert re.search(f"({titles}|…) +★ 0", player.lines[0]), player.lines[0]
            await player.press("down")
