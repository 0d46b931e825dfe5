import json
import shlex
import sys
from pathlib import Path

import pytest

from snake_tui.puzzle.checker import inputs
from snake_tui.puzzle.checker.misreadings import MISREADINGS, RIGHT
from snake_tui.puzzle.reader import parse_puzzle
from tests.helpers import wait_for_end

PYTHON = [sys.executable, "-S", "-E"]
SOLUTION = [*PYTHON, str(Path(__file__).with_name("solution.py"))]


@pytest.fixture
def check(cli):
    def run(words, *options):
        status, out, _ = cli("solve", "--check", shlex.join(words), "--json", *options)
        return status, json.loads(out)

    return run


def test_every_input_keeps_to_the_constraints_and_they_reach_its_limits():
    tried = inputs.all_inputs()
    assert all(inputs.is_allowed(it) and parse_puzzle(it.text) == it for it in tried)
    answers = [puzzle.solve() for puzzle in tried]
    assert answers == list(map(RIGHT.answer, tried)) and max(answers) == 10_000
    assert {(100, 100, 100), (100, 0, 1)} <= {
        (it.size, len(it.apples), len(it.turns)) for it in tried
    }


def test_the_aimed_inputs_tell_every_reading_from_every_other():
    aimed = inputs.samples_and_aimed()
    assert len({tuple(map(it.answer, aimed)) for it in (RIGHT, *MISREADINGS)}) == 1 + len(
        MISREADINGS
    )


def test_a_right_solution_passes_with_a_caveat(cli):
    status, out, _ = cli("solve", "--check", shlex.join(SOLUTION))
    assert status == 0 and f"all {len(inputs.all_inputs())} inputs" in out and "no proof" in out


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
        (["one digit"], None, 5),
        (["fasts on turns"], None, 10),
        (["board of 99"], None, 4),
        (["caps time"], None, 103),
        (["short memory"], None, 150),
    ],
    ids=str,
)
def test_a_slip_is_caught_on_a_small_input_and_named_if_it_is_known(
    check, slips, mistake, most_lines
):
    status, verdict = check([*SOLUTION, *slips])
    puzzle = parse_puzzle(verdict["input"])
    assert (status, verdict["passed"], verdict["mistake"]) == (1, False, mistake)
    assert verdict["expected"] == puzzle.solve() != verdict["got"] and inputs.is_allowed(puzzle)
    assert len(verdict["input"].splitlines()) <= most_lines


def test_a_crash_shows_the_end_of_its_error_output(cli):
    status, out, _ = cli("solve", "--check", shlex.join([*SOLUTION, "small table"]))
    assert status == 1 and "IndexError" in out and "10000 L" in out


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("print('answer:\\x1b[2J', 9)", "extra-output"),
        ("pass", "no-answer"),
        ("while True: print('x' * 999)", "output-limit"),
    ],
)
def test_output_that_is_no_answer(check, code, fault):
    status, verdict = check([*PYTHON, "-c", code])
    assert (status, verdict["fault"], verdict["mistake"]) == (1, fault, None)
    assert "\x1b" not in (verdict["got"] or "")


def test_space_around_an_answer_does_not_matter(check):
    _, verdict = check([*PYTHON, "-c", "print('\\r\\n 9  \\r\\n')"])
    assert (verdict["tried"], verdict["fault"], verdict["got"]) == (2, "wrong-answer", 9)


def test_a_hang_is_stopped_with_its_children(check, tmp_path):
    status, verdict = check(
        ["sh", "-c", f"sleep 99 & echo $! >> {tmp_path}/pids; wait"], "--time-limit", 0.5
    )
    assert (status, verdict["fault"]) == (1, "time-limit")
    for pid in (tmp_path / "pids").read_text().split():
        assert wait_for_end(int(pid))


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


def test_no_shell_is_involved(check, tmp_path):
    check(["echo", "9", ">", str(tmp_path / "file")])
    assert not (tmp_path / "file").exists()
