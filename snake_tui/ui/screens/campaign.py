"""The mission screen: the stages, with a preview and the goals of each."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList, Static

from snake_tui.engine import Game
from snake_tui.levels import builtin
from snake_tui.play import setup
from snake_tui.storage import scores
from snake_tui.ui import launch, words
from snake_tui.ui.keys import bind
from snake_tui.ui.scenes import GameScene
from snake_tui.ui.screens.page import Page
from snake_tui.ui.styles import sheet
from snake_tui.ui.widgets.board import Board
from snake_tui.ui.widgets.choice import Choice
from snake_tui.ui.widgets.menu import Menu


class CampaignScreen(Page[None]):
    CSS_PATH = sheet("browser")
    AUTO_FOCUS = "Menu"
    BINDINGS = [bind("p", "play", "Play"), bind("v", "watch", "Watch the autopilot")]
    heading = "Campaign"
    _clears: dict[int, scores.Clear] = {}

    def content(self) -> ComposeResult:
        with Horizontal(id="browser"):
            with Vertical(id="list"):
                yield Menu(browse=True)
                yield Choice("Play", "p", id="play", action="play")
                yield Choice("Watch the autopilot", "v", id="watch", action="watch")
            with Vertical(id="detail"):
                yield Board()
                yield Static(id="facts")

    @property
    def _stage(self) -> int:
        return (self.query_one(Menu).highlighted or 0) + 1

    def on_screen_resume(self) -> None:
        menu, before = self.query_one(Menu), self._clears
        self._clears, chosen = self.app.store.read(scores.clears), menu.highlighted
        menu.set_options(map(self._prompt, range(1, builtin.STAGE_COUNT + 1)))
        if chosen is None or before.keys() != self._clears.keys():
            chosen = min(max(self._clears, default=0), builtin.STAGE_COUNT - 1)
        menu.highlighted = chosen
        earned = scores.total_stars(self._clears)
        heading = f"Campaign   ★ {earned} of {3 * builtin.STAGE_COUNT}"
        self.query_one("#heading", Static).update(heading)

    def on_option_list_option_highlighted(self) -> None:
        level = builtin.stage(self._stage)
        assert level.mission is not None
        self.query_one(Board).show(GameScene(Game(level, stage=self._stage)))
        facts = [
            Content.styled(level.name, "bold $text-primary"),
            Content.styled(builtin.stage_idea(self._stage), "dim"),
            *(Content(f"○ {goal}") for goal in words.goals(level.mission)),
            Content.styled(words.par_note(level.mission), "$text-accent"),
        ]
        self.query_one("#facts", Static).update(Content("\n").join(facts))
        self.query_one("#play").disabled = not scores.is_unlocked(self._clears, self._stage)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_play()

    def action_play(self) -> None:
        if not scores.is_unlocked(self._clears, self._stage):
            self.app.tell(f"Clear stage {self._stage - 1} to unlock this one.")
        elif self.is_active:
            launch.play(self.app, setup.campaign(self._stage))

    def action_watch(self) -> None:
        launch.watch(self.app, setup.campaign(self._stage))

    def _prompt(self, stage: int) -> Content:
        name = f"{stage:>2} {builtin.stage(stage).name:<14}"
        if clear := self._clears.get(stage):
            return Content(f"{name}{words.stars(clear.stars)} {words.clock(clear.best_ms)}")
        if scores.is_unlocked(self._clears, stage):
            return Content(f"{name}{words.stars(0)} open")
        return Content.styled(f"{name}  locked", "dim")
