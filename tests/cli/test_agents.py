"""The Python API, as its page in the docs shows it."""

import doctest
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from snake_tui.engine import Direction, Game
from snake_tui.levels import LevelError, builtin_level, packs
from tests.helpers import AS_MODULE

PAGE = Path(__file__).parents[2] / "docs" / "agents.md"


def test_the_short_example_runs():
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_the_agent_eats_and_simulate_plays_its_moves_alike():
    agent = re.search(r"(?s)```python\n(.*?)```", PAGE.read_text(encoding="utf-8"))[1]
    code = agent + "print(game.score, game.tick)"
    moves, score, ticks = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    command = [*AS_MODULE, "simulate", "classic", "--seed", "1", "--moves", "-"]
    end = json.loads(subprocess.check_output(command, input=moves + "\n", text=True))
    assert (end["score"], end["tick"]) == (int(score), int(ticks)) and end["growth"] > 30


def test_a_direction_may_be_named():
    named, plain = (Game(builtin_level("classic")) for _ in range(2))
    for name in ("down", "down", "LEFT", "Up", "up"):
        named.step(name)
        plain.step(Direction(name.lower()))
    assert list(named.snake) == list(plain.snake) and named.snake.heading is Direction.UP


@pytest.mark.parametrize("move", ["north", "", 0, 2, (0, 1), ["up"], True])
def test_anything_else_is_refused_at_once(move):
    game = Game(builtin_level("classic"))
    with pytest.raises(ValueError, match="is not a direction"):
        game.step(move)
    assert game.tick == 0


def test_one_call_gives_any_built_in_level():
    assert builtin_level("orchard", 3) == packs.built_in("orchard").levels[2]
    assert builtin_level("classic", size=(8, 6), wrap=True).name == "Classic 8x6 wrapping"
    for arguments, words in [(("chess",), "not one of classic"), (("course", 13), "from 1 to 12")]:
        with pytest.raises(LevelError, match=words):
            builtin_level(*arguments)
