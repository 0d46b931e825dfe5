"""Levels and packs as chat messages, to copy and to paste."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from snake_tui.levels.chat_parts import FENCE, FEWEST_ROWS, LEVEL_FILE, Part, parts_of
from snake_tui.levels.errors import LevelError, NoMapError, no_map_found
from snake_tui.levels.files import MAX_BYTES, MAX_LINES, level_file_text, maps_in, pick_stage
from snake_tui.levels.reading import LoadedLevel
from snake_tui.system.files import check_length
from snake_tui.text import printable
from snake_tui.translation import tr, tr_n, tr_noop

MOST_PARTS = 500
PACK_FORMAT = 1

_PACK_LINE = re.compile(r"snake-tui pack (\d{1,9}) with (\d{1,9}) stages?: *(.*)")
_LINE_WITH_TEXT = re.compile(r"\S.*")
_FIRST_FENCE = re.compile(r"\s*```toml")
_QUOTE = re.compile(r"(?m)(?:^ ?>.*\n?)++")
_QUOTE_MARKS = re.compile(r"(?m)^(?: ?>)++ ?")
_NAME_OR_COMMENT = re.compile(r"[ \t]*(#|name[ \t]*=)")

Legend = Mapping[str, str] | None
MapReader = Callable[[], LoadedLevel]


class SentPack(NamedTuple):
    """One that `is_interrupted` had talk before its last stage, which may be another's level."""

    title: str
    stages: list[LoadedLevel]
    is_interrupted: bool = False


class Contents(NamedTuple):
    """All that a message holds.

    Each of `others` reads a map that is in no pack. `faults` are for drawings that cannot be read.
    """

    packs: list[SentPack]
    others: list[MapReader]
    faults: list[LevelError]


class _Section(NamedTuple):
    """The parts after a pack's line, or those before the first such line."""

    pack_line: re.Match[str] | None
    parts: list[Part]


def as_message(text: str) -> str:
    """A level in a fence, inside which a chat keeps the characters and the lines as they are."""
    lines = map(_without_fence, text.strip().split("\n"))
    return "\n".join([f"{FENCE}toml", *lines, FENCE, ""])


def _without_fence(line: str) -> str:
    """A fence at the end of a comment would close ours."""
    is_fence = "#" in line and line.rstrip().endswith(FENCE)
    return line.replace(FENCE, "") if is_fence else line


def pack_as_message(title: str, stages: Sequence[LoadedLevel]) -> str:
    """A line that names the pack, and then each stage. It serves as a file too."""
    count = f"{len(stages)} stages" if len(stages) > 1 else "1 stage"
    parts = [f"snake-tui pack {PACK_FORMAT} with {count}: {printable(title)}\n"]
    message = "".join([*parts, *(as_message(stage.text) for stage in stages)])
    check_length(len(message.encode()), MAX_BYTES)
    return message


def is_pack_file(path: Path) -> bool:
    """A pipe is never taken for one, as looking would use it up."""
    with suppress(LevelError, OSError):
        return path.is_file() and has_pack(level_file_text(path))
    return False


def has_pack(message: str) -> bool:
    return any(_pack_lines(message))


def has_own_levels(message: str) -> bool:
    """Whether it has a pack or a level file, sound or not."""
    return has_pack(message) or LEVEL_FILE.search(_unquoted(message)) is not None


def read_contents(message: str, legend: Legend = None, name: str = "") -> Contents:
    """It has a pack or a map at least. A pack that a chat has cut short is refused.

    An error has its line in the whole message.
    """
    if sum(1 for _ in _LINE_WITH_TEXT.finditer(message)) > MAX_LINES:
        raise _too_much()
    found, doubtful = Contents([], [], []), list[Part]()
    bare_lines: list[re.Match[str]] = []
    for section in _sections(_unquoted(message)):
        stages, is_interrupted = _sort_maps(section, name, legend, found, doubtful)
        if section.pack_line and stages:
            found.packs.append(_whole_pack(section.pack_line, stages, is_interrupted))
        elif section.pack_line:  # It may be a reply that quotes the line.
            bare_lines.append(section.pack_line)
    if found.packs or found.others:
        titles = {pack.title for pack in found.packs}
        found.faults.extend(
            _cut_short(line, 0) for line in bare_lines if _title(line) not in titles
        )
        return found
    if bare_lines:
        raise _cut_short(bare_lines[0], 0)
    if doubtful:  # It is all that there is, so the user should hear what is wrong with it.
        return Contents([], _readers(doubtful[0], name, legend), [])
    raise no_map_found()


