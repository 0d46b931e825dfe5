"""Texts that are too long for a box, and pastes of which only a part is sound."""

import textwrap

import pytest

from snake_tui.levels.chat import as_message
from snake_tui.puzzle.examples import EXAMPLES
from snake_tui.ui.editor.delivery import unpack
from tests.formats.test_codes import CODE
from tests.levels.test_chat import PACK, named
from tests.ui.player import playing

BLANK_LINES = "\n" * 900_000


@pytest.mark.parametrize(
    ("entry", "keys", "text"),
    [("Levels", "v", PACK), ("Baekjoon 3190", "", next(iter(EXAMPLES.values())))],
    ids=["levels", "puzzle"],
)
async def test_a_box_refuses_a_flood_of_lines(entry, keys, text):
    async with playing() as player:
        await player.choose(entry)
        await player.press(*keys)
        before = player.screen.query_one("TextBox").text
        await player.paste(BLANK_LINES + text)
        player.sees("This box holds")
        assert player.screen.query_one("TextBox").text == before


def test_the_editor_refuses_a_flood_of_lines(cli, tmp_path):
    (path := tmp_path / "flood.toml").write_text(BLANK_LINES + named("A"), newline="\n")
    status, _, error = cli("level", "edit", path)
    assert status == 2 and "flood.toml: more than 25,000 lines" in error


async def test_a_pack_is_added_though_the_level_after_it_has_a_fault(home):
    async with playing() as player:
        await player.paste(f"{PACK}also:\n{named('C')}thoughts?")
        player.sees("left out: line", "Mine")
        assert len(list((home / "levels" / "Mine").iterdir())) == 2


@pytest.mark.parametrize("talk", [f"> {PACK.splitlines()[0]}", "format = 3", PACK[:-20]])
def test_a_run_is_read_whatever_the_talk_round_it_speaks_of(talk):
    assert len(unpack(f"{talk}\nbeat this: {CODE}").runs.runs) == 1


def test_a_quoted_level_arrives_with_a_run():
    found = unpack(textwrap.indent(as_message(named("C")), "> ") + CODE)
    assert (found.first.level.name, len(found.runs.runs)) == ("C", 1)


def test_levels_after_a_faulty_one_are_not_dropped_without_a_word():
    faulty = as_message(named("Bad").replace("name", "nmae"))
    found = unpack(PACK + faulty + as_message(named("C")))
    assert found.packs and "1 level after the faulty one" in str(found.faults[-1])


async def test_a_level_that_may_only_stand_in_for_a_missing_stage_is_named():
    assert not unpack(f"look:\n{PACK}nice?").packs[0].is_interrupted
    async with playing() as player:
        await player.paste(
            PACK.replace("2 stages", "3 stages") + "mine:\n" + as_message(named("C"))
        )
        player.sees("C came after other text")
