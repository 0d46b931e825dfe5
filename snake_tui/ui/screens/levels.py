"""The user's own levels."""

from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from snake_tui.engine import Game, Level
from snake_tui.errors import InputError
from snake_tui.levels import builtin
from snake_tui.levels.draft import Draft
from snake_tui.levels.files import Reading, open_level
from snake_tui.levels.reader import MAX_NAME
from snake_tui.play import setup
from snake_tui.storage import scores
from snake_tui.storage.shelf import ShelvedLevel, shelve, shelved_levels
from snake_tui.text import printable, reason
from snake_tui.ui import launch, words
from snake_tui.ui.editing import offer_recovery, open_editor
from snake_tui.ui.keys import bind
from snake_tui.ui.scenes import GameScene
from snake_tui.ui.screens.dialog import Dialog, confirmation
from snake_tui.ui.screens.file_picker import FilePicker
from snake_tui.ui.screens.page import Page
from snake_tui.ui.styles import sheet
from snake_tui.ui.widgets.board import Board
from snake_tui.ui.widgets.choice import Choice
from snake_tui.ui.widgets.menu import Menu

_ACTIONS = {
    "play": ("Play", "p"),
    "edit": ("Edit", "e"),
    "new": ("New", "n"),
    "stage": ("From stage", "f"),
    "duplicate": ("Duplicate", "d"),
    "import": ("Import", "i"),
    "delete": ("Delete", "x"),
}
_NO_LEVELS = "No levels of your own yet.\nDraw a new one, start from a stage, or import a map."


class LevelsScreen(Page[None]):
    CSS_PATH = sheet("browser")
    AUTO_FOCUS = "Menu"
    BINDINGS = [
        *(bind(key, action, label, show=False) for action, (label, key) in _ACTIONS.items()),
        bind("delete", "delete", "", show=False),
    ]
    heading = "Levels"
    _shelf: list[ShelvedLevel] = []

    def content(self) -> ComposeResult:
        with Horizontal(id="browser"):
            with Vertical(id="list"):
                yield Menu(browse=True)
                with Grid(id="actions"):
                    for action, (label, key) in _ACTIONS.items():
                        yield Choice(label, key, id=action, action=action)
            yield Vertical(Board(), Static(id="facts"), id="detail")

    @property
    def _chosen(self) -> ShelvedLevel | None:
        index = self.query_one(Menu).highlighted
        return None if index is None else self._shelf[index]

    def on_mount(self) -> None:
        self.call_after_refresh(offer_recovery, self.app, None)

    def on_screen_resume(self) -> None:
        self._fill()

    def on_option_list_option_highlighted(self) -> None:
        self._describe()

    def on_option_list_option_selected(self) -> None:
        self.action_play()

    def action_play(self) -> None:
        if (reading := self._reread()) and self.is_active:
            launch.play(self.app, setup.custom(reading.level))

    def action_edit(self) -> None:
        if self._chosen and (reading := self._reread()):
            open_editor(self.app, self._chosen.path, reading)

    def action_new(self) -> None:
        open_editor(self.app, None, None)

    def action_stage(self) -> None:
        stages = {f"stage-{n}": level for n, level in enumerate(builtin.campaign(), 1)}
        choices = {result: (level.name, "") for result, level in stages.items()}

        def copy(result: str | None) -> None:
            if result:
                self._add_copy(Reading(stages[result], None, []))

        self.app.push_screen(Dialog("Start from a stage", choices=choices), copy)

    def action_duplicate(self) -> None:
        if reading := self._reread():
            self._add_copy(reading)

    def action_import(self) -> None:
        def add(reading: Reading | None) -> None:
            if reading and self._add(reading.level.name, reading.text) and reading.notes:
                self.app.tell(f"{reading.level.name}: {'; '.join(reading.notes)}.")

        self.app.push_screen(FilePicker("Import a map", open_level), add)

    def action_delete(self) -> None:
        if (chosen := self._chosen) is None:
            return

        def delete(answer: str | None) -> None:
            try:
                if answer == "yes":
                    chosen.path.unlink(missing_ok=True)
            except OSError as error:
                self.app.complain(f"{chosen.path}: cannot be deleted ({reason(error)})")
            self._fill()

        question = f"{printable(chosen.path.name)} will be gone. Its scores and replays stay."
        self.app.push_screen(confirmation("Delete this level?", question, "Delete it"), delete)

    def _reread(self) -> Reading | None:
        try:
            return open_level(self._chosen.path) if self._chosen else None
        except InputError as error:
            self.app.complain(error)
            return None

    def _add_copy(self, reading: Reading) -> None:
        draft, name = Draft(reading.text), f"{reading.level.name[: MAX_NAME - 5]} copy"
        draft.configure(draft.state.values | {"name": name}, draft.size, draft.state.length)
        self._add(name, draft.text())

    def _add(self, name: str, text: str) -> bool:
        try:
            shelve(self.app.places.levels, name, text)
        except InputError as error:
            self.app.complain(error)
            return False
        self._fill()
        return True

    def _fill(self) -> None:
        menu, before = self.query_one(Menu), {entry.path for entry in self._shelf}
        index = menu.highlighted or 0
        self._shelf = shelved_levels(self.app.places.levels)
        menu.set_options(map(self._prompt, self._shelf))
        fresh = (n for n, entry in enumerate(self._shelf) if entry.path not in before)
        menu.highlighted = next(fresh, index) if self._shelf else None
        self._describe()

    def _prompt(self, entry: ShelvedLevel) -> Content:
        if not isinstance(entry.level, Level):
            return Content(f"{words.fitted(printable(entry.path.name), 20)} broken")
        chosen = setup.custom(entry.level)
        table = scores.Table.for_setup(chosen, self.app.settings.speed)
        best = self.app.store.read(scores.best, table)
        return Content(
            f"{words.fitted(entry.level.name, 20)}{f'{best.score:,}' if best else '':>7}"
        )

    def _describe(self) -> None:
        chosen, board = self._chosen, self.query_one(Board)
        level = chosen.level if chosen else None
        for action in ("play", "edit", "duplicate"):
            self.query_one(f"#{action}").disabled = not isinstance(level, Level)
        self.query_one("#delete").disabled = chosen is None
        board.show(GameScene(Game(level)) if isinstance(level, Level) else None)
        board.display = isinstance(level, Level)
        facts = [Content(_NO_LEVELS)]
        if isinstance(level, Level):
            goals = words.goals(level.mission) if level.mission else []
            facts = [
                Content.styled(level.name, "bold $text-primary"),
                Content.styled(f"{level.width}×{level.height}, {level.tick_ms} ms a move", "dim"),
                *(Content(f"○ {goal}") for goal in goals),
            ]
        elif chosen and level:
            problem = printable(
                ": ".join(filter(None, (chosen.path.name, level.place, level.cause)))
            )
            facts = [Content.styled(problem, "$text-error")]
        self.query_one("#facts", Static).update(Content("\n").join(facts))
