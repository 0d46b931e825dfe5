"""The cards that come up during a run."""

from enum import Enum, auto
from typing import TypeVar

from textual.app import ComposeResult
from textual.content import Content

from snake_tui.engine import Direction
from snake_tui.play import titles
from snake_tui.play.attempt import Attempt
from snake_tui.play.keys import Keys
from snake_tui.play.run import Run
from snake_tui.play.steering import KeyGuard
from snake_tui.play.terms import Speed, Standing, Terms
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.game.tally import tally
from snake_tui.ui.game.widgets.unlocks import Unlocks
from snake_tui.ui.kit import missions
from snake_tui.ui.kit.keys import AGAIN, bind
from snake_tui.ui.kit.pages.dialog import Dialog, PauseDialog
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.choice import Choice

T = TypeVar("T")


class Next(Enum):
    """What a card can ask of the game."""

    PROCEED = auto()
    SHOW_HINT = auto()
    FROM_FIRST_STAGE = auto()
    NEXT_STAGE = auto()
    NEXT_PACK = auto()
    GIVE_UP = auto()
    RETRY = auto()
    REWIND = auto()
    LEAVE = auto()


_STANDINGS = {Standing.PRACTICE: tr_noop("Practice"), Standing.UNRANKED: tr_noop("Unranked")}
_STANDING_NOTES = {
    Standing.PRACTICE: tr_noop("Practice: no stars, unlocks or rank."),
    Standing.UNRANKED: tr_noop("This run enters no high score table."),
}
_SPEEDS = {Speed.SLOW: tr_noop("Slow speed"), Speed.FAST: tr_noop("Fast speed")}


def pause(keys: Keys, *, is_kept: bool, opened_by: str = "") -> Dialog[Next]:
    choices = {
        Next.RETRY: (tr("Retry"), AGAIN),
        Next.LEAVE: (tr("Save and leave") if is_kept else tr("Leave"), "m"),
        Next.GIVE_UP: (tr("End the run"), "g"),
    }
    return PauseDialog(Next.PROCEED, keys["pause"], choices, routes.HELP(), opened_by)


def hint_warning() -> Dialog[Next]:
    warning = tr("A hint shows the autopilot's path. With it, this run is not ranked.")
    choices = {
        Next.PROCEED: (tr("Play on without"), "n"),
        Next.SHOW_HINT: (tr("Show the hint"), "y"),
    }
    return Dialog(tr("Hint"), [warning], choices)


class Briefing(Dialog[Next | Direction]):
    """A stage's goals. A steering key closes it and is the first move."""

    def __init__(self, run: Run, terms: Terms) -> None:
        game, mission = run.game, run.game.level.mission
        title, body = run.setup.mode.level_title(run.setup, game.stage), list[str | Content]()
        if run.setup.mode.has_progress:
            body += [Content.styled(title, "bold $text-primary")]
            title = tr("Stage {stage}", stage=game.stage)
        if said := run.setup.mode.stage_words(run.setup, game.stage):
            body += [tr(said.idea), ""]
        if mission:
            mark = "★ " if mission.challenge else ""
            notes = (
                Content.styled(mark + it, "$text-accent") for it in missions.star_notes(mission)
            )
            body += [*missions.goals(game), *notes]
        if note := standing_note(run, terms):
            body += ["", Content.styled(note, "italic")]
        super().__init__(title, body, {Next.PROCEED: (tr("Start, or steer"), "space")})

    def result_for(self, key: str) -> Next | Direction | None:
        keys = self.context.settings.keys
        return next((way for way in Direction if key in keys[way]), super().result_for(key))


class ResultCard(Dialog[T]):
    """A card on which C shares the run, or with `shared_stage`, one stage of it."""

    CSS_PATH = sheets("kit/dialog", "game")
    BINDINGS = [bind("c", "share", "", show=False)]
    _attempt: Attempt
    shared_stage: int | None = None

    def more_choices(self) -> list[Choice]:
        is_reply = self._attempt.terms.is_race and self.shared_stage is None
        return [Choice(tr("Reply") if is_reply else tr("Share"), "c", action="share")]

    def action_share(self) -> None:
        attempt, name = self._attempt, self.context.settings.name
        self.go(routes.SHARE(attempt.record, name, attempt.terms, self.shared_stage))


class MissionComplete(ResultCard[Next]):
    def __init__(self, attempt: Attempt, guard: KeyGuard) -> None:
        is_practice = attempt.terms.standing is Standing.PRACTICE
        again = tr("Retry, and end this run") if attempt.terms.is_ranked else tr("Retry this stage")
        choices = {Next.NEXT_STAGE: (tr("Next stage"), "space"), Next.RETRY: (again, AGAIN)}
        if is_practice:
            choices = {
                Next.RETRY: (tr("Play this stage for real"), AGAIN),
                Next.NEXT_STAGE: (tr("Practise the next stage"), "space"),
            }
        if attempt.terms.is_race:
            choices[Next.RETRY] = (tr("Race again"), AGAIN)
        choices[Next.LEAVE] = (tr("Save and leave"), "m")
        title = with_standing(tr("Stage cleared"), attempt.terms)
        super().__init__(title, choices=choices, guard=guard)
        self.set_class(not is_practice, "-won")
        self._attempt, self.shared_stage = attempt, attempt.run.game.stage

    def extras(self) -> ComposeResult:
        yield tally(self._attempt, 30, is_tall=self.app.size.height >= 24)
        yield Unlocks(self._attempt)


def with_standing(title: str, terms: Terms) -> str:
    if terms.standing is Standing.RANKED:
        return title
    return f"{title} ({tr(titles.STANDINGS[terms.standing])})"


def standing_note(run: Run, terms: Terms) -> str:
    """Why a run is not ranked, if it is not."""
    if terms.is_race and terms.standing is not Standing.PRACTICE:
        return tr("You race {names}.", names=", ".join(ghost.name for ghost in terms.ghosts))
    if terms.standing is Standing.UNRANKED and run.setup.mode.is_part(run.setup):
        return tr("Not ranked: a ranked run starts at stage 1.")
    return tr(_STANDING_NOTES.get(terms.standing, ""))


def terms_label(terms: Terms) -> str:
    """What sets a run apart from an ordinary one, if anything does."""
    if terms.is_race and terms.standing is not Standing.PRACTICE:
        return titles.with_speed(tr("Race"), terms.speed)
    return tr(_STANDINGS.get(terms.standing) or _SPEEDS.get(terms.speed, ""))
