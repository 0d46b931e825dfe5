"""Emoji, the drawn set, eyes, and the looks of snakes."""

import unicodedata
from itertools import product

import pytest
from rich.cells import cell_len
from textual import events
from textual.color import Color

from snake_tui.engine import Direction, Game
from snake_tui.levels import arenas, packs
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.modes.original import ORIGINAL
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.look import scenery, snakes
from snake_tui.ui.look.kinds import EMOJI_COLOURS, KEY_MARKS, LOOKS, Kind
from snake_tui.ui.look.palette import contrast
from snake_tui.ui.look.scenery import SCENERIES
from snake_tui.ui.look.skin import Skin
from snake_tui.ui.look.sprites import sprite_table
from snake_tui.ui.look.themes import THEMES
from snake_tui.ui.look.tiles import FLOOR, LARGE, NARROW, SQUARE, WHOLE, Mood, Slide, Tile, example
from tests.helpers import make_level
from tests.ui.player import playing, write_settings

DARK = THEMES["snake-dark"]
PIECES = [kind for kind, look in LOOKS.items() if look.wide]


def drawn(skin, tile, size=SQUARE):
    return "\n".join("".join(text for text, _ in line) for line in skin.sprite(tile, size))


def test_each_emoji_is_one_wide_code_point_that_unicode_9_has():
    every = "".join(look.emoji for look in LOOKS.values()) + "".join(
        {scenery.patrol for scenery in SCENERIES.values()}
    )
    assert len(set(every)) == len(every) > 12 and set(every) == set(EMOJI_COLOURS)
    for char in every:
        assert unicodedata.east_asian_width(char) == "W" and cell_len(char, "9.0.0") == 2
        assert ord(char) <= 0x1F991  # Where Unicode 9's emoji end.


@pytest.mark.parametrize("glyphs", ["pictures", "default", "course", "ascii"])
@pytest.mark.parametrize("scenery", ["", *SCENERIES])
def test_every_sprite_fills_its_cell(glyphs, scenery):
    table = sprite_table(glyphs, scenery, is_filled=glyphs in ("pictures", "default"))
    for (*_, size), sprite in table.items():
        widths = [sum(cell_len(mark.text) for mark in row) for row in sprite]
        assert widths == [size.columns] * size.rows


def test_no_drawn_piece_is_letters_and_no_two_neighbours_form_a_third():
    table = sprite_table("default", "", is_filled=True)
    texts = {
        sprite[0][0].text
        for (kind, _, size), sprite in table.items()
        if kind in PIECES and size == SQUARE
    }
    assert not any(char.isalpha() for text in texts for char in text)
    assert [(a, b) for a, b in product(texts, texts) if a[1] + b[0] in texts - {a, b}] == []


def test_large_pieces_have_several_colours():
    skin = Skin(DARK, "default")
    for kind in PIECES:
        styles = [style for line in skin.sprite(Tile(kind), LARGE) for _, style in line]
        assert len({style.color for style in styles} | {style.bgcolor for style in styles}) >= 3


def test_each_world_has_its_own_walls_floor_and_patrol():
    skins = [Skin(DARK, "pictures", scenery=name) for name in ("orchard", "clockwork", "caverns")]
    for tile in (Tile(Kind.WALL, "0"), Tile(Kind.FLOOR, "0"), Tile(Kind.PATROL)):
        assert len({drawn(skin, tile) for skin in skins}) == 3


