"""The Pit on screen."""

from dataclasses import replace
from datetime import date

import pytest

from snake_tui.engine.geometry import RIGHT, UP, rectangle
from snake_tui.pit.crowd import crowd_of
from snake_tui.pit.life import Life, PitPilot
from snake_tui.pit.picture import frame_of
from snake_tui.pit.tuning import REVISIONS
from snake_tui.revisions import Patch
from snake_tui.runs.modes.pit import PIT
from snake_tui.storage import statistics
from snake_tui.translation import tr
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.pit.scene import VIEW, PitScene
from tests.helpers import lived
from tests.pit.test_rules import X, Y, row, staged
from tests.server.local import visit_server
from tests.ui.player import playing, store, write_settings

SETUP = replace(PIT.setup(), seed=1)


def picture(scene):
    return {cell: scene.tile(cell) for cell in rectangle(scene.width, scene.height)}


@pytest.mark.parametrize("size", [VIEW, (19, 14)])
def test_drawing_only_the_named_cells_keeps_the_picture_true_and_the_head_well_in_view(size):
    life, pilot = Life(3), PitPilot(3)
    scene = PitScene(frame_of(life.world, {}, None), 0, size, 2)
    drawn, corners = picture(scene), set()
    while life.status == "playing" and life.tick < 300:
        life.play(pilot.choose(life))
        changed = scene.advance(frame_of(life.world, {}, life.world.latest.changed))
        for cells in (changed | scene.glide(0.5), scene.glide(1)):
            drawn |= {cell: scene.tile(cell) for cell in cells}
        assert drawn == picture(scene)
        corners.add(scene.corner)
        snakes = {scene.in_view(at) for who in life.world.alive for at in who.snake}
        if life.status == "playing":
            shown = {cell for cell, tile in drawn.items() if tile.kind in ("head", "body")}
            assert shown == snakes & set(drawn)
            bounds, (x, y) = scene.frame.bounds, life.snake.head
            for dx, dy in ((3, 0), (-3, 0), (0, 3), (0, -3)):
                assert (
                    not bounds.holds((x + dx, y + dy)) or scene.in_view((x + dx, y + dy)) in drawn
                )
    assert len(corners) > 3


def test_a_snake_that_is_coming_into_view_is_pointed_out_and_a_turn_shows_at_once():
    life = staged(row((X, Y), 3), row((X - 20, Y), 3))
    scene = PitScene(frame_of(life.world, {}, None), 0, VIEW, 2)
    assert scene.tile((0, scene.focus[1]))[:2] == (Kind.PATH, RIGHT)
    assert scene.face(UP) == {scene.focus} and scene.tile(scene.focus).shape == UP


@pytest.mark.parametrize("size", [(80, 24), (120, 35), (200, 60)])
async def test_no_window_shows_more_than_80x24_does(size):
    async with playing(SETUP, size=size) as player:
        board = player.screen.arena.board
        assert board.view.size == VIEW and board.cell_size.columns == 2 * board.cell_size.rows
        player.sees("Place", "♦", "@", "Steer to start", "─ The Pit ─")
        await player.press("p")
        assert player.text.count("Paused") == 1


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
        await player.press("left")
        assert screen.attempt is not first and screen.phases.phase.name == "RUNNING"
        assert [run.mode for run in player.stored if run.ending] == ["pit"]


async def test_a_click_steers():
    async with playing(SETUP) as player:
        await player.press("space")
        snake = player.screen.attempt.run.game.snake
        heading = snake.heading
        await player.pilot.click("Board", offset=(0, 0))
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
        await player.press("enter")
        await player.app.workers.wait_for_complete()
        await player.press("end")
        player.sees("Replay: Ann", str(attempt.run.score))
        assert "Dash" not in player.text
        scene = player.screen.arena.view.scene
        assert scene.in_view(attempt.run.game.snake.head) in picture(scene)


async def test_a_guest_plays_dies_comes_back_and_finds_the_life_in_todays_table():
    async with playing() as player:
        server = await visit_server(player)
        world = server.hub.pit.world

        async def play_until(condition):
            await server.play_until(condition)
            await player.settle()

        await player.press("enter")
        await play_until(lambda: world.tick > 3)
        [own] = (who for who in world.alive if not crowd_of(world).occupants[who.seat].temper)
        own.score = 4321
        await play_until(lambda: own.out and world.tick > own.out.tick + 6)
        player.sees("Steer to come back")
        await player.pilot.click("Board")
        await play_until(lambda: not world.contestants[own.seat].out)
        assert "Steer to come back" not in player.text
        await player.press("t")
        player.sees("The server's Pit, 2027-01-01", f"{own.score:,}")
        await player.press("enter", "g")
        assert "Race" not in player.text and crowd_of(world).people == 0
        await player.press("escape")
        await play_until(lambda: crowd_of(world).people)


async def test_wide_letters_stay_whole_where_they_take_the_place_of_the_row_of_keys():
    write_settings('language = "ko"')
    async with playing(SETUP, size=(50, 15)) as player:
        player.sees("내 몸에 부딪히게 하세요", tr("Steer to start"))
        await player.press("space")
        assert "P " in player.lines[-1]
