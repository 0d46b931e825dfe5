import pytest
from hypothesis import given
from hypothesis import strategies as st

from snake_tui.engine import Game
from snake_tui.levels import LevelError, dump_level, load_level, parse_level
from snake_tui.levels.drawing import draw_map
from snake_tui.levels.files import open_level
from tests.helpers import as_people_save, mangled

NSNAKE = """\
; 주석
name = Cramped Start
author=Nobody in particular

start
########
#@  ?  #
#   #
########
end
"""
GRID = ["21111112", "10000001", "10443001", "10000001", "21111112"]
GRID_MAP = ["+######+", "#......#", "#.oo@..#", "#......#", "+######+"]
C_ARRAY = (
    "// 첫 번째 맵\nint map[5][8] = { /* 1 = wall */\n"
    + "".join(f"    {{{', '.join(row)}}}, // row\n" for row in GRID)
    + "};\n"
)
DRAWING = "+#####+\n# oo@ #\n#   * #\n+#####+\n"
SAMPLES = [NSNAKE, "\n".join(GRID), C_ARRAY, DRAWING]


def reading(tmp_path, text):
    (tmp_path / "map.txt").write_text(text, encoding="utf-8")
    return open_level(tmp_path / "map.txt")


def test_an_nsnake_map_may_be_ragged_and_leave_no_room_for_a_body():
    level = parse_level(NSNAKE)
    assert draw_map(level) == ["########", "#@.....#", "#...#...", "########"]
    assert (level.name, level.heading, len(Game(level).apples)) == ("Cramped Start", "right", 1)


def test_an_nsnake_start_gets_the_body_that_fits():
    assert len(parse_level(NSNAKE.replace("#@  ?", "#   @")).snake) == 3


@pytest.mark.parametrize("separator", ["", " ", "\t", ",", ", ", ";"])
@pytest.mark.parametrize("above", ["", "Stage 1 (2024-05-01)\n\n", "5 8\n"])
def test_digit_grids_with_any_separator_and_heading(separator, above):
    level = parse_level(above + "\n".join(separator.join(row) for row in GRID))
    assert draw_map(level) == GRID_MAP
    assert level.gates and level.apples


@pytest.mark.parametrize(
    "text",
    [
        C_ARRAY,
        C_ARRAY.replace("// row\n", "").replace("int map[5][8]", "map"),
        "{\n" + ",\n".join(map(",".join, GRID)) + "\n};",
    ],
)
def test_c_arrays(text):
    assert draw_map(parse_level(text)) == GRID_MAP


@pytest.mark.parametrize("tail", [".0", ".000000000000000000e+00"])
def test_digits_as_spreadsheets_and_numpy_write_them(tail):
    text = "\n".join(",".join(digit + tail for digit in row) for row in GRID)
    assert draw_map(parse_level(text)) == GRID_MAP


def test_digits_as_an_east_asian_keyboard_types_them():
    assert draw_map(parse_level("\n".join(GRID).replace("2", "２"))) == GRID_MAP


@pytest.mark.parametrize("row", [0, 4])
def test_a_first_or_last_row_with_a_bad_cell_is_not_taken_for_a_title(row):
    lines = list(map(",".join, GRID))
    lines[row] = "#VALUE!" + lines[row][1:]
    with pytest.raises(LevelError, match=f"line {row + 1}, cell 1"):
        parse_level("\n".join(lines))


def test_braces_in_a_level_files_comment_do_not_make_it_an_array():
    assert parse_level('# was {1, 0, 1}\nformat = 1\nname = "A"\nmap = "@."').name == "A"


def test_the_notes_say_how_3_4_and_5_were_read(tmp_path):
    assert "are the snake" in reading(tmp_path, "\n".join(GRID)).notes[1]
    found = reading(tmp_path, "21151112\n13000041\n10000031\n21115112")
    assert found.notes[1] == "3 and 4 are apples: 2 growth apples, 1 poison apple"
    assert "fixed pair" in found.notes[-1]
    assert (len(found.level.drawn_gates), found.level.gates) == (2, None)
    lone = reading(tmp_path, "21151112\n10000001\n21111112")
    assert "read as wall" in lone.notes[-1] and lone.level.gates


