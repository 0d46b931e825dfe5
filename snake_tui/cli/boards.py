"""From the options that `play` and `autoplay` share to the setup they mean."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path

from snake_tui.cli.output import print_note
from snake_tui.cli.values import FullSeed, does_not_go_with, revision_for
from snake_tui.errors import InputError, naming
from snake_tui.levels import packs, twist_revisions
from snake_tui.levels.builtin import CLASSIC_SIZE
from snake_tui.levels.chat import is_pack_file, read_message
from snake_tui.levels.daily import today
from snake_tui.levels.files import level_file_text, open_level
from snake_tui.levels.importers.symbols import parse_legend
from snake_tui.levels.reading import LoadedLevel
from snake_tui.levels.stage_words import COURSE
from snake_tui.levels.twist_names import chosen_twists
from snake_tui.runs.modes.campaign import CAMPAIGN
from snake_tui.runs.modes.classic import CLASSIC
from snake_tui.runs.modes.custom import CUSTOM
from snake_tui.runs.modes.daily import DAILY
from snake_tui.runs.modes.original import ORIGINAL
from snake_tui.runs.setup import Setup
from snake_tui.translation import tr, tr_noop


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
    setups: dict[str, Callable[[], Setup]] = {
        "campaign": lambda: _campaign(
            COURSE if arguments.pack is None else arguments.pack, arguments.stage or 1
        ),
        "original": ORIGINAL.setup,
        "classic": lambda: _classic(arguments),
        "daily": lambda: _daily(arguments.date or today()),
        "descent": lambda: _descent(arguments),
        "pit": lambda: _pit(arguments),
        "custom": lambda: CUSTOM.setup(open_and_explain(arguments.level).level),
    }
    chosen = setups[_chosen_mode(arguments)]()
    if arguments.seed is None:
        return chosen
    seeded = with_seed(chosen, arguments.seed)
    if not isinstance(arguments.seed, FullSeed) and seeded.twist_numbers != chosen.twist_numbers:
        note = tr_noop("a number alone has the twists' first rules; --seed {seed} has today's")
        latest = f"{seeded.seed}-{chosen.revision_mark}"
        print_note(tr(note, seed=latest))
    return seeded


def with_seed(setup: Setup, seed: int) -> Setup:
    """A seed also names the revision of the twists, but for a Daily's, which are its own."""
    if not setup.mode.stages.are_generated and setup.mode is not DAILY:
        setup = setup.with_twists_at(revision_for(seed, twist_revisions.REVISIONS))
    return replace(setup, seed=int(seed))


def _chosen_mode(arguments: Namespace) -> str:
    """The name of the mode that was asked for, or that the options imply."""
    implied = {
        "--level": arguments.level and "custom",
        "--pack": arguments.pack is not None and "campaign",
        "--stage": arguments.stage and "campaign",
        "--size": arguments.size and "classic",
        "--wrap": arguments.wrap and "classic",
        "--date": arguments.date and "daily",
        "--accelerate": getattr(arguments, "accelerate", False) and "classic",
        "--twist": arguments.twist and "classic",
        "--depth": arguments.depth and "descent",
        "--snake": arguments.snake and "descent",
        _seed_option(arguments.seed): _mode_of_seed(arguments),
        "--snakes": getattr(arguments, "snakes", None) and "pit",
        "--weekly": arguments.weekly and "descent",
        "--pilot": getattr(arguments, "pilot", None) and "descent",
        "--cards": getattr(arguments, "cards", None) and "descent",
    }
    mode = chooser = arguments.mode
    for option, its_mode in implied.items():
        if its_mode and mode and its_mode != mode:
            raise does_not_go_with(option, chooser)
        if its_mode and not mode:
            mode, chooser = its_mode, option
    return mode or "campaign"


def _seed_option(seed: int | None) -> str:
    """The option as an error names it. What follows a dash is shown, as the number would do."""
    return f"--seed {seed.text}" if isinstance(seed, FullSeed) else "--seed"


def _mode_of_seed(arguments: Namespace) -> str | None:
    """A seed with a dash is a Descent's, unless it names only the Pit's or the twists' revision."""
    seed = arguments.seed
    if not isinstance(seed, FullSeed):
        return None
    is_in_the_pit = arguments.mode == "pit" or getattr(arguments, "snakes", None)
    may_have_twists = arguments.twist or arguments.level or arguments.pack
    return None if (is_in_the_pit or may_have_twists) and not seed.names_a_plan else "descent"


def _descent(arguments: Namespace) -> Setup:
    from snake_tui.cli.descent_options import chosen_descent  # Other modes do not load Descent.

    return chosen_descent(arguments)


def _pit(arguments: Namespace) -> Setup:
    from snake_tui.pit.tuning import REVISIONS  # Nor do they load the Pit.
    from snake_tui.runs.modes.pit import PIT

    return PIT.setup(getattr(arguments, "snakes", None), revision_for(arguments.seed, REVISIONS))


def _daily(day: date) -> Setup:
    if day > today():
        raise InputError(
            tr("that Daily is not out yet; today is {date}", date=today()), source="--date"
        )
    return DAILY.setup(day)


def _classic(arguments: Namespace) -> Setup:
    with naming("--twist"):
        twists = chosen_twists(arguments.twist or ())
    with naming("--size"):
        return CLASSIC.setup(
            arguments.size or CLASSIC_SIZE,
            wrap=arguments.wrap,
            speeds_up=getattr(arguments, "accelerate", False),  # The autopilot has no use for it.
            twists=twists,
        )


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
