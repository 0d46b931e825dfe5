"""The Pit on screen."""

import re
from dataclasses import replace
from datetime import date

import pytest

from snake_tui.engine.geometry import DIRECTIONS
from snake_tui.pit.crowd import crowd_of
from snake_tui.pit.names import name_of
from snake_tui.pit.tuning import REVISIONS
from snake_tui.revisions import Patch
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.pit import PIT
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.shared_run import SharedRun, race_against
from snake_tui.runs.wording import clock
from snake_tui.storage import statistics, tables
from snake_tui.translation import tr
from snake_tui.ui import routes
from snake_tui.ui.game.opening import screen_for
from tests.helpers import lived
from tests.server.local import visit_server
from tests.ui.player import CLOCK, playing, store, write_settings

SETUP = replace(PIT.setup(), seed=1)


@pytest.mark.parametrize(
    ("size", "cells"), [((80, 24), (40, 21)), ((121, 35), (60, 32)), ((250, 120), (125, 117))]
)
async def test_the_field_fills_the_window_with_the_head_in_its_middle(size, cells):
    async with playing(SETUP, size=size) as player:
        board, head = player.screen.arena.board, player.screen.attempt.run.game.snake.head
        assert board.view.size == cells and board.cell_at(size[0] // 2, 1 + cells[1] // 2) == head
        player.sees("Length 6", "Place", "Dash ━━━━━━━", "♦", "You", "Steer to start", "P Pause")
        await player.press("p")
        assert player.text.count("Paused") == 1


@pytest.mark.parametrize("way", DIRECTIONS)
async def test_the_key_that_starts_a_life_or_brings_you_back_is_the_way_you_go(way):
    async with playing(SETUP) as player:
        screen = player.screen
        await player.press(way)
        first = screen.attempt
        assert (first.run.game.snake.heading, first.run.ticks) == (way, 1)
        await player.tick(500)
        await player.press(way.opposite)
        assert screen.attempt is not first and screen.attempt.run.game.snake.heading is way.opposite


@pytest.mark.parametrize("is_reduced", ["false", "true"])
async def test_a_dash_moves_the_view_one_cell_at_a_time_and_empties_the_meter(is_reduced):
    write_settings(f"reduced_motion = {is_reduced}")
    async with playing(SETUP) as player:
        board = player.screen.arena.board
        await player.press("up", "space")
        tops = [board.view.y]
        for _ in range(3):
            await player.tick()
            tops.append(board.view.y)
            CLOCK.now += board.frames.interval_s
            board.frames.callback()
            tops.append(board.view.y)
        assert tops == list(range(tops[0], tops[0] - 7, -1))
        player.sees("Dash ━━·····")
        assert ("│" in player.text) is (is_reduced == "false")


async def test_a_death_names_the_killer_and_marks_each_record_and_a_feat_unlocks_a_skin():
    store(lived(2, 8))
    whole = next(life for life in map(lived, range(9)) if life.run.game.cause == "rival")
    killer = name_of(whole.run.game.world.contestants[0].out.by, {})
    attempt = Attempt(whole.setup, PlayOptions(), moves=whole.record.moves[:-2])
    crowd_of(attempt.run.game.world).occupants[0].catches = 3
    async with playing() as player:
        await player.app.push_screen(screen_for(attempt))
        await player.settle()
        await player.follow(whole.record.moves[-2:])
        await player.tick()
        player.sees(f"{killer} caught you.", f"★ {clock(whole.run.game.time_ms)}", "★ 3")
        player.sees("Longest", "Best place", "Time crowned", "New skin: Shark")
        await player.press("u")
        assert player.app.context.settings.skin == "shark"
        await player.press("m")
        await player.choose("Records")
        await player.click("Statistics")
        assert re.search(r"(?s)Catches +3 .*Crowns", player.text)


async def test_a_shared_life_is_a_score_to_beat_with_no_ghost():
    theirs, own = lived(1, 60), lived(1, 120)
    assert 0 < theirs.run.score < own.run.score
    setup, options = race_against([SharedRun.of(theirs.record, "Bo", PlayOptions())])
    async with playing(setup, options=options) as player:
        await player.follow(own.record.moves[:2])
        player.sees(f"Beat Bo {theirs.run.score}")
        for letter in own.record.moves[2:]:
            if player.screen.attempt.run.score <= theirs.run.score:
                await player.follow(letter)
        player.sees("You beat Bo!")
        await player.press("p", "g")
        player.sees("You beat Bo!", "Time alive", "Reply")
        assert "Ghost" not in player.text and "Race" not in player.text


async def test_the_title_starts_it_space_dashes_and_after_a_death_steering_starts_a_new_life():
    async with playing() as player:
        await player.choose("The Pit")
        screen = player.screen
        first = screen.attempt
        await player.press("space")
        await player.click("Space Dash")
        await player.tick()
        assert first.record.moves == ".A"
        await player.tick(500)
        player.sees("Game over", "Again, or steer")
        assert "Move" not in player.lines[-1]
        await player.press("left")
        assert screen.attempt is not first and screen.phases.phase.name == "RUNNING"
        assert [run.mode for run in player.stored if run.ending] == ["pit"]


async def test_a_click_steers():
    async with playing(SETUP) as player:
        await player.press("space")
        snake = player.screen.attempt.run.game.snake
        heading = snake.heading
        await player.pilot.click("Board", offset=(0, 1))
        await player.tick()
        assert snake.heading == ("left" if heading in ("up", "down") else "up")


async def test_a_life_continues_where_it_was_with_its_help():
    store(attempt := lived(1, 50))
    async with playing() as player:
        player.sees("Continue", "The Pit")
        await player.press("enter")
        continued, left = player.app.screen_stack[-2].world, attempt.run.game.world
        assert [list(who.snake) for who in continued.alive] == [
            list(who.snake) for who in left.alive
        ]
        await player.press("question_mark", "end")
        player.sees("wears the")


async def test_a_life_keeps_its_own_revisions_numbers_in_help_and_for_the_dash(release):
    changes = {"golden_points": 77, "dash_cost": 1, "dash_every": 3}
    own = release(REVISIONS, Patch(lambda old: replace(old, **changes), date(2027, 2, 1), False))
    release(REVISIONS, Patch(lambda old: REVISIONS.first.tuning, date(2027, 3, 1), False))
    async with playing(replace(PIT.setup(2, own), seed=1), size=(120, 50)) as player:
        attempt = player.screen.attempt
        await player.press("space", "space")
        await player.tick(2)
        await player.press("space")
        await player.tick(2)
        assert attempt.record.moves == ".A..A"
        await player.press("p", "question_mark")
        player.sees("Two cells longer, and 77 points.", "one segment.")


async def test_a_life_has_a_table_statistics_and_a_replay():
    store(attempt := lived(1))
    async with playing() as player:
        assert player.app.context.store.read(statistics.summary, "pit", 5).runs == 1
        await player.choose("Records")
        await player.click("Best")
        player.sees("The Pit", f"{attempt.run.score:,}", "Length")
        assert "Race" not in player.text
        await player.press("enter")
        await player.app.workers.wait_for_complete()
        await player.press("end")
        player.sees("Replay: Ann", f"Score {attempt.run.score:,}")
        assert "Space Dash" not in player.text and "Race" not in player.text
        assert player.screen.arena.board.view.contains(*attempt.run.game.snake.head)


async def test_a_guest_plays_dies_comes_back_and_finds_the_life_in_todays_table():
    async with playing() as player:
        server = await visit_server(player)
        world = server.hub.pit.world

        async def play_until(condition):
            await server.play_until(condition)
            await player.settle()

        await player.press("enter")
        await play_until(lambda: world.tick > 1)
        server.hub.takes_input("Ann", b"\x1b[A")
        await play_until(lambda: world.tick > 3)
        [own] = (who for who in world.alive if not crowd_of(world).occupants[who.seat].temper)
        own.score = 4321
        await play_until(lambda: own.out and world.tick > own.out.tick + 6)
        player.sees("Steer to come back")
        await player.pilot.click("Board", offset=(0, 5))
        await play_until(lambda: not world.contestants[own.seat].out)
        assert "Steer to come back" not in player.text
        await player.press("t")
        player.sees("The server's Pit, 2027-01-01", f"{own.score:,}")
        await player.press("enter", "g")
        assert "Race" not in player.text and crowd_of(world).people == 0
        await player.press("escape")
        await play_until(lambda: crowd_of(world).people)


async def test_the_words_before_a_life_are_whole_in_the_least_window_and_leave_the_keys_in_view():
    write_settings('language = "ko"')
    async with playing(SETUP, size=(50, 15)) as player:
        player.sees("내 몸에 부딪히게 하세요", tr("Steer to start"))
        assert "P " in player.lines[-1]


async def test_records_offers_a_friends_life_as_one_to_beat():
    theirs = SharedRun.of(lived(1, 60).record, "Bo", PlayOptions())
    async with playing() as player:
        player.app.context.store.write("Bo", lambda db: tables.add_friends_run(db, theirs))
        await player.go(routes.RECORDS(theirs.placing.table, ""))
        assert "G Beat it" in player.text and "race" not in player.text.lower()
        await player.press("g")
        player.sees(f"Beat Bo {theirs.result.score}", "Steer to start")
