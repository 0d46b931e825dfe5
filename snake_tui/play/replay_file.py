"""Replay files: a record, the result that it claims, and a checksum of where it ends."""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from snake_tui.engine import Level
from snake_tui.engine.game import RULES_VERSION
from snake_tui.errors import InputError, naming
from snake_tui.files import MEGABYTE, read_text
from snake_tui.levels import dump_level, packs
from snake_tui.levels.daily import day_of
from snake_tui.levels.reader import read_level
from snake_tui.levels.stage_words import COURSE, PACKS
from snake_tui.play.limits import most_ticks
from snake_tui.play.record import Record
from snake_tui.play.run import Run, Totals
from snake_tui.play.setup import MAX_SEED, Mode, Setup
from snake_tui.text import printable, quoted
from snake_tui.translation import tr, tr_noop

FORMAT = 2  # The second adds `pack`. A run that has none is written in the first.
KIND = "snake-tui replay"
MAX_BYTES = 16 * MEGABYTE  # Room for the longest record allowed, with no two moves alike.
MAX_NESTING = 8

_CLAIMS = dict.fromkeys(Totals._fields, int) | {"stage": int, "status": str, "checksum": str}
_REPEATS = re.compile(r"([0-9]{1,9})([UDLR.])")
_WRONG_TYPE = {
    int: tr_noop("must be a whole number"),
    str: tr_noop("must be text"),
    list: tr_noop("must be a list"),
}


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


def verify(replay: Replay) -> tuple[dict[str, Any], list[str]]:
    """The true result, and the keys on which the file differs from it."""
    result = result_of(replay.record.play())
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
        "format": 1 if setup.pack == COURSE else 2,
        "rules": setup.rules,
        "name": name,
        "mode": setup.mode,
        **({} if setup.pack == COURSE else {"pack": setup.pack}),
        **result_of(record.play()),
        "seed": setup.seed,
        "first_stage": setup.first_stage,
        "moves": re.sub(r"(.)\1+", lambda same: f"{len(same[0])}{same[1]}", record.moves),
        "levels": [dump_level(level) for level in setup.levels],
    }
    return json.dumps(document, indent=1) + "\n"


def load_replay(path: Path) -> Replay:
    with naming(path):
        return parse_replay(read_text(path, limit=MAX_BYTES))


def parse_replay(text: str) -> Replay:
    document = _parse_json(text)
    if not isinstance(document, dict) or document.get("kind") != KIND:
        raise InputError(tr("this is not a snake-tui replay"))

    def field(key: str, wanted: type) -> Any:
        if type(document.get(key)) is not wanted:
            cause = tr(_WRONG_TYPE[wanted]) if key in document else tr("is missing")
            raise InputError(cause, key=key)
        return document[key]

    for key, known in (("format", FORMAT), ("rules", RULES_VERSION)):
        if not 1 <= (found := field(key, int)) <= known:
            cause = tr(
                "this replay has version {found}; this snake-tui reads up to {known}",
                found=quoted(found),
                known=known,
            )
            raise InputError(cause, key=key)
    mode, seed, first_stage = field("mode", str), field("seed", int), field("first_stage", int)
    levels = _levels(field("levels", list))
    if mode not in list(Mode) or mode == Mode.PUZZLE:
        raise InputError(tr("unknown mode {mode}", mode=quoted(mode)), key="mode")
    if abs(seed) > MAX_SEED:
        raise InputError(tr("is too large"), key="seed")
    if not 1 <= first_stage <= len(levels):
        raise InputError(tr("must be from 1 to {most}", most=len(levels)), key="first_stage")
    day = day_of(levels[0], seed) if mode == Mode.DAILY else None
    pack = printable(field("pack", str)[:99]) if "pack" in document else COURSE
    if pack != COURSE and not (
        mode == Mode.CAMPAIGN and (pack in PACKS or pack.startswith(packs.OWN))
    ):
        raise InputError(tr("unknown pack {pack}", pack=quoted(pack)), key="pack")
    setup = Setup(Mode(mode), levels, seed, first_stage, field("rules", int), day, pack)
    return Replay(
        Record(setup, _unpack(field("moves", str), setup)),
        printable(field("name", str)[:80]),
        {key: field(key, wanted) for key, wanted in _CLAIMS.items()},
    )


def _parse_json(text: str) -> object:
    too_deep = InputError(tr("nested more than {limit} deep", limit=MAX_NESTING))
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        cause = tr("not valid JSON, or cut short ({reason})", reason=error.msg.removesuffix(" at"))
        raise InputError(cause, line=error.lineno) from None
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise InputError(tr("holds a number too long to read")) from None
    layer = [document]
    for _ in range(MAX_NESTING + 1):
        nests = (item for item in layer if isinstance(item, dict | list))
        layer = [item for nest in nests for item in (nest.values() if type(nest) is dict else nest)]
    if layer:
        raise too_deep
    return document


def _levels(texts: list[Any]) -> tuple[Level, ...]:
    if not 1 <= len(texts) <= packs.MOST_STAGES or not all(isinstance(text, str) for text in texts):
        cause = tr("must be the texts of 1 to {most} level files", most=packs.MOST_STAGES)
        raise InputError(cause, key="levels")
    levels = []
    for number, text in enumerate(texts, 1):
        try:
            levels.append(read_level(text))
        except InputError as error:
            raise InputError(str(error), place=tr("level {number}", number=number)) from None
    return tuple(levels)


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