def test_a_grid_with_no_snake_starts_in_its_largest_room_with_space_ahead():
    level = parse_level("\n".join(["1" * 16, "1001" + "0" * 11 + "1", "1" * 16]))
    assert (level.snake[0], level.heading) == ((6, 1), "right")
    assert all(x > 3 for seed in range(20) for x, _ in Game(level, seed=seed).apples)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("1000001", "line 3: this row has 7 cells"),
        ("1 0 0 #REF! 0 0 0 1", "line 3, cell 4: '#REF!' is not a number"),
    ],
)
def test_a_bad_row_is_named_with_its_line(row, message):
    with pytest.raises(LevelError, match=message):
        parse_level("\n".join([*GRID[:2], row, *GRID[3:]]))


@pytest.mark.parametrize("title", ["My maze", "# My maze"])
def test_a_plain_drawing_takes_its_title_as_its_name(title):
    level = parse_level(f"{title}\n{DRAWING}")
    assert (level.name, level.height, level.snake[0]) == ("My maze", 4, (4, 1))


@pytest.mark.parametrize("sample", SAMPLES, ids=["nsnake", "grid", "c", "drawing"])
def test_files_as_people_save_them(tmp_path, sample):
    for way, data in as_people_save(sample).items():
        (tmp_path / "map").write_bytes(data)
        assert draw_map(load_level(tmp_path / "map")) == draw_map(parse_level(sample)), way


@pytest.mark.parametrize("sample", SAMPLES, ids=["nsnake", "grid", "c", "drawing"])
@given(data=st.data())
def test_mangled_maps_give_a_level_or_our_own_error(sample, data):
    try:
        level = parse_level(data.draw(mangled(sample)))
    except LevelError as error:
        assert error.cause
    else:
        assert parse_level(dump_level(level)) == level


TWO_DOORS = ["####~~~####", "#.........#", "#....~....#", "#.........#", "####~~~####"]


@pytest.mark.parametrize("above", ["name: Two Doors\ngoal: 6\n", "goal = 6\nname = Two Doors\n\n"])
@pytest.mark.parametrize("wall", "#W")
def test_a_tilde_in_the_outer_wall_is_a_gap_that_wraps(tmp_path, above, wall):
    inside = "~" if wall == "#" else "."
    rows = "\n".join(TWO_DOORS).replace("#", wall).replace(".~.", f".{inside}.")
    found = reading(tmp_path, above + rows)
    level = found.level
    assert (level.name, level.wrap, draw_map(level)[0]) == ("Two Doors", True, "####...####")
    assert [cell for cell, _ in level.drawn_apples] == ([(5, 2)] if wall == "#" else [])
    assert "~ in the outer wall is open edge, and the map wraps" in found.notes
    assert "goal" in found.notes[-1] and "passed over" in found.notes[-1]


@pytest.mark.parametrize(
    "rows",
    [
        "******** *.oo@..* *...*..* ********",
        "###x#### #.oo@..# #...#..$ ########",
        "11131111 10000001 10001004 11111111",
    ],
)
def test_no_apple_grows_in_the_outer_wall(tmp_path, rows):
    found = reading(tmp_path, "\n".join(rows.split()))
    assert (found.level.drawn_apples, len(found.level.walls), found.level.wrap) == ((), 21, False)
    assert any("in the outer wall is wall" in note for note in found.notes)


@pytest.mark.parametrize("numbers", ["5 2 2 3 1 2", "10 5 2 1 1", "1 1 2 2", "9 8 7 6 5 4 3 2"])
@pytest.mark.parametrize("separator", ["", " ", ","])
@pytest.mark.parametrize("layout", ["{0}\n{1}", "{0}\n\n{1}", "{1}\n{0}", "{0}\n{0}\n{1}"])
def test_lines_of_numbers_round_a_grid_are_passed_over(tmp_path, numbers, separator, layout):
    grid = "\n".join(separator.join(row) for row in GRID)
    found = reading(tmp_path, layout.format(numbers.replace(" ", separator or " "), grid))
    assert draw_map(found.level) == GRID_MAP and "passed over" in found.notes[-1]


@pytest.mark.parametrize("separator", ["", " ", ","])
@pytest.mark.parametrize("row", [0, 4])
def test_an_outer_row_that_lacks_a_cell_is_not_passed_over(separator, row):
    rows = [
        separator.join(text[: -1 if number == row else None]) for number, text in enumerate(GRID)
    ]
    with pytest.raises(LevelError, match=f"line {row + 1}: this row has 7 cells"):
        parse_level("\n".join(rows))


def test_words_below_a_drawing_are_passed_over(tmp_path):
    found = reading(tmp_path, f"author: Ann\n{DRAWING}\nHave fun!\n")
    assert (found.level.name, found.level.height) == ("map", 4)
    assert found.notes[-1] == "lines 1, 7 are passed over"
