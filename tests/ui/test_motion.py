"""Gliding, effects, the finale and the title."""

import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from snake_tui.engine import AppleKind, Direction, Game, Status
from snake_tui.engine.events import Ate, PassedGate, Scored
from snake_tui.engine.geometry import rectangle
from snake_tui.levels import arenas
from snake_tui.matches import rivals
from snake_tui.matches.lineup import RULES, Lineup, parse_seats
from snake_tui.matches.rivals.view import view_of
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.modes.original import ORIGINAL
from snake_tui.ui.board.demo import PATIENCE_S, Demo
from snake_tui.ui.board.effects import Overlay
from snake_tui.ui.board.event_effects import effects_of
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.look.blocks import blocks
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.tiles import FLOOR, LARGE, NARROW, SQUARE, WHOLE, Slide, Tile
from tests.helpers import autoplayed, crashed, levels, make_level, slow_cases
from tests.ui.player import CLOCK, playing, store, write_settings

LANE = CUSTOM.setup(make_level("........ oo@.*... ........"))


@given(levels(), st.integers(0, 99))
def test_drawing_only_the_cells_that_are_named_keeps_the_picture_true(level, seed):
    def draw(cells):
        picture.update({cell: scene.tile(cell) for cell in cells if cell in picture})
        assert picture == {cell: scene.tile(cell) for cell in picture}

    game, chance = Game(level, seed=seed), random.Random(seed)
    scene = WorldScene(game.world)
    picture = {cell: scene.tile(cell) for cell in rectangle(level.width, level.height)}
    for _ in range(40):
        turns = chance.sample(list(Direction), 4)
        turn = next((way for way in turns if not game.copy().step(way).cause), None)
        game.step(turn)
        draw(scene.advance(game.world))
        for progress in (0.2, 0.6, 1)[: chance.randint(0, 3)]:
            draw(scene.glide(progress))
            # The snake is drawn only where it is, or has just been.
            drawn = {at for at, tile in picture.items() if tile.kind in (Kind.HEAD, Kind.BODY)}
            assert len(drawn - set(game.snake)) <= (progress < 1)
        if game.status is not Status.PLAYING:
            break
    fresh = WorldScene(game.world)
    draw(scene.glide(1))
    assert picture == {cell: fresh.tile(cell) for cell in picture}


@pytest.mark.parametrize("way", Direction)
@pytest.mark.parametrize("size", [NARROW, SQUARE, LARGE])
def test_a_head_crosses_a_cell_in_steps_finer_than_a_character(way, size):
    slides = (Slide(parts, FLOOR) for parts in range(1, WHOLE + 1))
    pictures = {str(blocks(Tile(Kind.HEAD, way, slide=slide), size)) for slide in slides}
    depth = size.columns if way in ("left", "right") else size.rows
    assert len(pictures) >= 5 * depth


def test_a_step_redraws_as_few_cells_at_any_length():
    scene = WorldScene(Game(make_level("o" * 150 + "@" + "." * 40)).world)
    scene.world.step([None])
    assert len(scene.advance(scene.world)) <= 10


def test_no_effect_hides_a_thing_or_lights_a_cell_twice():
    scene = WorldScene(Game(make_level("#.*.x.#. .$.~.#.. oooooo@* .#.*.... ........")).world)
    head, cells = scene.focus, rectangle(scene.width, scene.height)
    happenings = [
        *(Ate(0, head, kind) for kind in AppleKind),
        Scored(0, 10),
        PassedGate(0, (head,), False),
    ]
    for effect in (made for event in happenings for made in effects_of(event, scene, 2)):
        overlay, lit = Overlay(scene), dict.fromkeys(cells, "")
        overlay.add(effect, 0)
        for frame in range(70):
            overlay.update(frame / 60)
            for cell in cells:
                assert overlay.tile(cell).kind is scene.tile(cell).kind
                lit[cell] += "x" if overlay.tile(cell) != scene.tile(cell) else " "
        assert max(len(history.split()) for history in lit.values()) == 1
        assert not overlay.needs_frames


async def frames(player, count):
    board, seen = player.screen.arena.board, [player.text]
    for _ in range(count):
        if board.frames.callback:
            CLOCK.now += board.frames.interval_s
            board.frames.callback()
            seen.append(player.text)
    return seen


