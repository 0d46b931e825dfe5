import shutil

from snake_tui.levels import load_level, packs
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.storage import progress
from tests.helpers import FIXTURES, level_text
from tests.ui.player import CLOCK, playing


async def test_a_new_player_is_led_to_the_first_world_and_told_one_thing():
    async with playing() as player:
        await player.choose("Campaign")
        player.sees("Orchard", "Clockwork", "Caverns", "The Course", "First Bite", "every 5 s")
        await player.press("enter")
        player.sees("Mission 1", "Eat 12 apples")
        await player.press("right")
        player.sees("Steer into an apple")
        await player.tick(40)
        assert "Steer into" not in player.text


async def test_a_ranked_death_has_a_dialog_and_a_later_one_retries_but_not_by_a_held_key():
    async with playing() as player:
        await player.press("enter")
        await player.steer()
        await player.press("space", "up")
        await player.tick(20)
        player.sees("a new best!", "N Name", "Retry, unranked")
        await player.press("r")
        player.sees("Stage 2 · Unranked", "Not ranked: a ranked run")
        await player.press("up")
        await player.tick(2)
        for _ in range(40):
            CLOCK.now += 0.04
            await player.pilot.press("up")
        player.screen.ticker.callback()
        await player.settle()
        await player.pilot.press("up")
        player.sees("You hit a wall.", "Steer to start")
        assert [(run.standing, run.stage) for run in player.stored] == [
            ("unranked", 2),
            ("ranked", 2),
        ]
        await player.press("right")
        assert player.screen.attempt.run.ticks == 1


async def test_a_cleared_stage_keeps_its_time_and_comes_back_as_a_ghost():
    async with playing(CAMPAIGN.setup(1, packs.built_in("orchard"))) as player:
        await player.press("space")
        await player.steer()
        time_ms = player.app.screen_stack[-2].attempt.run.game.time_ms
        await player.press("m")
        assert player.app.context.store.read(progress.clears, "orchard")[1].best_ms == time_ms
        await player.choose("Campaign")
        player.sees("Windfall")
        await player.press("left", "enter", "space", "up")
        await player.tick(3)
        player.sees("ghost")
        assert player.screen.attempt.race.ghosts[0].run.game.snake.head == (8, 8)


async def test_darkness_hides_until_the_end():
    async with playing(CUSTOM.setup(load_level(FIXTURES / "level-2.toml"))) as player:
        scene = player.screen.arena.board.world_scene
        assert scene.tile((10, 3)).kind == "dark"
        await player.press("up")
        assert scene.tile((10, 3)).kind == "exit"


async def test_a_folder_on_the_shelf_is_a_pack_with_its_own_progress(home):
    (folder := home / "levels" / "[b]Mine").mkdir(parents=True)
    (folder / "one.toml").write_text(level_text("oo@*.", tables="[mission]\ngrowth = 1"))
    (folder / "two.toml").write_text("format = 1")
    async with playing() as player:
        await player.choose("Levels")
        player.sees("[b]Mine/", "A pack of 1 level", "two.toml")
        await player.press("enter", "enter", "space", "right", "x")
        player.sees("[b]Mine complete")
        await player.press("space", "m")
        player.sees("★1/1")


async def test_a_level_goes_to_a_chat_and_back(home):
    (home / "levels").mkdir(parents=True)
    shutil.copy(FIXTURES / "level-2.toml", home / "levels")
    async with playing() as player:
        await player.choose("Levels")
        await player.press("c")
        await player.paste(f"try this one!\r\n{player.app.clipboard}\nhave fun")
    assert load_level(home / "levels" / "everything-new.toml") == load_level(
        FIXTURES / "level-2.toml"
    )


async def test_an_empty_shelf_offers_a_stage_to_start_from(home):
    async with playing() as player:
        await player.choose("Levels")
        await player.press("enter", "e")
        player.sees("First Bite copy", "No problems")
