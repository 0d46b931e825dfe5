"""The dialogs that come up during a run."""

from enum import Enum, auto
from typing import TypeVar

from textual import events
from textual.app import ComposeResult
from textual.content import Content

from snake_tui.controls.keys import Keys
from snake_tui.controls.steering import STEERS, KeyGuard, Steer, way_toward
from snake_tui.levels.twist_names import twist_lines
from snake_tui.runs import wording
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.options import PlayOptions, RunKind, Speed
from snake_tui.runs.run import Run
from snake_tui.runs.tables import WHOLE_RUN, judge
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.board.guide import Guide
from snake_tui.ui.game.tally import tally
from snake_tui.ui.game.widgets.unlocks import WEAR, NewSkins
from snake_tui.ui.kit import missions, ticker
from snake_tui.ui.kit.keys import AGAIN, bind, key_name
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.pages.dialog import Dialog
from snake_tui.ui.pages.pause import PauseBar

T = TypeVar("T")


class RunAction(Enum):
    """What a dialog can ask of the game."""

    PROCEED = auto()
    SHOW_HINT = auto()
    FROM_FIRST_STAGE = auto()
    NEXT_STAGE = auto()
    NEXT_PACK = auto()
    GO_DEEPER = auto()
    GIVE_UP = auto()
    RETRY = auto()
    REWIND = auto()
    LEAVE = auto()


_KINDS = {RunKind.PRACTICE: tr_noop("Practice"), RunKind.UNRANKED: tr_noop("Unranked")}
_KIND_NOTES = {
    RunKind.PRACTICE: tr_noop("Practice: no stars, unlocks or rank."),
    RunKind.UNRANKED: tr_noop("This run takes no place in a table."),
}
_SPEEDS = {Speed.SLOW: tr_noop("Slow speed"), Speed.FAST: tr_noop("Fast speed")}


def pause(keys: Keys, guide: Guide, *, is_kept: bool, opened_by: str = "") -> Dialog[RunAction]:
    choices = {
        RunAction.RETRY: (tr("Retry"), AGAIN),
        RunAction.LEAVE: (tr("Save and leave") if is_kept else tr("Leave"), "m"),
        RunAction.GIVE_UP: (tr("End the run"), "g"),
    }
    return PauseBar(RunAction.PROCEED, keys["pause"], choices, routes.HELP(guide), opened_by)


def hint_warning() -> Dialog[RunAction]:
    warning = tr("A hint shows the autopilot's path. With it, this run is not ranked.")
    choices = {
        RunAction.PROCEED: (tr("Play on without"), "n"),
        RunAction.SHOW_HINT: (tr("Show the hint"), "y"),
    }
    return Dialog(tr("Hint"), [warning], choices)


class Briefing(Dialog[RunAction | Steer]):
    """A stage's goals. A steering key is the first move, and any other way on goes straight ahead.

    The key that it was `opened_by` may still be held, and must not set the snake off.
    """

    AUTO_FOCUS = ""  # So the row of keys does not name a second way to start.

    def __init__(self, run: Run, options: PlayOptions, keys: Keys, opened_by: str) -> None:
        game, mission = run.game, run.game.level.mission
        title, body = run.setup.stage_info(game.stage).title, list[str | Content]()
        if run.setup.mode.has_progress:
            body += [Content.styled(title, "bold")]
            title = tr("Mission {stage}", stage=game.stage)
        if said := run.setup.stage_info(game.stage).words:
            body += [tr(said.idea), ""]
        body += (row for line in twist_lines(game) for row in (line, ""))
        if mission:
            mark = "★ " if mission.challenge else ""
            notes = (
                Content.styled(mark + note, "$text-accent") for note in missions.star_notes(mission)
            )
            body += [*missions.goals(game), *notes]
        if note := kind_note(run, options):
            body += ["", Content.styled(note, "italic")]
        guard = KeyGuard()
        guard.note(opened_by, ticker.now())
        ways = [keys[way][0] for way in ("left", "up", "down", "right") if keys[way]]
        start = "".join(map(key_name, ways)) + "  " + tr("Steer to start")
        super().__init__(title, body, {RunAction.PROCEED: (start, "")}, guard=guard)
        self._keys = keys

    def result_for(self, key: str) -> RunAction | Steer | None:
        if key in ("space", "enter", *self._keys["action"]):
            return RunAction.PROCEED
        return next((way for way in STEERS if key in self._keys[way]), None)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """A click on the board steers, as it does in play."""
        if self.arena and not self.query_one("#dialog").region.contains_point(event.screen_offset):
            board = self.arena.board
            at = event.screen_offset - board.region.offset
            way = way_toward(board.cell_at(*at), board.followed_cell, None)
            if way and board.frame.contains_point(at):
                self.choose(way)


