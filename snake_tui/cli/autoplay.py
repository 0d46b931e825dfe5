"""`snake-tui autoplay`."""

from argparse import Namespace
from collections.abc import Sequence
from typing import Any

from snake_tui.autopilot.batch import Trial, play_all, summarise
from snake_tui.autopilot.games import Outcome
from snake_tui.cli import descent
from snake_tui.cli.boards import chosen_setup
from snake_tui.cli.output import print_json, print_table
from snake_tui.cli.progress_bar import with_progress
from snake_tui.cli.screens import open_screen
from snake_tui.translation import tr
from snake_tui.ui import routes


def run(arguments: Namespace) -> int:
    setup = chosen_setup(arguments)
    if setup.mode.generates_levels:
        return descent.autoplay(setup, arguments)
    if arguments.watch:
        return open_screen(routes.AUTOPILOT(setup))

    games = arguments.games
    first_seed = setup.seed if arguments.seed is not None or setup.mode.has_one_seed else 0
    stages = [arguments.stage] if arguments.stage else range(1, len(setup.levels) + 1)
    seeds = range(first_seed, first_seed + games)
    trials = [Trial(setup.levels[stage - 1], seed, stage) for stage in stages for seed in seeds]
    outcomes = play_with_progress(trials)
    results: list[dict[str, Any]] = [
        {"stage": stage, "name": setup.levels[stage - 1].name}
        | summarise(outcomes[index * games : (index + 1) * games])
        for index, stage in enumerate(stages)
    ]
    if arguments.json:
        print_json(
            {"mode": setup.mode.name, "seed": first_seed, **summarise(outcomes), "stages": results}
        )
        return 0
    rows = [
        (
            *(result["name"], result["games"], result["won"]),
            *(round(result[key] or 0) for key in ("mean_ticks", "standard_error", "mean_score")),
            ", ".join(f"{count} {ending}" for ending, count in result["losses"].items())
            or tr("none"),
        )
        for result in results
    ]
    means = tr("Mean ticks"), tr("Std error"), tr("Mean score")
    print_table((tr("Level"), tr("Games"), tr("Won"), *means, tr("Lost")), rows)
    return 0


def play_with_progress(trials: Sequence[Trial], patience_s: float | None = None) -> list[Outcome]:
    return list(with_progress(play_all(trials, patience_s), tr("Playing"), len(trials)))
