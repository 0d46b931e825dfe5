from itertools import combinations
from math import dist

import pytest
from rich.cells import cell_len
from textual.color import Color, rgb_to_lab

from snake_tui.levels.stage_words import PACKS
from snake_tui.runs.modes.original import ORIGINAL
from snake_tui.ui.board.layout import choose_layout
from snake_tui.ui.kit import held_arrow
from snake_tui.ui.look.filters import nearest_of_256
from snake_tui.ui.look.glyphs import GLYPHS
from snake_tui.ui.look.kinds import APPLES, GEMS, Kind
from snake_tui.ui.look.palette import Palette, contrast
from snake_tui.ui.look.skin import IN_HALF_BLOCKS, Skin
from snake_tui.ui.look.themes import THEMES
from snake_tui.ui.look.tiles import HALF, LARGE, NARROW, SQUARE, Mood, Tile, example
from tests.ui.player import playing, write_settings

TILES = [example(kind) for kind in Kind]
# A crash and the heat map are never in play, a number is an apple, and hazards are in matches.
ALL_RED = (Kind.CRASH, Kind.HEAT, Kind.NUMBER, Kind.HAZARD)
FADING = [Tile(kind, mood=Mood.FADING) for kind in (*APPLES, Kind.GATE)]


@pytest.mark.parametrize(
    ("terminal", "board", "cell", "panel"),
    [
        ((80, 24), (46, 23), NARROW, "beside"),
        ((120, 30), (46, 23), SQUARE, "beside"),
        ((100, 30), (46, 23), SQUARE, "below"),
        ((220, 50), (46, 23), LARGE, "beside"),
        ((80, 18), (46, 23), HALF, "beside"),
        ((50, 15), (46, 23), HALF, "line"),
        ((80, 24), (26, 23), SQUARE, "beside"),
        ((80, 24), (40, 20), SQUARE, "line"),
        ((80, 24), (78, 21), NARROW, "line"),
        ((80, 30), (78, 21), NARROW, "below"),
    ],
)
def test_the_board_takes_the_best_cells_that_fit(terminal, board, cell, panel):
    layout = choose_layout((terminal[0], terminal[1] - 1), board)
    assert (layout.cell, layout.placement, layout.board) == (cell, panel, cell.measure(*board))


def test_every_layout_fits_its_terminal():
    for columns in range(50, 230, 7):
        for rows in range(14, 60, 3):
            for board in ((46, 23), (200, 100), (6, 5)):
                for wanted in ("auto", "4x2", "half"):
                    layout = choose_layout(
                        (columns, rows), board, wanted=wanted, allow_half=False, extra_rows=2
                    )
                    (width, height), (side_width, side_height) = layout.board, layout.scoreboard
                    used = max(width, side_width), height + side_height + 2
                    if layout.placement == "beside":
                        used = width + side_width, max(height, side_height + 2)
                    assert used[0] <= columns and used[1] <= rows and layout.cell != HALF


@pytest.mark.parametrize("theme", [name for name, theme in THEMES.items() if not theme.ansi])
def test_the_board_is_readable_in_every_theme(theme):
    colours = Palette(THEMES[theme]).of
    for kind in (*APPLES, Kind.GATE, Kind.WALL, Kind.BODY, Kind.HEAD):
        assert contrast(colours[kind], colours[Kind.FLOOR]) >= 3
    assert contrast(colours[Kind.IMMUNE], colours[Kind.FLOOR]) >= 1.8


def least(*kinds):
    """In CIELAB units. Darkness need only be told from a dark floor, and harms nobody."""
    return 4 if kinds == (Kind.FLOOR, Kind.DARK) else 10


def texts(sprite):
    return ["".join(text for text, _ in line) for line in sprite]


@pytest.mark.parametrize("depth", ["truecolor", "256"])
@pytest.mark.parametrize("theme", [name for name, theme in THEMES.items() if not theme.ansi])
@pytest.mark.parametrize("scenery", PACKS)
def test_every_two_things_differ_by_colour_alone(theme, depth, scenery):
    """As they must in half blocks. The terminal's own 16 are below."""

    def seen(tile):
        colour = skin.half_colour(tile).rich_color
        return Color(*(nearest_of_256(colour) if depth == "256" else colour).get_truecolor())

    skin = Skin(THEMES[theme], "default", scenery=scenery)
    labs = {
        tile.kind: rgb_to_lab(seen(tile))
        for tile in TILES
        if tile.kind not in (*ALL_RED, *IN_HALF_BLOCKS, *GEMS)  # A gem is part of the body.
    }
    assert [(a, b) for a, b in combinations(labs, 2) if dist(labs[a], labs[b]) < least(a, b)] == []


