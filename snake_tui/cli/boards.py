"""From the options that `play` and `autoplay` share to the setup they mean."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path

from snake_tui.cli.output import print_note
from snake_tui.cli.values import FullSeed
from snake_tui.descent.editions import new_plan, parse_seed, unmarked_plan
from snake_tui.descent.plan import Plan
from snake_tui.errors import InputError, naming
from snake_tui.levels import packs
from snake_tui.levels.builtin import CLASSIC_SIZE
from snake_tui.levels.chat import is_pack_file, read_message
from snake_tui.levels.daily import today
from snake_tui.levels.files import level_file_text, open_level
from snake_tui.levels.importers.symbols import parse_legend
from snake_tui.levels.reading import LoadedLevel
from snake_tui.levels.stage_words import COURSE
from snake_tui.levels.twist_names import chosen_twists
from snake_tui.runs.modes import (
    CAMPAIGN,
    CLASSIC,
    CUSTOM,
    DAILY,
    DESCENT,
    MODES,
    ORIGINAL,
    PIT,
    WEEKLY,
)
from snake_tui.runs.setup import Mode, Setup
from snake_tui.translation import tr


def open_and_explain(path: Path, stage: int = 1, legend: str = "") -> LoadedLevel:
    with naming("--legend"):
        meanings = parse_legend(legend)
    if is_pack_file(path):
        with naming(path):
            reading = read_message(level_file_text(path), stage)
    else:
        reading = open_level(path, stage, meanings)
    for note in reading.notes:
        print_note(f"{path}: {note}")
    return reading


def chosen_setup(arguments: Namespace) -> Setup:
    speeds_up = getattr(arguments, "accelerate", False)  # The autopilot has no use for it.
    implied = {
        "--level": arguments.level and CUSTOM,
        "--pack": arguments.pack is not None and CAMPAIGN,
        "--stage": arguments.stage and CAMPAIGN,
        "--size": arguments.size and CLASSIC,
        "--wrap": arguments.wrap and CLASSIC,
        "--date": arguments.date and DAILY,
        "--accelerate": speeds_up and CLASSIC,
        "--twist": arguments.twist and CLASSIC,
        "--depth": arguments.depth and DESCENT,
        "--snake": arguments.snake and DESCENT,
        "--seed": isinstance(arguments.seed, FullSeed) and DESCENT,
        "--snakes": (snakes := getattr(arguments, "snakes", None)) and PIT,
        "--weekly": arguments.weekly and DESCENT,
        "--pilot": getattr(arguments, "pilot", None) and DESCENT,
        "--cards": getattr(arguments, "cards", None) and DESCENT,
    }
    mode, chooser = MODES.get(arguments.mode), arguments.mode
    for option, its_mode in implied.items():
        if its_mode and mode and its_mode is not mode:
            raise InputError(tr("{option} does not go with {other}", option=option, other=chooser))
        if its_mode and not mode:
            mode, chooser = its_mode, option

    setups: dict[Mode, Callable[[], Setup]] = {
        CAMPAIGN: lambda: _campaign(
            COURSE if arguments.pack is None else arguments.pack, arguments.stage or 1
        ),
        ORIGINAL: ORIGINAL.setup,
        CLASSIC: lambda: _classic(arguments, speeds_up),
        DAILY: lambda: _daily(arguments.date or today()),
        DESCENT: lambda: _descent(arguments),
        PIT: lambda: PIT.setup(snakes) if snakes else PIT.setup(),
        CUSTOM: lambda: CUSTOM.setup(open_and_explain(arguments.level).level),
    }
    chosen = setups[mode or CAMPAIGN]()
    return chosen if arguments.seed is None else replace(chosen, seed=int(arguments.seed))


def _descent(arguments: Namespace) -> Setup:
    seed, others = arguments.seed, {"--depth": arguments.depth, "--snake": arguments.snake}
    if arguments.weekly:
        _refuse({"--seed": seed} | others, "--weekly")
        return WEEKLY.of(today())
    if seed is None:
        plan = _with_choices(new_plan(), arguments)
        return DESCENT.setup(plan.depth, snake=plan.snake)
    if not isinstance(seed, FullSeed):
        return DESCENT.planned(_with_choices(unmarked_plan(), arguments), seed)
    with naming("--seed"):
        plan, number = parse_seed(seed.text)
    if seed.names_a_plan:
        _refuse(others, f"--seed {seed.text}")
    return DESCENT.planned(_with_choices(plan, arguments), number)


def _with_choices(plan: Plan, arguments: Namespace) -> Plan:
    """A plan with the depth and the snake that were asked for. An old seed may not have them."""
    names = [snake.name for snake in plan.edition.snakes]
    name, depth = arguments.snake or names[plan.snake], arguments.depth or plan.depth
    seed = f"--seed {getattr(arguments.seed, 'text', arguments.seed)}"
    if name not in names:
        _refuse({f"--snake {name}": name}, seed)
    if depth > len(plan.edition.depths):
        _refuse({f"--depth {depth}": depth}, seed)
    return replace(plan, depth=depth, snake=names.index(name))


def _refuse(options: dict[str, object], other: str) -> None:
    for option, value in options.items():
        if value is not None:
            raise InputError(tr("{option} does not go with {other}", option=option, other=other))


def _daily(day: date) -> Setup:
    if day > today():
        raise InputError(
            tr("that Daily is not out yet; today is {date}", date=today()), source="--date"
        )
    return DAILY.setup(day)


def _classic(arguments: Namespace, speeds_up: bool) -> Setup:
    with naming("--twist"):
        size, twists = arguments.size or CLASSIC_SIZE, chosen_twists(arguments.twist or ())
    with naming("--size"):
        return CLASSIC.setup(size, wrap=arguments.wrap, speeds_up=speeds_up, twists=twists)


def _campaign(name: str, stage: int) -> Setup:
    with naming("--pack"):
        pack = packs.find(name)
    for fault in pack.faults:
        print_note(tr("left out: {fault}", fault=fault))
    if not pack.levels:
        raise InputError(tr("it has no level that can be read"), source=name)
    if stage > len(pack.levels):
        cause = tr(
            "{stage} is not a whole number from 1 to {most}", stage=stage, most=len(pack.levels)
        )
        raise InputError(cause, source="--stage")
    return CAMPAIGN.setup(stage, pack)
