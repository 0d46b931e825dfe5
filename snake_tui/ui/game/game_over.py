"""The end of a run. The dialog keeps clear of the place where it happened."""

from rich.text import Text
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Input, Static

from snake_tui.controls.steering import KeyGuard
from snake_tui.engine import Game, Status
from snake_tui.levels import packs
from snake_tui.levels.daily import today
from snake_tui.runs import wording
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.options import Speed
from snake_tui.runs.tables import WHOLE_RUN, judge, only_stage
from snake_tui.runs.wording import ENDINGS
from snake_tui.storage import scores, tables
from snake_tui.storage.settings import MAX_NAME, clean_name
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.game.dialogs import ResultDialog, RunAction
from snake_tui.ui.game.tally import tally
from snake_tui.ui.game.widgets.race_lines import finish_lines
from snake_tui.ui.game.widgets.run_summary import RunSummary
from snake_tui.ui.kit import words
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.styles import sheets

COLUMNS = 24  # What the dialog has for words over the narrowest scoreboard.


class GameOver(ResultDialog[RunAction]):
    """The dialog at the end of a run. The run has been stored before it opens."""

    CSS_PATH = sheets("kit/dialog", "game", "game_over")
    AUTO_FOCUS = "#choices Choice"
    # What there is no room for among the four choices. The footer shows these.
    BINDINGS = [
        bind("b", "rewind", tr_noop("Rewind 3 s")),
        bind("v", "replay", tr_noop("Replay")),
        bind("t", "table", tr_noop("Best runs")),
        bind("n", "name", tr_noop("Name")),
    ]
    can_rewind, again, victory = True, tr_noop("Retry"), tr_noop("The board is full!")

    def __init__(self, attempt: Attempt, guard: KeyGuard, *, is_kept: bool, how: str = "") -> None:
        """`how` says how the snake died, if there is more to it than the cause."""
        run, game = attempt.run, attempt.run.game
        title, outcome = tr("Game over"), Content(tr("You gave up."))
        self._is_cleared = (
            run.is_over and bool(game.goals) and all(goal.is_met for goal in game.goals)
        )
        is_practice = attempt.placing.is_practice
        if game.cause:
            outcome = Content.styled(how or tr(ENDINGS[game.cause].sentence), "bold $text-error")
        elif self._is_cleared:
            title, outcome = tr("Stage cleared"), _clear_line(game, is_practice=is_practice)
        elif run.is_over:
            title, outcome = tr("You win"), Content.styled(tr(self.victory), "bold $text-primary")

        choices: dict[RunAction, tuple[str, str]] = {RunAction.RETRY: (tr(self.again), "r")}
        if attempt.options.is_race and attempt.race:
            title = tr("Race over") if attempt.race.finish(run)[0][0] else tr("You win the race")
            choices[RunAction.RETRY] = (tr("Race again"), "r")
        elif game.status is Status.WON and (after := packs.world_after(run.setup.pack)):
            onward = tr("On to {pack}", pack=packs.pack_title(after))
            choices = {RunAction.NEXT_PACK: (onward, "o"), **choices}
        elif game.status is not Status.WON and _is_retry_part(attempt):
            choices[RunAction.RETRY] = (tr("Retry, unranked"), "r")
            choices[RunAction.FROM_FIRST_STAGE] = (tr("From stage 1"), "1")
        self._offers_rewind = game.status is Status.DEAD and self.can_rewind
        if self._offers_rewind and len(choices) == 1:
            choices[RunAction.REWIND] = (tr("Rewind 3 s"), "b")
        choices[RunAction.LEAVE] = (tr("Menu") if is_kept else tr("Leave"), "m")
        super().__init__(title, [outcome], choices, guard=guard)
        self.set_class(game.status is Status.WON and not is_practice, "-won")
        self.set_class(bool(game.cause), "-lost")
        self._attempt, self._is_kept = attempt, is_kept
        self._table = attempt.placing.table
        self._can_rename = is_kept and not self.context.is_visiting
        self._run_name = self.context.settings.name

    def extras(self) -> ComposeResult:
        if (race := self._attempt.race) and self._attempt.options.is_race:
            order = finish_lines(race, self._attempt.run, self.context.skin, COLUMNS)
            yield Static(Text("\n").join(Text.assemble(*line) for line in order), id="order")
        else:
            yield from self._summary()
        if self._can_rename:
            # It is hidden until asked for: it would look ready, while letters act as keys.
            yield Input(self.context.settings.name, max_length=MAX_NAME, compact=True, id="naming")

    def _summary(self) -> ComposeResult:
        yield RunSummary(self._attempt, is_cleared=self._is_cleared)
        if self._is_cleared:
            self.add_class("-tallied")
            yield tally(self._attempt, COLUMNS, is_tall=False)

    def on_mount(self) -> None:
        self.context.leaving.subscribe(self, lambda _: self._store_name(), immediate=True)
        self._show_rank(None)
        if self._is_kept:
            store, uid, table = self.context.store, self._attempt.uid, self._table
            hosted = self.context.hosted_entries(table)
            self.load(lambda: store.read(tables.rank, uid, table, hosted), self._show_rank)
            if self._attempt.setup.day:
                day = today()
                self.load(lambda: store.read(scores.daily_streak, day), self._show_streak)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "rewind": self._offers_rewind and RunAction.REWIND not in self.choices,
            "table": self._is_kept,
            "name": self._can_rename,
        }.get(action, True)

    def choose(self, result: RunAction) -> None:
        self._store_name()
        self.close(result)

    def action_rewind(self) -> None:
        self.choose(RunAction.REWIND)

    def action_replay(self) -> None:
        self._store_name()
        self.go(routes.REPLAY(self._attempt.record, self.context.settings.name))

    def action_table(self) -> None:
        self._store_name()
        self.go(routes.RECORDS(self._table, self._attempt.uid))

    def action_share(self) -> None:
        self._store_name()
        super().action_share()

    def action_name(self) -> None:
        self.query_one("#naming").add_class("-typing")
        field = self.query_one(Input)
        field.value = self.context.settings.name
        self.set_focus(field)
        field.select_all()

    def on_input_blurred(self) -> None:
        self._store_name()
        self.query_one("#naming").remove_class("-typing")

    def action_back(self) -> None:
        if isinstance(self.focused, Input):
            self.on_input_submitted()
        else:
            self.choose(RunAction.LEAVE)

    def on_input_changed(self) -> None:
        # The run takes each letter at once, so that a closed terminal loses none of them.
        self.context.store.rename(self._attempt.uid, self._typed_name())

    def on_input_submitted(self) -> None:
        self._store_name()
        self.query("#choices Choice").first().focus()

    def _show_rank(self, rank: int | None) -> None:
        lines = [self.body[0]]
        if summaries := self.query(RunSummary):
            summaries.first().show_standing(_standing(self._attempt, rank))
        else:
            lines.append(score_line(self._attempt, rank))
        self.query_one("#body", Static).update(Content("\n").join(lines))

    def _show_streak(self, days: int) -> None:
        for summary in self.query(RunSummary):
            summary.show_streak(days)

    @property
    def _is_typing(self) -> bool:
        return bool(self.query("#naming.-typing"))

    def _typed_name(self) -> str:
        typed = clean_name(self.query_one(Input).value) if self._is_typing else ""
        return typed or self.context.settings.name

    def _store_name(self) -> None:
        """It may have been typed here, or given when the run was shared."""
        if (name := self._typed_name()) != self.context.settings.name:
            self.context.change_settings(name=name)
        if self._can_rename and name != self._run_name:
            self._run_name = name
            self.context.store.rename(self._attempt.uid, name)


