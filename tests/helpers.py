"""Small levels and games for tests."""

import ctypes
import json
import socket
import sys
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import strategies as st

from snake_tui.autopilot.games import Autopilot
from snake_tui.descent.editions import new_plan
from snake_tui.descent.pilot.pilots import PILOTS
from snake_tui.engine import Game, Status
from snake_tui.errors import InputError
from snake_tui.formats.codes.contents import decode
from snake_tui.formats.recordings import logs_in
from snake_tui.levels import LevelError, parse_level
from snake_tui.pit.life import PitPilot
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.modes.descent import DESCENT
from snake_tui.runs.modes.pit import PIT
from snake_tui.runs.options import PlayOptions
from snake_tui.runs.record import TURN_OF
from snake_tui.system.processes.native import native

DESCENT_SEED = 3  # The best pilot wins it.
FIXTURES = Path(__file__).parent / "fixtures"
AS_MODULE = sys.executable, "-m", "snake_tui"

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such thing")


def with_release(digest, revision):
    """A tuning's digest, with what else of a patch may never change: its tables and its day."""
    if revision.number == 1:
        return digest
    return f"{digest} tables-{revision.tables_since} {revision.released}"


def slow_cases(*values):
    """Values of one parameter, for which a test is left out of the quick ones."""
    return [pytest.param(value, marks=pytest.mark.slow) for value in values]


def command_line(words):
    return " ".join(native.quote(str(word)) for word in words)


def level_text(rows, top="", tables=""):
    """`rows` has its lines parted by spaces."""
    drawing = "\n".join(rows.split())
    return f'format = 1\nname = "Test"\n{top}\nmap = """\n{drawing}\n"""\n{tables}\n'


def make_level(rows, top="", tables=""):
    return parse_level(level_text(rows, top, tables))


def play(game, moves):
    for letter in moves:
        game.step(TURN_OF[letter])
    return game


def played(rows, moves, top="", tables="", seed=0):
    return play(Game(make_level(rows, top, tables), seed=seed), moves)


def autoplayed(setup, ticks, options=None):
    """An attempt that the autopilot has played for so many ticks, or to its end."""
    attempt = Attempt(setup, options or PlayOptions())
    while attempt.run.ticks < ticks and not attempt.run.is_over:
        if attempt.run.is_between_stages:
            attempt.run.next_stage()
        autopilot = Autopilot(attempt.run.game)
        while attempt.run.ticks < ticks and attempt.run.game.status is Status.PLAYING:
            attempt.step(autopilot.choose())
    return attempt


def descended(
    is_far_enough=lambda room: False, setup=None, pilot="best", options=None, cards="best"
):
    """A Descent that a pilot has played until its room meets a condition, or to its end."""
    setup = setup or DESCENT.planned(new_plan(), DESCENT_SEED)
    attempt = Attempt(setup, options or PlayOptions())
    steering, run = PILOTS[pilot](attempt.setup.seed, cards), attempt.run
    while not (run.is_over or is_far_enough(run.game)):
        if run.is_between_stages:
            run.next_stage()
        else:
            attempt.step(steering.choose(run.game))
    return attempt


def lived(seed=1, ticks=10_000):
    """A life in the Pit that the autopilot has played, for at most so many ticks."""
    attempt, pilot = Attempt(replace(PIT.setup(), seed=seed), PlayOptions()), PitPilot(seed)
    while not attempt.run.is_over and attempt.run.ticks < ticks:
        attempt.step(pilot.choose(attempt.run.game))
    return attempt


def apples_in_view(life):
    """The apples worth eating that a player of the Pit sees at 80×24."""
    x, y = life.snake.head
    good = (cell for cell, apple in life.apples.items() if not apple.kind.is_harmful)
    return sum(-20 <= a - x < 20 and abs(b - y) <= 10 for a, b in good)


def first_descent(is_far_enough=lambda room: False):
    """A stored Descent of the first edition that was won, as far as a condition."""
    records = (
        decode(code).record for code in json.loads((FIXTURES / "descents-1.json").read_text())
    )
    record = next(record for record in records if record.play().game.is_won)
    attempt = Attempt(record.setup, PlayOptions())
    for letter in record.moves:
        if is_far_enough(attempt.run.game):
            break
        attempt.step(TURN_OF[letter])
    return attempt


def log_of(text):
    games = logs_in(text)
    if not games:
        raise InputError("no game")
    return games[0]


