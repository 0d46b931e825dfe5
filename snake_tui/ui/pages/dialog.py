"""A dialog over the screen, with a few choices."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.content import Content
from textual.reactive import Reactive
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Input, Static

from snake_tui.controls.steering import KeyGuard
from snake_tui.errors import InputError
from snake_tui.text import printable
from snake_tui.translation import tr, tr_noop
from snake_tui.ui.kit.keys import bind, passes, pressed
from snake_tui.ui.kit.styles import sheets
from snake_tui.ui.kit.widgets.form import Form
from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.kit.widgets.reveal import Reveal
from snake_tui.ui.pages.page import Page

if TYPE_CHECKING:
    from snake_tui.ui.board.arena import Arena

T = TypeVar("T")


class Dialog(Page[T], ModalScreen[T]):
    """A dialog of `choices`, which maps each result to its label and key. Escape gives `None`.

    A dialog that comes up in the middle of play has a `guard` against keys meant for the snake.
    """

    CSS_PATH = sheets("kit/dialog")
    AUTO_FOCUS = "Choice"
    BINDINGS = [
        Binding("left", "app.focus_previous", show=False),
        Binding("right", "app.focus_next", show=False),
    ]
    # Textual would redraw the dialog, and all that is behind it, at each move of the focus.
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)

    def __init__(
        self,
        title: str,
        body: Sequence[str | Content] = (),
        choices: Mapping[T, tuple[str, str]] | None = None,
        *,
        guard: KeyGuard | None = None,
    ) -> None:
        super().__init__()
        self.dialog_title = title
        self.body = [Content(line) if isinstance(line, str) else line for line in body]
        self.choices = choices or {}
        self._results: dict[Button, T] = {}
        self._guard = guard or KeyGuard()
        self.arena: Arena[Any] | None = None  # If set, the dialog keeps clear of its board.

    def content(self) -> ComposeResult:
        choices = [Choice(*words) for words in self.choices.values()]
        self._results = dict(zip(choices, self.choices, strict=True))
        with Form(id="dialog") as dialog:
            dialog.border_title = Content(self.dialog_title)
            if self.body:
                yield Static(Content("\n").join(self.body), id="body")
            yield from self.extras()
            yield Container(*self.arranged(choices), id="choices")

    def on_mount(self) -> None:
        if self.arena and not self._is_on_show(self.arena):
            self.close()  # Its game was closed while it was on its way.
        else:
            self.keep_clear_of_board()

    def _is_on_show(self, arena: Arena[Any]) -> bool:
        return any(screen in arena.ancestors for screen in self.app.screen_stack)

    def keep_clear_of_board(self) -> None:
        if self.arena:
            self._find_room(arena := self.arena)
            signal = arena.screen.screen_layout_refresh_signal
            signal.subscribe(self, lambda _: self._find_room(arena))

    def _find_room(self, arena: Arena[Any]) -> None:
        """Place the dialog where the arena has room, or else on the far half from the head."""
        side, styles = arena.room_for_dialog, self.query_one("#dialog").styles
        self.set_class(side is not None, "-beside").set_class(side is None, "-across")
        if side is not None:
            styles.offset = side.x, side.y
            styles.width, styles.height = side.width, side.height
        else:
            styles.offset = styles.width = styles.height = None
            self.set_class(not arena.board.is_focus_high, "-high")

    def extras(self) -> ComposeResult:
        yield from ()

    def arranged(self, choices: list[Choice]) -> list[Choice]:
        """The choices as they are shown, with any that run an action and give no result."""
        return choices

    def choose(self, result: T) -> None:
        self.close(result)

    def on_key(self, event: events.Key) -> None:
        key = pressed(event, self.context.settings.keys)
        if self.context.is_too_small or not passes(self._guard, key, self.context.settings.keys):
            event.stop()
            return
        for reveal in self.query(Reveal):
            reveal.finish()
        if (result := self.result_for(key)) is not None:
            event.stop()
            self.choose(result)

    def result_for(self, key: str) -> T | None:
        return next((result for result, (_, bound) in self.choices.items() if bound == key), None)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.choose(self._results[event.button])


class _Answer(Input):
    BINDINGS = [bind("enter", "submit", tr_noop("Done"))]


class Question(Dialog[T]):
    """A dialog that asks for a line of text, and shows any `InputError` that `read` raises."""

    AUTO_FOCUS = "Input"

    def __init__(
        self, title: str, read: Callable[[str], T], example: str = "", *, may_skip: bool = False
    ) -> None:
        super().__init__(title)
        self._read, self._example, self._may_skip = read, example, may_skip

    def label_for(self, binding: Binding) -> str:
        skips = self._may_skip and binding.action == "back"
        return tr("Skip") if skips else super().label_for(binding)

    def extras(self) -> ComposeResult:
        yield _Answer(placeholder=self._example, compact=True, max_length=500)
        yield Static(id="error", markup=False)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.close(self._read(event.value.strip()))
        except InputError as error:
            self.query_one("#error", Static).update(printable(str(error)))


def confirm_deletion(title: str, question: str) -> Dialog[bool]:
    """The safe choice comes first, where a hasty Enter lands."""
    return Dialog(title, [question], {False: (tr("Keep it"), "n"), True: (tr("Delete it"), "y")})


def offer_more(page: Page[Any], actions: Mapping[str, tuple[str, str]]) -> None:
    """List those of a page's actions that apply now, by label and key, and run the chosen one."""
    choices = {
        action: (tr(label), key)
        for action, (label, key) in actions.items()
        if page.check_action(action, ())
    }

    def run(action: str | None) -> None:
        if action:
            page.call_later(page.run_action, action)

    page.open(Dialog(tr("More"), choices=choices), run)
