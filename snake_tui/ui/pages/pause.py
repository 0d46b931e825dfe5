"""The choices of a pause. They take the place of the row of keys, and so cover nothing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from snake_tui.controls.steering import KeyGuard
from snake_tui.translation import tr
from snake_tui.ui.kit import ticker
from snake_tui.ui.kit.destination import Destination
from snake_tui.ui.kit.keys import EMOJI, bind
from snake_tui.ui.kit.widgets.menu import Choice
from snake_tui.ui.pages.dialog import Dialog

T = TypeVar("T")


class _Slim(Choice):
    GAP = " "


class PauseBar(Dialog[T]):
    """Any pause key resumes, unless the bar has its own use for that key. Help opens over it."""

    BINDINGS = [
        bind("question_mark", "help", "", show=False),
        bind(EMOJI, "emoji", "", show=False),
        Binding("up", "browse(-1)", show=False),
        Binding("down", "browse(1)", show=False),
    ]

    def __init__(
        self,
        resume: T,
        keys: Sequence[str],
        others: Mapping[T, tuple[str, str]],
        help_page: Destination,
        opened_by: str = "",
    ) -> None:
        taken = {"?", "enter", EMOJI, *(key for _, key in others.values())}
        self._pause_keys = [key for key in keys if key not in taken]
        guard = KeyGuard()
        for key in taken.intersection([*keys, opened_by]) - {"enter"}:  # It may still be held down.
            guard.note(key, ticker.now())
        first = {resume: (tr("Resume"), next(iter(self._pause_keys), "escape"))}
        super().__init__("", choices={**first, **others}, guard=guard)
        self._resume, self._help_page = resume, help_page

    def content(self) -> ComposeResult:
        choices = [_Slim(*words) for words in self.choices.values()]
        self._results = dict(zip(choices, self.choices, strict=True))
        choices.append(_Slim(tr("Help"), "?", action="help"))
        if not self.context.abilities.needs_ascii:
            choices.append(_Slim(tr("Emoji"), EMOJI, action="emoji"))
        yield Horizontal(*choices, id="bar")

    def on_resize(self) -> None:
        """In a narrow window the bar takes a second row."""
        needed = sum(cell_len(str(choice.label)) + 3 for choice in self.query(Choice))
        self.set_class(needed > self.app.size.width, "-two-rows")

    def keep_clear_of_board(self) -> None:
        pass

    def result_for(self, key: str) -> T | None:
        return self._resume if key in self._pause_keys else super().result_for(key)

    def action_browse(self, by: int) -> None:
        if not (self.arena and self.arena.scoreboard.browse(by)):
            move_focus = self.focus_next if by > 0 else self.focus_previous
            move_focus()

    def action_emoji(self) -> None:
        self.context.switch_emoji()

    def action_help(self) -> None:
        self.go(self._help_page)
