import json
import re
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from snake_tui.levels import builtin
from snake_tui.levels.daily import today
from snake_tui.runs import ranking
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.modes.original import ORIGINAL
from snake_tui.runs.options import PlayOptions, RunKind
from snake_tui.runs.setup import Setup
from snake_tui.storage import progress
from snake_tui.storage.places import Places
from snake_tui.ui import routes
from snake_tui.ui.game.screen import GameScreen
from tests.helpers import autoplayed, crashed, make_level, slow_cases
from tests.ui.player import CLOCK, playing, store, write_settings


def snake(player):
    return player.screen.attempt.run.game.snake


async def die(player):
    await player.press("up")
    await player.tick(50)
    player.sees("Game over")


async def test_click_to_the_campaign_clear_stage_1_and_find_the_score_after_a_restart(cli):
    async with playing() as player:
        await player.choose("Campaign")
        for words in ("The Course", "First Steps", "Steer to start"):
            await player.click(words)
        await player.steer()
        player.sees("Stage cleared", "0:50")
        await player.click("Next stage")
        player.sees("Mission 2", "Pillars")
        await player.press("space", "p", "g", "n", *"Kim", "enter")
        score = player.stored[0].score
    async with playing() as player:
        player.sees("★ 3/108")
        await player.choose("Records")
        await player.click("Best")
        player.sees("Kim", str(score))
        await player.press("escape")
        await player.choose("Campaign")
        await player.click("The Course")
        player.sees("★3/36")
    assert score > 100 and json.loads(cli("scores", "--json")[1])[0]["name"] == "Kim"


async def test_the_first_key_moves_at_once_but_the_opposite_one_does_not_start():
    async with playing(ORIGINAL.setup()) as player:
        await player.press("left")
        assert (snake(player).head, player.screen.ticker.callback) == ((10, 10), None)
        await player.press("up")
        assert (snake(player).head, player.screen.ticker.interval_s) == ((10, 9), 0.15)


async def test_a_u_turn_within_one_tick_is_safe_and_keys_never_move_the_snake():
    async with playing(ORIGINAL.setup()) as player:
        await player.press("right", "right", "right", "up", "left")
        assert snake(player).head == (11, 10)
        await player.tick(2)
        assert list(snake(player)) == [(10, 9), (11, 9), (11, 10)]


@pytest.mark.parametrize("keys", ["wasd", "WASD", "ㅈㅁㄴㅇ", "khjl"])
async def test_other_keys_steer(keys):
    async with playing(CLASSIC.setup()) as player:
        headings = []
        await player.press("right")
        for key in keys:
            await player.press(key)
            await player.tick()
            headings.append(snake(player).heading)
        assert headings == ["up", "left", "down", "right"]


async def test_a_click_turns_the_snake_toward_it():
    async with playing(ORIGINAL.setup()) as player:
        await player.pilot.click("Board", offset=(10, 2))
        await player.pilot.click("Board", offset=(2, 2))
        await player.tick()
        assert snake(player).head == (9, 9)


async def test_resuming_counts_down_before_the_snake_moves():
    async with playing(ORIGINAL.setup()) as player:
        await player.press("right", "p")
        player.sees("Paused")
        await player.press("p")
        player.sees("Get ready: 3")
        await player.tick(3)
        assert snake(player).head == (11, 10)
        await player.tick()
        assert snake(player).head == (12, 10)


async def test_a_reverse_apple_holds_the_screen_and_drops_waiting_turns():
    async with playing(CUSTOM.setup(make_level("....... ...oo@. .....~. ......."))) as player:
        await player.press("down")
        assert player.screen.ticker.interval_s > 0.5
        await player.tick()
        assert (snake(player).head, player.screen.ticker.interval_s) == ((3, 1), 0.15)


async def test_keys_pressed_at_the_moment_of_death_do_nothing():
    write_settings("reduced_motion = true")  # The dialog then comes at once.
    async with playing(CLASSIC.setup()) as player:
        await die(player)
        for key in ("enter", "m", "n", "w", "escape", "space") * 4:
            CLOCK.now += 0.05  # Held well past the first moment.
            await player.pilot.press(key)
        player.sees("Game over", "You hit a wall.")
        assert [(run.name, run.ending) for run in player.stored] == [("Player", "wall")]
        await player.press("r")
        player.sees("Steer to start")


@pytest.mark.parametrize("name", ["[/]", *slow_cases("'; --", "김뱀", "[b]x")])
async def test_a_name_is_shown_as_typed_and_used_for_the_next_run(name):
    async with playing(CUSTOM.setup(make_level("..*.. oo@.."))) as player:
        await die(player)
        await player.press("n", *name, "enter", "t")
        assert re.search(f"1 new +{re.escape(name)} ", player.text)
        await player.press("escape", "v")
        player.sees(f"Replay: {name}")
    async with playing(CLASSIC.setup()) as player:
        await die(player)
        assert [run.name for run in player.stored] == [name, name]


async def test_a_level_name_is_never_markup():
    async with playing(CUSTOM.setup(replace(make_level("..*.. oo@.."), name="[/] [b]"))) as player:
        player.sees("[/] [b]")
        await die(player)
        await player.press("t")
        player.sees("[/] [b]")


async def test_restarting_stores_the_score_so_far():
    async with playing(CUSTOM.setup(make_level("oo@*......"))) as player:
        await player.press("right", "p", "r")
        assert [(run.score, run.ending) for run in player.stored] == [(10, "quit")]
        assert player.screen.attempt.run.ticks == 0