def read_message(
    message: str, stage: int = 1, legend: Legend = None, name: str = ""
) -> LoadedLevel:
    """One of the maps in a message, counting the stages of its packs first."""
    packs, others, _ = read_contents(message, legend, name)
    stages = [_already_read(one) for pack in packs for one in pack.stages]
    return pick_stage([*stages, *others], stage)


def _sort_maps(
    section: _Section, name: str, legend: Legend, found: Contents, doubtful: list[Part]
) -> tuple[list[LoadedLevel], bool]:
    """Give a section's stages, and whether talk came before the last. The rest goes to `found`."""
    wanted = int(section.pack_line[2]) if section.pack_line else 0
    stages, places = list[LoadedLevel](), list[int]()
    for place, part in enumerate(section.parts):
        with suppress(NoMapError):
            if not (readers := _maps_of(part, name, legend, found.faults)):
                doubtful.append(part)
            for read in readers:
                if part.can_be_a_stage and len(stages) < wanted:
                    stages.append(read())
                    places.append(place)
                else:
                    found.others.append(read)
    return stages, len(places) > 1 and places[-1] - places[-2] > 1


def _unquoted(message: str) -> str:
    """Only a quote with a level in it loses its marks: in a drawing, `>` may be the head."""

    def unquote(quote: re.Match[str]) -> str:
        text = _QUOTE_MARKS.sub("", quote[0])
        return text if FENCE in text or LEVEL_FILE.search(text) else quote[0]

    return _QUOTE.sub(unquote, message)


def _too_much() -> LevelError:
    return LevelError(tr("it is too long; paste fewer levels at a time"))


def _already_read(reading: LoadedLevel) -> MapReader:
    return lambda: reading


def _sections(message: str) -> Iterator[_Section]:
    pack_line, start, lines_above, room = None, 0, 0, MOST_PARTS
    for following in chain(_pack_lines(message), [None]):
        if following:
            _check_format(following)
        text = message[start : following.start() if following else None]
        parts = list(islice(parts_of(text, lines_above), room))
        if (room := room - len(parts) - 1) < 0:
            raise _too_much()
        yield _Section(pack_line, parts)
        if following:
            pack_line, start = following, following.end()
            lines_above += text.count("\n")


def _pack_lines(message: str) -> Iterator[re.Match[str]]:
    """The lines that begin a pack. A level's name or comment may only speak of one."""
    for line in _PACK_LINE.finditer(message):
        is_in_a_level = _NAME_OR_COMMENT.match(message, message.rfind("\n", 0, line.start()) + 1)
        if not is_in_a_level or _FIRST_FENCE.match(message, line.end()):
            yield line


def _check_format(pack_line: re.Match[str]) -> None:
    if int(pack_line[1]) != PACK_FORMAT:
        cause = tr_noop("this is format {found}; this snake-tui reads format {known}")
        raise LevelError(tr(cause, found=pack_line[1], known=PACK_FORMAT))


def _whole_pack(
    pack_line: re.Match[str], stages: list[LoadedLevel], is_interrupted: bool
) -> SentPack:
    if len(stages) < int(pack_line[2]):
        raise _cut_short(pack_line, len(stages))
    return SentPack(_title(pack_line), stages, is_interrupted)


def _title(pack_line: re.Match[str]) -> str:
    return printable(pack_line[3]).strip()


def _cut_short(pack_line: re.Match[str], found: int) -> LevelError:
    cause = tr_n(
        "this pack should have {count} stage, and has {found}; is it cut short?",
        "this pack should have {count} stages, and has {found}; is it cut short?",
        int(pack_line[2]),
        found=found,
    )
    return LevelError(cause)


def _maps_of(part: Part, name: str, legend: Legend, faults: list[LevelError]) -> list[MapReader]:
    """What may be only talk must give a map of some size. `@bob` alone is a map of one row."""
    if part.is_meant_as_a_map:
        return _readers(part, name, legend)
    try:
        readers = _readers(part, name, legend)
        return readers if readers[0]().level.height >= FEWEST_ROWS else []
    except NoMapError:
        raise
    except LevelError as error:
        if part.looks_drawn:
            faults.append(error)
        return []


def _readers(part: Part, name: str, legend: Legend) -> list[MapReader]:
    def read_in_place(read: MapReader) -> LoadedLevel:
        with _lines_counted_in_message(part):
            reading = read()
        return reading._replace(own_text=reading.own_text and reading.own_text.lstrip("\n"))

    with _lines_counted_in_message(part):
        readers = maps_in(part.text, name, None if part.is_level_file else legend)
    return [partial(read_in_place, read) for read in readers]


@contextmanager
def _lines_counted_in_message(part: Part) -> Iterator[None]:
    try:
        yield
    except LevelError as error:
        if error.line:
            line = error.line + part.lines_above
            error.place, error.line = error.place.replace(str(error.line), str(line), 1), line
        raise
