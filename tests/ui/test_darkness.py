"""What is remembered of a dark stage, and what a preview shows of it."""

from dataclasses import replace
from itertools import combinations

import pytest

from snake_tui.engine import Game
from snake_tui.engine.geometry import disc, rectangle
from snake_tui.levels import packs
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.playback import Playback
from snake_tui.runs.record import MOVE_OF
from snake_tui.ui.board.seen import SeenCells
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.look.filters import nearest_of_256
from snake_tui.ui.look.glyphs import GLYPHS
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Skin
from snake_tui.ui.look.themes import THEMES
from snake_tui.ui.look.tiles import SQUARE, Tile
from tests.helpers import autoplayed
from tests.ui.player import playing
from tests.ui.tours.steps import show_game

BATS = CAMPAIGN.setup(5, packs.built_in("caverns"))
DIM_WALL, DIM_FLOOR = Tile(Kind.WALL, is_dim=True), Tile(Kind.FLOOR, is_dim=True)
GROUND = Tile(Kind.DARK), DIM_WALL, DIM_FLOOR, Tile(Kind.WALL), Tile(Kind.FLOOR)


def picture(scene):
    return {cell: scene.tile(cell) for cell in rectangle(scene.width, scene.height)}


def dim_cells(scene):
    return {cell: tile.kind for cell, tile in picture(scene).items() if tile.is_dim}


@pytest.mark.parametrize("wrap", [False, True])
def test_the_memory_is_all_that_was_in_sight(wrap):
    level = replace(CLASSIC.setup(wrap=wrap).levels[0], sight=4)
    visited = [(1, 1), (2, 1), (2, 2), (1, 2), (15, 9), (15, 8), (14, 8)]
    seen = {(x + dx, y + dy) for x, y in visited for dx, dy in disc(4)}
    if wrap:
        seen = {(x % level.width, y % level.height) for x, y in seen}
    assert SeenCells(level, visited).cells == seen


def test_walls_and_floor_stay_dim_in_play_and_are_the_same_after_a_rewind_or_a_seek():
    whole = autoplayed(BATS, 50)
    attempt = Attempt(whole.setup, PlayOptions())
    scene = WorldScene(attempt.run.game.world, visited=())
    drawn, dim_at = picture(scene), [dim_cells(scene)]
    for letter in whole.record.moves:
        attempt.step(MOVE_OF[letter])
        changed = scene.advance(attempt.run.game.world)
        drawn |= {cell: scene.tile(cell) for cell in changed if cell in drawn}
        dim_at.append(dim_cells(scene))
    assert drawn == picture(scene)
    assert dim_at[0] == {} and set(dim_at[-1].values()) == {Kind.WALL, Kind.FLOOR}

    playback = Playback(whole.record)
    playback.survey(1000)
    playback.seek(45)
    playback.seek(35)
    for run in (playback.run, attempt.rewound().run):
        assert dim_cells(WorldScene(run.game.world, visited=run.visited)) == dim_at[run.ticks]


async def test_a_continued_run_remembers_and_a_retry_forgets():
    async with playing() as player:
        await show_game(player, autoplayed(BATS, 40))
        board = player.screen.arena.board
        assert len(dim_cells(board.world_scene)) > 100
        await player.press("r")
        assert dim_cells(board.world_scene) == {}


@pytest.mark.parametrize(
    ("twist", "kind"),
    [("ice", Kind.ICE), ("arrows", Kind.ARROW), ("tide", Kind.WATER), ("hunter", Kind.HUNTER)],
)
def test_a_preview_shows_a_twist_from_the_start_even_at_night(twist, kind):
    game = Game(CLASSIC.setup(twists=(twist, "night")).levels[0])
    tiles = picture(WorldScene(game.world)).values()
    kinds = {tile.kind for tile in tiles}
    assert {kind, Kind.WALL} <= kinds and Kind.DARK not in kinds
    assert {tile.is_dim for tile in tiles if tile.kind is Kind.FLOOR} == {False, True}


@pytest.mark.parametrize("theme", [name for name, theme in THEMES.items() if not theme.ansi])
def test_in_256_colours_the_dark_the_two_floors_and_a_remembered_wall_all_differ(theme):
    for scenery in ("classic", "caverns", "orchard"):
        skin = Skin(THEMES[theme], "default", scenery=scenery)
        tiles = Tile(Kind.DARK), DIM_FLOOR, Tile(Kind.FLOOR), DIM_WALL
        assert len({nearest_of_256(skin.half_colour(tile).rich_color) for tile in tiles}) == 4


@pytest.mark.parametrize("glyphs", GLYPHS)
@pytest.mark.parametrize("has_colour", [True, False])
def test_with_16_colours_or_none_the_lit_the_remembered_and_the_dark_all_differ(glyphs, has_colour):
    skin = Skin(THEMES["ansi-dark"], glyphs, has_colour=has_colour)
    looks = [[(text, style.dim) for text, style in skin.sample(tile, SQUARE)] for tile in GROUND]
    assert [pair for pair in combinations(looks, 2) if pair[0] == pair[1]] == []
