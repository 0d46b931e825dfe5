"""Replay files: a record, the result that it claims, and a checksum of where it ends."""

import hashlib
import json
import re
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from snake_tui.engine import Level
from snake_tui.engine.solo import RULES_VERSION
from snake_tui.errors import InputError
from snake_tui.levels import dump_level, packs
from snake_tui.levels.reader import read_level
from snake_tui.levels.stage_words import COURSE
from snake_tui.runs.limits import most_ticks
from snake_tui.runs.modes import MODES, mode_named
from snake_tui.runs.record import Record
from snake_tui.runs.run import Run, Totals
from snake_tui.runs.setup import MAX_SEED, Setup
from snake_tui.system.documents import (
    Document,
    check_bulk,
    dump_document,
    parse_document,
    read_document,
)
from snake_tui.system.progress import Report
from snake_tui.text import printable, quoted
from snake_tui.translation import tr, tr_noop

FORMAT = 4
UNMARKED_FORMAT = 3  # For a run of the first revision, so that older versions can read it.
KIND = "snake-tui replay"

_CLAIMS = (*Totals._fields, "stage", "status", "checksum")
_REPEATS = re.compile(r"([0-9]{1,9})([UDLRA.])")


class _ReplayFile(Struct, kw_only=True):
    kind: str
    format: int
    rules: int
    name: str
    mode: str
    pack: str = COURSE  # From format 2.
    options: str = ""  # From format 3.
    score: int
    max_length: int
    growth: int
    poison: int
    gates: int
    ticks: int
    time_ms: int
    stage: int
    status: str
    checksum: str
    seed: int
    first_stage: int
    moves: str
    levels: list[str]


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
    """The text of a replay file. It refuses a record that `parse_replay` would."""
    setup = record.setup
    _check_length(len(record.moves), setup)
    document = _ReplayFile(
        kind=KIND,
        format=FORMAT if setup.revision_mark else UNMARKED_FORMAT,
        rules=setup.rules,
        name=name,
        mode=setup.mode.name,
        pack=setup.pack,
        options=setup.mode_data,
        seed=setup.seed,
        first_stage=setup.first_stage,
        moves=re.sub(r"(.)\1+", lambda same: f"{len(same[0])}{same[1]}", record.moves),
        levels=[dump_level(level) for level in setup.levels],
        **result_of(record.play()),
    )
    text = dump_document(document, indent=1)
    check_bulk(text)
    return text


def parse_replay(text: str) -> Replay:
    return read_replay(parse_document(text))


def read_replay(document: Document) -> Replay:
    if document.get("kind") != KIND:
        raise InputError(tr("this is not a snake-tui replay"))
    file = read_document(document, _ReplayFile, FORMAT)
    check_rules(file.rules, RULES_VERSION)
    if file.mode not in MODES:
        raise InputError(tr("unknown mode {mode}", mode=quoted(file.mode)), key="mode")
    mode = mode_named(file.mode)
    levels = () if mode.stages.are_generated else levels_in(file.levels, packs.MOST_STAGES)
    if abs(file.seed) > MAX_SEED:
        raise InputError(tr("is too large"), key="seed")
    if not 1 <= file.first_stage <= (most := len(levels) or 1):
        raise InputError(tr("must be from 1 to {most}", most=most), key="first_stage")
    setup = Setup(mode, levels, file.seed, file.first_stage, file.rules, mode_data=file.options)
    record = Record(
        mode.storing.from_file(setup, printable(file.pack[:99])), _unpack(file.moves, setup)
    )
    return Replay(record, printable(file.name[:80]), {key: getattr(file, key) for key in _CLAIMS})


def check_rules(found: int, known: int) -> None:
    if not 1 <= found <= known:
        cause = tr_noop("this replay has version {found}; this snake-tui reads up to {known}")
        raise InputError(tr(cause, found=quoted(found), known=known), key="rules")


def _unpack(packed: str, setup: Setup) -> str:
    """The moves with their repeats written out: `3.R2U` is `...RUU`."""
    singles = _REPEATS.sub("", packed)
    if stray := re.sub("[UDLRA.]+", "", singles):
        raise InputError(tr("{text} is not a move", text=quoted(stray)), key="moves")
    _check_length(len(singles) + sum(int(found[1]) for found in _REPEATS.finditer(packed)), setup)
    return _REPEATS.sub(lambda found: found[2] * int(found[1]), packed)


def _check_length(ticks: int, setup: Setup) -> None:
    if ticks > most_ticks(setup):
        cause = tr("past the limit of {limit:,} ticks on these levels", limit=most_ticks(setup))
        raise InputError(cause, key="moves")


def levels_in(texts: list[str], most: int) -> tuple[Level, ...]:
    levels = []
    if not 1 <= len(texts) <= most:
        raise InputError(
            tr("must be the texts of 1 to {most} level files", most=most), key="levels"
        )
    for number, text in enumerate(texts, 1):
        try:
            levels.append(read_level(text))
        except InputError as error:
            raise InputError(str(error), place=tr("level {number}", number=number)) from None
    return tuple(levels)
