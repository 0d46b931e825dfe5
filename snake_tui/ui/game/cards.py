"""The cards that come up during a run."""

from enum import Enum, auto

from textual.app import ComposeResult
from textual.content import Content

from snake_tui.levels import packs
from snake_tui.play import titles
from snake_tui.play.attempt import Attempt
from snake_tui.play.keys import Keys
from snake_tui.play.run import Run
from snake_tui.play.steering import KeyGuard
from snake_tui.play.terms import Speed, Standing, Terms
from snake_tui.translation import tr, tr_n, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.game.tally import tally
from snake_tui.ui.kit import missions, words
from snake_tui.ui.kit.keys import AGAIN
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
_STANDING_NOTES = {
    Standing.PRACTICE: tr_noop("Practice: no stars, unlocks or rank."),
    Standing.UNRANKED: tr_noop("Unranked: it enters no top ten."),
}
_SPEEDS = {Speed.SLOW: tr_noop("Slow speed"), Speed.FAST: tr_noop("Fast speed")}


def pause(keys: Keys, terms: Terms, *, is_kept: bool) -> Dialog[Next]:
    keeps_score = is_kept and terms.standing is not Standing.PRACTICE
    choices = {
        Next.RETRY: (tr("Restart"), "r"),
        Next.LEAVE: (tr("Menu (continue later)") if is_kept else tr("Leave"), "m"),
        Next.GIVE_UP: (tr("Give up (keep the score)") if keeps_score else tr("Give up"), "g"),
    }
    return PauseDialog(Next.PROCEED, keys["pause"], choices, routes.HELP())


def hint_warning() -> Dialog[Next]:
    warning = tr("A hint shows the autopilot's path. With it, this run is not ranked.")
    choices = {
        Next.PROCEED: (tr("Play on without"), "n"),
        Next.SHOW_HINT: (tr("Show the hint"), "y"),
    }
    return Dialog(tr("Hint"), [warning], choices)


def briefing(run: Run, terms: Terms) -> Dialog[Next]:
    game, mission = run.game, run.game.level.mission
    title, body = run.setup.mode.level_title(run.setup, game.stage), list[str | Content]()
    if run.setup.mode.has_progress:
        title = tr("Stage {stage}: {name}", stage=game.stage, name=title)
    if said := run.setup.mode.stage_words(run.setup, game.stage):
        body += [tr(said.idea), ""]
    if mission:
        mark = "★ " if mission.challenge else ""
        notes = (
            Content.styled(mark + note, "$text-accent") for note in missions.star_notes(mission)
        )
        body += [*missions.goals(game), "", *notes]
    body += _standing_note(terms)
    return Dialog(title, body, {Next.PROCEED: (tr("Start"), "space")})


class MissionComplete(Dialog[Next]):
    CSS_PATH = sheets("kit/dialog", "game")

    def __init__(self, attempt: Attempt, guard: KeyGuard) -> None:
        is_practice = attempt.terms.standing is Standing.PRACTICE
        choices = {Next.NEXT_STAGE: (tr("Next stage"), "space")}
        if is_practice:
            choices = {
                Next.RETRY: (tr("Start this stage afresh"), AGAIN),
                Next.NEXT_STAGE: (tr("Practise the next stage"), "space"),
            }
        choices[Next.LEAVE] = (tr("Menu (continue later)"), "m")
        title = with_standing(tr("Mission complete"), attempt.terms)
        super().__init__(title, choices=choices, guard=guard)
        self.set_class(not is_practice, "-won")
        self._attempt = attempt

    def extras(self) -> ComposeResult:
        yield tally(self._attempt, 30, is_tall=self.app.size.height >= 20)


def ending(run: Run, terms: Terms, guard: KeyGuard) -> Dialog[Next]:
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
    is_practice = terms.standing is Standing.PRACTICE
    if is_practice:
        body = [summary, "", *_standing_note(terms)]
    choices = {Next.PROCEED: (tr("See the result"), "space")}
    title = tr("{pack} complete", pack=packs.pack_title(run.setup.pack))
    card = Dialog[Next](with_standing(title, terms), body, choices, guard=guard)
    return card.set_class(not is_practice, "-won")


def with_standing(title: str, terms: Terms) -> str:
    if terms.standing is Standing.RANKED:
        return title
    return f"{title} ({tr(titles.STANDINGS[terms.standing])})"


def _standing_note(terms: Terms) -> list[Content]:
    note = _STANDING_NOTES.get(terms.standing)
    return [Content.styled(tr(note), "bold")] if note else []


def terms_label(terms: Terms) -> str:
    """What sets a run apart from an ordinary one, if anything does."""
    return tr(_STANDINGS.get(terms.standing) or _SPEEDS.get(terms.speed, ""))
