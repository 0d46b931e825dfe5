"""The end of a world: the player's best time and stars on each stage, and what they unlock."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from snake_tui.controls.steering import KeyGuard
from snake_tui.levels import packs
from snake_tui.levels.builtin import earns_medal
from snake_tui.runs import wording
from snake_tui.runs.attempt import Attempt
from snake_tui.runs.ranking import Clear
from snake_tui.storage import progress
from snake_tui.translation import tr
from snake_tui.ui.game.dialogs import ResultDialog, RunAction, kind_note, titled_result
from snake_tui.ui.game.widgets.unlocks import NewSkins
from snake_tui.ui.kit import words

NAME_COLUMNS = 24


class PackComplete(ResultDialog[RunAction]):
    def __init__(self, attempt: Attempt, guard: KeyGuard) -> None:
        run, options = attempt.run, attempt.options
        self._attempt, self._is_practice = attempt, attempt.placing.is_practice
        body = [
            tr("Score {score:,} in {time}", score=run.score, time=wording.exact(run.totals.time_ms))
        ]
        if self._is_practice:
            body.append(kind_note(run, options))
        title = titled_result(tr("{pack} complete", pack=packs.pack_title(run.setup.pack)), attempt)
        super().__init__(
            title, body, {RunAction.PROCEED: (tr("See the result"), "space")}, guard=guard
        )
        self.set_class(not self._is_practice, "-won")

    def extras(self) -> ComposeResult:
        if not self._is_practice:
            yield Static(id="stages")
            yield NewSkins(self._attempt, promises=True)

    def on_mount(self) -> None:
        store, setup = self.context.store, self._attempt.setup
        if not self._is_practice:
            self.load(lambda: store.read(progress.clears_by_stage, setup), self._show)

    def _show(self, clears: dict[int, Clear]) -> None:
        setup, lines = self._attempt.setup, []
        for stage, clear in clears.items():
            name = f"{stage:>2} {setup.stage_info(stage).title}"
            medal = words.MEDAL if earns_medal(setup.pack, stage, clear.best_ms) else ""
            stars = wording.stars(clear.stars, setup.levels[stage - 1].most_stars)
            lines.append(
                Content.assemble(
                    words.fitted(name, NAME_COLUMNS),
                    words.right(wording.exact(clear.best_ms), 10),
                    (f"  {stars} {medal}", "$text-accent"),
                )
            )
        earned = sum(clear.stars for clear in clears.values())
        most = sum(level.most_stars for level in setup.levels)
        time = words.right(wording.exact(sum(clear.best_ms for clear in clears.values())), 10)
        total = words.left("   " + tr("Your bests"), NAME_COLUMNS) + f"{time}  ★ {earned}/{most}"
        self.query_one("#stages", Static).update(
            Content("\n").join([*lines, Content.styled(total, "bold")])
        )
