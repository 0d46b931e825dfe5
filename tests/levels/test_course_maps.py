"""Maps as course projects keep them."""

import pytest

from snake_tui.engine import Mission
from snake_tui.levels import parse_level
from snake_tui.levels.files import interpret
from snake_tui.system.files import unused_path

ROOM = ["2111112", "1000001", "1000001", "1000001", "2111112"]
PILLAR = ["2111112", "1000001", "1000101", "1000001", "2111112"]


def joined(rows, separator=""):
    return "\n".join(map(separator.join, rows)) + "\n"


def braced(rows):
    return "{" + ",\n".join("{" + ", ".join(row) + "}" for row in rows) + "}"


FORMS = {
    "goals above": "9\n3\n0\n2\n" + joined(ROOM),
    "X for corners": joined(ROOM).replace("2", "X"),
    "blanks for floor": joined(ROOM).replace("0", " "),
    "spaced blanks": joined(ROOM, " ").replace("0", " "),
    "strings": "char *m[] = {" + ",\n".join(f'"{r.replace("0", " ")}"' for r in ROOM) + "};",
    "among code": f"int dx[] = {{0, 1}};\nint m[5][7] = {braced(ROOM)};\nf() {{\n map = g();\n}}",
    "excel": "sep=;\n" + joined(ROOM, ";"),
    "markdown": f"```text\n{joined(ROOM)}```\n",
    "empty rows": joined(ROOM, ",").replace("\n", "\n,,,,,,\n"),
    "trailing commas": joined(ROOM, ",").replace("\n", ",\n"),
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_each_form_gives_the_same_room(text):
    level, plain = parse_level(text), parse_level(joined(ROOM))
    assert (level.name, level.width, level.height) == ("Untitled", 7, 5)
    assert (level.walls, level.immune_walls) == (plain.walls, plain.immune_walls)
    assert (len(level.walls), len(level.immune_walls)) == (16, 4)


def test_four_numbers_above_a_grid_are_its_goals():
    reading = interpret(FORMS["goals above"])
    assert reading.level.mission == Mission(length=9, growth=3, gates=2)
    assert any("are its goals" in note for note in reading.notes)


def test_an_empty_last_column_of_an_open_map_is_a_column():
    assert parse_level("1,1,1,1,\n1,0,0,0,\n1,0,0,0,\n1,1,1,1,\n").width == 5


@pytest.mark.parametrize(
    "text",
    [
        f"int m[2][5][7] = {{{braced(ROOM)},\n{braced(PILLAR)}}};",
        f"int one[5][7] = {braced(ROOM)};\nint two[5][7] = {braced(PILLAR)};",
        f"{joined(ROOM)}\n{joined(PILLAR)}",
        f"Stage one\n{joined(ROOM, ' ')}Stage two\n{joined(PILLAR, ' ')}",
    ],
    ids=["one array", "two arrays", "a gap", "titles"],
)
def test_import_picks_one_of_several_stages(cli, tmp_path, text):
    (path := tmp_path / "maps.h").write_text(text)
    status, out, err = cli("level", "import", path)
    assert (status, len(parse_level(out).walls)) == (0, 16) and "it has 2 stages" in err
    assert len(parse_level(cli("level", "import", path, "--stage", 2)[1]).walls) == 17
    status, _, err = cli("level", "import", path, "--stage", 3)
    assert status == 2 and "only 2 stages" in err


@pytest.mark.parametrize("name", ["con", "AUX", "Com1", "nul"])
def test_a_level_is_not_filed_under_the_name_of_a_windows_device(tmp_path, name):
    assert unused_path(tmp_path, name, ".toml").name == f"{name.lower()}-1.toml"
