"""Grids in symbols that no list of ours holds."""

import pytest

from snake_tui.levels import LevelError, load_level, parse_level
from snake_tui.levels.chat import as_message, read_message
from snake_tui.levels.files import interpret
from snake_tui.levels.importers.symbols import parse_legend
from tests.helpers import level_text

SHAPE = ["WWWWWWWWW", "W_______W", "W_______W", "W____W__W", "W_______W", "WWWWWWWWW"]
WALLS = {(x, y) for y, row in enumerate(SHAPE) for x, letter in enumerate(row) if letter == "W"}


def drawn(wall, floor, between="", around="{}"):
    rows = (between.join(wall if letter == "W" else floor for letter in row) for row in SHAPE)
    return "\n".join(map(around.format, rows))


@pytest.mark.parametrize(
    "text",
    [
        drawn("W", "_"),
        drawn("■", "□"),
        drawn("🟥", "⬜"),
        drawn("█", " "),
        drawn("9", "8", " "),
        drawn("-1", "0", ","),
        drawn("WALL", "EMPTY", ", ", "{{{}}},"),
        drawn("Tile::Wall", "Tile::Air", ", ", "{{{}}},"),
        drawn("'1'", "32", ",", "{{{}}},"),
        drawn("True", "False", ", ", "[{}],"),
        drawn("B", "-", around='  "{}",'),
        drawn("w", "", "\t"),
    ],
    ids=lambda text: text.split("\n")[1],
)
def test_what_encloses_is_wall_and_what_fills_is_floor(text):
    reading = interpret(text)
    assert (reading.level.walls, reading.level.width) == (WALLS, 9)
    assert any("its symbols are" in note for note in reading.notes)


def test_a_margin_and_a_second_kind_of_wall_leave_the_room_as_it_is():
    inner = ["21111112", "70000007", "70000007", "70070007", "70000007", "21111112"]
    reading = interpret("\n".join(["9" * 10, *(f"9{row}9" for row in inner), "9" * 10]))
    level = reading.level
    assert level.width * level.height - len(level.walls | level.immune_walls) == 23
    assert {f"{n} is wall, as it encloses the map" for n in (7, 9)} <= set(reading.notes)


@pytest.mark.parametrize("between", ["\r\n", "\n\n"])
def test_dots_that_pass_for_korean_letters_are_refused_and_a_korean_map_is_read(tmp_path, between):
    room = between.join(["#" * 12, *["#" + "·" * 10 + "#"] * 7, "#" * 12])
    path = tmp_path / "map.txt"
    path.write_bytes(room.encode("cp1252"))
    with pytest.raises(LevelError, match="save the file as UTF-8"):
        load_level(path)
    for text, encoding in [(room, "utf-8"), (room, "cp949"), (room.replace("#", "■"), "cp949")]:
        path.write_bytes(text.encode(encoding))
        level = load_level(path)
        assert (level.width, level.height, len(level.walls)) == (12, 9, 38)


def test_a_map_with_an_uneven_row_is_not_cut_off_there():
    rows = drawn("■", "□").split("\n")
    rows[4] = rows[4].replace("□", "", 1)
    with pytest.raises(
        LevelError, match="line 4: this row has 9 cells, and the one beside it has 8"
    ):
        parse_level("\n".join(rows))


def test_a_legend_overrides_the_custom(cli, tmp_path):
    (path := tmp_path / "map.txt").write_text(drawn("0", "1"))
    status, out, err = cli("level", "import", path, "--legend", "0=wall,1=floor")
    assert (status, parse_level(out).walls) == (0, WALLS) and "0=wall, 1=floor" in err


@pytest.mark.parametrize(("text", "cause"), [("0=lava", "not one of"), ("wall", "not like 0=wall")])
def test_a_bad_legend(text, cause):
    with pytest.raises(LevelError, match=cause):
        parse_legend(text)


@pytest.mark.parametrize(
    "text",
    [
        "we made this game\nin our first year\nand it was fun\nfor all of us",
        "the cat sat\nthe dog ran\nthe hen ate",
        "Ann 120 3\nBob 110 2\nCyd 100 1\nDee 90 1",
        "1,Ann,120\n2,Bob,120\n3,Cyd,100\n4,Dee,100",
        "1200\n1100\n1000\n1000\n900",
        "1 120 0\n2 110 0\n3 100 0\n4 100 0\n5 90 0",
        "2024-01-01 10 0\n2024-01-02 10 0\n2024-01-03 10 0",
        "name,score,stage\nAAA,0,0\nAAA,0,0\nAAA,0,0",
    ],
)
def test_prose_and_scores_are_not_maps(text):
    with pytest.raises(LevelError):
        parse_level(text)


def test_a_plain_drawing_may_have_a_key_and_a_door():
    level = parse_level("#########\n#oo@.a.A*#\n#########".replace("#" * 9, "#" * 10))
    assert level.keys and level.doors


@pytest.mark.parametrize("part", [drawn("1", "0"), drawn("#", "."), level_text("oo@*.")])
@pytest.mark.parametrize("wrap", [as_message, "{}\n".format])
def test_a_message_with_several_maps_has_them_all(part, wrap):
    assert read_message("\n".join([wrap(part)] * 3), 3).stages == 3


def test_an_error_in_a_message_has_its_line_in_the_message():
    with pytest.raises(LevelError) as caught:
        read_message("hello\nlook at this\n```toml\nformat = 1\nnmae = 2\n```")
    assert caught.value.line == 5


@pytest.mark.parametrize(
    ("floor", "spoilt"), [("X        X", "X"), ("#........#", "#.oo@..*.#  <- start")]
)
def test_a_room_with_one_spoilt_row_is_not_cut_there(floor, spoilt):
    wall = floor[0] * len(floor)
    with pytest.raises(LevelError, match="line 4: this row has 10 cells") as refusal:
        parse_level("\n".join([wall, floor, spoilt, floor, floor, floor, wall]))
    assert "UTF-8" not in str(refusal.value)


def test_comments_above_an_open_map_are_not_rows():
    level = parse_level("#\n# My level\n#.....#\n#..@..#\n#.....#\n#######\n")
    assert (level.width, level.height) == (7, 4)
