"""The cost of the referee, the risk in `compare`, and Hard against an older Hard.

Usage: python -m tests.benchmarks.workbench [PART ...]
It needs the git history, from which it takes the older commit.
"""

import json
import os
import random
import resource
import shlex
import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from itertools import product
from pathlib import Path

from snake_tui.workbench.evidence import Evidence
from tests.benchmarks.report import report
from tests.benchmarks.versus import baseline
from tests.terminal import COMMAND

OLDER, THINK_MS = "5f43dfd", 10
_SHOWN = "verdict", "games", "score", "interval"


def older(folder):
    """A Python that imports that commit's code, with today's libraries."""
    archive = subprocess.check_output(["git", "archive", OLDER, "snake_tui"])
    subprocess.run(["tar", "-xC", folder], input=archive, check=True)
    return ["env", f"PYTHONPATH={folder}", sys.executable, "-P"]


def run(*command):
    done = subprocess.run([*map(str, command), "--json"], stdout=subprocess.PIPE, check=False)
    return json.loads(done.stdout)


def referee(folder):
    def cost(command, games):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        played = run(*command, "match", *urls, "--games", games, "--seed", 0)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return sum(after[:2]) - sum(before[:2]), played["mean_turns"] * games

    def ms_a_turn(command):
        (few, few_turns), (many, many_turns) = cost(command, 2), cost(command, 22)
        return 1000 * (many - few) / (many_turns - few_turns)

    commands = [[*python, "-m", "snake_tui"] for python in ([sys.executable], older(folder))]
    with ExitStack() as bots:
        urls = [bots.enter_context(baseline("instant")) for _ in range(4)]
        rounds = [[ms_a_turn(command) for command in commands] for _ in range(5)]
    new, old = map(statistics.median, zip(*rounds, strict=True))
    report(f"CPU a turn, against {OLDER}", new / old, 0.8, detail=f"{new:.2f} ms against {old:.2f}")


def verdicts(_):
    """The scores are those of pairs of games between equal bots."""
    chance, trials = random.Random(1), 2000
    for scores, pairs in product(((0, 1), (0, 0.5, 0.5, 1), (0.45, 0.45, 0.45, 0.65)), (15, 200)):
        false = 0
        for _ in range(trials):
            evidence = Evidence([0.5])
            while evidence.count < pairs and not evidence.is_decided:
                evidence.add(chance.choice(scores))
            evidence.take_last_look()
            false += evidence.is_decided
        report(f"False verdicts in {pairs} scores of {scores}", false / trials, 0.05)


def hard(folder, rivals, games):
    serve = Path(__file__).with_name("timed_hard.py"), THINK_MS
    new, old = (shlex.join(map(str, (*it, *serve))) for it in ([sys.executable], older(folder)))
    field = ("--against", *[old] * rivals) if rivals > 1 else ()
    options = "--timeout", 5000, "--games", games, "--seed", 0
    result = run(COMMAND, "compare", new, old, *options, *field)
    print(f"Hard against {rivals} of {OLDER}:", *(result[it] for it in _SHOWN))
    for seat in result["seats"][:2]:
        print(f"  {seat['name']}: places {seat['places']}, mean {seat['mean_place']}", flush=True)


def four(folder):
    hard(folder, 3, 1000)


def duels(folder):
    hard(folder, 1, 160)


if __name__ == "__main__":
    for part in (referee, verdicts, four, duels):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            with tempfile.TemporaryDirectory() as os.environ["SNAKE_TUI_HOME"]:
                part(Path(os.environ["SNAKE_TUI_HOME"]))
