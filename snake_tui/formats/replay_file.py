"""Replay files: a record, the result that it claims, and a checksum of where it ends."""

import hashlib
import json
import re
from dataclasses import dataclass
from typing import Any

from snake_tui.engine.solo import RULES_VERSION
from snake_tui.errors import InputError
from snake_tui.formats.documents import (
    Document,
    check_bulk,
    check_version,
    levels_in,
    parse_document,
)
from snake_tui.levels import dump_level, packs
from snake_tui.levels.stage_words import COURSE
from snake_tui.runs.limits import most_ticks
from snake_tui.runs.modes import MODES
from snake_tui.runs.record import Record
from snake_tui.runs.run import Run, Totals
from snake_tui.runs.setup import MAX_SEED, Setup
from snake_tui.system.progress import Report
from snake_tui.text import printable, quoted
from snake_tui.translation import tr

FORMAT = 3  # The second adds `pack`, and the third `options`. A run gets the first that will do.
KIND = "snake-tui replay"

_CLAIMS = dict.fromkeys(Totals._fields, int) | {"stage": int, "status": str, "checksum": str}
_REPEATS = re.compile(r"([0-9]{1,9})([UDLR.])")


@dataclass(frozen=True)
class Replay:
    record: Record
    name: str
    claimed: dict[str, Any]


def result_of(run: Run) -> dict[str, Any]:
    game = run.game
    state = [
        *(run.totals, game.stage, game.status, game.cause),
        *(list(game.snake), game.snake.heading, sorted(game.gate_cells)),
        sorted((cell, apple.kind) for cell, apple in game.apples.items()),
    ]
    checksum = hashlib.sha256(json.dumps(state).encode()).hexdigest()[:32]
    ending = {"stage": game.stage, "status": game.status.value, "checksum": checksum}
    return run.totals._asdict() | ending


def verify(replay: Replay, report: Report | None = None) -> tuple[dict[str, Any], list[str]]:
    """The true result, and the keys on which the file differs from it."""
    result = result_of(replay.record.play(report))
    wrong = [key for key, value in result.items() if replay.claimed[key] != value]
    if result["ticks"] != len(replay.record.moves):
        wrong.append("moves")
    return result, wrong


def dump_replay(record: Record, name: str) -> str:
    """Refuses a record that `parse_replay` would."""
    setup = record.setup
    _check_length(len(record.moves), setup)
    document = {
        "kind": KIND,
        "format": 3 if setup.mode_data else 1 if setup.pack == COURSE else 2,
        "rules": setup.rules,
        "name": name,
        "mode": setup.mode.name,
        **({} if setup.pack == COURSE else {"pack": setup.pack}),
        **({"options": setup.mode_data} if setup.mode_data else {}),
        **result_of(record.play()),
        "seed": setup.seed,
        "first_stage": setup.first_stage,
        "moves": re.sub(r"(.)\1+", lambda same: f"{len(same[0])}{same[1]}", record.moves),
        "levels": [dump_level(level) for level in setup.levels],
    }
    check_bulk(text := json.dumps(document, indent=1) + "\n")
    return text


def parse_replay(text: str) -> Replay:
    return read_replay(parse_document(text))


def read_replay(document: Document) -> Replay:
    if document.get("kind") != KIND:
        raise InputError(tr("this is not a snake-tui replay"))
    field = document.field
    check_version(document, "format", FORMAT)
    check_version(document, "rules", RULES_VERSION)
    mode, seed, first_stage = field("mode", str), field("seed", int), field("first_stage", int)
    if mode not in MODES:
        raise InputError(tr("unknown mode {mode}", mode=quoted(mode)), key="mode")
    is_generated = MODES[mode].generates_levels
    levels = () if is_generated else levels_in(document, packs.MOST_STAGES)
    if abs(seed) > MAX_SEED:
        raise InputError(tr("is too large"), key="seed")
    if not 1 <= first_stage <= (most := len(levels) or 1):
        raise InputError(tr("must be from 1 to {most}", most=most), key="first_stage")
    pack = printable(field("pack", str)[:99]) if "pack" in document else COURSE
    options = field("options", str) if is_generated else ""
    setup = Setup(MODES[mode], levels, seed, first_stage, field("rules", int), mode_data=options)
    return Replay(
        Record(setup.mode.from_file(setup, pack), _unpack(field("moves", str), setup)),
        printable(field("name", str)[:80]),
        {key: field(key, wanted) for key, wanted in _CLAIMS.items()},
    )


def _unpack(packed: str, setup: Setup) -> str:
    """`3.R2U` is `...RUU`."""
    singles = _REPEATS.sub("", packed)
    if stray := re.sub("[UDLR.]+", "", singles):
        raise InputError(tr("{text} is not a move", text=quoted(stray)), key="moves")
    _check_length(len(singles) + sum(int(each[1]) for each in _REPEATS.finditer(packed)), setup)
    return _REPEATS.sub(lambda each: each[2] * int(each[1]), packed)


def _check_length(ticks: int, setup: Setup) -> None:
    if ticks > most_ticks(setup):
        cause = tr("past the limit of {limit:,} ticks on these levels", limit=most_ticks(setup))
        raise InputError(cause, key="moves")