@pytest.mark.parametrize("key", ["right", *slow_cases("up")])
@pytest.mark.parametrize(
    ("settings", "count"),
    [("", 8), ("reduced_motion = true", 1), ('glyphs = "ascii"', 1), ('cell_size = "half"', 1)],
)
async def test_one_move_is_several_pictures_unless_it_steps(key, settings, count):
    write_settings(settings)
    async with playing(LANE) as player:
        before = player.text
        await player.press(key)
        seen = await frames(player, 20)
        most = 1 if count == 1 else count + 1
        assert seen[0] != before and count <= len(set(seen)) <= most
        assert player.screen.attempt.run.ticks == 1


async def test_a_death_is_shown_before_its_dialog_and_a_held_key_does_not_skip_it():
    async with playing(LANE) as player:
        await player.press("up")
        await player.tick()
        assert player.stored[0].ending == "wall"
        for gap_s in (0.45, *[0.04] * 12):  # A key's first repeat, and the rest.
            CLOCK.now += gap_s
            await player.pilot.press("up")
        assert "Game over" not in player.text
        await player.press("m")  # It skips, and is not also the dialog's choice of the menu.
        player.sees("Game over", "::")


async def test_one_key_tries_again_from_the_moment_of_death():
    async with playing(LANE) as player:
        await player.press("up")
        await player.tick()
        await player.pilot.press("r")
        await player.settle()
        player.sees("Steer to start")


async def test_a_clear_is_counted_out():
    async with playing(replace(CAMPAIGN.setup(), seed=1)) as player:
        await player.press("enter")
        await player.steer()
        tally, seen = player.screen.query_one("#tally"), []
        while tally.ticker.callback:
            tally.ticker.callback()
            seen.append(str(tally.content))
        assert [text.count("▀█████▀") for text in seen[:4]] == [1, 2, 3, 3]
        assert [
            sum(words in text for words in ("Apples", "For the clear", "For speed"))
            for text in seen[2:6]
        ] == [0, 1, 2, 3]


async def test_a_new_best_is_announced_as_it_is_passed():
    chosen = CUSTOM.setup(make_level("........ oo@*.*.. ........"))
    earlier = autoplayed(chosen, 1)
    earlier.step(Direction.UP)
    store(crashed(earlier))
    async with playing(chosen) as player:
        await player.press("right")
        assert "new best" not in player.text
        await player.tick(2)
        player.sees("A new best score!")


async def test_the_size_for_square_cells_is_said_once():
    for is_said in (True, False):
        async with playing(ORIGINAL.setup()) as player:
            assert ("Enlarge to 92×27 for square cells" in player.text) == is_said


async def test_help_opens_from_the_pause_bar_and_leads_back_to_it():
    async with playing(LANE) as player:
        await player.press("p", "question_mark")
        player.sees("Legend", "Apple")
        await player.press("escape")
        player.sees("Paused")


@pytest.mark.parametrize("why", ["a minute", "no focus", "another screen"])
async def test_the_title_plays_only_while_somebody_may_be_looking(why):
    async with playing() as player:
        demo = player.screen.query_one(Demo)
        demo.ticker.callback()
        if why == "another screen":
            await player.choose("Help")
        elif why == "no focus":
            player.app.post_message(events.AppBlur())
            await player.settle()
        else:
            CLOCK.now += PATIENCE_S
        demo.ticker.callback()
        assert (demo.world_scene.world.tick, demo.ticker.callback) == (1, None)
        player.app.post_message(events.AppFocus())
        await player.press("escape")
        assert demo.ticker.callback


async def test_under_less_motion_the_title_is_still():
    write_settings("reduced_motion = true")
    async with playing() as player:
        assert player.screen.query_one(Demo).ticker.callback is None


@pytest.mark.parametrize("rules", ["party", "royale", "constrictor"])
@pytest.mark.parametrize("seed", range(3))
def test_drawing_only_the_named_cells_keeps_a_match_true(rules, seed):
    square = arenas.official_board((11, 11), wrap=False)
    level = arenas.arena("pinwheel") if rules == "party" else square
    lineup = Lineup(RULES[rules], level, parse_seats(["normal", "easy", "normal"]), seed)
    world, cells = lineup.open_round(0), list(rectangle(level.width, level.height))
    scene = WorldScene(world)
    shown = {cell: scene.tile(cell) for cell in cells}
    while not world.is_over:
        moves = [
            rivals.safe_move(view_of(world, contestant.seat)) for contestant in world.contestants
        ]
        world.step(moves)
        shown |= {cell: scene.tile(cell) for cell in scene.advance(world) | scene.glide(1)}
        assert shown == {cell: scene.tile(cell) for cell in cells}, world.tick
