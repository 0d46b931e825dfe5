"""What a newcomer meets first: few words, one key to start, and a steady scoreboard."""

import re

import pytest

from snake_tui.engine import Game
from snake_tui.levels import packs, parse_level
from snake_tui.levels.stage_words import PACKS
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.run import Run
from snake_tui.ui.game.widgets import short_form
from snake_tui.ui.kit import missions
from tests.helpers import level_text
from tests.ui.player import CLOCK, playing

FIRST_BITE = CAMPAIGN.setup(1, packs.built_in("orchard"))
FIVE_FIGURES = r"Length +\d+ +Longest +\d+\nApples +\d+ +Poison +\d+\nGates +\d+ "


def words_on(player):
    return [word for word in player.text.split() if re.search(r"[A-Za-z0-9]", word)]


async def test_a_newcomer_reads_at_most_fifty_words_before_the_first_move():
    async with playing() as player:
        words = words_on(player)
        await player.press("enter")
        words += words_on(player)
        await player.press("right")
        assert player.screen.attempt.run.ticks == 1
        assert len(words) <= 50, words


@pytest.mark.parametrize("key", ["space", "enter", "up"])
async def test_one_key_sets_the_snake_off_from_a_briefing(key):
    async with playing(FIRST_BITE) as player:
        await player.press(key)
        await player.tick(2)
        assert player.screen.attempt.run.ticks == 3


async def test_the_key_that_opened_a_briefing_does_not_start_the_stage_while_it_is_held():
    async with playing(FIRST_BITE) as player:
        await player.steer()
        await player.press("space")
        for gap_s in (0.5, 0.04, 0.04, 0.04):
            CLOCK.now += gap_s
            await player.pilot.press("space")
        await player.settle()
        player.sees("Mission 2", "Steer to start")


@pytest.mark.parametrize("key", ["space", "enter"])
async def test_a_key_that_is_held_on_the_title_does_not_skip_the_first_briefing(key):
    async with playing() as player:
        await player.press(key)
        CLOCK.now += 0.4
        await player.pilot.press(key)
        await player.settle()
        player.sees("Mission 1", "Steer to start")


async def test_a_key_from_before_a_click_is_not_taken_to_be_held():
    async with playing() as player:
        await player.press("down", "up")
        await player.click_through_app(*player.find("Play"))
        player.sees("Mission 1")
        await player.pilot.press("up")
        await player.settle()
        assert player.screen.attempt.run.ticks == 1


@pytest.mark.parametrize("world", PACKS)
async def test_every_stage_has_the_five_figures_in_the_same_place(world):
    pack = packs.built_in(world)
    async with playing(CAMPAIGN.setup(1, pack)) as player:
        arena = player.app.screen_stack[1].arena
        await player.press("space")
        for stage in range(1, len(pack.levels) + 1):
            arena.show(run := Run(CAMPAIGN.setup(stage, pack)))
            await player.settle()
            lines = arena.scoreboard.text.split("\n")
            assert re.match(FIVE_FIGURES, "\n".join(lines[3:6])), lines
            assert len(lines) <= arena.scoreboard.size.height
            assert sum(line.startswith(("○", "✓")) for line in lines) >= len(run.game.goals)


@pytest.mark.parametrize("size", [(100, 30), (100, 27)])
async def test_a_scoreboard_below_the_board_has_the_five_figures_and_the_goals(size):
    async with playing(CAMPAIGN.setup(), size=size) as player:
        await player.press("space")
        player.sees("Length", "Longest", "Apples", "Poison", "Gates", "○ Length", "○ Gates")


async def test_classic_has_no_row_that_it_cannot_change():
    async with playing(CLASSIC.setup()) as player:
        player.sees("Length", "Apples", "Time")
        assert not re.search("Gates|Poison|Longest", player.text)


@pytest.mark.parametrize(
    ("setup", "width", "names"),
    [
        (CLASSIC.setup(), 50, ["Length", "Apples"]),
        (CLASSIC.setup(), 20, ["B:", "+:"]),
        (CAMPAIGN.setup(), 20, ["B:", "+:", "−:", "G:"]),
    ],
)
def test_a_scoreboard_of_one_line_has_only_the_counts_that_can_change(setup, width, names):
    line = "".join(text for text, _ in short_form.only_line(Run(setup), width))
    assert re.findall("Length|Apples|Poison|Gates|[B+−G]:", line) == names


def test_an_exit_with_no_other_goal_comes_after_nothing():
    def asked(tables):
        text = level_text("oo@.*.E", tables=tables).replace("format = 1", "format = 2")
        return missions.goals(Game(parse_level(text)))

    assert asked("") == ["○ Reach the exit"]
    assert asked("[mission]\ngrowth = 1") == ["○ Eat 1 apple", "○ Then reach the exit"]
