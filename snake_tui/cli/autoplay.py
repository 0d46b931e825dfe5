"""`snake-tui autoplay`."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from snake_tui.autopilot.batch import Outcome, Trial, play_all, summarise_with_spread
from snake_tui.cli.boards import chosen_setup
from snake_tui.cli.output import print_json, print_line, print_table
from snake_tui.cli.progress_bar import with_progress
from snake_tui.cli.screens import open_screen
from snake_tui.descent.editions import parse_plan
from snake_tui.descent.pilot.batch import play_run, summarise_runs
from snake_tui.engine import Game, Level
from snake_tui.engine.missions import GoalKind
from snake_tui.pit.life import play_life
from snake_tui.runs.modes.pit import PIT
from snake_tui.runs.run import Run
from snake_tui.runs.setup import Setup
from snake_tui.system.processes.parallel import in_processes
from snake_tui.translation import tr
from snake_tui.ui import routes

_MOST_TELLING_FIRST = (
    *(GoalKind.NUMBERS, GoalKind.CLEAR, GoalKind.SURVIVE, GoalKind.SHORT, GoalKind.EXIT),
    *(GoalKind.POISON, GoalKind.GATES, GoalKind.GROWTH, GoalKind.LENGTH),
)


def run(arguments: Namespace) -> int:
    setup = chosen_setup(arguments)
    if setup.mode is PIT:
        return _play_pit(setup, arguments)
    if setup.mode.deck:
        return _play_descent(setup, arguments)
    if arguments.watch:
        return open_screen(routes.AUTOPILOT(setup))

    games = arguments.games
    first_seed = setup.seed if arguments.seed is not None or setup.mode.has_one_seed else 0
    stages = [arguments.stage] if arguments.stage else range(1, len(setup.levels) + 1)
    seeds = range(first_seed, first_seed + games)
    tuning = Run(setup).game.twist_tuning
    trials = [
        Trial(setup.levels[stage - 1], seed, stage, twist_tuning=tuning)
        for stage in stages
        for seed in seeds
    ]
    outcomes = play_with_progress(trials)
    results: list[dict[str, Any]] = [
        {"stage": stage, **_described(setup.levels[stage - 1])}
        | summarise_with_spread(outcomes[index * games : (index + 1) * games])
        for index, stage in enumerate(stages)
    ]
    if arguments.json:
        print_json(
            {
                "mode": setup.mode.name,
                "seed": first_seed,
                "revision": setup.revision_number,
                **summarise_with_spread(outcomes),
                "stages": results,
            }
        )
        return 0
    rows = [
        (
            *(result["name"], result["games"], result["won"]),
            *(round(result[key] or 0) for key in ("mean_ticks", "standard_error", "mean_score")),
            _losses(result),
        )
        for result in results
    ]
    means = tr("Mean ticks"), tr("Std error"), tr("Mean score")
    print_table((tr("Level"), tr("Games"), tr("Won"), *means, tr("Lost")), rows)
    return 0


def _described(level: Level) -> dict[str, Any]:
    kinds = {goal.name for goal in Game(level).goals}
    goal = next((kind for kind in _MOST_TELLING_FIRST if kind in kinds), None)
    return {"name": level.name, "goal": goal, "twists": level.twists}


def play_with_progress(trials: Sequence[Trial], patience_s: float | None = None) -> list[Outcome]:
    return list(with_progress(play_all(trials, patience_s), tr("Playing"), len(trials)))


def _play_pit(setup: Setup, arguments: Namespace) -> int:
    if arguments.watch:
        return open_screen(routes.PIT_PILOT(setup))
    first, snakes = 0 if arguments.seed is None else setup.seed, PIT.snakes_in(setup)
    seeds = range(first, first + arguments.games)
    play = partial(play_life, snakes, tuning=PIT.revision_of(setup).tuning)
    lives = with_progress(in_processes(play, seeds), tr("Playing"), len(seeds))
    result = summarise_with_spread(list(lives))
    if arguments.json:
        asked = {"mode": setup.mode.name, "seed": first, "revision": setup.revision_number}
        print_json(asked | {"snakes": snakes} | result)
        return 0
    means = (round(result[key]) for key in ("mean_ticks", "mean_score"))
    print_table(
        (tr("Games"), tr("Mean ticks"), tr("Mean score"), tr("Lost")),
        [(result["games"], *means, _losses(result))],
    )
    return 0


def _losses(result: dict[str, Any]) -> str:
    return ", ".join(f"{count} {how}" for how, count in result["losses"].items()) or tr("none")


def _play_descent(setup: Setup, arguments: Namespace) -> int:
    plan = parse_plan(setup.mode_data)
    plan = replace(plan, pool=plan.pool or plan.edition.cards)
    pilot, cards = arguments.pilot or "best", arguments.cards or "random"
    if arguments.watch:
        return open_screen(routes.DESCENT_PILOT(replace(setup, mode_data=str(plan)), pilot, cards))

    first = setup.seed if arguments.seed is not None or plan.week else 0
    play = partial(play_run, plan, pilot=pilot, cards=cards)
    seeds = range(first, first + arguments.games)
    outcomes = list(with_progress(in_processes(play, seeds), tr("Playing"), len(seeds)))
    result = summarise_runs(plan, outcomes)
    if arguments.json:
        asked = {"mode": setup.mode.name, "seed": first, "revision": setup.revision_number}
        snake = plan.edition.snakes[plan.snake].name
        print_json(asked | {"depth": plan.depth, "pilot": pilot, "snake": snake} | result)
        return 0
    means = (round(result[key]) for key in ("mean_ticks", "mean_score", "median_score"))
    print_table(
        (
            tr("Games"),
            tr("Won"),
            tr("Mean ticks"),
            tr("Mean score"),
            tr("Median score"),
            tr("Lost"),
        ),
        [(result["games"], result["won"], *means, _losses(result))],
    )
    print()
    print_line(
        tr("Runs that entered each room: {counts}", counts=", ".join(map(str, result["reached"])))
    )
    if taken := [card for card in result["cards"] if card["taken"]]:
        print()
        print_table(
            (tr("Card"), tr("Offered"), tr("Taken"), tr("Won")),
            [
                (
                    tr(plan.edition.card_named(card["name"]).title),
                    card["offered"],
                    card["taken"],
                    card["won"],
                )
                for card in taken
            ],
        )
    return 0
