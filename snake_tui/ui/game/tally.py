"""The stars and the score of a cleared stage, as they are counted out."""

from textual.content import Content

from snake_tui.play.attempt import Attempt
from snake_tui.play.terms import Standing
from snake_tui.translation import tr
from snake_tui.ui.kit import missions, words
from snake_tui.ui.kit.widgets.reveal import Reveal

_STAR = ("   █   ", "▀█████▀", " █▀ ▀█ ")


def tally(attempt: Attempt, width: int, *, is_tall: bool) -> Reveal:
    """Practice keeps no stars, so it shows none."""
    run, is_practice = attempt.run, attempt.terms.standing is Standing.PRACTICE
    game, mission = run.game, run.game.level.mission
    earned = 0 if is_practice else game.stars
    for_stage, for_time = game.bonuses
    sums = [
        (tr("Apples and gates"), f"{game.score - for_stage - for_time:,}"),
        (tr("Stage cleared"), f"+{for_stage:,}"),
        (tr("Under par"), f"+{for_time:,}"),
    ]
    if run.score != game.score:
        sums.append((tr("Earlier stages"), f"+{run.score - game.score:,}"))
    lines = [Content(words.apart(name, value, width)) for name, value in sums]
    lines.append(Content.styled(words.apart(tr("Score"), f"{run.score:,}", width), "bold"))
    time = tr("Time {time}", time=words.clock(game.time_ms))
    if mission and mission.par_ms:
        par = words.clock(mission.par_ms)
        time = tr("Time {time}, par {par}", time=words.clock(game.time_ms), par=par)

    challenge = []
    if mission and mission.challenge and not is_practice:
        mark, style = ("★", "$text-accent") if game.meets_challenge else ("☆", "dim")
        asked = words.centred(f"{mark} {missions.challenge(mission.challenge)}", width)
        challenge = [Content.styled(asked, style)]

    def stage(shown: int) -> Content:
        stars = _stars(min(shown, earned), width, is_tall=is_tall)
        if is_practice:
            stars = [Content.styled(words.centred(tr("Practice earns no stars"), width), "bold")]
        counted = [line if n < shown - earned else Content() for n, line in enumerate(lines)]
        caption = Content.styled(words.centred(time, width), "dim")
        return Content("\n").join([*stars, caption, *challenge, *[Content()] * is_tall, *counted])

    return Reveal([stage(shown) for shown in range(earned + len(lines) + 1)], id="tally")


def _stars(lit: int, width: int, *, is_tall: bool) -> list[Content]:
    """Unlit ones differ in shape too."""

    def row(bright: str, dark: str) -> Content:
        stars = [(bright, "bold $text-accent") if n < lit else (dark, "dim") for n in range(3)]
        margin = " " * ((width - 3 * len(bright) - 2) // 2)
        return Content.assemble(margin, stars[0], " ", stars[1], " ", stars[2])

    if not is_tall:
        return [row("★", "☆")]
    return [row(line, line.replace("█", "░").replace("▀", "░")) for line in _STAR]
