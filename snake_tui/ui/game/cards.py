"""The cards that come up during a run."""

from enum import Enum, auto

from textual.app import ComposeResult
from textual.content import Content

from snake_tui.play import titles
from snake_tui.play.keys import Keys
from snake_tui.play.run import Run
from snake_tui.play.setup import Mode
from snake_tui.play.steering import KeyGuard
from snake_tui.play.terms import Speed, Standing, Terms
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.game.tally import tally
from snake_tui.ui.kit import missions, words
from snake_tui.ui.kit.pages.dialog import Dialog, PauseDialog
from snake_tui.ui.kit.styles import sheets


class Next(Enum):
    """What a card can ask of the game."""

    PROCEED = auto()
    SHOW_HINT = auto()
    NEXT_STAGE = auto()
    NEXT_PACK = auto()
    GIVE_UP = auto()
    RETRY = auto()
    REWIND = auto()
    LEAVE = auto()


_STANDINGS = {Standing.PRACTICE: tr_noop("Practice"), Standing.UNRANKED: tr_noop("Unranked")}
_SPEEDS = {Speed.SLOW: tr_noop("Slow speed"), Speed.FAST: tr_noop("Fast speed")}


def pause(keys: Keys, *, is_kept: bool) -> Dialog[Next]:
    choices = {
        Next.RETRY: (tr("Restart"), "r"),
        Next.LEAVE: (tr("Menu (continue later)") if is_kept else tr("Leave"), "m"),
        Next.GIVE_UP: (tr("Give up (keep the score)") if is_kept else tr("Give up"), "g"),
    }
    return PauseDialog(Next.PROCEED, keys["pause"], choices, routes.HELP())


def hint_warning() -> Dialog[Next]:
    warning = tr("A hint shows the autopilot's path. With it, this run is not ranked.")
    choices = {
        Next.PROCEED: (tr("Play on without"), "n"),
        Next.SHOW_HINT: (tr("Show the hint"), "y"),
    }
    return Dialog(tr("Hint"), [warning], choices)


def briefing(run: Run) -> Dialog[Next]:
    game, mission = run.game, run.game.level.mission
    title, body = titles.level_title(run.setup, game.stage), list[str | Content]()
    if run.setup.mode is Mode.CAMPAIGN:
        title = tr("Stage {stage}: {name}", stage=game.stage, name=title)
    if said := titles.stage_words(run.setup, game.stage):
        body += [tr(said.idea), ""]
    if mission:
        mark = "★ " if mission.challenge else ""
        notes = (
            Content.styled(mark + note, "$text-accent") for note in missions.star_notes(mission)
        )
        body += [*missions.goals(game), "", *notes]
    return Dialog(title, body, {Next.PROCEED: (tr("Start"), "space")})


class MissionComplete(Dialog[Next]):
    CSS_PATH = sheets("kit/dialog", "game")
    DEFAULT_CLASSES = "-won"

    def __init__(self, run: Run, guard: KeyGuard) -> None:
        choices = {
            Next.NEXT_STAGE: (tr("Next stage"), "space"),
            Next.LEAVE: (tr("Menu (continue later)"), "m"),
        }
        super().__init__(tr("Mission complete"), choices=choices, guard=guard)
        self._run = run

    def extras(self) -> ComposeResult:
        yield tally(self._run, 30, is_tall=self.app.size.height >= 20)


def ending(run: Run, guard: KeyGuard) -> Dialog[Next]:
    totals = run.totals
    summary = tr(
        "You ate {apples} and passed {gates}\nin {time}, for {points}.",
        apples=tr_n("{count:,} apple", "{count:,} apples", totals.growth + totals.poison),
        gates=tr_n("{count:,} gate", "{count:,} gates", totals.gates),
        time=words.clock(totals.time_ms),
        points=tr_n("{count:,} point", "{count:,} points", totals.score),
    )
    body: list[str | Content] = [
        Content.styled("★  ★  ★", "bold $text-accent"),
        "",
        summary,
        "",
        tr(
            "Can you take all {stars} stars, or clear it in one life?",
            stars=3 * len(run.setup.levels),
        ),
    ]
    choices = {Next.PROCEED: (tr("See the result"), "space")}
    title = tr("{pack} complete", pack=titles.pack_title(run.setup.pack))
    return Dialog[Next](title, body, choices, guard=guard).add_class("-won")


def terms_label(terms: Terms) -> str:
    """What sets a run apart from an ordinary one, if anything does."""
    return tr(_STANDINGS.get(terms.standing) or _SPEEDS.get(terms.speed, ""))
