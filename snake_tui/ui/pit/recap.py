"""A life's recap in words: who ended it, and what it came to."""

from collections.abc import Collection, Sequence

from textual.renderables.digits import Digits

from snake_tui.runs.pit_figures import LifeFigures
from snake_tui.runs.pit_recap import LifeEnd
from snake_tui.runs.wording import ENDINGS, clock
from snake_tui.translation import tr
from snake_tui.ui.kit import words
from snake_tui.ui.kit.widgets.facts import large, pair
from snake_tui.ui.kit.widgets.lines import BLANK, BOLD, DIM, PLAIN, padded, width_of
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line, Skin

RECORD = "★"
SCORE_COLUMNS, FIGURE_COLUMNS, GAP = 27, 21, 4
BAND_COLUMNS = SCORE_COLUMNS + 2 * (GAP + FIGURE_COLUMNS)


def how_it_ended(death: LifeEnd) -> str:
    if death.killer:
        return tr("{name} caught you.", name=death.killer)
    return tr(ENDINGS[death.cause].sentence) if death.cause else tr("Your link went silent.")


def figure_lines(life: LifeFigures, records: Collection[str], width: int, skin: Skin) -> list[Line]:
    """A line for each figure but the score. A new record is gold, and has a star."""
    named = {
        "time_ms": (tr("Time alive"), clock(life.time_ms)),
        "longest": (tr("Longest"), str(life.longest)),
        "best_place": (tr("Best place"), str(life.best_place)),
        "catches": (tr("Catches"), str(life.catches)),
        "crowned_ms": (tr("Time crowned"), clock(life.crowned_ms + 999)),  # A moment is not 0:00.
    }
    lines = []
    for figure, (name, value) in named.items():
        line = pair(name, f"{RECORD} {value}" if figure in records else value, width)
        ink = skin.ink(Kind.GOLDEN) if figure in records else PLAIN
        lines.append(tuple((text, style + ink) for text, style in line))
    return lines


def band(
    life: LifeFigures, death: LifeEnd, records: Collection[str], width: int, skin: Skin
) -> list[Line]:
    """The recap as a rule and three rows, for under a field that goes on moving."""
    gold, is_record = skin.ink(Kind.GOLDEN), "score" in records
    score, caption = f"{life.score:,}", tr("a new best!") if is_record else ""
    if width >= BAND_COLUMNS:
        beside: list[Line] = [BLANK, ((tr("Score"), DIM),), ((caption, BOLD + gold),)]
        is_ascii = skin.glyph_set == "ascii"
        needed = Digits.get_width(score) + 2 + max(map(width_of, beside))
        scores = large(score, gold, beside, min(SCORE_COLUMNS, needed), is_ascii=is_ascii)
        figures = figure_lines(life, records, FIGURE_COLUMNS, skin)
        rows = _side_by_side([scores, figures[:3], figures[3:]], width)
    else:
        column = min(FIGURE_COLUMNS, (width - GAP) // 2)
        figures = figure_lines(life, records, column, skin)
        figures.insert(0, pair(tr("Score"), f"{RECORD} {score}" if is_record else score, column))
        rows = _side_by_side([figures[:3], figures[3:]], width)
    return [_rule(how_it_ended(death), width, skin), *rows]


def _side_by_side(columns: Sequence[Sequence[Line]], width: int) -> list[Line]:
    widths = [width_of(column[0]) for column in columns]
    start = max(0, width - sum(widths) - GAP * (len(columns) - 1)) // 2
    rows = [BLANK] * len(columns[0])
    for column, column_width in zip(columns, widths, strict=True):
        for number, line in enumerate(column):
            rows[number] = padded(rows[number], start) + line
        start += column_width + GAP
    return [padded(row, width) for row in rows]


def _rule(title: str, width: int, skin: Skin) -> Line:
    red, title = skin.ink(Kind.CRASH), f" {words.shortened(title, width - 2)} "
    dashes = width - width_of(((title, PLAIN),))
    return ("─" * (dashes // 2), red), (title, BOLD + red), ("─" * (dashes - dashes // 2), red)