@pytest.mark.parametrize("theme", ["ansi-dark", "ansi-light"])
def test_in_16_colours_every_two_things_differ(theme):
    skin = Skin(THEMES[theme], "default")
    assert len({tuple(texts(skin.sprite(tile, SQUARE))) for tile in TILES}) == len(TILES)
    assert len({skin.half_colour(Tile(kind)) for kind in (*APPLES, Kind.WALL, Kind.IMMUNE)}) == 6


@pytest.mark.parametrize("theme", ["snake-dark", "snake-light", "textual-dark"])
def test_in_256_colours_a_dialog_stays_grey(theme):
    surface = Color.parse(THEMES[theme].surface or "#1e1e1e").rich_color
    assert len(set(nearest_of_256(surface).get_truecolor())) == 1


@pytest.mark.parametrize("glyphs", GLYPHS)
@pytest.mark.parametrize("size", [NARROW, SQUARE, LARGE])
def test_without_colour_every_kind_has_a_shape_of_its_own(glyphs, size):
    skin = Skin(THEMES["ansi-dark"], glyphs, has_colour=False)
    shapes = {tile: texts(skin.sprite(tile, size)) for tile in TILES + FADING}
    assert [(a, b) for a, b in combinations(shapes, 2) if shapes[a] == shapes[b]] == []
    assert not skin.allows_half_blocks


@pytest.mark.parametrize("size", [NARROW, SQUARE, LARGE])
def test_with_colour_apples_still_differ_by_shape_and_sprites_fill_their_cells(size):
    skin = Skin(THEMES["snake-dark"], "default")
    assert len({texts(skin.sprite(Tile(kind), size))[0] for kind in APPLES}) == 4
    for tile in TILES + FADING:
        assert list(map(cell_len, texts(skin.sprite(tile, size)))) == [size.columns] * size.rows


async def test_settings_apply_at_once_and_are_stored(home):
    async with playing() as player:
        await player.choose("Settings")
        await player.press(*["down", "right"] * 3, "right", "right")
        assert player.app.theme == "snake-light"
        assert [field.children[1].id for field in player.screen.query("Labelled.-current")] == [
            "glyphs"
        ]
        player.sees("★", "◎", "♣", "§", "♡", "@")
    stored = (home / "settings.toml").read_text()
    assert all(line in stored for line in ('speed = "fast"', 'glyphs = "course"'))


@pytest.mark.slow
async def test_every_theme_can_be_chosen(monkeypatch):
    monkeypatch.setattr(held_arrow, "TAP_GAP_S", 0)  # On a fast machine, these taps look held.
    async with playing() as player:
        await player.choose("Settings")
        await player.press("down", "down")
        seen = set()
        for _ in THEMES:
            await player.pilot.press("right")
            await player.pilot.pause()
            seen.add(player.app.theme)
        assert seen == set(THEMES)


async def test_keys_are_rebound_and_clashes_refused():
    async with playing() as player:
        await player.choose("Settings")
        await player.click("↑ W K")
        await player.press("s")
        player.sees("s cannot be both up and down")
        await player.press("w", "e", "full_stop", "escape")
        player.sees("↑ K E .")
    async with playing(ORIGINAL.setup()) as player:
        await player.press("w")
        assert player.screen.attempt.run.ticks == 0
        await player.press("full_stop")
        assert player.screen.attempt.run.game.snake.head == (10, 9)


async def test_a_bad_setting_is_named_in_a_notice():
    write_settings('theme = "[/]"')
    async with playing() as player:
        player.sees("'[/]'")
        assert player.app.theme == "snake-dark"


async def test_a_resize_lays_out_again_and_harms_nothing():
    async with playing(ORIGINAL.setup()) as player:
        await player.press("right")
        game = player.screen
        await player.pilot.resize_terminal(120, 35)
        await player.settle()
        player.sees("Paused")
        assert (game.arena.board.cell_size, game.attempt.run.ticks) == (SQUARE, 1)
