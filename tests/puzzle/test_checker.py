import json
import subprocess
import sys
import time
from contextlib import closing
from itertools import count
from math import inf
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from snake_tui.puzzle.checker import inputs
from snake_tui.puzzle.checker.misreadings import MISREADINGS, RIGHT
from snake_tui.puzzle.checker.program import Fault, Program
from snake_tui.puzzle.checker.shrinking import smaller
from snake_tui.puzzle.reader import parse_puzzle
from snake_tui.system.processes.parallel import Workers
from tests.helpers import command_line, posix_only, wait_for_end

PYTHON = [sys.executable, "-S", "-E"]
SOLUTION = [*PYTHON, str(Path(__file__).with_name("solution.py"))]


@pytest.fixture(autouse=True)
def no_deadlines(monkeypatch):
    """A verdict must not depend on how busy the machine is. A test of a deadline sets its own."""
    monkeypatch.setattr("snake_tui.puzzle.checker.check.SHRINKING_S", inf)
    monkeypatch.setattr("snake_tui.puzzle.checker.program.USUAL_TIME_LIMIT_S", inf)


@pytest.fixture
def check(cli):
    def run(words, *options):
        status, out, error = cli("solve", "--check", command_line(words), "--json", *options)
        assert out, error
        return status, json.loads(out)

    return run


def test_every_input_keeps_to_the_constraints_and_they_reach_its_limits():
    tried = inputs.all_inputs()
    assert all(
        inputs.is_allowed(puzzle) and parse_puzzle(puzzle.text) == puzzle for puzzle in tried
    )
    answers = [puzzle.solve() for puzzle in tried]
    assert answers == list(map(RIGHT.answer, tried)) and max(answers) == 10_000
    assert {(100, 100, 100), (100, 0, 1)} <= {
        (puzzle.size, len(puzzle.apples), len(puzzle.turns)) for puzzle in tried
    }


def test_some_inputs_are_decided_at_the_full_length_of_101():
    """There, the body's far end is hit in some, and missed by one cell in others."""
    gaps = set()
    for puzzle in inputs.all_inputs():
        seconds = list(RIGHT.seconds(puzzle))
        game = puzzle.record().play().game
        if len(game.snake) == 101 and game.fatal_cell in game.snake:
            gaps.add(list(game.snake).index(game.fatal_cell) + 1)
        heads = [(row, column) for row, column, length in seconds if length == 101]
        gaps |= {102 for now, then in zip(heads[102:], heads, strict=False) if now == then}
    assert {100, 102} <= gaps


def test_the_aimed_inputs_tell_every_reading_from_every_other():
    aimed = inputs.samples_and_aimed()
    answers = {tuple(map(reading.answer, aimed)) for reading in (RIGHT, *MISREADINGS)}
    assert len(answers) == 1 + len(MISREADINGS)


def test_a_right_solution_passes_with_a_caveat(cli):
    status, out, _ = cli("solve", "--check", command_line(SOLUTION))
    assert status == 0 and f"all {len(inputs.all_inputs())} inputs" in out and "no proof" in out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("slips", "mistake", "most_lines"),
    [
        (["tail"], "tail-moves-first", 9),
        (["apple"], "apple-not-removed", 12),
        (["axes"], "row-column-swapped", 9),
        (["sides"], "left-right-swapped", 4),
        (["turn first"], "turns-before-moving", 4),
        (["one less"], "off-by-one", 4),
        (["one more"], "off-by-one", 4),
        (["stops"], "stops-after-last-turn", 4),
        (["sides", "one more"], None, 4),
        (["no body"], None, 10),
        (["start cell"], None, 9),
        (["one digit"], None, 5),
        (["fasts on turns"], None, 10),
        (["board of 99"], None, 4),
        (["caps time"], None, 103),
        (["short memory"], None, 150),
    ],
    ids=str,
)
def test_a_slip_is_caught_on_a_small_input_and_named_if_it_is_known(
    check, slips, mistake, most_lines, monkeypatch
):
    def until_small_enough(puzzle):
        return smaller(puzzle) if len(puzzle.text.splitlines()) > most_lines else ()

    monkeypatch.setattr("snake_tui.puzzle.checker.check.smaller", until_small_enough)
    status, verdict = check([*SOLUTION, *slips])
    puzzle = parse_puzzle(verdict["input"])
    assert (status, verdict["passed"], verdict["mistake"]) == (1, False, mistake)
    assert verdict["expected"] == puzzle.solve() != verdict["got"] and inputs.is_allowed(puzzle)
    assert len(verdict["input"].splitlines()) <= most_lines


