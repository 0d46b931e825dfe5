"""What is inside a code of version 1. It holds no result: that comes from playing its moves."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import replace

from snake_tui.engine import Level
from snake_tui.engine.solo import RULES_VERSION
from snake_tui.errors import InputError
from snake_tui.formats.codes import envelope
from snake_tui.formats.codes.bits import Reader, Writer
from snake_tui.levels import builtin, dump_level, packs
from snake_tui.levels.reader import read_level
from snake_tui.levels.stage_words import COURSE
from snake_tui.revisions import joined, split_mark
from snake_tui.runs.limits import most_ticks
from snake_tui.runs.modes import MODES, mode_named
from snake_tui.runs.options import Speed
from snake_tui.runs.record import ACTION, NO_KEY, Record
from snake_tui.runs.setup import MAX_SEED, Mode, Setup, digest
from snake_tui.runs.shared_run import SharedRun
from snake_tui.translation import tr

MOST_TICKS = 120_000  # Four hours of Descent or the Pit.
MOST_LEVEL_BYTES = 100_000
DIGEST_DIGITS = 6

# The order of these is part of the format.
_WORDS = (
    "",
    "campaign",
    "daily",
    "orchard",
    "clockwork",
    "caverns",
    "classic",
    "original",
    "custom",
    "descent",
    "weekly",
)
_SPEEDS = (Speed.NORMAL, Speed.SLOW, Speed.FAST)
_CLOCKWISE = "URDL"
_QUARTERS = (1, 3, 0, 2)  # From one key to the next, likeliest first. Each takes a bit more.
_ACTION_RANK = len(_QUARTERS)


def encode(run: SharedRun) -> str:
    """A run as a code. It refuses a run that `decode` would."""
    setup, bits = run.record.setup, Writer()
    _check_length(len(run.record.moves), setup)
    bits.number(setup.rules - 1)
    for word in _mode_and_table(setup):
        bits.fixed(_WORDS.index(word) if word in _WORDS else 15, 4)
        if word not in _WORDS:
            bits.text(word)
    bits.text(run.name)
    bits.fixed(_SPEEDS.index(run.speed), 2)
    bits.fixed(run.is_unranked, 1)
    bits.number(2 * abs(setup.seed) + (1 if setup.seed < 0 else 0), 33)
    bits.number(setup.first_stage - 1, 2)
    if setup.mode.stages.are_generated:
        bits.text(setup.mode_data)
    else:
        _write_levels(bits, setup)
    _write_moves(bits, run.record.moves)
    return envelope.seal(bits.finish())


def decode(code: str) -> SharedRun:
    bits = Reader(envelope.unseal(code))
    try:
        rules = bits.number() + 1
        mode, table = (_WORDS[n] if (n := bits.fixed(4)) < 15 else bits.text() for _ in range(2))
        mode, mark = split_mark(mode)
        if rules > RULES_VERSION or mode not in MODES:
            raise _newer()
        if mark and mode_named(mode).stages.are_generated:  # Its mark is in its `mode_data`.
            raise _newer()
        name, speed, is_unranked = bits.text(), bits.fixed(2), bits.fixed(1)
        seed, is_negative = divmod(bits.number(33), 2)
        first = bits.number(2) + 1
        if seed > MAX_SEED:
            raise envelope.damaged()
        setup = Setup(mode_named(mode), (), -seed if is_negative else seed, first, rules)
        if setup.mode.stages.are_generated:
            setup = replace(setup, mode_data=bits.text())
        else:
            levels = _read_levels(bits, setup.mode, table, first)
            setup = replace(setup, levels=levels, mode_data=mark)
        pack = setup.mode.table_info(table[:120]).pack or COURSE
        setup = setup.mode.storing.from_file(setup, pack)
        record = Record(setup, _read_moves(bits, setup))
        return SharedRun(record, name, _SPEEDS[speed], bool(is_unranked))
    except (ValueError, IndexError, zlib.error):
        raise envelope.damaged() from None


def _mode_and_table(setup: Setup) -> tuple[str, str]:
    """The mode's name and the table's key, as a code has them.

    A run on levels has its revision's mark after the mode. A game that is too old for the
    revision then finds a mode that it lacks, and does not play the run by other rules.
    """
    if setup.mode.stages.are_generated:
        return setup.mode.name, setup.score_table
    return joined(setup.mode.name, setup.mode_data), split_mark(setup.score_table)[0]


def _newer() -> InputError:
    return InputError(
        tr("this code is from a newer snake-tui, with a stage or rules that this one lacks")
    )


def _short_digest(level: Level) -> str:
    return digest(level)[:DIGEST_DIGITS]


def _write_levels(bits: Writer, setup: Setup) -> None:
    """A stage that comes with the game goes by its digest. The others follow, compressed."""
    ours, texts = setup.table_info.levels, []
    bits.number(len(setup.levels) - setup.first_stage)
    for n, level in list(enumerate(setup.levels))[setup.first_stage - 1 :]:
        bits.fixed(is_ours := ours[n : n + 1] == (level,), 1)
        if is_ours:
            bits.fixed(int(_short_digest(level), 16), 4 * DIGEST_DIGITS)
        else:
            texts.append(dump_level(level))
    if len(data := "\0".join(texts).encode()) > MOST_LEVEL_BYTES:
        raise envelope.too_long()
    if data:
        bits.data(zlib.compress(data, 9, -zlib.MAX_WBITS))


def _read_levels(bits: Reader, mode: Mode, table: str, first: int) -> tuple[Level, ...]:
    last = first + bits.number()
    if last > packs.MOST_STAGES:
        raise envelope.damaged()
    digests = {
        n: bits.fixed(1) and f"{bits.fixed(4 * DIGEST_DIGITS):0{DIGEST_DIGITS}x}"
        for n in range(first - 1, last)
    }
    texts = iter(() if all(digests.values()) else _unpacked(bits.data()))
    ours = mode.table_info(table).levels if any(digests.values()) else ()
    levels = [
        _known(ours[n : n + 1], known) if known else read_level(next(texts, ""))
        for n, known in digests.items()
    ]
    # The stages before the first are never played, but a stage's number decides its apples.
    return (*(*ours, *levels[:1] * first)[: first - 1], *levels)


def _unpacked(data: bytes) -> list[str]:
    unpacker = zlib.decompressobj(-zlib.MAX_WBITS)
    if len(text := unpacker.decompress(data, MOST_LEVEL_BYTES + 1)) > MOST_LEVEL_BYTES:
        raise InputError(
            tr("this code's levels are past the limit of {limit:,} bytes", limit=MOST_LEVEL_BYTES)
        )
    return text.decode().split("\0")


def _known(todays: Sequence[Level], wanted: str) -> Level:
    for level in (*todays, *builtin.retired()):
        if _short_digest(level) == wanted:
            return level
    raise _newer()


def _write_moves(bits: Writer, moves: str) -> None:
    """Write each key as the ticks since the last, and how far round it is from the last turn."""
    keys = re.findall(r"(\.*)([URDLA])", moves.rstrip(NO_KEY))
    mean_gap = len(moves) // max(1, len(keys))
    width = min(7, max(0, mean_gap.bit_length() - 1))
    bits.number(len(moves), 8)
    bits.number(len(keys), 6)
    bits.fixed(width, 3)
    last = 0
    for gap, letter in keys:
        bits.number(len(gap), width)
        if letter == ACTION:
            bits.fixed(1, _ACTION_RANK + 1)
            continue
        rank = _QUARTERS.index((_CLOCKWISE.index(letter) - last) % 4)
        bits.fixed(1, rank + 1)
        last = _CLOCKWISE.index(letter)


def _read_moves(bits: Reader, setup: Setup) -> str:
    _check_length(ticks := bits.number(8), setup)
    count, width = bits.number(6), bits.fixed(3)
    moves, at, last = [NO_KEY] * ticks, -1, 0
    for _ in range(count):
        at += bits.number(width) + 1
        rank = 0
        while not bits.fixed(1):
            rank += 1
        if rank == _ACTION_RANK:
            moves[at] = ACTION
            continue
        last = (last + _QUARTERS[rank]) % 4
        moves[at] = _CLOCKWISE[last]
    return "".join(moves)


def _check_length(ticks: int, setup: Setup) -> None:
    if ticks > min(MOST_TICKS, most_ticks(setup)):
        raise envelope.too_long()