def _is_retry_part(attempt: Attempt) -> bool:
    """Whether another try at this stage would begin too far in to be ranked."""
    return judge(attempt.setup.retry(attempt.run.game.stage), attempt.options).is_part


def _clear_line(game: Game, *, is_practice: bool) -> Content:
    if is_practice:
        return Content(tr("Practice earns no stars"))
    stars = wording.stars(game.stars, game.level.most_stars)
    line = tr("{stars} in {time}", stars=stars, time=wording.exact(game.time_ms))
    return words.emphasised(line, stars, "bold $text-accent")


def _standing(attempt: Attempt, rank: int | None) -> str:
    """The run's place in its table, or the reason why it has none."""
    options = attempt.options
    stages = WHOLE_RUN, only_stage(attempt.setup)  # A race may be for one stage alone.
    if not any(judge(attempt.setup, options, stage).counts for stage in stages):
        return tr(wording.RUN_KINDS[attempt.placing.kind])
    if rank == 1 and options.speed is not Speed.NORMAL:
        return tr("best at {speed}!", speed=tr(wording.SPEEDS[options.speed]))
    if rank == 1:
        return tr("a new best!")
    return tr("rank {rank}", rank=rank) if rank else ""


def score_line(attempt: Attempt, rank: int | None) -> Content:
    score, standing = f"{attempt.run.score:,}", _standing(attempt, rank)
    sentence = tr_noop("Score {score}, {standing}") if standing else tr_noop("Score {score}")
    return words.emphasised(tr(sentence, score=score, standing=standing), score, "bold")
