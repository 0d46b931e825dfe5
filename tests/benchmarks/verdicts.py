"""How often `compare` gives a false verdict between equal bots.

Usage: python -m tests.benchmarks.verdicts
"""

import random
from itertools import product

from snake_tui.workbench.evidence import Evidence
from tests.benchmarks.report import report


def main():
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


if __name__ == "__main__":
    main()