async def test_an_unfinished_run_outlasts_a_restart_and_another_run():
    async with playing(ORIGINAL.setup()) as player:
        await player.press("down")
        await player.tick(4)
    async with playing(CLASSIC.setup()) as player:
        await die(player)
        await player.press("m")
        player.sees("► Continue", "Original ")
        await player.press("enter")
        player.sees("Paused")
        await player.press("enter")
        assert (player.screen.attempt.run.ticks, snake(player).head) == (5, (10, 15))


async def test_a_run_left_between_stages_continues_with_the_next():
    async with playing(CAMPAIGN.setup()) as player:
        await player.press("enter")
        await player.steer()
    async with playing() as player:
        await player.press("enter")
        player.sees("Mission 2", "Pillars", "Steer to start")
        assert "cleared" not in player.text


async def test_rewind_is_practice_and_the_real_run_keeps_its_score():
    async with playing(ORIGINAL.setup()) as player:
        await player.press("down")
        await player.tick(7)
        await player.press("right")
        await player.tick(99)
        ticks = player.stored[0].ticks
        await player.press("b")
        player.sees("Practice", "Steer to start")
        assert player.screen.attempt.run.ticks == ticks - 20
        await die(player)
        assert [run.standing for run in player.stored] == ["practice", "ranked"]
        await player.press("r")
        assert player.screen.attempt.options.kind == "ranked"


async def test_a_locked_stage_is_practice():
    async with playing(CAMPAIGN.setup(3)) as player:
        player.sees("still locked")
        await player.press("enter")
        await player.steer()
        player.sees("Stage cleared")
        assert player.app.context.store.read(progress.clears) == {}


async def test_the_last_clear_has_an_ending():
    last = make_level("oo@*..", tables="[mission]\ngrowth = 1")
    campaign = Setup(CAMPAIGN, (*builtin.campaign()[:11], last), 0, 12)
    async with playing(campaign, options=PlayOptions(kind=RunKind.PRACTICE)) as player:
        await player.press("enter", "right", "x")
        player.sees("The Course complete", "Score 1,210")
        await player.press("space")
        player.sees("Stage cleared", "Retry")


async def test_a_hint_asks_first_then_shows_the_path_and_unranks():
    async with playing(CLASSIC.setup()) as player:
        await player.press("right", "i", "n")
        assert player.screen.attempt.options.kind == "ranked" and "∙" not in player.text
        await player.press("i")
        player.sees("not ranked")
        await player.press("y")
        await player.tick(4)
        player.sees("∙", "Unranked")
        assert player.stored[0].standing == "unranked"


async def test_a_race_has_the_same_apples_a_ghost_and_no_rank():
    ghost = crashed(autoplayed(replace(CLASSIC.setup(), seed=8), 60))
    store(ghost)
    async with playing() as player:
        await player.choose("Records")
        await player.click("Best")
        await player.press("g", "right")
        await player.tick(7)
        attempt, scene = player.screen.attempt, player.screen.arena.board.scene
        assert (attempt.setup, attempt.options.kind) == (ghost.setup, "unranked")
        assert scene.tile(attempt.race.ghosts[0].run.game.snake.head).kind == "ghost"
        assert any(words in player.text for words in ("Ghost leads by", "Tied", "You lead"))


async def test_the_daily_is_ranked_races_todays_best_and_copies_a_line():
    async with playing() as player:
        await player.choose("Daily")
        await player.press("p", "enter")
        await player.steer()
        await player.press("c", "escape")
        assert player.app.clipboard.startswith(
            DAILY.setup(today()).stage_info().shared_name + " 🟩"
        )
        assert "Player cleared Daily 2027-01-01 in " in player.app.clipboard
        await player.press("escape", "r")
        attempt = player.screen.attempt
        assert (attempt.options.kind, len(attempt.options.ghosts[0].moves)) == (
            "ranked",
            player.stored[0].ticks,
        )
        ghost = replace(attempt.record, setup=replace(attempt.setup, seed=1))
        await player.go(routes.PLAY(ghost.setup, ranking.for_race(ghost)))
        await player.press("enter")
        assert player.screen.attempt.options.kind == "unranked"


async def test_with_nowhere_to_save_the_game_plays_and_says_so(home):
    home.write_text("not a folder")
    async with playing(CLASSIC.setup()) as player:
        player.sees("Cannot save scores")
        await die(player)


async def test_the_speed_setting_and_the_bell(monkeypatch):
    write_settings('speed = "fast"\nbell = true')
    async with playing(CUSTOM.setup(make_level("oo@*......"))) as player:
        rings = []
        monkeypatch.setattr(player.app, "bell", lambda: rings.append(1))
        await player.press("right")
        assert (player.screen.ticker.interval_s, rings) == (pytest.approx(0.105), [1])


async def test_watching_stores_nothing_and_taking_over_is_practice():
    async with playing() as player:
        await player.choose("Watch")
        await player.press("2", "plus")
        assert player.screen.ticker.interval_s == 0.075
        await player.tick(30)
        assert player.stored == []
        head = snake(player).head
        await player.press("t")
        assert isinstance(player.screen, GameScreen) and snake(player).head == head
        await player.press("p", "g", "m")
        player.sees("Baekjoon 3190")
        assert [run.standing for run in player.stored] == ["practice"]


async def test_continue_leaves_a_run_whose_moves_give_another_result_and_offers_the_next():
    store(attempt := autoplayed(CLASSIC.setup(), 60))
    with closing(sqlite3.connect(Places.find().database)) as db, db:
        db.execute("UPDATE runs SET score = 10703372")
    async with playing() as player:
        await player.press("enter")
        player.sees("cannot be continued", "10,703,372", "► Play")
        assert [(run.score, run.ticks) for run in player.stored] == [(10703372, attempt.run.ticks)]
