"""The rivals' strength, the cost of a bot's turn, and the ticks' steadiness while rivals think.

Usage: python -m tests.benchmarks.versus [PART ...]
"""

import asyncio
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import pairwise

import aiohttp

from snake_tui.battlesnake import requests
from snake_tui.battlesnake.seating import bots_of
from snake_tui.levels import arenas
from snake_tui.matches.lineup import RULES, Lineup, parse_seats
from snake_tui.matches.match import Match
from snake_tui.matches.players import ThinkingTime
from snake_tui.matches.referee import Referee, players_of
from tests.benchmarks.report import percentile, report
from tests.benchmarks.screen import SIZE, set_motion
from tests.terminal import COMMAND, Terminal


@contextmanager
def baseline(*how):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = sys.executable, "-m", "tests.benchmarks.baseline_bot", str(port), *how
    with subprocess.Popen(command, stdout=subprocess.PIPE) as bot:
        bot.stdout.readline()
        try:
            yield f"http://127.0.0.1:{port}"
        finally:
            bot.terminate()


def duel(name, games, most_lost, *options):
    command = [COMMAND, "match", *options, "--games", str(games), "--seed", "0", "--json"]
    result = json.loads(subprocess.check_output(command))
    wins = result["seats"][0]["wins"]
    report(f"{name}: not won of {games}", games - wins, most_lost, detail=json.dumps(result))


def ladder():
    duel("Normal against Easy", 100, 25, "normal", "easy")
    duel("Hard against Normal", 100, 25, "hard", "normal", "--think", "10")


def strength():
    with baseline() as url:
        duel("Hard against the baseline", 100, 20, "hard", url, "--think", "50")


def turns():
    async def measure(urls):
        board, ours, bare = arenas.official_board((11, 11), wrap=False), [], []
        lineup = Lineup(RULES["standard"], board, parse_seats(urls), 0)
        referee = Referee(players_of(lineup, bots_of(lineup), is_watched=False))
        async with referee, aiohttp.ClientSession() as session:

            async def post(url, body):
                async with session.post(f"{url}/move", data=body) as response:
                    await response.read()

            for seed in range(30):
                match, start = Match(lineup.again(seed)), time.perf_counter()
                bodies = [
                    json.dumps(requests.request(lineup, match.world, match.last_turn, n))
                    for n in (0, 1)
                ]
                await referee.play(match, ThinkingTime(0, 0))
                ours.append((time.perf_counter() - start) / match.turns)
                start = time.perf_counter()
                for _ in range(match.turns):
                    await asyncio.gather(*map(post, urls, bodies))
                bare.append((time.perf_counter() - start) / match.turns)
        return percentile(ours, 0.5) * 1000, percentile(bare, 0.5) * 1000

    with baseline("instant") as one, baseline("instant") as other:
        own, bare = asyncio.run(measure([one, other]))
    report("A turn, against a bare loop", own / bare, 2, detail=f"{own:.2f} ms against {bare:.2f}")


def gaps():
    set_motion(is_reduced=True)  # So that each frame is a tick.
    tick_ms = arenas.arena("meadow").tick_ms
    with Terminal(COMMAND, "match", *["hard"] * 5, "--watch", "--seed", 1, size=SIZE) as terminal:
        terminal.wait_for("Round 1")
        terminal.listen(4)
        times = [at * 1000 for at, _ in terminal.listen(24)]
    frames = [later for earlier, later in pairwise(times) if later - earlier > tick_ms / 2]
    errors = [abs(later - earlier - tick_ms) for earlier, later in pairwise(frames)]
    report("Gap error with five Hard rivals, p95 in ms", percentile(errors, 0.95), 5)


if __name__ == "__main__":
    for part in (ladder, strength, turns, gaps):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            with tempfile.TemporaryDirectory() as os.environ["SNAKE_TUI_HOME"]:
                part()