class ResultDialog(Dialog[T]):
    """A dialog on which C shares the run, or with `shared_stage`, one stage of it."""

    CSS_PATH = sheets("kit/dialog", "game")
    AUTO_FOCUS = "#choices Choice"
    BINDINGS = [bind("c", "share", "", show=False), bind(WEAR, "wear", "", show=False)]
    _attempt: Attempt
    shared_stage: int | None = None

    def arranged(self, choices: list[Choice]) -> list[Choice]:
        is_reply = self._attempt.options.is_race and self.shared_stage is None
        share = Choice(tr("Reply") if is_reply else tr("Share"), "c", action="share")
        return [choices[0], share, *choices[1:]]

    def action_wear(self) -> None:
        for skins in self.query(NewSkins):
            skins.wear()

    def action_share(self) -> None:
        attempt, name = self._attempt, self.context.settings.name
        self.go(routes.SHARE(attempt.record, name, attempt.options, self.shared_stage))


class MissionComplete(ResultDialog[RunAction]):
    def __init__(self, attempt: Attempt, guard: KeyGuard) -> None:
        is_practice = attempt.placing.is_practice
        again = tr("Retry, and end this run") if attempt.placing.counts else tr("Retry this stage")
        choices = {
            RunAction.NEXT_STAGE: (tr("Next stage"), "space"),
            RunAction.RETRY: (again, AGAIN),
        }
        if is_practice:
            choices = {
                RunAction.RETRY: (tr("Play this stage for real"), AGAIN),
                RunAction.NEXT_STAGE: (tr("Practise the next stage"), "space"),
            }
        if attempt.options.is_race:
            choices[RunAction.RETRY] = (tr("Race again"), AGAIN)
        choices[RunAction.LEAVE] = (tr("Save and leave"), "m")
        title = titled_result(tr("Stage cleared"), attempt, attempt.run.game.stage)
        super().__init__(title, choices=choices, guard=guard)
        self.set_class(not is_practice, "-won")
        self._attempt, self.shared_stage = attempt, attempt.run.game.stage

    def extras(self) -> ComposeResult:
        yield tally(self._attempt, 30, is_tall=self.app.size.height >= 24)
        yield NewSkins(self._attempt)


def titled_result(title: str, attempt: Attempt, stage: int = WHOLE_RUN) -> str:
    """The title of a result, with a mark if the run, or that stage of it, does not count."""
    placing = judge(attempt.setup, attempt.options, stage)
    return title if placing.counts else f"{title} ({tr(wording.RUN_KINDS[placing.kind])})"


def kind_note(run: Run, options: PlayOptions) -> str:
    """Why a run is not ranked, if it is not."""
    if options.is_race and options.kind is not RunKind.PRACTICE:
        return tr("You race {names}.", names=", ".join(ghost.name for ghost in options.ghosts))
    if options.kind is RunKind.UNRANKED and judge(run.setup, options).is_part:
        return tr("Not ranked: a ranked run starts at stage 1.")
    return tr(_KIND_NOTES.get(options.kind, ""))


def options_label(options: PlayOptions) -> str:
    """What sets a run apart from an ordinary one, if anything does."""
    if options.is_race and options.kind is not RunKind.PRACTICE:
        return wording.with_speed(tr("Race"), options.speed)
    return tr(_KINDS.get(options.kind) or _SPEEDS.get(options.speed, ""))
