import pytest
from hypothesis import given

from snake_tui.engine import AppleRules, GateRules, Mission
from snake_tui.levels import LevelError, dump_level, load_level, parse_level
from snake_tui.levels.checks import check_level
from tests.helpers import FIXTURES, as_people_save, level_text, levels, make_level, mangled

SAMPLE = (FIXTURES / "level-1.toml").read_text()


def test_a_format_1_file_reads_whole():
    level = load_level(FIXTURES / "level-1.toml")
    assert (level.name, level.width, level.height, level.tick_ms) == ("Two Rooms", 14, 6, 120)
    assert level.snake == ((4, 2), (3, 2), (2, 2))
    assert level.drawn_apples == (((10, 2), "growth"),)
    odds = (("growth", 5), ("poison", 3), ("golden", 1), ("reverse", 1))
    assert level.apples == AppleRules(count=3, min_growth=1, from_ms=1000, life_ms=7000, odds=odds)
    assert level.gates == GateRules(from_ms=4000, life_ms=10_000)
    assert level.mission == Mission(length=7, growth=4, poison=1, gates=1, par_ms=60_000)


@pytest.mark.parametrize(
    ("rows", "heading"), [("@", "right"), ("@oo", "left"), ("@ o", "up"), ("o @", "down")]
)
def test_the_snake_faces_away_from_its_body(rows, heading):
    assert make_level(rows).heading == heading


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("tick_ms = 120", "tickms = 120", "line 4, tickms", "did you mean tick_ms"),
        ("tick_ms = 120", 'tick_ms = "fast"', "line 4, tick_ms", "whole number"),
        ("tick_ms = 120", "tick_ms = true", "line 4, tick_ms", "whole number"),
        ("tick_ms = 120", "tick_ms = 0", "line 4, tick_ms", "from 1 to"),
        ('"moves"', '"wags"', "line 7, tail", '"moves" or "solid"'),
        ("life_s = 10", "life_s = nan", "line 29, gates.life_s", "must be from"),
        ("min_growth = 1", "min_growth = 4", "line 21, apples.min_growth", "from 0 to 3"),
        ("golden", "gold", "line 25, apples.odds.gold", "did you mean golden"),
        ("..*..", "..?..", "line 12, map cell (10, 2)", "unknown map character '?'"),
        ("oo@", "...", "map", "no head"),
        ("..*..", "..@..", "line 12, map cell (10, 2)", "second head"),
        ("..*..", "..G..", "line 12, map cell (10, 2)", "one pair"),
        ("..*..", "..o..", "line 12, map cell (10, 2)", "straight line"),
        ("..*..", "G.*.G", "line 27, gates", "own gates"),
        (
            "format = 1",
            "format = 5\nnovel = 1",
            "line 2, format",
            "format 5; this snake-tui reads format 4",
        ),
        ('name = "Two Rooms"', "", "name", "required"),
        ("wrap = false", "wrap false", "line 5, column 6", "not valid TOML"),
    ],
)
def test_errors_name_the_file_the_place_and_the_cause(tmp_path, old, new, place, cause):
    path = tmp_path / "bad.toml"
    path.write_text(SAMPLE.replace(old, new))
    with pytest.raises(LevelError) as caught:
        load_level(path)
    assert str(caught.value).startswith(f"{path}: {place}: ")
    assert cause in caught.value.cause


@pytest.mark.parametrize(
    ("old", "new", "where"),
    [
        ("golden", "gold", (25, "apples.odds.gold", None)),
        ("..*..", "..?..", (12, "map", (10, 2))),
        ("wrap = false", "wrap false", (5, "", None)),
    ],
)
def test_errors_carry_their_line_key_and_cell(old, new, where):
    with pytest.raises(LevelError) as caught:
        parse_level(SAMPLE.replace(old, new))
    assert (caught.value.line, caught.value.key, caught.value.cell) == where


@pytest.mark.parametrize(
    ("name", "encoding"), [("Größe", "cp1252"), ("첫 번째 방", "cp949"), ("Größe", "utf-16-be")]
)
def test_a_name_survives_its_files_encoding(tmp_path, name, encoding):
    (tmp_path / "level").write_bytes(SAMPLE.replace("Two Rooms", name).encode(encoding))
    assert load_level(tmp_path / "level").name == name


def test_a_drawn_gate_needs_floor_to_leave_by():
    with pytest.raises(LevelError, match="no floor to leave by"):
        make_level("+++++ G#@.G +++++")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (bytes(range(256)), "binary"),
        (b"#" * (2**20 + 1), "limit of 1 MB"),
        (level_text("@" + "." * 200).encode(), "limit of 200x100"),
        (level_text("@ " + ". " * 100).encode(), "limit of 200x100"),
        (b"format = 1\na = " + b"[" * 5000, "nested"),
        (b"Dear diary,\nnothing happened.", "no map found"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused(tmp_path, content, cause):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(LevelError, match=cause):
        load_level(tmp_path / "file")


def test_a_folder_or_a_missing_file_is_refused(tmp_path):
    with pytest.raises(LevelError, match="folder"):
        load_level(tmp_path)
    with pytest.raises(LevelError, match="No such file"):
        load_level(tmp_path / "gone")


def test_a_name_loses_its_control_codes():
    assert parse_level(SAMPLE.replace("Two Rooms", r"[/]\u001b[2J김")).name == "[/][2J김"


@pytest.mark.parametrize(
    ("way", "data"),
    as_people_save("# 뱀\n" + SAMPLE).items(),
    ids=lambda v: v if isinstance(v, str) else "",
)
def test_files_as_people_save_them(tmp_path, way, data):
    (tmp_path / "level").write_bytes(data)
    assert load_level(tmp_path / "level") == parse_level(SAMPLE)


@given(levels())
def test_any_level_survives_writing_and_reading(level):
    assert parse_level(dump_level(level)) == level


@given(mangled(SAMPLE))
def test_mangled_text_gives_a_level_or_our_own_error(text):
    try:
        level = parse_level(text)
    except LevelError as error:
        assert error.cause
    else:
        assert parse_level(dump_level(level)) == level


@pytest.mark.parametrize(
    ("rows", "tables", "expected"),
    [
        ("oo@*.", "", []),
        ("oo@# ..*.", "", ["warning: map cell (2, 0): the start faces a wall"]),
        ("*oo@#", "", ["error: map cell (3, 0): the start faces a wall and has no way out"]),
        (
            "oo@.#.*",
            "",
            ["warning: map cell (5, 0): 2 floor cells", "warning: map cell (6, 0): this growth"],
        ),
        ("oo@..", "[apples]\n[mission]\ngates = 1", ["error: mission.gates"]),
        ("oo@..", "[apples]\n[mission]\npoison = 1", ["error: mission.poison"]),
        ("oo@x.", "[mission]\npoison = 1", ["error: mission.poison"]),
        ("oo@*.", "[mission]\ngrowth = 2", ["error: mission.growth"]),
        ("oo@..", "[apples]\n[mission]\nlength = 6", ["error: mission.length"]),
        ("oo@$..", "[mission]\nlength = 5", []),
        ("oo@*.+", "[gates]", ["warning: gates"]),
    ],
)
def test_checks(rows, tables, expected):
    problems = [str(problem) for problem in check_level(make_level(rows, tables=tables))]
    assert len(problems) == len(expected)
    assert all(map(str.startswith, problems, expected))
