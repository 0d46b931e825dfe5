"""The mission screen: the stages, with a preview and the goals of each."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList, Static

from snake_tui.engine import Game
from snake_tui.levels import builtin
from snake_tui.play import setup
from snake_tui.play.standing import Clear, is_unlocked
from snake_tui.play.terms import Terms
from snake_tui.storage import scores
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit import missions, words
from snake_tui.ui.kit.board.game_scene import GameScene
from snake_tui.ui.kit.board.widget import Board
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.pages.page import Page
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.choice import Choice
from snake_tui.ui.kit.widgets.menu import Menu


class CampaignScreen(Page[None]):
    CSS_PATH = sheets("kit/browser", "campaign")
    AUTO_FOCUS = "Menu"
    BINDINGS = [
        bind("p", "play", tr_noop("Play")),
        bind("v", "watch", tr_noop("Watch the autopilot")),
    ]
    heading = tr_noop("Campaign")
    _clears: dict[int, Clear] = {}

    def content(self) -> ComposeResult:
        with Horizontal(id="browser"):
            with Vertical(id="list"):
                yield Menu(browse=True)
                yield Choice(tr("Play"), "p", id="play", action="play")
                yield Choice(tr("Watch the autopilot"), "v", id="watch", action="watch")
            with Vertical(id="detail"):
                yield Board()
                yield Static(id="facts")

    @property
    def _stage(self) -> int:
        return (self.query_one(Menu).highlighted or 0) + 1

    def on_screen_resume(self) -> None:
        store = self.context.store
        self.load(lambda: store.read(scores.clears), self._show)

    def _show(self, clears: dict[int, Clear]) -> None:
        menu, before = self.query_one(Menu), self._clears
        self._clears, chosen = clears, menu.highlighted
        menu.set_options(map(self._prompt, range(1, builtin.STAGE_COUNT + 1)))
        if chosen is None or before.keys() != self._clears.keys():
            chosen = min(max(self._clears, default=0), builtin.STAGE_COUNT - 1)
        menu.highlighted = chosen
        earned = scores.total_stars(self._clears)
        heading = tr("Campaign   ★ {stars} of {most}", stars=earned, most=3 * builtin.STAGE_COUNT)
        self.query_one("#heading", Static).update(heading)

    def on_option_list_option_highlighted(self) -> None:
        level, (name, idea) = builtin.stage(self._stage), builtin.STAGES[self._stage - 1]
        assert level.mission is not None
        self.query_one(Board).show(GameScene(Game(level, stage=self._stage)))
        facts = [
            Content.styled(tr(name), "bold $text-primary"),
            Content.styled(tr(idea), "dim"),
            *(Content(f"○ {goal}") for goal in missions.goals(level.mission)),
            Content.styled(missions.par_note(level.mission), "$text-accent"),
        ]
        self.query_one("#facts", Static).update(Content("\n").join(facts))
        self.query_one("#play").disabled = not is_unlocked(self._clears, self._stage)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_play()

    def action_play(self) -> None:
        if not is_unlocked(self._clears, self._stage):
            self.context.inform(
                tr("Clear stage {stage} to unlock this one.", stage=self._stage - 1)
            )
        else:
            self.go(routes.PLAY(setup.campaign(self._stage), Terms()))

    def action_watch(self) -> None:
        self.go(routes.AUTOPILOT(setup.campaign(self._stage)))

    def _prompt(self, stage: int) -> Content:
        name = f"{stage:>2} {words.left(tr(builtin.STAGES[stage - 1].name), 14)}"
        if clear := self._clears.get(stage):
            return Content(f"{name}{words.stars(clear.stars)} {words.clock(clear.best_ms)}")
        if is_unlocked(self._clears, stage):
            return Content(f"{name}{words.stars(0)} " + tr("open"))
        return Content.styled(f"{name}  " + tr("locked"), "dim")
