"""The challenges that are counted move by move, and the level format that they need."""

from dataclasses import replace

import pytest

from snake_tui.engine import Game
from snake_tui.engine.missions import Challenge, ChallengeKind
from snake_tui.errors import InputError
from snake_tui.levels import dump_level, load_level, packs
from snake_tui.levels.builtin import autopilot_ms, earns_medal
from snake_tui.levels.draft import Draft
from snake_tui.levels.reader import read_level
from snake_tui.levels.stage_words import PACKS
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.record import TURN_OF
from tests.helpers import FIXTURES

WORLDS = [level for name in PACKS if packs.is_world(name) for level in packs.built_in(name).levels]


def counts(rows, kind, moves):
    drawing = "\n".join(rows.split())
    top = f'format = 3\nname = "Test"\ntick_ms = 500\nmap = """\n{drawing}\n"""'
    game = Game(read_level(f"{top}\n[mission]\nlength = 9\n[challenge]\n{kind} = 1"))
    return [(game.step(TURN_OF[letter]), game.challenge_count)[1] for letter in moves]


def test_hunger_is_the_longest_wait_for_an_apple_in_whole_seconds():
    assert counts("oo@..*......", "hunger_s", "RRRRRRRR") == [1, 1, 2, 2, 2, 2, 2, 3]


def test_a_move_beside_a_wall_counts_once_and_a_corner_does_not():
    assert counts("....#.... oo@...... ....#..#.", "wall_moves", "RRRRR") == [0, 1, 1, 1, 2]


def test_moves_on_a_track_count():
    assert counts("oo@.::... .....:... .....:::P", "track_moves", "RRRR") == [0, 1, 2, 2]


def test_format_3_is_written_only_for_such_a_challenge_and_is_needed_for_it():
    text, level = (FIXTURES / "level-3.toml").read_text(), load_level(FIXTURES / "level-3.toml")
    assert level.mission.challenge == Challenge(ChallengeKind.HUNGER, 2)
    assert read_level(dump_level(level)) == read_level(Draft(text).text()) == level
    assert dump_level(load_level(FIXTURES / "level-2.toml")).startswith("format = 2")
    with pytest.raises(InputError, match="need format = 3"):
        read_level(text.replace("format = 3", "format = 2"))


def test_few_of_the_worlds_challenges_are_about_turns():
    assert sum("turns" in level.mission.challenge.kind for level in WORLDS) <= 7


def test_a_stored_run_with_an_older_challenge_is_still_a_run_of_its_world():
    today = CAMPAIGN.setup(1, packs.built_in("orchard"))
    first, *rest = today.levels
    older = replace(
        first, mission=replace(first.mission, challenge=Challenge(ChallengeKind.LEFT_TURNS, 0))
    )
    assert CAMPAIGN.storing.from_store(replace(today, levels=(older, *rest)), "orchard") == today


def test_every_built_in_stage_has_a_medal_and_a_tie_earns_it():
    for name, pack in PACKS.items():
        for stage in range(1, len(pack.stages) + 1):
            time_ms = autopilot_ms(name, stage)
            assert earns_medal(name, stage, time_ms) and not earns_medal(name, stage, time_ms + 1)
    assert not earns_medal("folder:mine", 1, 1)
