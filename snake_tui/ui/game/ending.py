"""The end of a world: the player's best time and stars on each stage, and what they unlock."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from snake_tui.levels import packs
from snake_tui.levels.medals import earns_medal
from snake_tui.play import times
from snake_tui.play.attempt import Attempt
from snake_tui.play.standing import Clear
from snake_tui.play.steering import KeyGuard
from snake_tui.play.terms import Standing
from snake_tui.storage import progress
from snake_tui.translation import tr
from snake_tui.ui.game.cards import Next, ResultCard, standing_note, with_standing
from snake_tui.ui.game.widgets.unlocks import Unlocks
from snake_tui.ui.kit import words

NAME_COLUMNS = 24


class Ending(ResultCard[Next]):
    def __init__(self, attempt: Attempt, guard: KeyGuard) -> None:
        run, terms = attempt.run, attempt.terms
        self._attempt, self._is_practice = attempt, terms.standing is Standing.PRACTICE
        body = [
            tr("Score {score:,} in {time}", score=run.score, time=times.exact(run.totals.time_ms))
        ]
        if self._is_practice:
            body.append(standing_note(run, terms))
        title = with_standing(tr("{pack} complete", pack=packs.pack_title(run.setup.pack)), terms)
        super().__init__(title, body, {Next.PROCEED: (tr("See the result"), "space")}, guard=guard)
        self.set_class(not self._is_practice, "-won")

    def extras(self) -> ComposeResult:
        if not self._is_practice:
            yield Static(id="stages")
            yield Unlocks(self._attempt, sums_up=True)

    def on_mount(self) -> None:
        store, setup = self.context.store, self._attempt.setup
        if not self._is_practice:
            self.load(lambda: store.read(progress.clears_by_stage, setup), self._show)

    def _show(self, clears: dict[int, Clear]) -> None:
        setup, lines = self._attempt.setup, []
        for stage, clear in clears.items():
            name = f"{stage:>2} {setup.mode.level_title(setup, stage)}"
            medal = words.MEDAL * earns_medal(setup.pack, stage, clear.best_ms)
            stars = times.stars(clear.stars, setup.levels[stage - 1].most_stars)
            lines.append(
                Content.assemble(
                    words.fitted(name, NAME_COLUMNS),
                    words.right(times.exact(clear.best_ms), 10),
                    (f"  {stars} {medal}", "$text-accent"),
                )
            )
        earned = sum(clear.stars for clear in clears.values())
        most = sum(level.most_stars for level in setup.levels)
        time = words.right(times.exact(sum(clear.best_ms for clear in clears.values())), 10)
        total = words.left("   " + tr("Your bests"), NAME_COLUMNS) + f"{time}  ★ {earned}/{most}"
        self.query_one("#stages", Static).update(
            Content("\n").join([*lines, Content.styled(total, "bold")])
        )