@pytest.mark.parametrize("glyphs", ["pictures", "default"])
def test_a_key_and_its_door_match_without_colour(glyphs):
    level, skin = packs.built_in("clockwork").levels[2], Skin(DARK, glyphs, has_colour=False)
    scene = WorldScene(Game(level).world)
    assert len(level.keys) == 3
    for (x, y), letter in (*level.keys, *level.doors):
        around = [(x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
        seen = "".join(drawn(skin, scene.tile(cell)) for cell in around)
        assert set(seen) & set(KEY_MARKS.values()) == {KEY_MARKS[letter]}


@pytest.mark.parametrize("way", Direction)
@pytest.mark.parametrize("size", [SQUARE, LARGE])
def test_a_gliding_head_has_two_eyes_and_they_are_never_on_the_bodys_colour(way, size):
    skin = Skin(DARK, "default")
    head_colour = skin.palette.of[Kind.HEAD].rich_color
    for parts in range(1, WHOLE + 1):
        slide = Slide(parts, FLOOR)
        tiles = Tile(Kind.HEAD, way, slide=slide), Tile(Kind.HEAD, way, Mood.NECK, slide=slide)
        spans = [span for tile in tiles for line in skin.sprite(tile, size) for span in line]
        eyes = [(text, style) for text, style in spans if text in ":•"]
        assert "".join(text for text, _ in eyes) in (":", "••")
        assert {style.bgcolor for _, style in eyes} == {head_colour}


def test_an_emoji_stays_whole_until_the_head_is_half_way_in():
    skin = Skin(DARK, "pictures")
    heads = (Tile(Kind.HEAD, "right", slide=Slide(n, Tile(Kind.GROWTH))) for n in range(1, WHOLE))
    pictures = [drawn(skin, head) for head in heads]
    assert pictures[:15] == ["🍎"] * 15 and {len(picture) for picture in pictures[15:]} == {2}


@pytest.mark.parametrize("has_colour", [True, False])
def test_six_snakes_differ_by_colour_or_else_pattern_and_only_heads_have_numbers(has_colour):
    skin = Skin(DARK, "default", has_colour=has_colour)
    looks = snakes.for_seats(["human", "hard", "easy", "hard", "human", "bot"])
    assert looks[1:3] == ["hard", "easy"]
    samples = [
        "".join(text for text, _ in skin.snake_sample(look, n)) for n, look in enumerate(looks, 1)
    ]
    assert len({sample[:-2] for sample in samples}) == (1 if has_colour else 6)
    assert len({skin.ink(Kind.BODY, look) for look in looks}) == 6
    assert [sample[-2] for sample in samples] == list("123456")
    assert not any(char.isdigit() for sample in samples for char in sample[:-2])


@pytest.mark.parametrize(("stored", "has_emoji"), [("auto", True), ("default", False)])
async def test_auto_follows_the_terminals_answer_and_a_stored_choice_does_not(stored, has_emoji):
    write_settings(f'glyphs = "{stored}"')
    async with playing() as player:
        player.app.post_message(events.CursorPosition(2, 1))
        await player.settle()
        assert ("🍎" in player.text) == has_emoji


async def test_one_key_on_the_pause_bar_switches_the_board_and_legend_for_good(home):
    write_settings('cell_size = "2x1"')
    async with playing(CUSTOM.setup(make_level("oo@..*.."))) as player:
        await player.press("p", "e", "p")
        assert player.text.count("🍎") == 2
    assert 'glyphs = "pictures"' in (home / "settings.toml").read_text()


async def test_the_legend_has_the_pictures_of_a_board_that_is_too_narrow_for_emoji():
    write_settings('glyphs = "pictures"\ncell_size = "1x1"')
    async with playing(CUSTOM.setup(make_level("oo@..*.."))) as player:
        assert (player.text.count("●"), "🍎" in player.text) == (2, False)


@pytest.mark.parametrize("theme", [name for name, theme in THEMES.items() if not theme.ansi])
def test_every_piece_stands_out_from_the_floor_of_every_place(theme):
    for place in ("", *SCENERIES) if theme.startswith("snake") else ("", "orchard"):
        skin = Skin(THEMES[theme], "pictures", scenery=place)
        for kind, size in product(PIECES, (NARROW, SQUARE, LARGE)):
            contrasts = []
            for text, style in (span for line in skin.sprite(example(kind), size) for span in line):
                paper = Color.from_rich_color(style.bgcolor)
                if text in EMOJI_COLOURS:
                    contrasts.append(contrast(Color.parse(EMOJI_COLOURS[text]), paper))
                    continue
                ink = Color.from_rich_color(style.color) if text.strip() else paper
                contrasts += (contrast(colour, skin.palette.floor) for colour in (ink, paper))
            assert max(contrasts) >= 2, (place, kind, size)


def test_every_built_in_board_has_scenery_of_its_own():
    setups = [ORIGINAL.setup(), CLASSIC.setup()]
    setups += [CAMPAIGN.setup(1, packs.built_in(name)) for name in ("course", "orchard")]
    places = [setup.stage_info().scenery for setup in setups]
    places += [scenery.of_arena(arenas.arena(name).name) for name in arenas.ARENAS]
    assert len({SCENERIES[place] for place in places}) == 10


@pytest.mark.parametrize(
    ("size", "picture"),
    [(NARROW, "▃▆▆▆:"), (SQUARE, "▂▃▅▆▆▆▆▆:▅"), (LARGE, "▂▂▃▄▅▅▆▆▆▆▆▆▆▆▆▆ •▇▄")],
)
def test_a_snake_has_a_slim_body_a_tapering_tail_and_a_head_that_stands_out(size, picture):
    scene, skin = WorldScene(Game(make_level("oooo@.")).world), Skin(DARK, "default")
    top = (drawn(skin, scene.tile((x, 0)), size).split("\n")[0] for x in range(5))
    assert "".join(top) == picture
