"""Who leads a race and who won it, as lines of text."""

from rich.cells import cell_len

from snake_tui.runs.race import Ghost, Race
from snake_tui.runs.run import Run
from snake_tui.runs.tables import RunResult
from snake_tui.runs.wording import exact
from snake_tui.translation import tr
from snake_tui.ui.kit.widgets.lines import BOLD, PLAIN
from snake_tui.ui.kit.words import fitted, shortened
from snake_tui.ui.look import snakes
from snake_tui.ui.look.kinds import Kind
from snake_tui.ui.look.skin import Line, Skin
from snake_tui.ui.look.tiles import Tile


def looks(race: Race | None) -> dict[Ghost, str]:
    """Each ghost's skin. The player's own has none, and is grey."""
    ghosts = race.ghosts if race else ()
    pairs = zip(ghosts, snakes.OF_GHOSTS, strict=False)
    return {ghost: look if ghost.name else "" for ghost, look in pairs}


def lead(race: Race) -> str:
    """Who leads, and by how much, at the player's latest goal."""
    first, second = (gaps := race.gaps())[:2]
    own = next(gap for gap in gaps if gap.ghost is None)
    if own.behind_ms and first.ghost:
        return tr(
            "{name} leads by {time}",
            name=shortened(_name(first.ghost), 9),
            time=exact(own.behind_ms),
        )
    if second.behind_ms is None:
        return tr("You lead")
    return (
        tr("You lead by {time}", time=exact(second.behind_ms)) if second.behind_ms else tr("Tied")
    )


def gap_lines(race: Race, skin: Skin, width: int) -> list[Line]:
    def in_words(behind_ms: int | None) -> str:
        if behind_ms is None:
            return tr("out")
        return f"+{exact(behind_ms)}" if behind_ms else ""

    figures = {who: in_words(behind_ms) for who, behind_ms in race.gaps()}
    return _lines(race, figures, skin, width)


def finish_lines(race: Race, run: Run, skin: Skin, width: int) -> list[Line]:
    return _lines(race, {who: _outcome(result) for who, result in race.finish(run)}, skin, width)


def _outcome(result: RunResult) -> str:
    return exact(result.time_ms) if result.is_won else tr("{score} pts", score=result.score)


def _name(ghost: Ghost | None) -> str:
    return tr("You") if ghost is None else ghost.name or tr("Ghost")


def _lines(race: Race, figures: dict[Ghost | None, str], skin: Skin, width: int) -> list[Line]:
    def line(place: int, who: Ghost | None, figure: str) -> Line:
        tile = Tile(Kind.GHOST, "lr", snake=looks(race)[who]) if who else Tile(Kind.HEAD, "right")
        name = fitted(_name(who), max(1, width - 6 - cell_len(figure)))
        return (
            (f"{place} ", PLAIN),
            *skin.sample(tile),
            (f" {name} {figure}", PLAIN if who else BOLD),
        )

    return [line(place, *entry) for place, entry in enumerate(figures.items(), 1)]
