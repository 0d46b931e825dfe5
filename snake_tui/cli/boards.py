"""From the options that `play` and `autoplay` share to the setup they mean."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from snake_tui.cli.output import say
from snake_tui.errors import InputError
from snake_tui.levels.builtin import CLASSIC_SIZE
from snake_tui.levels.daily import today
from snake_tui.levels.files import Reading, open_level
from snake_tui.play import setup
from snake_tui.play.setup import Setup
from snake_tui.text import naming


def open_and_explain(path: Path) -> Reading:
    reading = open_level(path)
    for note in reading.notes:
        say(f"{path}: {note}")
    return reading


def chosen_setup(arguments: Namespace) -> Setup:
    implied = {
        "--level": arguments.level and "custom",
        "--stage": arguments.stage and "campaign",
        "--size": arguments.size and "classic",
        "--wrap": arguments.wrap and "classic",
    }
    mode, chooser = arguments.mode, arguments.mode
    for option, its_mode in implied.items():
        if its_mode and mode and its_mode != mode:
            raise InputError(f"{option} does not go with {chooser}")
        if its_mode and not mode:
            mode, chooser = its_mode, option

    match mode:
        case "custom":
            chosen = setup.custom(open_and_explain(arguments.level).level)
        case "classic":
            with naming("--size"):
                chosen = setup.classic(arguments.size or CLASSIC_SIZE, wrap=arguments.wrap)
        case "original":
            chosen = setup.original()
        case "daily":
            chosen = setup.daily(today())
        case _:
            chosen = setup.campaign(arguments.stage or 1)
    return chosen if arguments.seed is None else replace(chosen, seed=arguments.seed)
