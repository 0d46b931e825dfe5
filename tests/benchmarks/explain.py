"""How long `explain` takes, and how often a deeper search refutes a move that it calls safe.

Usage: python -m tests.benchmarks.explain [FIRST_SEED]
It needs a C compiler, for `refuter.c`.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.benchmarks.report import percentile, report
from tests.terminal import COMMAND

DEEPEST = 20  # Turns past the real death. The refuter goes as far toward that as its work allows.
WAYS = ["up", "right", "down", "left"]
# The rules, the seats and the number of games. Each loser is explained.
MATCHES = [
    ("standard", "hard hard normal normal", 25),
    ("standard", "normal normal easy easy", 15),
    ("standard", "hard normal", 30),
    ("standard", "normal easy", 20),
    ("royale", "hard normal normal easy", 10),
    ("wrapped", "hard normal easy", 10),
    ("solo", "easy", 20),
]


def run(*words):
    return json.loads(subprocess.run([COMMAND, *map(str, words)], capture_output=True).stdout)


def losses(folder, first_seed):
    """Each as its file and the loser's name."""
    for number, (rules, seats, games) in enumerate(MATCHES):
        for seed in range(first_seed, first_seed + games):
            path, options = folder / f"{number}-{seed}.json", ("--rules", rules, "--think", 5)
            played = run(
                "match", *seats.split(), *options, "--seed", seed, "--output", path, "--json"
            )
            yield from ((path, seat["name"]) for seat in played["seats"] if not seat["wins"])


def refuters_input(request, move, turns):
    board, you, rules = request["board"], request["you"], request["game"]["ruleset"]

    def cells(points):
        return [len(points), *(point["y"] * board["width"] + point["x"] for point in points)]

    numbers = [board["width"], board["height"], int("wrapped" in rules["name"])]
    numbers += [rules["settings"]["hazardDamagePerTurn"], turns, WAYS.index(move)]
    numbers.append(len(board["snakes"]))
    for snake in sorted(board["snakes"], key=lambda snake: snake["id"] != you["id"]):
        numbers += [snake["health"], *cells(snake["body"])]
    return " ".join(map(str, [*numbers, *cells(board["food"]), *cells(board["hazards"])]))


def challenge(refuter, loss):
    """For each move that is called safe: whether it is refuted, and how far past the proof."""
    request = run("position", loss["file"], "--you", loss["snake"], "--turn", loss["turn"])
    proven, results = loss["safe_until"] - loss["turn"], []
    for move in loss["safe"]:
        given = refuters_input(request, move, loss["death_turn"] + DEEPEST - loss["turn"])
        word, turns = subprocess.check_output([refuter], input=given, text=True).split()
        results.append((word == "refuted", int(turns) - proven))
    return results


def main(folder, first_seed):
    refuter = folder / "refuter"
    subprocess.run(["cc", "-O2", Path(__file__).with_name("refuter.c"), "-o", refuter], check=True)
    seconds, found = [], []
    for path, name in losses(folder, first_seed):
        start = time.perf_counter()
        found += run("explain", path, "--you", name, "--json")
        seconds.append(time.perf_counter() - start)
    verdicts = Counter(loss["verdict"] for loss in found)
    detail = f"p95 {percentile(seconds, 0.95):.2f}, most {max(seconds):.2f}, {verdicts}"
    report("Median seconds to explain a loss", statistics.median(seconds), 2, detail=detail)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        challenges = pool.map(
            lambda loss: challenge(refuter, loss), filter(lambda loss: loss["safe"], found)
        )
        results = [result for results_of_one in challenges for result in results_of_one]
    refuted = sorted(past for is_refuted, past in results if is_refuted)
    deeper = sum(past > 0 for is_refuted, past in results if not is_refuted)
    detail = f"{len(refuted)} of {len(results)}, at {refuted} turns past the proof."
    detail += f" Of the rest, one hunter alone was searched past the proof for {deeper}."
    report("Share of safe moves that are refuted", len(refuted) / len(results), 0.02, detail=detail)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SNAKE_TUI_HOME"]:
        main(Path(os.environ["SNAKE_TUI_HOME"]), int(sys.argv[1]) if sys.argv[1:] else 100_000)
