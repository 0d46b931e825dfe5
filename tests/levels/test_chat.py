"""Packs and levels among whatever else a message holds."""

import textwrap
import tracemalloc

import pytest

from snake_tui.levels import LevelError, packs, parse_level
from snake_tui.levels.chat import as_message, pack_as_message, read_contents, read_message
from snake_tui.levels.errors import NoMapError
from snake_tui.levels.reading import LoadedLevel
from tests.helpers import level_text


def named(name):
    return level_text("oo@.*. ......").replace("Test", name)


def pack(title, *texts):
    return pack_as_message(title, [LoadedLevel(parse_level(text), text, []) for text in texts])


def names_in(message):
    sent_packs, others, faults = read_contents(message)
    assert not faults
    stages = {sent.title: [stage.level.name for stage in sent.stages] for sent in sent_packs}
    return stages, [read().level.name for read in others]


PACK = pack("Mine", named("A"), named("B"))
ROOM = "######\n#....#\n#oo@*#\n######\n"


@pytest.mark.parametrize(
    ("message", "others"),
    [
        (f"```\n{PACK}```\n", []),
        (f"look:\n````text\n{PACK}````\nnice?\n@bob", []),
        (f"```\n{PACK.replace('```toml', '```')}```", []),
        (PACK.replace("```toml\n", "").replace("```\n", ""), []),
        (PACK.replace("```\n```toml", "``` ```toml"), []),
        (f"I set\nformat = 2\nin both:\n{PACK}", []),
        *((textwrap.indent(PACK, marks) + "nice", []) for marks in ("> ", "> > ", ">> ", " > ")),
        (f"{PACK}\n> {PACK.splitlines()[0]}\nnice pack!", []),
        (PACK + as_message(named("C")), ["C"]),
        (f"{as_message(named('C'))}and {PACK}", ["C"]),
        (f"```\n{PACK}```\n{as_message(named('C'))}", ["C"]),
        (f"```\n{PACK}```\n```\n{named('C')}```", ["C"]),
        (f"{PACK}one more, for luck:\n{named('C')}", ["C"]),
        (f"{PACK}Room\n{ROOM}", ["Room"]),
    ],
)
def test_a_pack_is_found_with_all_that_stands_round_it(message, others):
    assert names_in(message) == ({"Mine": ["A", "B"]}, others)


def test_two_packs_are_both_read_and_a_stage_may_speak_of_its_pack():
    second = pack("Yours", "# From snake-tui pack 1 with 9 stages: Old ```toml\n" + named("C"))
    assert names_in(PACK + second) == ({"Mine": ["A", "B"], "Yours": ["C"]}, [])


def test_a_level_may_speak_of_a_pack_and_a_pack_with_no_stages_is_reported():
    assert names_in(f"# From {PACK.splitlines()[0]}\n{named('C')}") == ({}, ["C"])
    [fault] = read_contents(PACK + "snake-tui pack 1 with 3 stages: Lost").faults
    assert "should have 3 stages, and has 0" in str(fault)


def test_a_drawing_that_cannot_be_read_beside_a_pack_is_reported_with_its_line():
    [fault] = read_contents(PACK + ROOM.replace("#....#", "#.@..#")).faults
    assert fault.line == PACK.count("\n") + 3 and f"line {fault.line}" in str(fault)


@pytest.mark.parametrize("rest", ["", as_message(named("C")).replace("```\n", "")])
def test_a_stage_whose_fence_is_not_closed_may_be_cut_short(rest):
    with pytest.raises(LevelError, match="should have 2 stages, and has 1"):
        read_contents(PACK.removesuffix("```\n") + rest)


def test_blank_lines_before_a_long_pack_take_no_memory_and_count_in_its_errors():
    message = "\n" * 900_000 + pack("Long", *map(named, map(str, range(100))))
    tracemalloc.start()
    try:
        assert len(read_contents(message).packs[0].stages) == 100
        assert tracemalloc.get_traced_memory()[1] < 10 * len(message)
    finally:
        tracemalloc.stop()
    with pytest.raises(LevelError, match="line 900004, nmae"):
        read_contents(message.replace("name", "nmae", 1))


def test_fences_that_never_close_hold_no_map():
    with pytest.raises(NoMapError):
        read_message("x ```a\n" * 17_000)


def test_too_many_levels_are_refused_and_not_dropped():
    with pytest.raises(LevelError, match="paste fewer levels"):
        read_contents(as_message(named("A")) * 600)
    with pytest.raises(LevelError, match="paste fewer levels"):
        read_contents((ROOM * 4000 + "```\n```\n") * 2)


@pytest.mark.parametrize("line", ["apples.count = 7", '"apples" . count=7', "apples = {count=7}"])
def test_a_setting_above_the_format_is_not_taken_for_talk(line):
    text = f"{line}\n{named('A')}"
    for message in (as_message(text), f"look:\n{text}"):
        assert read_message(message).level.apples.count == 7


def test_a_file_that_only_speaks_of_a_pack_is_not_one(cli, tmp_path):
    pack_line, path = PACK.splitlines()[0], tmp_path / "level.txt"
    for text in (as_message(named("C")) + pack_line, f"# From {pack_line}\n{named('C')}"):
        path.write_text(text)
        with pytest.raises(LevelError, match="not a pack"):
            packs.from_file(path)
    assert cli("level", "check", path)[0] == 0
