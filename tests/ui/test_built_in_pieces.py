"""Each built-in piece is in every file that the recipe for one names."""

from dataclasses import replace

import pytest

from snake_tui.engine import Game
from snake_tui.engine.pieces import MAP_PIECES
from snake_tui.levels import dump_level, load_level, parse_level
from snake_tui.levels.things import SORTS, draw_things
from snake_tui.ui.board import guide
from snake_tui.ui.board.world_scene import WorldScene
from snake_tui.ui.look.kinds import LOOKS, Kind
from tests.helpers import FIXTURES

WITH_EVERY_PIECE = replace(load_level(FIXTURES / "level-2.toml"), sight=None)


def test_a_level_with_every_piece_plays_them_all_and_is_written_back():
    world = Game(WITH_EVERY_PIECE).world
    assert [piece for piece in MAP_PIECES if world.piece(piece) is None] == []
    assert parse_level(dump_level(WITH_EVERY_PIECE)) == WITH_EVERY_PIECE


@pytest.mark.parametrize("sort", SORTS, ids=lambda sort: sort.kind)
def test_a_letter_on_the_map_is_drawn_as_its_kind_and_has_a_key_in_the_editor(sort):
    scene, kind = WorldScene(Game(WITH_EVERY_PIECE).world), Kind(sort.kind)
    cells = [
        cell for cell, letter in draw_things(WITH_EVERY_PIECE).items() if letter in sort.letters
    ]
    assert kind in {scene.tile(cell).kind for cell in cells}
    assert LOOKS[kind].name and (kind in guide.PIECES or kind is Kind.TRACK)
    assert [other.editor_key for other in SORTS].count(sort.editor_key) == 1