@pytest.mark.slow
def test_a_crash_shows_the_end_of_its_error_output(cli):
    status, out, _ = cli("solve", "--check", command_line([*SOLUTION, "small table"]))
    assert status == 1 and "IndexError" in out and "10000 L" in out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("print('answer:\\x1b[2J', 9)", "extra-output"),
        ("import os; os.write(1, b'\\xef\\xbb\\xbf9')", "extra-output"),
        ("print('9\\x07')", "extra-output"),
        ("print('debug' + ' ' * 2500 + '9')", "extra-output"),
        ("pass", "no-answer"),
        ("while True: print('x' * 999)", "output-limit"),
    ],
)
def test_output_that_is_no_answer(check, code, fault):
    status, verdict = check([*PYTHON, "-c", code])
    assert (status, verdict["tried"], verdict["fault"], verdict["mistake"]) == (1, 1, fault, None)
    assert verdict["got"] not in (9, "9")
    assert "\x1b" not in (verdict["got"] or "")


def test_space_around_an_answer_does_not_matter(check):
    _, verdict = check([*PYTHON, "-c", "print('\\r\\n 9  \\r\\n')"])
    assert (verdict["tried"], verdict["fault"], verdict["got"]) == (2, "wrong-answer", 9)


def test_a_hang_is_stopped_at_the_time_limit(check):
    status, verdict = check([*PYTHON, "-c", "import time; time.sleep(99)"], "--time-limit", 0.1)
    assert (status, verdict["fault"]) == (1, "time-limit")


HANGING_PARENT = """
import subprocess, sys
child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(99)"])
print(child.pid, flush=True)
open(sys.argv[1], "w").close()
child.wait()
"""


def run_hanging_parent(folder):
    """In a worker, by a clock that stands still until the program has started its child."""
    script, started, seconds = folder / "hang.py", folder / "started", count(1)
    script.write_text(HANGING_PARENT)
    clock = SimpleNamespace(
        sleep=time.sleep, monotonic=lambda: next(seconds) if started.exists() else 0
    )
    with patch("snake_tui.puzzle.checker.program.time", clock):
        return Program(command_line([*PYTHON, script, started]), time_limit_s=5).run("")


def test_a_hang_is_stopped_with_its_children(tmp_path):
    with closing(Workers(1)) as workers:
        [result] = workers.results(run_hanging_parent, [tmp_path], lambda: False, 1)
        assert result.fault is Fault.TIME_LIMIT and wait_for_end(result.number)


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("my.py", " my.py`"),
        ("Main.java", "`javac Main.java`, and check `java Main`"),
        ("a.out", "`./a.out`"),
        ("missing", "cannot be started"),
        ("'open", "cannot be split"),
        ("", "empty"),
    ],
)
def test_a_command_that_cannot_start(cli, tmp_path, monkeypatch, command, advice):
    monkeypatch.chdir(tmp_path)
    for name in ("my.py", "Main.java", "a.out"):
        (tmp_path / name).touch()
    status, out, err = cli("solve", "--check", command)
    assert (status, out) == (2, "") and advice in err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "hint"),
    [
        ("print(9 * len(open('input.txt').read()))", "ignores-standard-input"),
        ("open('missing/input.txt')", "ignores-standard-input"),
        ("exit('Error: Could not find or load main class main')", "java-class-not-found"),
        ("print(9 * len(input()))", None),
    ],
)
def test_a_hint_is_given_when_the_rules_are_not_the_trouble(
    check, tmp_path, monkeypatch, code, hint
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "input.txt").write_text("6")
    assert check([sys.executable, "-E", "-c", code])[1]["hint"] == hint


def test_shell_syntax_is_explained(cli):
    assert "No shell runs" in "".join(cli("solve", "--check", "g++ no.cpp && ./a.out")[1:])


@pytest.mark.slow
def test_a_long_report_ends_with_its_verdict(cli, monkeypatch):
    monkeypatch.setattr("snake_tui.puzzle.checker.check.SHRINKING_S", 0)
    lines = cli("solve", "--check", command_line([*SOLUTION, "caps time"]))[1].splitlines()
    assert len(lines) > 100 and lines[-3:] == ["Wrong answer.", "Expected: 10000", "Got: 9999"]


@posix_only
def test_a_full_temporary_folder_is_not_the_programs_fault():
    def fill_disk():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))

    command = [sys.executable, "-B", "-m", "snake_tui", "solve", "--check", command_line(SOLUTION)]
    ran = subprocess.run(command, capture_output=True, text=True, preexec_fn=fill_disk)
    assert ran.returncode == 2 and "temporary folder is full" in ran.stderr


def test_no_shell_is_involved(check, tmp_path):
    check([*PYTHON, "-c", "print(9)", ">", str(tmp_path / "file")])
    assert not (tmp_path / "file").exists()