def dying_after(requests):
    """An answer for the `serve` fixture. Its bot moves up until it has heard so many requests.

    Then it hangs up in place of a move, and stops listening.
    """

    def answer(handler, _):
        if len(handler.server.heard) < requests:
            return b'{"move": "up"}'
        handler.server.shutdown()  # Or it would spin on the closed socket.
        handler.server.socket.close()
        handler.connection.shutdown(socket.SHUT_RDWR)
        return None

    return answer


def crashed(attempt):
    while not attempt.run.is_over:
        attempt.step(None)
    return attempt


def _state_and_parent(pid):
    with suppress(OSError):
        state, parent, *_ = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return state, int(parent)
    return "Z", 0


def children_of(parent):
    pids = (int(path.name) for path in Path("/proc").glob("[0-9]*"))
    return {pid for pid in pids if _state_and_parent(pid)[1] == parent}


def wait_for_end(pid):
    """Whether a process that is not our child ends."""
    if sys.platform == "win32":
        kernel, synchronize = ctypes.windll.kernel32, 0x100000
        process = kernel.OpenProcess(synchronize, False, pid)
        return not process or kernel.WaitForSingleObject(process, 20_000) == 0
    deadline = time.monotonic() + 20
    while _state_and_parent(pid)[0] != "Z" and time.monotonic() < deadline:
        time.sleep(0.01)
    return _state_and_parent(pid)[0] == "Z"


@st.composite
def levels(draw):
    """Any small valid level, with every rule in play."""
    width, height = draw(st.integers(4, 9)), draw(st.integers(3, 7))
    cell = st.sampled_from("..........##+*x$~")
    grid = [draw(st.lists(cell, min_size=width, max_size=width)) for _ in range(height)]
    grid[1][:3] = draw(st.sampled_from(["oo@", ".o@", "..@", "@oo"]))
    top = "\n".join(
        f"{key} = {draw(st.sampled_from(values))}"
        for key, values in {
            "tick_ms": [100, 150, 700],
            "wrap": ["true", "false"],
            "tail": ['"moves"', '"solid"'],
            "reverse_key": ['"ignored"', '"fatal"'],
            "fill_wins": ["true", "false"],
        }.items()
    )
    tables = f"""[apples]
        count = {draw(st.integers(1, 4))}
        min_growth = {draw(st.integers(0, 1))}
        life_s = {draw(st.sampled_from([0.45, 2, 7]))}
        refill = {draw(st.sampled_from(['"at-once"', '"on-expiry"']))}
        odds = {{ growth = 3, poison = 1, golden = 1, reverse = 1.5 }}
    """
    if draw(st.booleans()):
        tables += "[mission]\nlength = 9\ngates = 2\npar_s = 12.5\n"
    rows = " ".join(map("".join, grid))
    if draw(st.booleans()):
        try:
            return make_level(f"G{rows[1:-1]}G", top, tables)
        except LevelError:
            pass  # A gate with no floor to leave by.
    return make_level(rows, top, tables + "[gates]\nlife_s = 1.5\n")


@st.composite
def mangled(draw, text):
    """A sample with pieces cut out, repeated or swapped for awkward ones."""
    junk = st.sampled_from(
        [*"\n\"'[]{}=#@oG.,;-\\ 059\0\x1b김", "nan", "9" * 5000, "/*", "start\n", "end\n", "[[a]]"]
    )
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.sampled_from([0, 1, 2, 12, 999]))
        text = text[:start] + draw(junk | st.just("") | st.just(text[start:end] * 2)) + text[end:]
    return text


def as_people_save(text):
    """The same text in the ways that editors and shells write it."""
    lines = text.splitlines()
    return {
        "crlf": text.replace("\n", "\r\n").encode(),
        "bom": text.encode("utf-8-sig"),
        "powershell": text.replace("\n", "\r\n").encode("utf-16"),
        "utf-16 unmarked": text.encode("utf-16-le"),
        "cp949": text.encode("cp949"),
        "no final newline": text.rstrip("\n").encode(),
        "trailing spaces": "".join(f"{line}  \n" for line in lines).encode(),
        "stripped": "".join(f"{line.rstrip()}\n" for line in lines).encode(),
        "blank lines around": f"\n\n{text}\n\n".encode(),
        "double spaced": "\n\n".join(lines).encode(),
    }
