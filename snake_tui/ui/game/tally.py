"""The stars and the score of a cleared stage, as they are counted out."""

from collections.abc import Iterator

from textual.content import Content

from snake_tui.levels.builtin import autopilot_ms, earns_medal
from snake_tui.runs import wording
from snake_tui.runs.attempt import Attempt
from snake_tui.translation import tr
from snake_tui.ui.kit import missions, words
from snake_tui.ui.kit.widgets.reveal import Reveal

_STAR = ("   █   ", "▀█████▀", " █▀ ▀█ ")


def tally(attempt: Attempt, width: int, *, is_tall: bool) -> Reveal:
    """Practice keeps no stars, so it shows none."""
    run, is_practice = attempt.run, attempt.placing.is_practice
    game, mission = run.game, run.game.level.mission
    earned = 0 if is_practice else game.stars
    for_stage, for_time = game.bonuses
    sums = [
        (tr("Apples and gates"), f"{game.score - for_stage - for_time:,}"),
        (tr("For the clear"), f"+{for_stage:,}"),
        (tr("For speed"), f"+{for_time:,}"),
    ]
    if run.score != game.score:
        sums.append((tr("Earlier stages"), f"+{run.score - game.score:,}"))
    lines = [Content(words.apart(name, value, width)) for name, value in sums]
    lines.append(Content.styled(words.apart(tr("Score"), f"{run.score:,}", width), "bold"))
    facts = [
        Content.styled(words.apart(name, time, width), style)
        for name, time, style in _times(attempt)
    ]
    if mission and mission.challenge and not is_practice:
        mark, style = ("★", "$text-accent") if game.meets_challenge else ("☆", "dim")
        name, count = missions.challenge_count(game, mission.challenge)
        facts.append(Content.styled(words.apart(f"{mark} {name}", count, width), style))

    def stage(shown: int) -> Content:
        stars = _stars(min(shown, earned), game.level.most_stars, width, is_tall=is_tall)
        if is_practice:
            stars = [Content.styled(words.centred(tr("Practice earns no stars"), width), "bold")]
        counted = [line if n < shown - earned else Content() for n, line in enumerate(lines)]
        gap = [Content()] if is_tall else []
        return Content("\n").join([*stars, *facts, *gap, *counted])

    return Reveal([stage(shown) for shown in range(earned + len(lines) + 1)], id="tally")


def _times(attempt: Attempt) -> Iterator[tuple[str, str, str]]:
    """The time and what it is measured against: each a name, a figure and a style."""
    game, mission, pack = attempt.run.game, attempt.run.game.level.mission, attempt.setup.pack
    yield tr("Time"), wording.exact(game.time_ms), "bold"
    if attempt.placing.is_practice:
        return
    if best_ms := attempt.earlier.best_ms.get(game.stage):
        gain_ms = best_ms - game.time_ms
        change = wording.against(game.time_ms, best_ms)
        yield (
            tr("Old best") if gain_ms > 0 else tr("Best"),
            f"{wording.exact(best_ms)} {change}",
            "$text-success" if gain_ms > 0 else "dim",
        )
    if mission and mission.par_ms:
        is_met = game.time_ms <= mission.par_ms
        yield (
            f"{'★' if is_met else '☆'} " + tr("Par"),
            wording.clock(mission.par_ms),
            "$text-accent" if is_met else "dim",
        )
    if (medal_ms := autopilot_ms(pack, game.stage)) and earns_medal(pack, game.stage, game.time_ms):
        yield f"{words.MEDAL} " + tr("Autopilot"), wording.exact(medal_ms), "$text-accent"


def _stars(lit: int, most: int, width: int, *, is_tall: bool) -> list[Content]:
    """Unlit ones differ in shape too."""

    def row(bright: str, dark: str) -> Content:
        stars = [(bright, "bold $text-accent") if n < lit else (dark, "dim") for n in range(most)]
        line = Content(" ").join(Content.styled(*star) for star in stars)
        return Content.assemble(" " * ((width - line.cell_length) // 2), line)

    if not is_tall:
        return [row("★", "☆")]
    return [row(line, line.replace("█", "░").replace("▀", "░")) for line in _STAR]
