import random
import subprocess
import sys

import pytest
from hypothesis import given

from snake_tui.errors import InputError
from snake_tui.puzzle.examples import EXAMPLES
from snake_tui.puzzle.problem import Puzzle
from snake_tui.puzzle.reader import parse_puzzle
from tests.helpers import AS_MODULE, as_people_save, mangled

THIRD = EXAMPLES["Example 3: into itself"]


def naive(size, apples, turns):
    body, apples, (dr, dc), second = [(1, 1)], set(apples), (0, 1), 0
    while True:
        second += 1
        head = (body[0][0] + dr, body[0][1] + dc)
        if head in body or not (1 <= head[0] <= size and 1 <= head[1] <= size):
            return second
        body = [head, *(body if head in apples else body[:-1])]
        apples.discard(head)
        dr, dc = {"L": (-dc, dr), "D": (dc, -dr), None: (dr, dc)}[turns.get(second)]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        pytest.param("6/3/3 4/2 5/5 3/3/3 D/15 L/17 D", 9, id="example 1"),
        pytest.param("10/4/1 2/1 3/1 4/1 5/4/8 D/10 D/11 D/13 L", 21, id="example 2"),
        pytest.param("10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L", 13, id="example 3"),
        pytest.param("4/2/1 2/2 2/7/1 D/2 D/3 D/4 D/5 D/6 D/7 D", 9, id="an apple's cell twice"),
        pytest.param("5/3/1 2/1 3/1 4/3/3 D/4 D/5 D", 6, id="into the tail's cell"),
        pytest.param("5/0/1/2 D", 7, id="no apples, and on after the last turn"),
        pytest.param("3/0/2/3 D/50 L", 3, id="turns at and after the death"),
        pytest.param("2/3/1 2/2 2/2 1/2/1 D/2 D", 4, id="a full board"),
        pytest.param("7/0/0", 7, id="no turns"),
        pytest.param("1000/0/1/10000000 L", 1000, id="the largest board and time"),
    ],
)
def test_answers(cli, tmp_path, text, answer):
    (tmp_path / "input").write_text(text.replace("/", "\n"))
    assert cli("solve", tmp_path / "input") == (0, f"{answer}\n", "")


def test_the_engine_agrees_with_a_naive_simulator():
    chance, answers = random.Random(3190), set()
    for _ in range(1500):
        size = chance.randint(2, 7)
        cells = [(row, column) for row in range(1, size + 1) for column in range(1, size + 1)][1:]
        apples = tuple(chance.sample(cells, chance.randint(0, len(cells))))
        turns = {
            second: chance.choice("DDDL") for second in sorted(chance.sample(range(1, 30), 16))
        }
        answers.add(answer := naive(size, apples, turns))
        assert Puzzle(size, apples, turns).solve() == answer
    assert max(answers) > 15


def test_the_trace(cli, tmp_path):
    (tmp_path / "input").write_text("3 1 1 2 1 1 D")
    assert cli("solve", tmp_path / "input", "--trace")[1].splitlines() == [
        "1 (1, 2) down 2 ate, turned right",
        "2 (2, 2) down 2 moved",
        "3 (3, 2) down 2 moved",
        "4 (3, 2) down 2 hit wall at (4, 2)",
    ]


def test_input_as_people_save_and_paste_it(cli, tmp_path):
    texts = (THIRD.replace(" ", "\t"), THIRD.replace(" ", "\xa0"), THIRD.replace("\n", " "))
    texts += (THIRD.lower(), THIRD.replace("D", "R"))
    for data in (*as_people_save(THIRD).values(), *(text.encode() for text in texts)):
        (tmp_path / "input").write_bytes(data)
        assert cli("solve", tmp_path / "input") == (0, "13\n", ""), data


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "empty"),
        ("6/2/3 4/1/3 D", 4, "K on line 2 promises 2 apples"),
        ("6/1/3 4/2 5/1/3 D", 4, "beyond the 1 that K promises"),
        ("6/0/2/3 D", 4, "L on line 3 promises 2 turns"),
        ("6/0/1/3 D/5 L", 5, "left over"),
        ("6/1/7 1/0", 3, "from 1 to 6"),
        ("6/2/2 2/2 2/0", 4, "repeated from line 3"),
        ("6/1/1 1/0", 3, "start cell"),
        ("6/0/2/3 D/3 L", 5, "must increase"),
        ("6/0/1/0 D", 4, "from 1 to"),
        ("6/0/1/3 U", 4, "unknown turn 'U'"),
        ("six/0/0", 1, "whole number"),
        ("1001/0/0", 1, "to 1,000"),
        ("6/100001", 2, "to 100,000"),
        ("6/0/1/10000001 D", 4, "to 10,000,000"),
    ],
)
def test_ambiguous_input_is_refused_with_its_line(cli, tmp_path, text, line, cause):
    path = tmp_path / "input"
    path.write_text(text.replace("/", "\n"))
    status, out, err = cli("solve", path)
    assert (status, out) == (2, "")
    assert f"{path}: line {line}: " in err and cause in err


def test_past_10_mb_is_refused(cli, tmp_path):
    (tmp_path / "input").write_text(THIRD + " " * 10 * 2**20)
    assert "limit of 10 MB" in cli("solve", tmp_path / "input")[2]


@given(mangled(THIRD))
def test_mangled_input_gives_the_right_answer_or_our_own_error(text):
    try:
        puzzle = parse_puzzle(text)
    except InputError as error:
        assert error.place.startswith("line ")
    else:
        assert puzzle.solve() == naive(puzzle.size, puzzle.apples, puzzle.turns)


def test_solving_from_standard_input_imports_neither_textual_nor_rich():
    command = [sys.executable, "-X", "importtime", "-m", "snake_tui", "solve"]
    done = subprocess.run(command, input=THIRD, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.stdout == "13\n"
    assert "snake_tui.engine" in imported and not imported & {"textual", "rich"}


def test_a_trace_piped_into_head_is_no_error(tmp_path):
    laps = "".join(f"{second * 900} D\n" for second in range(1, 100))
    (tmp_path / "input").write_text(f"1000\n0\n99\n{laps}")
    command = [*AS_MODULE, "solve", tmp_path / "input", "--trace"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"1 (1, 2) right 1 moved"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_the_other_problem_of_the_same_name_is_recognised():
    with pytest.raises(InputError, match="Baekjoon 10875"):
        parse_puzzle("7\n3\n2 L\n4 R\n1 L\n")
