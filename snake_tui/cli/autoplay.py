"""`snake-tui autoplay`."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import Any

from snake_tui.autopilot.fleet import Sortie, fly_all, summarise
from snake_tui.autopilot.flights import Flight
from snake_tui.cli.boards import chosen_setup
from snake_tui.cli.output import print_json, print_table
from snake_tui.play.setup import Mode


def run(arguments: Namespace) -> int:
    setup = chosen_setup(arguments)
    if arguments.watch:
        from snake_tui.cli.screens import watch_autopilot

        return watch_autopilot(setup)

    games = arguments.games
    first_seed = setup.seed if arguments.seed is not None or setup.mode is Mode.DAILY else 0
    stages = [arguments.stage] if arguments.stage else range(1, len(setup.levels) + 1)
    flights = fly_with_progress(
        [
            Sortie(setup.levels[stage - 1], first_seed + game, stage)
            for stage in stages
            for game in range(games)
        ]
    )
    results: list[dict[str, Any]] = [
        {"stage": stage, "name": setup.levels[stage - 1].name}
        | summarise(flights[index * games : (index + 1) * games])
        for index, stage in enumerate(stages)
    ]
    if arguments.json:
        print_json(
            {"mode": setup.mode, "seed": first_seed, **summarise(flights), "stages": results}
        )
        return 0
    rows = [
        (
            *(result["name"], result["games"], result["won"]),
            *(round(result[key] or 0) for key in ("mean_ticks", "standard_error", "mean_score")),
            ", ".join(f"{count} {ending}" for ending, count in result["losses"].items()) or "none",
        )
        for result in results
    ]
    print_table(("Level", "Games", "Won", "Mean ticks", "Std error", "Mean score", "Lost"), rows)
    return 0


def fly_with_progress(sorties: Sequence[Sortie]) -> list[Flight]:
    if not sys.stderr.isatty():
        return list(fly_all(sorties))
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    return list(track(fly_all(sorties), "Playing", len(sorties), console=console, transient=True))
