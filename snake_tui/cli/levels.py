"""`snake-tui level check` and `level import`."""

from argparse import Namespace

from snake_tui.autopilot.batch import Trial, summarise
from snake_tui.cli.autoplay import play_with_progress
from snake_tui.cli.boards import open_and_explain
from snake_tui.cli.output import print_file, print_line
from snake_tui.levels.checks import check_level
from snake_tui.translation import tr, tr_noop

TRIALS = 20


def check(arguments: Namespace) -> int:
    level = open_and_explain(arguments.file).level
    problems = check_level(level)
    for problem in problems:
        print_line(f"{arguments.file}: {problem}")
    if any(problem.is_fatal for problem in problems):
        print_line(tr("{name} is not playable.", name=level.name))
        return 1
    if level.mission:
        outcomes = play_with_progress([Trial(level, seed) for seed in range(TRIALS)])
        clears = [outcome for outcome in outcomes if outcome.is_won]
        line, median_s = tr_noop("The autopilot cleared the mission in {won} of {games} games."), 0
        if clears:
            median_s = summarise(clears)["median_ticks"] * level.tick_ms / 1000
            line = tr_noop(
                "The autopilot cleared the mission in {won} of {games} games, "
                "in a median of {seconds:.1f} s."
            )
        print_line(tr(line, won=len(clears), games=TRIALS, seconds=median_s))
    print_line(tr("{name} is playable.", name=level.name))
    return 0


def convert(arguments: Namespace) -> int:
    print_file(open_and_explain(arguments.file).text)
    return 0
