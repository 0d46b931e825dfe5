"""`snake-tui level check`, `level import`, `level packs` and `level twists`."""

import math
import os
import statistics
from argparse import Namespace
from pathlib import Path

from snake_tui.autopilot.batch import Outcome, Trial
from snake_tui.cli.autoplay import play_with_progress
from snake_tui.cli.boards import open_and_explain
from snake_tui.cli.output import print_file, print_json, print_line, print_note, print_table
from snake_tui.engine import Level
from snake_tui.engine.twists import TWISTS
from snake_tui.errors import InputError
from snake_tui.levels import LevelError, packs
from snake_tui.levels.chat import is_pack_file
from snake_tui.levels.checks import check_level, stage_warning
from snake_tui.levels.folders import level_names
from snake_tui.levels.packs import Pack
from snake_tui.levels.stage_words import PACKS
from snake_tui.levels.twist_names import twist_line
from snake_tui.levels.twist_revisions import REVISIONS
from snake_tui.storage.places import Places
from snake_tui.storage.shelf import pack_folders
from snake_tui.translation import tr, tr_n, tr_noop, use_language

TRIALS = 20
PATIENCE_S = 7.0


def check(arguments: Namespace) -> int:
    """Check levels. Among several, one that cannot be read just counts as not playable."""
    path, stage = arguments.file, arguments.stage
    if os.path.isdir(path):  # noqa: PTH112 (never raises)
        verdicts = [_check_file(file, arguments) for file in _level_files(path)]
    elif not stage and is_pack_file(path):
        pack = packs.from_file(path)
        for fault in pack.faults:
            print_note(tr("left out: {fault}", fault=fault))
        verdicts = [_is_playable(level, path, is_stage=True) for level in pack.levels]
    else:
        level = open_and_explain(path, stage or 1, arguments.legend).level
        is_stage = is_pack_file(path) or _is_levels_folder(path.absolute().parent.parent)
        verdicts = [_is_playable(level, path, is_stage=is_stage)]
    if not verdicts:
        raise InputError(tr("it has no level that can be read"), source=str(path))
    if verdicts[1:]:
        summary = tr_noop("{playable} of {count} levels are playable.")
        print_line(tr(summary, playable=sum(verdicts), count=len(verdicts)))
    return 0 if all(verdicts) else 1


def _level_files(folder: Path) -> list[Path]:
    """Its own, and then those of the packs in it."""
    folders = [folder, *(folder / name for name in pack_folders(folder))]
    return [path / name for path in folders for name in level_names(path)]


def _check_file(path: Path, arguments: Namespace) -> bool:
    try:
        level = open_and_explain(path, arguments.stage or 1, arguments.legend).level
    except LevelError as error:
        print_line(str(error))
        return False
    # Any other folder is a pack, which `--pack` plays.
    return _is_playable(level, path, is_stage=not _is_levels_folder(path.parent))


def _is_levels_folder(folder: Path) -> bool:
    return os.path.realpath(folder) == os.path.realpath(Places.find().levels)


def _is_playable(level: Level, path: Path, *, is_stage: bool) -> bool:
    problems = check_level(level)
    if is_stage and (warning := stage_warning(level)):
        problems.append(warning)
    for problem in problems:
        print_line(f"{path}: {problem}")
    if any(problem.is_fatal for problem in problems):
        print_line(tr("{name} is not playable.", name=level.name))
        return False
    if level.mission:
        trials = [
            Trial(level, seed, twist_tuning=REVISIONS.latest.tuning) for seed in range(TRIALS)
        ]
        _report(play_with_progress(trials, PATIENCE_S), level.tick_ms)
    print_line(tr("{name} is playable.", name=level.name))
    return True


def suggested_par_s(median_s: float) -> int:
    """A par from the autopilot's median time, set as those of the worlds are."""
    return 5 * math.ceil((1.4 * median_s + 4) / 5)


def _report(outcomes: list[Outcome], tick_ms: int) -> None:
    clears = [outcome for outcome in outcomes if outcome.is_won]
    if clears:
        median_s = statistics.median(outcome.ticks for outcome in clears) * tick_ms / 1000
        summary = tr_n(
            "The autopilot cleared the mission in {won} of {count} game, in {seconds:.1f} s.",
            "The autopilot cleared the mission in {won} of {count} games, "
            "in a median of {seconds:.1f} s.",
            len(outcomes),
            won=len(clears),
            seconds=median_s,
        )
        print_line(summary)
        print_line(tr("A fair par would be: par_s = {seconds}", seconds=suggested_par_s(median_s)))
    elif outcomes:
        summary = tr_n(
            "The autopilot cleared the mission in 0 of {count} game.",
            "The autopilot cleared the mission in 0 of {count} games.",
            len(outcomes),
        )
        print_line(summary)
    if left := TRIALS - len(outcomes):
        line = tr_n(
            "There was no time for {count} game; `snake-tui autoplay --level` has no limit.",
            "There was no time for {count} games; `snake-tui autoplay --level` has no limit.",
            left,
        )
        print_line(line)


def convert(arguments: Namespace) -> int:
    print_file(open_and_explain(arguments.file, arguments.stage or 1, arguments.legend).text)
    return 0


def list_packs(arguments: Namespace) -> int:
    found = [packs.built_in(name) for name in PACKS]
    if arguments.json:
        print_json([_as_json(pack) for pack in found])
        return 0
    rows = [
        (
            pack.name,
            len(pack.levels),
            ", ".join(tr(stage.name) for stage in PACKS[pack.name].stages),
        )
        for pack in found
    ]
    print_table((tr("Pack"), tr("Stages"), tr("Names")), rows)
    return 0


def list_twists(arguments: Namespace) -> int:
    if arguments.json:
        use_language("en", "utf-8")  # JSON stays English, spelled numbers included.
    tuning = REVISIONS.latest.tuning
    rows = [(name, tr(twist.title), twist_line(name, tuning)) for name, twist in TWISTS.items()]
    if arguments.json:
        print_json([{"name": name, "title": title, "line": line} for name, title, line in rows])
    else:
        print_table((tr("Twist"), tr("Name"), tr("Rule")), rows)
    return 0


def _as_json(pack: Pack) -> dict[str, object]:
    words = PACKS[pack.name]
    stages = [
        {"name": level.name, "width": level.width, "height": level.height, "idea": stage.idea}
        for level, stage in zip(pack.levels, words.stages, strict=True)
    ]
    return {"name": pack.name, "title": words.title, "stages": stages}
