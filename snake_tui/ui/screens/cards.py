"""The cards that come up during a run."""

from textual.content import Content

from snake_tui.levels import builtin
from snake_tui.play.attempt import Attempt, Speed, Standing
from snake_tui.play.run import Run
from snake_tui.play.setup import Mode
from snake_tui.storage.keys import Keys
from snake_tui.text import counted
from snake_tui.ui import words
from snake_tui.ui.screens.dialog import Dialog


class Pause(Dialog):
    def __init__(self, keys: Keys, *, is_kept: bool) -> None:
        choices = {
            "resume": ("Resume", keys["pause"][0]),
            "restart": ("Restart", "r"),
            "menu": ("Menu (continue later)" if is_kept else "Leave", "m"),
            "quit": ("Give up (keep the score)" if is_kept else "Give up", "g"),
        }
        super().__init__("Paused", choices=choices)
        self._pause_keys = keys["pause"]

    def result_for(self, key: str) -> str | None:
        return "resume" if key in self._pause_keys and key != "enter" else super().result_for(key)


def briefing(run: Run) -> Dialog:
    game, mission = run.game, run.game.level.mission
    title, body = game.level.name, list[str | Content]()
    if run.setup.mode is Mode.CAMPAIGN:
        title = f"Stage {game.stage}: {title}"
        if game.level == builtin.stage(game.stage):
            body += [builtin.stage_idea(game.stage), ""]
    if mission:
        body += [f"○ {goal}" for goal in words.goals(mission)]
        body += ["", Content.styled(words.par_note(mission), "$text-accent")]
    return Dialog(title, body, {"start": ("Start", "space")})


def mission_complete(run: Run) -> Dialog:
    game = run.game
    body: list[str | Content] = [
        stars_line(run),
        "",
        f"This stage {game.score:>10,}",
        f"Score      {run.score:>10,}",
    ]
    choices = {"next": ("Next stage", "space"), "menu": ("Menu (continue later)", "m")}
    return Dialog("Mission complete", body, choices, guarded=True)


def stars_line(run: Run) -> Content:
    game, mission = run.game, run.game.level.mission
    stars = words.stars(mission.stars(game.time_ms) if mission else 1)
    par = f" (par {words.clock(mission.par_ms)})" if mission and mission.par_ms else ""
    return Content.assemble((stars, "bold $text-accent"), f" in {words.clock(game.time_ms)}{par}")


def ending(run: Run) -> Dialog:
    totals = run.totals
    apples = counted(totals.growth + totals.poison, "apple")
    body: list[str | Content] = [
        Content.styled("★  ★  ★", "bold $text-accent"),
        "",
        "The last den is empty, and it is yours.",
        f"You ate {apples} and passed {counted(totals.gates, 'gate')}",
        f"in {words.clock(totals.time_ms)}, for {totals.score:,} points.",
        "",
        "Every stage is open now. Can you take all 36 stars?",
    ]
    return Dialog("Campaign complete", body, {"on": ("See the result", "space")}, guarded=True)


def standing_label(attempt: Attempt) -> str:
    terms = attempt.terms
    if terms.standing is Standing.PRACTICE:
        return "Practice"
    if terms.standing is Standing.UNRANKED:
        return "Unranked"
    return "" if terms.speed is Speed.NORMAL else f"{terms.speed.title()} speed"
