"""`snake-tui level check` and `level import`."""

from argparse import Namespace

from snake_tui.autopilot.fleet import Sortie, summarise
from snake_tui.cli.autoplay import fly_with_progress
from snake_tui.cli.boards import open_and_explain
from snake_tui.cli.output import print_file, show
from snake_tui.levels.checks import check_level

TRIALS = 20


def check(arguments: Namespace) -> int:
    level = open_and_explain(arguments.file).level
    problems = check_level(level)
    for problem in problems:
        show(f"{arguments.file}: {problem}")
    if any(problem.is_fatal for problem in problems):
        show(f"{level.name} is not playable.")
        return 1
    if level.mission:
        flights = fly_with_progress([Sortie(level, seed) for seed in range(TRIALS)])
        clears = [flight for flight in flights if flight.is_won]
        line = f"The autopilot cleared the mission in {len(clears)} of {TRIALS} games"
        if clears:
            median_s = summarise(clears)["median_ticks"] * level.tick_ms / 1000
            line += f", in a median of {median_s:.1f} s"
        show(f"{line}.")
    show(f"{level.name} is playable.")
    return 0


def convert(arguments: Namespace) -> int:
    print_file(open_and_explain(arguments.file).text)
    return 0
