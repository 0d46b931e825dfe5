"""The user's own levels."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from snake_tui.engine import Game, Level
from snake_tui.levels import builtin
from snake_tui.levels.draft import Draft
from snake_tui.levels.files import Reading, open_level
from snake_tui.levels.reader import MAX_NAME
from snake_tui.play import setup
from snake_tui.play.terms import Terms
from snake_tui.storage import scores
from snake_tui.storage.shelf import ShelvedLevel, shelve, shelved_levels, unshelve
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui import routes
from snake_tui.ui.kit import words
from snake_tui.ui.kit.board.scenes import GameScene
from snake_tui.ui.kit.board.widget import Board
from snake_tui.ui.kit.keys import bind
from snake_tui.ui.kit.pages.dialog import Dialog, confirm_deletion
from snake_tui.ui.kit.pages.file_picker import FilePicker
from snake_tui.ui.kit.pages.page import Page
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.choice import Choice
from snake_tui.ui.kit.widgets.menu import Menu

_ACTIONS = {
    "play": (tr_noop("Play"), "p"),
    "edit": (tr_noop("Edit"), "e"),
    "new": (tr_noop("New"), "n"),
    "stage": (tr_noop("From stage"), "f"),
    "duplicate": (tr_noop("Duplicate"), "d"),
    "import": (tr_noop("Import"), "i"),
    "delete": (tr_noop("Delete"), "x"),
}
_NO_LEVELS = tr_noop(
    "No levels of your own yet.\nDraw a new one, start from a stage, or import a map."
)


class LevelsScreen(Page[None]):
    CSS_PATH = sheets("kit/browser", "editor")
    AUTO_FOCUS = "Menu"
    BINDINGS = [
        *(bind(key, action, label, show=False) for action, (label, key) in _ACTIONS.items()),
        bind("delete", "delete", "", show=False),
    ]
    heading = tr_noop("Levels")
    _shelf: list[ShelvedLevel] = []

    def content(self) -> ComposeResult:
        with Horizontal(id="browser"):
            with Vertical(id="list"):
                yield Menu(browse=True)
                with Grid(id="actions"):
                    for action, (label, key) in _ACTIONS.items():
                        yield Choice(tr(label), key, id=action, action=action)
            yield Vertical(Board(), Static(id="facts"), id="detail")

    @property
    def _chosen(self) -> ShelvedLevel | None:
        index = self.query_one(Menu).highlighted
        return None if index is None else self._shelf[index]

    def on_mount(self) -> None:
        self.call_after_refresh(self.go, routes.RECOVER_DRAFT())

    def on_screen_resume(self) -> None:
        self._fill()

    def on_option_list_option_highlighted(self) -> None:
        self._describe()

    def on_option_list_option_selected(self) -> None:
        self.action_play()

    def action_play(self) -> None:
        self._reread(lambda _, found: self.go(routes.PLAY(setup.custom(found.level), Terms())))

    def action_edit(self) -> None:
        self._reread(lambda path, reading: self.go(routes.EDITOR(path, reading)))

    def action_new(self) -> None:
        self.go(routes.EDITOR(None, None))

    def action_stage(self) -> None:
        stages = {n: (tr(stage.name), "") for n, stage in enumerate(builtin.STAGES, 1)}

        def copy(number: int | None) -> None:
            if number:
                self._add_copy(Reading(builtin.stage(number), None, []))

        self.open(Dialog(tr("Start from a stage"), choices=stages), copy)

    def action_duplicate(self) -> None:
        self._reread(lambda _, reading: self._add_copy(reading))

    def action_import(self) -> None:
        def add(reading: Reading | None) -> None:
            if reading:
                self._add(reading.level.name, reading.text, reading.notes)

        self.open(FilePicker(tr_noop("Import a map"), open_level), add)

    def action_delete(self) -> None:
        if (chosen := self._chosen) is None:
            return

        def delete(is_confirmed: bool | None) -> None:
            if is_confirmed:
                self.load(partial(unshelve, chosen.path), lambda _: self._fill())

        file = printable(chosen.path.name)
        question = tr("{file} will be gone. Its scores and replays stay.", file=file)
        self.open(confirm_deletion(tr("Delete this level?"), question), delete)

    def _reread(self, then: Callable[[Path, Reading], None]) -> None:
        if chosen := self._chosen:
            self.load(partial(open_level, chosen.path), partial(then, chosen.path))

    def _add_copy(self, reading: Reading) -> None:
        draft = Draft(reading.text)
        name = tr("{name} copy", name=reading.level.name[: MAX_NAME - 10])
        draft.configure(draft.state.values | {"name": name}, draft.size, draft.state.length)
        self._add(name, draft.text(), [])

    def _add(self, name: str, text: str, notes: list[str]) -> None:
        def added(_: Path) -> None:
            self._fill()
            if notes:
                self.context.inform(f"{name}: {'; '.join(notes)}.")

        self.load(partial(shelve, self.context.places.levels, name, text), added)

    def _fill(self) -> None:
        context = self.context

        def read() -> dict[ShelvedLevel, Content]:
            shelf = shelved_levels(context.places.levels)
            speed = context.settings.speed
            return context.store.read(lambda db: {it: _prompt(db, it, speed) for it in shelf})

        self.load(read, self._list)

    def _list(self, prompts: dict[ShelvedLevel, Content]) -> None:
        menu, before = self.query_one(Menu), {entry.path for entry in self._shelf}
        index, self._shelf = menu.highlighted or 0, list(prompts)
        menu.set_options(prompts.values())
        fresh = (n for n, entry in enumerate(self._shelf) if entry.path not in before)
        menu.highlighted = next(fresh, index) if self._shelf else None
        self._describe()

    def _describe(self) -> None:
        chosen, board = self._chosen, self.query_one(Board)
        level = chosen.level if chosen else None
        for action in ("play", "edit", "duplicate"):
            self.query_one(f"#{action}").disabled = not isinstance(level, Level)
        self.query_one("#delete").disabled = chosen is None
        board.show(GameScene(Game(level)) if isinstance(level, Level) else None)
        board.display = isinstance(level, Level)
        facts = [Content(tr(_NO_LEVELS))]
        if isinstance(level, Level):
            goals = words.goals(level.mission) if level.mission else []
            facts = [
                Content.styled(level.name, "bold $text-primary"),
                Content.styled(
                    tr(
                        "{width}×{height}, {ms} ms a move",
                        width=level.width,
                        height=level.height,
                        ms=level.tick_ms,
                    ),
                    "dim",
                ),
                *(Content(f"○ {goal}") for goal in goals),
            ]
        elif chosen and level:
            problem = printable(
                ": ".join(filter(None, (chosen.path.name, level.place, level.cause)))
            )
            facts = [Content.styled(problem, "$text-error")]
        self.query_one("#facts", Static).update(Content("\n").join(facts))


def _prompt(db: Connection, entry: ShelvedLevel, speed: str) -> Content:
    if not isinstance(entry.level, Level):
        return Content(f"{words.fitted(printable(entry.path.name), 20)} {tr('broken')}")
    best = scores.best(db, scores.ScoreTable.for_setup(setup.custom(entry.level), speed))
    return Content(f"{words.fitted(entry.level.name, 20)}{f'{best.score:,}' if best else '':>7}")
