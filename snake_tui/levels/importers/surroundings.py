"""What stands round a map in its file: perhaps a title, and lines that are passed over."""

import re
from collections.abc import Collection, Iterable

from snake_tui.text import as_spans, quoted
from snake_tui.translation import tr

_SETTING = re.compile(r"[\s#;/]*([^\W\d][^\d:=]{0,24}?)\s*[:=]\s*(.*)")
_TITLE_KEYS = ("name", "title", "level name", "map name", "이름", "제목")
_ROUND_A_TITLE = "#;/,\"' \t"


def stated_title(lines: Iterable[str]) -> str:
    """What a line such as `name: Two Doors` gives."""
    settings = filter(None, map(_SETTING.fullmatch, lines))
    titles = (found[2] for found in settings if found[1].lower().replace("_", " ") in _TITLE_KEYS)
    return next(titles, "").strip(_ROUND_A_TITLE)


def title_in(lines: Collection[str]) -> str:
    """The stated title, or else the first line of words that is not a `key: value`."""
    words = (line for line in lines if re.search(r"[^\W\d]", line) and "=" not in line)
    plain = (line for line in words if not _SETTING.fullmatch(line))
    return stated_title(lines) or next(plain, "").strip(_ROUND_A_TITLE)


def passed_over(lines: dict[int, str]) -> list[str]:
    """A note on these lines, by their numbers, if any of them says anything."""
    unused = {number: line for number, line in lines.items() if re.search(r"\w", line)}
    if len(unused) == 1:
        [(number, line)] = unused.items()
        note = tr("line {line}, {text}, is passed over", line=number, text=quoted(line.strip()))
        return [note]
    spans = as_spans(list(unused))[:80]
    return [tr("lines {lines} are passed over", lines=spans)] if unused else []
